name: Scout Armor
game: l5r
type: item
keywords: [Armor]
force: 2
chi: 0
gold_cost: 2
focus: 1
legal: [celestial, modern, open]
does:
  - Reaction(AfterActionWhere(When(bows, bearer)), Straighten(bearer))
scenarios:
  - name: it straightens its bearer after an action bows him
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {play: [{card: Hero, attached: [Scout Armor]}]}
      B: {play: [Foe], hand: [Refugees]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Refugees, targets: [Hero]}
      - {use: Scout Armor, respond: true}
    then:
      Hero: {at: home, bowed: false}
  - name: bowing as a cost is undone too
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {honor: 1, play: [{card: Hero, attached: [Scout Armor]}]}
    when:
      - lobby: Hero
      - {use: Scout Armor, respond: true}
    then:
      Hero: {bowed: false}
