name: Shielded by Tempest
game: l5r
type: spell
keywords: [Air]
gold_cost: 2
focus: 4
legal: [celestial, ivory, twenty festivals, modern, open]
does:
  - Open(Target(your & "Air" & shugenja), Transfer(self, target))
  - Battle(
      Provided(Is(bearer, opposed)),
      Cost(Bow(self), Move(bearer)),
      Modify(current_battlefield, province_strength, 2),
      GainHonor(1))
scenarios:
  - name: it passes to an Air Shugenja
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Air, Shugenja]}
    given:
      A: {play: [{card: Priest, attached: [Shielded by Tempest]}, Ally]}
    when:
      - {use: Shielded by Tempest, ability: 1, targets: [Ally]}
    then: {Ally: {attached: [Shielded by Tempest]}}
  - name: its Shugenja leaves to strengthen the province
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [{card: Priest, attached: [Shielded by Tempest]}]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Priest]}}
      - {by: A, use: Shielded by Tempest, ability: 2}
      - {check: {Priest: {at: home}, Shielded by Tempest: {bowed: true}, A.province1: {province_strength: 9}, A: {honor: 1}}}
  - name: an unopposed Shugenja cannot use it
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {play: [{card: Priest, attached: [Shielded by Tempest]}]}
    when:
      - {attack: {1: [Priest]}}
      - {use: Shielded by Tempest, ability: 2, refused: true}
