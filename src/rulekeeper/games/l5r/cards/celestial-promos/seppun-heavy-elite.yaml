name: Seppun Heavy Elite
game: l5r
type: follower
keywords: [Elite, Imperial]
force: 2
chi: 0
honor_requirement: 0
gold_cost: 3
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - Allows(When(contributes_bowed, self | bearer))
scenarios:
  - name: its leader fights bowed
    cards:
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Foe: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Seppun Heavy Elite]}]}
      B: {hand: [Trip], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Trip, targets: [Hero]}
    then: {Foe: {dead: true}, Hero: {zone: play}}
  - name: being Elite itself, it adds its own Force while bowed
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [{card: Seppun Heavy Elite, bowed: true}]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
    then: {Foe: {dead: true}, Hero: {zone: play}}
