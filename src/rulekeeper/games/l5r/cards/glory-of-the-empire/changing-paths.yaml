name: Changing Paths
game: l5r
type: strategy
keywords: [Kiho]
gold_cost: 0
focus: 4
legal: [samurai, celestial, modern, open]
notes: [later-wording]
# War of Honor has a performer that is not targeted. The first printing is taken to target it (ACT-8).
does:
  - BattleOrOpen(
      TargetPerformer(unbowed & (monk | shugenja)),
      NameCard(ring, you),
      WhenPlayable(
        ring & of_named_title,
        Search(ring & of_named_title, [discard, fate], in_turn=true),
        ToHand(found)))
celestial:
  does:
    - BattleOrOpen(
        Performer(unbowed & (monk | shugenja)),
        NameCard(ring, you),
        WhenPlayable(
          ring & of_named_title,
          Search(ring & of_named_title, [discard, fate], in_turn=true),
          ToHand(found)))
scenarios:
  - name: the named Ring is fetched when its terms are met
    cards:
      Band: {type: ring, does: ["Permission(After(gains_honor, you), PutIntoPlay(self), zones=hand)"]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {discard: [Band], hand: [Changing Paths], play: [Priest]}
    when:
      - {play: Changing Paths, targets: [Priest]}
      - {effect: [{gain_honor: 1}]}
      - {choose: Band}
    then: {Band: {zone: hand}}
  - name: in Samurai games its performer is targeted
    rules: {edition: samurai}
    cards:
      Band: {type: ring, does: ["Permission(After(gains_honor, you), PutIntoPlay(self), zones=hand)"]}
      Priest: {type: personality, keywords: [Shugenja], does: ["On(After(targeted, self), Modify(self, force, 1))"]}
    given:
      A: {discard: [Band], hand: [Changing Paths], play: [Priest]}
    when:
      - {play: Changing Paths}
      - {check: {Priest: {force: 1}}}
      - {effect: [{gain_honor: 1}]}
      - {choose: Band}
    then: {Band: {zone: hand}}
  - name: in Celestial games its performer is not targeted
    rules: {edition: celestial}
    cards:
      Band: {type: ring, does: ["Permission(After(gains_honor, you), PutIntoPlay(self), zones=hand)"]}
      Priest: {type: personality, keywords: [Shugenja], does: ["On(After(targeted, self), Modify(self, force, 1))"]}
    given:
      A: {discard: [Band], hand: [Changing Paths], play: [Priest]}
    when:
      - {play: Changing Paths}
      - {check: {Priest: {force: 0}}}
      - {effect: [{gain_honor: 1}]}
      - {choose: Band}
    then: {Band: {zone: hand}}
