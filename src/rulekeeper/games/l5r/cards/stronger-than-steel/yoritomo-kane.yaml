name: Yoritomo Kane
game: l5r
type: personality
keywords: [Mantis Clan, Naval, Samurai]
force: 5
chi: 4
honor_requirement: 0
gold_cost: 9
personal_honor: 2
legal: [samurai, modern, open]
does:
  - Reaction(
      After([assigns, moves], self),
      Target(your & Keyword("Ashigaru", "Budoka") & personality),
      IfDone(MoveBeside(target, self), If(Is(target, defending), Straighten(target))))
scenarios:
  - name: a bowed Ashigaru follows him to the defence
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Ashigaru]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [{card: Ally, bowed: true}, Yoritomo Kane]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Yoritomo Kane]}}
      - {by: A, use: Yoritomo Kane, respond: true}
      - {check: {Ally: {at: 1, bowed: false}}}
