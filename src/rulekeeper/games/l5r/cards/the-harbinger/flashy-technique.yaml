name: Flashy Technique
game: l5r
type: strategy
gold_cost: 0
focus: 4
legal: [celestial, ivory, twenty festivals, onyx, shattered empire, modern, open]
does:
  - FocusEffect(AfterDuel(GainHonor(1, ControllerOf(winner))))
  - Open(
      Provided(not Played("Flashy Technique")),
      Lasting(Has(attacking & personality, force, -1)))
scenarios:
  - name: attackers are weaker, and a second copy cannot be played
    cards:
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Flashy Technique, {card: Flashy Technique, as: Second}, Praise], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {play: Flashy Technique}
      - {play: Second, refused: true}
      - {attack: {1: [Hero]}}
      - {play: Praise}
      - {check: {Hero: {force: 2}, Foe: {force: 3}}}
  - name: the duel's winner gains, even the enemy
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Giant: {type: personality, force: 7, chi: 9, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Flashy Technique], play: [Hero]}
      B: {hand: [Duel], play: [Giant]}
    when:
      - {by: B, play: Duel, targets: [Giant, Hero]}
      - {focus: Flashy Technique}
    then: {B: {honor: 1}, A: {honor: 0}}
