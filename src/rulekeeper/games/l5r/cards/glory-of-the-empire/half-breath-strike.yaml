name: Half-Breath Strike
game: l5r
type: strategy
keywords: [Iaijutsu]
gold_cost: 0
focus: 3
legal: [samurai, celestial, modern, open]
does:
  - Reaction(
      After(
        resolves,
        by=others_action & HavingTargeted("Duelist" & personality, you),
        provided=in_battle),
      Choose("Iaijutsu" & in_hand & ~self),
      Target(enemy & personality & here & UpTo(chi, 3)),
      Show(chosen),
      TheyMay(ControllerOf(target), Destroy(target)),
      If(not Happened(When(destroyed, target, by=this_action)), GainHonor(3)))
scenarios:
  - name: a spared enemy earns 3 Honor
    cards:
      Plan: {type: strategy, focus: 1, keywords: [Iaijutsu]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Duelist]}
      Weaken: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Modify(target, force, -2))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Half-Breath Strike, Plan], play: [Hero]}
      B: {hand: [Weaken], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Weaken, targets: [Hero]}
      - {play: Half-Breath Strike, respond: true}
      - {check: {A: {honor: 3}, Plan: {zone: hand}}}
  - name: it needs another Iaijutsu card
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Duelist]}
      Weaken: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Modify(target, force, -2))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Half-Breath Strike], play: [Hero]}
      B: {hand: [Weaken], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Weaken, targets: [Hero]}
      - {play: Half-Breath Strike, respond: true, refused: true}
  - name: a Duelist whom the action took was yours when targeted
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 4, keywords: [Duelist], type: personality}
      Kata: {keywords: [Iaijutsu], type: strategy}
      Steal: {does: ['BattleOrOpen(Target(personality), TakeControl(target))'], type: strategy}
    given:
      A: {hand: [Half-Breath Strike, Kata], play: [Hero, Ally]}
      B: {hand: [Steal], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Steal, targets: [Hero]}
      - {by: A, play: Half-Breath Strike, respond: true, targets: [Foe]}
      - {check: {A: {honor: 3}}}
