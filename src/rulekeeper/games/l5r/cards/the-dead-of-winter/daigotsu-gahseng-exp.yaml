name: Daigotsu Gahseng - exp
game: l5r
type: personality
keywords: [Dark Pride, Experienced, Paragon, Samurai, Shadowlands, Spider Clan, Unique]
force: 6
chi: 3
honor_requirement: none
gold_cost: 9
personal_honor: 0
legal: [celestial, modern, open]
does:
  - On(Enters(self), LoseHonor(6))
  - BattleOrOpen(
      Target("Dark Virtue" & strategy & in_discard),
      AdditionalAction(any, cards=target),
      Next(After(action_ends, by=an_action & From(target)), Banish(target)))
scenarios:
  - name: a dark virtue is played again and removed
    cards:
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")'], keywords: [Dark Virtue]}
    given:
      A: {discard: [Daigotsu Gahseng - exp, Praise]}
    when:
      - {effect: [{move: Daigotsu Gahseng - exp, to: play}]}
      - {use: Daigotsu Gahseng - exp, targets: [Praise]}
      - {play: Praise}
    then: {A: {honor: -4}, Praise: {zone: removed}}
  - name: it is removed after an action that fails
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Foil: {does: ['Reaction(After(targeted, your), Bow(those_performers | that_source))'], type: strategy}
      Palm: {does: ['BattleOrOpen(Performer(shugenja), Target(others & personality), Cost(Bow(performer)), Destroy(target))'], keywords: [Dark Virtue], type: strategy}
      Priest: {chi: 3, force: 1, keywords: [Shugenja], personal_honor: 2, type: personality}
    given:
      A: {discard: [Palm], play: [Priest, Daigotsu Gahseng - exp]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {targets: [Palm], use: Daigotsu Gahseng - exp}
      - {performer: Priest, play: Palm, targets: [Foe]}
      - {by: B, play: Foil, respond: true}
    then: {Palm: {zone: removed}}
