name: Hoshi Noritada
game: l5r
type: personality
keywords: [Dragon Clan, Monk, Tattooed]
force: 3
chi: 3
honor_requirement: 5
gold_cost: 7
personal_honor: 3
legal: [lotus, samurai, modern, open]
does:
  - Reaction(
      After(resolves, by=PerformedBy(self) & HavingTargeted(card, another_player)),
      GainHonor(2))
scenarios:
  - name: his action against an enemy earns Honor
    cards:
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Duel], play: [Hoshi Noritada]}
      B: {play: [Runt]}
    when:
      - {play: Duel, targets: [Hoshi Noritada, Runt]}
      - {use: Hoshi Noritada, respond: true}
    then: {A: {honor: 2}}
  - name: a card that the action took was another player's when targeted
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Smite: {does: ['Open(Performer(personality), Target(others & personality), TakeControl(target))'], type: strategy}
    given:
      A: {hand: [Smite], play: [Hoshi Noritada]}
      B: {play: [Foe]}
    when:
      - {play: Smite, targets: [Foe]}
      - {respond: true, use: Hoshi Noritada}
    then: {A: {honor: 2}}
