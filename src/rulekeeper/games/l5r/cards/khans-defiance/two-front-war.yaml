name: Two-Front War
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      TargetPerformer(courtier & (here | at_home)),
      Cost(Bow(performer)),
      Target(your & personality & anywhere, targets, most=Stat(performer, chi)),
      If(
        Exists(enemy & here),
        Either(
          Move(targets & here),
          Do(
            Move(targets, current_battlefield),
            Straighten(UnitOf(defending & Those(When(moves, targets, by=this_action)))))),
        Move(targets & here)),
      keywords="Political")
scenarios:
  - name: a Courtier at home brings a bowed defender in and straightens him
    cards:
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {hand: [Two-Front War], play: [Envoy, {card: Hero, bowed: true}]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, play: Two-Front War, targets: [Envoy, Hero]}
      - {by: A, choose: 2}
      - {check: {Envoy: {bowed: true}, Hero: {at: 1, bowed: false}}}
  - name: a Courtier at another battlefield cannot perform it
    cards:
      Envoy: {type: personality, force: 3, chi: 3, gold_cost: 5, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, gold_cost: 5}
      Foe: {type: personality, force: 3, chi: 3, gold_cost: 5}
    given:
      A: {hand: [Two-Front War], play: [Envoy, Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero], 2: [Envoy]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Two-Front War, at: 1, targets: [Envoy, Hero], refused: true}
  - name: it brings nobody home from another battlefield
    cards:
      Envoy: {type: personality, force: 3, chi: 3, gold_cost: 5, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, gold_cost: 5}
      Ally: {type: personality, force: 3, chi: 3, gold_cost: 5}
      Foe: {type: personality, force: 3, chi: 3, gold_cost: 5}
    given:
      A: {hand: [Two-Front War], play: [Envoy, Hero, Ally]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero], 2: [Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Two-Front War, at: 1, targets: [Envoy, Hero, Ally]}
      - {choose: 1}
      - {check: {Hero: {at: home}, Ally: {at: 2}}}
  - name: with no enemy units there they go home
    cards:
      Envoy: {chi: 3, force: 1, keywords: [Courtier], personal_honor: 2, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
    given:
      A: {hand: [Two-Front War], play: [Envoy, Hero]}
    when:
      - {attack: {1: [Hero]}}
      - {play: Two-Front War, targets: [Envoy, Hero]}
      - {check: {Hero: {at: home}}}
