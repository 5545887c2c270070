name: Talisman of Gaki-do
game: l5r
type: item
keywords: [Unique]
force: 0
chi: 0
gold_cost: 2
focus: 4
legal: [celestial, modern, open]
does:
  - CostsLess(1, Is(other_card, "Crane Clan"))
  - Reaction(
      AfterActionWhere(When(wins_duel, bearer)),
      CreateBeside(["Spirit", "Samurai"], bearer, force=3, chi=3, personal_honor=2))
scenarios:
  - name: it is cheaper for a Crane, whose won duel calls a Spirit
    cards:
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crane Clan]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Talisman of Gaki-do, Duel], stronghold: {gold: 1}, play: [Hero]}
      B: {play: [Runt]}
    when:
      - {play: Talisman of Gaki-do, targets: [Hero]}
      - {play: Duel, targets: [Hero, Runt]}
      - {use: Talisman of Gaki-do, respond: true}
    then: {created: {force: 3, chi: 3, personal_honor: 2, keywords: [Spirit]}}
