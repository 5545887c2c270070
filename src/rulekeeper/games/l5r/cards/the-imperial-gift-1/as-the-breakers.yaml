name: As the Breakers
game: l5r
type: strategy
keywords: [Kiho, Water]
gold_cost: 0
focus: 2
legal: [samurai, celestial, modern, open]
does:
  - Battle(
      TargetPerformer(shugenja | monk),
      Target(enemy & personality & Below(chi, Stat(performer, chi))),
      Bow(performer),
      Bow(target),
      May(Move(performer)))
scenarios:
  - name: a Shugenja bows an enemy of less Chi and leaves
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [As the Breakers], play: [Priest, Hero]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Priest, Hero]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: As the Breakers, targets: [Priest, Giant], refused: true}
      - {play: As the Breakers, targets: [Priest, Foe]}
      - {choose: true}
      - {check: {Foe: {bowed: true}, Priest: {bowed: true, at: home}}}
  - name: bowing the Monk is no cost, so he may be bowed already
    cards:
      Monk: {type: personality, force: 2, chi: 3, keywords: [Monk]}
      Foe: {type: personality, force: 3, chi: 2}
    given:
      A: {hand: [As the Breakers], play: [Monk]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Monk]}}
      - {by: B, defend: {1: [Foe]}}
      - {effect: [{bow: Monk}]}
      - {play: As the Breakers, targets: [Monk, Foe]}
      - {check: {Foe: {bowed: true}}}
