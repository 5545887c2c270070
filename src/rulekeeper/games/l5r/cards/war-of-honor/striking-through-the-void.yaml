name: Striking Through the Void
game: l5r
type: strategy
keywords: [Kiho, Void]
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - BattleOrOpen(
      Performer(unbowed & monk),
      Target(others & personality),
      Target(others & personality & ~target, second_target, least=0, most=1),
      Target(others & personality & ~target & ~second_target & Where(has_second_target), third_target, least=0, most=1),
      Modify(target, force, -1),
      Modify(second_target, force, -2),
      Modify(third_target, force, -3))
scenarios:
  - name: three enemies lose 1, 2 and 3 Force
    cards:
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, gold_cost: 4, keywords: [Monk]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Striking Through the Void], play: [Acolyte]}
      B: {play: [Runt, Foe, Giant]}
    when:
      - {play: Striking Through the Void, targets: [Runt, Foe, Giant]}
    then: {Runt: {force: 0}, Foe: {force: 1}, Giant: {force: 4}}
