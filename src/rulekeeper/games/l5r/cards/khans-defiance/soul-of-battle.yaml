name: Soul of Battle
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      TargetPerformer(opposed & Keyword("Tactician", "Deathseeker") & personality & here),
      Cost(Destroy(performer)),
      GainHonor(3),
      TaxNextAction(Bow(Some(your & personality & here))))
scenarios:
  - name: the enemy's next action alone costs a bowed man
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Slander: {type: strategy, focus: 2, does: ['BattleOrOpen(LoseHonor(3, chosen_opponent), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Soul of Battle, Rally], play: [Hero, Ally]}
      B: {hand: [Praise, Slander], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Hero]}
      - {by: B, play: Praise}
      - {check: {Hero: {dead: true}, A: {honor: 3}, Foe: {bowed: true}}}
      - {play: Rally, targets: [Ally]}
      - {by: B, play: Slander}
      - {check: {A: {honor: 0}}}
  - name: an action that fails still uses up the burden
    cards:
      Snare: {type: holding, does: ["On(After(announced, by=others_action), Bow(enemy & personality), once_per=turn)"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Slander: {type: strategy, focus: 2, does: ['BattleOrOpen(LoseHonor(3, chosen_opponent), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Snare, Hero, Ally], hand: [Soul of Battle, Rally]}
      B: {hand: [Praise, Slander], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Hero]}
      - {by: B, play: Praise}
      - {play: Rally, targets: [Ally]}
      - {by: B, play: Slander}
      - {check: {A: {honor: 0}, B: {honor: 0}}}
  - name: the cost is gone even if I do nothing between the enemy's actions
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Slander: {type: strategy, focus: 2, does: ['BattleOrOpen(LoseHonor(3, chosen_opponent), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Soul of Battle], play: [Hero, Ally]}
      B: {hand: [Praise, Slander], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Hero]}
      - {by: B, play: Praise}
      - {check: {Foe: {bowed: true}, B: {honor: 2}}}
      - {by: B, play: Slander}
      - {check: {A: {honor: 0}}}
  - name: the second action is free although nothing happened in between
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Slander: {type: strategy, focus: 2, does: ['BattleOrOpen(LoseHonor(3, chosen_opponent), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Soul of Battle], play: [Hero, Ally]}
      B: {hand: [Praise, Slander], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Hero]}
      - {by: B, play: Praise}
      - {by: B, play: Slander}
      - {check: {A: {honor: 0}}}
  - name: a Deathseeker Follower cannot perform it
    cards:
      Hero: {type: personality, force: 3, chi: 3, gold_cost: 5}
      Foe: {type: personality, force: 3, chi: 3, gold_cost: 5}
      Levy: {type: follower, force: 1, keywords: [Deathseeker]}
    given:
      A: {hand: [Soul of Battle], play: [{card: Hero, attached: [Levy]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Levy], refused: true}
  - name: a Reaction taken before paying does not lift the cost
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Trip: {type: strategy, focus: 2, does: ['BattleOrOpen(Target(personality), Bow(target))']}
      Cheer: {type: strategy, does: ['Reaction(After(targeted, by=your_action), Draw())']}
    given:
      A: {hand: [Soul of Battle], play: [Hero, Ally]}
      B: {hand: [Trip, Cheer], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Soul of Battle, targets: [Hero]}
      - {by: B, play: Trip, targets: [Ally]}
      - {by: B, play: Cheer, respond: true}
      - {check: {Foe: {bowed: true}, Ally: {bowed: true}}}
