name: Togashi Ikumu
game: l5r
type: personality
keywords: [Dragon Clan, Monk, Tattooed, Unique]
force: 3
chi: 4
honor_requirement: 0
gold_cost: 7
personal_honor: 3
legal: [samurai, modern, open]
does:
  - Reaction(
      After(enters_play, your & ring, provided=Is(that_source, that_card)),
      Look(Top(5)),
      Rearrange(Some(seen, 0, any_number), bottom=true))
scenarios:
  - name: an earned Ring lets him bury a card
    cards:
      Band: {type: ring, does: ["Permission(After(gains_honor, you), PutIntoPlay(self), zones=hand)"]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Plan: {type: strategy, focus: 1}
      Ploy: {type: strategy, focus: 4}
    given:
      A: {hand: [Band, Praise], fate: [Plan, Ploy], play: [Togashi Ikumu]}
    when:
      - {play: Praise}
      - {play: Band, respond: true}
      - {use: Togashi Ikumu, respond: true}
      - {choose: [Plan]}
      - {effect: [{draw: 1}]}
    then: {Ploy: {zone: hand}}
