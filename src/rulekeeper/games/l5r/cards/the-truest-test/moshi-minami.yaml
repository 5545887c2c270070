name: Moshi Minami
game: l5r
type: personality
keywords: [Courtier, Mantis Clan]
force: 2
chi: 4
honor_requirement: 2
gold_cost: 7
personal_honor: 2
legal: [lotus, samurai, modern, open]
does:
  - Reaction(
      After(declares_attack),
      Target(your & gold_producing),
      Straighten(target),
      Next(After(attack_ends), Bow(target)),
      keywords="Political")
scenarios:
  - name: a Holding is lent for the attack
    cards:
      Farm: {type: holding, gold_cost: 2, gold: 2}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Farm, bowed: true}, Hero, Moshi Minami]}
    when:
      - {until: attack}
      - {use: Moshi Minami, respond: true}
      - {attack: {1: [Hero]}}
      - {check: {Farm: {bowed: false}}}
      - {until: dynasty}
    then: {Farm: {bowed: true}}
  - name: with no attack she has no trigger
    cards:
      Farm: {type: holding, gold_cost: 2, gold: 2}
    given:
      A: {play: [{card: Farm, bowed: true}, Moshi Minami]}
    when:
      - {until: dynasty}
      - {use: Moshi Minami, respond: true, refused: true}
