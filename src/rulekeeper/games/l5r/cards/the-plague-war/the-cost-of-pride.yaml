name: The Cost of Pride
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [celestial, modern, open]
does:
  - Reaction(Before(shot, your & card), Alter(-3))
  - Battle(
      Target(personality & Compared(force, unequal, Stat(it, force, printed=true))),
      Either(Bow(target), Straighten(target)))
scenarios:
  - name: a shot at your card loses 3 strength
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
    given:
      A: {play: [Moshi Amika]}
      B: {play: [Ally], hand: [The Cost of Pride]}
    when:
      - attack: {1: [Moshi Amika]}
      - {by: B, defend: {1: [Ally]}}
      - use: Moshi Amika
      - {by: B, play: The Cost of Pride, respond: true}
      - check: {Ally: {zone: play}}
  - name: it bows someone whose Force has changed
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
      Sword: {type: item, force: 1, keywords: [Weapon]}
    given:
      A: {play: [Hero], hand: [The Cost of Pride]}
      B: {play: [{card: Foe, attached: [Sword]}, Giant]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: The Cost of Pride, targets: [Giant], refused: true}
      - {play: The Cost of Pride, targets: [Foe]}
      - choose: 1
      - check: {Foe: {bowed: true}}
