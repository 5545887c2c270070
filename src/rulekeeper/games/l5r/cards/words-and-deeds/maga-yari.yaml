name: Maga-yari
game: l5r
type: item
keywords: [Weapon]
force: 3
chi: 1
gold_cost: 5
focus: 3
legal: [samurai, emperor, modern, open]
does:
  - CannotBeTransferred()
  - CostsLess(3, Is(other_card, Keyword("Paragon", "Kensai")))
scenarios:
  - name: a Paragon gets it cheaply and keeps it
    cards:
      Swap: {type: strategy, does: ["Open(Target(item), Target(personality, second_target), Transfer(target, second_target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Paragon]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
    given:
      A: {hand: [Maga-yari, Swap], stronghold: {gold: 2}, play: [Hero, Ally]}
    when:
      - {play: Maga-yari, targets: [Hero]}
      - {play: Swap, targets: [Maga-yari, Ally]}
    then: {Hero: {attached: [Maga-yari]}}
