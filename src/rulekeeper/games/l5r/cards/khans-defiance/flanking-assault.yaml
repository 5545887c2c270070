name: Flanking Assault
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      TargetPerformer(defending & personality),
      Cost(Bow(performer)),
      RangedEither(Stat(performer, force), Stat(performer, chi)),
      Next(After(combat_ends), Straighten(performer)))
scenarios:
  - name: a defender shoots with his Chi and straightens to fight
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 0, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      turn: B
      A: {hand: [Flanking Assault], play: [Priest]}
      B: {play: [Foe, Runt]}
    when:
      - {by: B, attack: {1: [Foe, Runt]}}
      - {by: A, defend: {1: [Priest]}}
      - {by: A, play: Flanking Assault, targets: [Priest, Foe]}
      - {by: A, choose: 2}
      - {check: {Foe: {dead: true}, Priest: {bowed: true}}}
    then: {Runt: {dead: true}, Priest: {zone: play}}
