name: Frenzied Charge
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      TargetPerformer(opposed & "Nonhuman" & personality & NoLess(gold_cost, 6), least=2),
      Draw(3),
      Next(
        After(battle_resolves),
        If(enemy_suffered, DiscardFromHand(2)),
        until=end_of_battle))
scenarios:
  - name: three are drawn and two given back after a win
    cards:
      Plan: {type: strategy, focus: 1}
      Ploy: {type: strategy, focus: 4}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Nonhuman]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 6, keywords: [Nonhuman]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {fate: [Plan, Ploy, Levy], hand: [Frenzied Charge], play: [Hero, Ally]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Frenzied Charge, targets: [Hero, Ally]}
      - {check: {A: {hand: 3}}}
      - {until: dynasty}
      - {choose: [Plan, Ploy]}
    then: {A: {hand: [Levy]}}
