name: Iron Kabuto
game: l5r
type: item
force: 2
chi: 0
gold_cost: 2
focus: 2
legal: [celestial, modern, open]
does:
  - IgnoresPenalties(bearer, force)
scenarios:
  - name: old and new Force penalties do not count
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Iron Kabuto], play: [Hero]}
    when:
      - {effect: [{modify: Hero, force: -2}]}
      - {play: Iron Kabuto, targets: [Hero]}
      - {check: {Hero: {force: 5}}}
      - {effect: [{modify: Hero, force: -1}, {destroy: Iron Kabuto}]}
    then: {Hero: {force: 1}}
