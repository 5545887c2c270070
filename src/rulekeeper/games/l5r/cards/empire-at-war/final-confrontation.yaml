name: Final Confrontation
game: l5r
type: strategy
keywords: [Iaijutsu, Political]
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
notes: [later-wording]
does:
  - FocusEffect(AfterDuelWonBy(Duelist(), TakeFavor()))
  - Battle(
      Performer(unbowed & "Duelist" & personality),
      Target(personality, targets, most=2, together=Stat(targets, chi) <= Stat(performer, chi)),
      Bow(targets))
scenarios:
  - name: a win takes the Favor
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Final Confrontation], play: [Hero]}
      B: {hand: [Duel], play: [Foe]}
    when:
      - {by: B, play: Duel, targets: [Foe, Hero]}
      - {focus: Final Confrontation}
      - {by: B, strike: true}
    then: {A: {favor: true}}
  - name: a Duelist bows two within his Chi
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja, Duelist]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Final Confrontation], play: [Priest]}
      B: {play: [Foe, Runt, Giant]}
    when:
      - {attack: {1: [Priest]}}
      - {by: B, defend: {1: [Foe, Runt, Giant]}}
      - {play: Final Confrontation, targets: [Giant], refused: true}
      - {play: Final Confrontation, targets: [Foe, Runt]}
      - {check: {Foe: {bowed: true}, Runt: {bowed: true}}}
