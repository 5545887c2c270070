name: Hidden Valley
game: l5r
type: region
keywords: [Singular]
gold_cost: 0
legal: [celestial, modern, open]
does:
  - Has(your & opposed & "Ninja" & personality, force, 1)
  - Reaction(Before(shot, your & "Ninja" & personality), Alter(2, subtract))
scenarios:
  - name: an opposed Ninja is stronger and hard to shoot
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Ninja]}
      Volley: {type: strategy, focus: 2, does: [Battle(Ranged(3))]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {provinces: [{region: Hidden Valley}, null], play: [Ally]}
      B: {hand: [Volley], play: [Foe]}
    when:
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Volley}
      - {use: Hidden Valley, respond: true}
      - {check: {Ally: {force: 3, zone: play}}}
