name: Musha Shugyo
game: l5r
type: strategy
keywords: [Unique]
gold_cost: 0
focus: 4
legal: [samurai, modern, open]
does:
  - Limited(
      TargetPerformer(samurai),
      Lasting(
        MayNot(When(refuses, performer)),
        MayNot(When(holds_back, you)),
        MayNot(When(stays_home, performer, provided=your_turn)),
        On(After(wins_duel, performer), GainHonor(2)),
        On(
          After(
            wins_battle,
            ControllerOf(performer),
            provided=Is(performer, here) and (Exists(Opposing(performer)) or ResolutionDestroyed(personality))),
          GainHonor(2)),
        until=end_of_game))
scenarios:
  - name: winning a duel and a battle each earn 2 Honor
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Musha Shugyo], play: [Hero]}
      B: {play: [Runt]}
    when:
      - {play: Musha Shugyo, targets: [Hero]}
      - {effect: [{duel: [Hero, Runt]}]}
      - {by: B, strike: true}
      - {check: {A: {honor: 2}}}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Runt]}}
    then: {A: {honor: 6}}
  - name: he cannot be left at home
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Musha Shugyo], play: [Ally, Hero]}
    when:
      - {play: Musha Shugyo, targets: [Hero]}
      - {attack: {1: [Ally]}, refused: true}
  - name: his army earns the Honor after he has changed sides
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Giant: {chi: 5, force: 7, gold_cost: 10, keywords: [Samurai], personal_honor: 3, type: personality}
      Steal: {does: ['BattleOrOpen(Target(personality), TakeControl(target))'], type: strategy}
    given:
      A: {hand: [Musha Shugyo], play: [Giant, Ally]}
      B: {hand: [Steal]}
    when:
      - {play: Musha Shugyo, targets: [Giant]}
      - {by: B, play: Steal, targets: [Giant]}
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Giant]}}
    then: {A: {honor: 2}}
