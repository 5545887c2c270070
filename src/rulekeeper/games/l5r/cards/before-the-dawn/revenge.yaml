name: Revenge
game: l5r
type: strategy
keywords: [Dark Virtue, Determination]
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - Battle(
      Performer(unbowed & samurai),
      Target(enemy & unattached),
      Bow(target),
      If(Happened(When(destroyed, personality, player=you, by=others_action), since_your_battle_action), Destroy(target)))
scenarios:
  - name: a death since its player's last action is avenged
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Revenge, Rally], play: [Hero, Ally]}
      B: {hand: [Slay], play: [Giant]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {play: Rally, targets: [Hero]}
      - {by: B, play: Slay, targets: [Ally]}
      - {play: Revenge, targets: [Giant]}
      - {check: {Giant: {dead: true}}}
  - name: an older death is not
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Revenge, Rally], play: [Hero, Ally]}
      B: {hand: [Slay], play: [Giant]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {by: B, play: Slay, targets: [Ally]}
      - {play: Rally, targets: [Hero]}
      - {play: Revenge, targets: [Giant]}
      - {check: {Giant: {zone: play, bowed: true}}}
  - name: another player's action from your own card counts
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Giant: {chi: 5, force: 7, gold_cost: 10, keywords: [Samurai], personal_honor: 3, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
    given:
      A: {hand: [Revenge, Contested Ground], play: [Hero, Ally]}
      B: {play: [Giant]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {play: Contested Ground}
      - {by: B, targets: [Giant, Ally], use: Contested Ground}
      - {play: Revenge, targets: [Giant]}
      - {check: {Giant: {dead: true}}}
  - name: so does one from a stolen card that has died
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Giant: {chi: 5, force: 7, gold_cost: 10, keywords: [Samurai], personal_honor: 3, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Killer: {does: ['Battle(Target(enemy & personality), Cost(Destroy(self)), Destroy(target))'], type: personality}
      Rally: {does: ['BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))'], focus: 2, type: strategy}
    given:
      A: {hand: [Revenge, Rally], play: [Hero, Ally]}
      B: {play: [Giant, {card: Killer, owner: A}]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant, Killer]}}
      - {play: Rally, targets: [Hero]}
      - {by: B, targets: [Ally], use: Killer}
      - {play: Revenge, targets: [Giant]}
      - {check: {Giant: {dead: true}}}
