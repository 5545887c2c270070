name: Akodo Tezuka
game: l5r
type: personality
keywords: [Lion Clan, Paragon, Samurai]
force: 4
chi: 2
honor_requirement: 7
gold_cost: 7
personal_honor: 4
legal: [celestial, emperor, modern, open]
does:
  - BattleOrOpen(
      Target("Bushido Virtue" & in_discard),
      Cost(DiscardFromHand()),
      Next(After(action_ends, by=an_action & From(target)), Banish(target)),
      AdditionalAction(any, cards=target))
scenarios:
  - name: a discarded Virtue is played once more and removed
    cards:
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")'], keywords: [Bushido Virtue]}
      Plan: {type: strategy, focus: 1}
    given:
      A: {discard: [Praise], hand: [Plan], play: [Akodo Tezuka]}
    when:
      - {use: Akodo Tezuka, targets: [Praise]}
      - {play: Praise}
    then: {A: {honor: 2}, Praise: {zone: removed}, Plan: {zone: discard}}
  - name: it is removed after an action that fails
    cards:
      Foe: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
      Rally: {type: strategy, focus: 2, does: ['BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))']}
      Foil: {type: strategy, does: ['Reaction(After(targeted, your), Bow(those_performers | that_source))']}
      Palm: {type: strategy, keywords: [Bushido Virtue], does: ['BattleOrOpen(Performer(shugenja), Target(others & personality), Cost(Bow(performer)), Destroy(target))']}
    given:
      A: {hand: [Rally], discard: [Palm], play: [Priest, Akodo Tezuka]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {use: Akodo Tezuka, targets: [Palm]}
      - {play: Palm, performer: Priest, targets: [Foe]}
      - {by: B, play: Foil, respond: true}
    then: {Palm: {zone: removed}}
