name: Incredible Resilience
game: l5r
type: strategy
keywords: [Unique]
gold_cost: 0
focus: 1
legal: [samurai, celestial, modern, open]
does:
  - Reaction(
      After(resolves, by=others_action & "Battle" & HavingTargeted(personality, you)),
      Bow(Some(ControlledBy(acting_player) & unbowed & personality & here, chooser=acting_player)))
scenarios:
  - name: the enemy bows one of his own
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Weaken: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Modify(target, force, -2))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Incredible Resilience], play: [Hero]}
      B: {hand: [Weaken], play: [Foe, Runt]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe, Runt]}}
      - {by: B, play: Weaken, targets: [Hero]}
      - {play: Incredible Resilience, respond: true}
      - {by: B, choose: Runt}
      - {check: {Runt: {bowed: true}, Foe: {bowed: false}}}
  - name: a Personality whom the action took was yours when targeted
    cards:
      Hero: {type: personality}
      Foe: {type: personality}
      Steal: {type: strategy, does: ['Battle(Target(enemy & personality), TakeControl(target))']}
    given:
      A: {hand: [Incredible Resilience], play: [Hero]}
      B: {hand: [Steal], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Steal}
      - {play: Incredible Resilience, respond: true}
      - {by: B, choose: Foe}
      - {check: {Foe: {bowed: true}}}
