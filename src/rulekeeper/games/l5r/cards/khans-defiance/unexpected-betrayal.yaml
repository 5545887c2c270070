name: Unexpected Betrayal
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      Target(dishonorable & personality),
      Lasting(MayNot(When(performs, UnitOf(target))), FightsForYou(target)))
scenarios:
  - name: the traitor's Force wins your battle
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 4, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Unexpected Betrayal], play: [Ally]}
      B: {hand: [Rally], play: [{card: Foe, dishonorable: true}, Runt]}
    when:
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Foe, Runt]}}
      - {play: Unexpected Betrayal, targets: [Foe]}
      - {by: B, play: Rally, targets: [Foe], refused: true}
    then: {Runt: {dead: true}, Ally: {zone: play}}
  - name: two copies move the Force once
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
    given:
      A: {hand: [{card: Unexpected Betrayal, as: u1}, {card: Unexpected Betrayal, as: u2}], play: [Ally]}
      B: {play: [{card: Foe, dishonorable: true}, Giant]}
    when:
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: u1, targets: [Foe]}
      - {play: u2, targets: [Foe]}
    then: {Giant: {zone: play}, Ally: {dead: true}}
  - name: a unit that contributes nothing takes nothing from its army
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
      Daze: {type: strategy, does: ['Battle(Target(personality), Lasting(MayNot(When(contributes, target))))']}
    given:
      A: {hand: [Unexpected Betrayal, Daze], play: [Ally]}
      B: {play: [{card: Foe, dishonorable: true}, {card: Giant, modify: {force: -3}}]}
    when:
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: Unexpected Betrayal, targets: [Foe]}
      - {play: Daze, targets: [Foe]}
    then: {Giant: {zone: play}}
