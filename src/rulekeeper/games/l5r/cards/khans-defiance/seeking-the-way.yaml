name: Seeking the Way
game: l5r
type: spell
gold_cost: 2
focus: 4
legal: [lotus, samurai, emperor, ivory, twenty festivals, modern, open]
notes: [corner-case]
# Its Gold Cost cannot be ignored either, which the card does not forbid.
does:
  - MayNot(When(discounted, self))
  - Battle(
      Target(attacking & personality),
      Cost(Bow(bearer), Move(bearer)),
      Move(target),
      GainHonor(2),
      keywords="Air")
scenarios:
  - name: both leave the field
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [{card: Priest, attached: [Seeking the Way]}]}
      B: {play: [Giant]}
    when:
      - {by: B, attack: {1: [Giant]}}
      - {by: A, defend: {1: [Priest]}}
      - {by: A, use: Seeking the Way, targets: [Giant]}
      - {check: {Priest: {at: home, bowed: true}, Giant: {at: home}, A: {honor: 2}}}
  - name: no discount helps
    cards:
      Cheap: {type: holding, does: ["Adjusts(When(price, spell), 2, subtract)"]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {play: [Cheap, Priest], hand: [Seeking the Way], stronghold: {gold: 1}}
    when:
      - {play: Seeking the Way, targets: [Priest], refused: true}
