name: Talisman of Meido
game: l5r
type: item
keywords: [Unique]
force: 2
chi: 0
gold_cost: 2
focus: 2
legal: [celestial, modern, open]
does:
  - Has(self, force, 1, provided=Is(bearer, "Crab Clan"))
  - IgnoresPenalties(bearer, force)
  - IgnoresPenalties(bearer, chi)
scenarios:
  - name: a Crab gains more, and suffers no penalties, old or new
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crab Clan]}
    given:
      A: {hand: [Talisman of Meido], play: [Hero]}
    when:
      - {effect: [{modify: Hero, force: -2, chi: -1}]}
      - {play: Talisman of Meido, targets: [Hero]}
      - {effect: [{modify: Hero, force: 1}]}
      - {check: {Hero: {force: 7, chi: 3}}}
      - {effect: [{modify: Hero, force: -1, chi: -1}, {destroy: Talisman of Meido}]}
    then: {Hero: {force: 2, chi: 2}}
