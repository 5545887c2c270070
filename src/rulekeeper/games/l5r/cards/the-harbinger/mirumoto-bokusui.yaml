name: Mirumoto Bokusui
game: l5r
type: personality
keywords: [Dragon Clan, Duelist, Samurai]
force: 3
chi: 3
honor_requirement: 5
gold_cost: 4
personal_honor: 2
legal: [celestial, modern, open]
does:
  - On(After(loses_duel, player=you), Destroy(self))
  - LastsUntil(Count(others & ring) > Count(your & ring), ring)
scenarios:
  - name: an enemy's first Ring ends him
    cards:
      Band: {type: ring}
    given:
      A: {play: [Mirumoto Bokusui]}
      B: {hand: [Band]}
    when:
      - {by: B, effect: [{move: Band, to: play}]}
    then: {Mirumoto Bokusui: {dead: true}}
  - name: so does a friend's lost duel
    cards:
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Duel], play: [Ally, Mirumoto Bokusui]}
      B: {play: [Giant]}
    when:
      - {play: Duel, targets: [Ally, Giant]}
    then: {Mirumoto Bokusui: {dead: true}}
  - name: one negation does not save him
    cards:
      Band: {type: ring}
    given:
      A: {play: [Mirumoto Bokusui]}
      B: {hand: [Band]}
    when:
      - {effect: [{protect: Mirumoto Bokusui}]}
      - {by: B, effect: [{move: Band, to: play}]}
      - {until: action, turn: B}
    then: {Mirumoto Bokusui: {dead: true}}
