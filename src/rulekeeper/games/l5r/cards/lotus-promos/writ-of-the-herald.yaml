name: Writ of the Herald
game: l5r
type: item
keywords: [Writ]
force: 0
chi: 0
gold_cost: 5
focus: 2
legal: [lotus, samurai, modern, open]
does:
  - CostsLess(2, Is(other_card, Keyword("Courtier", "Magistrate") & ~Keyword("Imperial", "Shogun")))
  - CostsLess(4, Is(other_card, Keyword("Imperial", "Shogun")))
  - Open(Cost(Destroy(self)), TakeFavor())
scenarios:
  - name: an Imperial pays 1 and trades it for the Favor
    cards:
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Imperial]}
    given:
      A: {hand: [Writ of the Herald], stronghold: {gold: 1}, play: [Envoy, Hero]}
    when:
      - {play: Writ of the Herald, targets: [Envoy], refused: true}
      - {play: Writ of the Herald, targets: [Hero]}
      - {use: Writ of the Herald}
    then: {A: {favor: true}, Writ of the Herald: {zone: discard}}
  - name: a Courtier pays 2 less
    cards:
      Envoy: {type: personality, keywords: [Courtier]}
    given:
      A: {hand: [Writ of the Herald], stronghold: {gold: 3}, play: [Envoy]}
    when:
      - {play: Writ of the Herald, targets: [Envoy]}
    then: {Envoy: {attached: [Writ of the Herald]}}
