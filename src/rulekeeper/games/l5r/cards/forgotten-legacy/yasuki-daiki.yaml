name: Yasuki Daiki
game: l5r
type: personality
keywords: [Courtier, Crab Clan, Merchant]
force: 2
chi: 4
honor_requirement: none
gold_cost: 7
personal_honor: 0
legal: [celestial, emperor, modern, open]
does:
  - Open(
      Target(others & personality),
      TheyPick(ControllerOf(target), Pay(4, ControllerOf(target)), LoseHonor(2, ControllerOf(target)), Nothing()),
      If(
        not Paid(4, ControllerOf(target)) and TotalOf(When(loses_honor, ControllerOf(target), by=this_action)) < 2,
        Lasting(CannotAttack(target))),
      keywords="Political")
scenarios:
  - name: unpaid, the target cannot attack
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [Yasuki Daiki]}
      B: {play: [Foe]}
    when:
      - {by: A, use: Yasuki Daiki, targets: [Foe]}
      - {choose: 3, by: B}
      - {by: B, attack: {1: [Foe]}, refused: true}
  - name: lost Honor frees him
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [Yasuki Daiki]}
      B: {play: [Foe]}
    when:
      - {by: A, use: Yasuki Daiki, targets: [Foe]}
      - {choose: 2, by: B}
      - {by: B, attack: {1: [Foe]}}
      - {check: {B: {honor: -2}, Foe: {at: 1}}}
  - name: Gold spent on a Reaction is not the payment
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Retort: {type: strategy, gold_cost: 1, does: ['Reaction(After(targeted, your & personality, by=others_action), Draw())']}
    given:
      turn: B
      A: {play: [Yasuki Daiki]}
      B: {play: [Foe], hand: [Retort]}
    when:
      - {by: A, use: Yasuki Daiki, targets: [Foe]}
      - {by: B, play: Retort, respond: true}
      - {choose: 3, by: B}
      - {by: B, attack: {1: [Foe]}, refused: true}
