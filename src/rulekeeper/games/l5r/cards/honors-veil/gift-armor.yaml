name: Gift Armor
game: l5r
type: item
keywords: [Armor]
force: 3
chi: 0
gold_cost: 4
focus: 2
legal: [samurai, celestial, emperor, modern, open]
does:
  - IgnoresPenalties(bearer, chi)
  - Negates(When(destroyed, self))
scenarios:
  - name: it voids Chi penalties and outlasts everything but its wearer
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Gift Armor]}]}
      B: {play: [Giant]}
    when:
      - {effect: [{modify: Hero, chi: -2}, {modify: Hero, chi: 1}, {destroy: Gift Armor}]}
      - {check: {Hero: {chi: 4, attached: [Gift Armor]}}}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Giant]}}
    then: {Gift Armor: {zone: discard}, B: {honor: 4}}
  - name: a penalty that it negated does not return when it goes
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Gift Armor]}]}
    when:
      - {effect: [{modify: Hero, chi: -2}, {move: Gift Armor, to: discard}]}
    then: {Hero: {chi: 3}}
  - name: a token's Chi penalty is negated, and kills once the armor is gone
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Gift Armor]}]}
    when:
      - {effect: [{tokens: Hero, add: {-1C Poison: 3}}]}
      - {check: {Hero: {zone: play}}}
      - {effect: [{move: Gift Armor, to: hand}]}
    then: {Hero: {dead: true}}
