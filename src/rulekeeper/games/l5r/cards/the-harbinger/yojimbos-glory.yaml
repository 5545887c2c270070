name: Yojimbo's Glory
game: l5r
type: strategy
gold_cost: 0
focus: 4
legal: [celestial, modern, open]
does:
  - Battle(
      TargetPerformer(unbowed & "Yojimbo" & personality & OnlyUnless(here, Exists(your & shugenja & here))),
      If(
        Is(performer, here),
        If(
          Exists(your & shugenja & at_home),
          MoveHomeOrTo(performer, battlefield & Hosting(your & shugenja)),
          Move(performer, Some(battlefield & Hosting(your & shugenja)))),
        Move(performer, current_battlefield)),
      AdditionalAction(performer=performer))
scenarios:
  - name: he joins his Shugenja and acts
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Yojimbo]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {hand: [Yojimbo's Glory, Rally], play: [Hero, Priest]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Priest]}}
      - {by: A, play: Yojimbo's Glory, targets: [Hero]}
      - {check: {Hero: {at: 1}, next: A}}
  - name: he comes from home to his Shugenja
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Yojimbo]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Yojimbo's Glory], play: [Hero, Priest]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Priest]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Yojimbo's Glory}
      - {check: {Hero: {at: 1}}}
  - name: a Follower with the Shugenja keyword does not count
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Yojimbo]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Retinue: {type: follower, force: 0, keywords: [Shugenja]}
    given:
      A: {hand: [Yojimbo's Glory], play: [Hero, {card: Priest, attached: [Retinue]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Priest]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Yojimbo's Glory, refused: true}
  - name: he must go home if only there is a Shugenja
    cards:
      Foe: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
      Spy: {type: personality, force: 4, chi: 3, keywords: [Scout, Ninja, Kensai, Yojimbo, Monk]}
    given:
      A: {hand: [Yojimbo's Glory], play: [Spy, Priest]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Spy]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Yojimbo's Glory}
      - {check: {Spy: {at: home}}}
