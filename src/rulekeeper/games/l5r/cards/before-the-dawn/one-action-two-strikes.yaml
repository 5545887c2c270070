name: "One Action, Two Strikes"
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [celestial, emperor, modern, open]
does:
  - Battle(Provided(Happened(When(announced, by="Battle", player=enemy_leader), battle)), TwoLastActions())
scenarios:
  - name: two more actions follow, and no third
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Rush: {type: strategy, does: [Battle(AdditionalAction())]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Weaken: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Modify(target, force, -2))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: ["One Action, Two Strikes", Rally, Rush], play: [Hero]}
      B: {hand: [Weaken], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: "One Action, Two Strikes", refused: true}
      - {by: B, play: Weaken, targets: [Hero]}
      - {play: "One Action, Two Strikes"}
      - {check: {next: A}}
      - {play: Rally, targets: [Hero]}
      - {check: {next: A}}
      - {play: Rush}
      - {check: {next: B}}
  - name: no other additional action follows, even if the two are declined
    cards:
      Boast: {type: strategy, does: [Battle(GainHonor(1))]}
      Rush: {type: strategy, does: [Battle(AdditionalAction())]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: ["One Action, Two Strikes", Rush], play: [Hero]}
      B: {hand: [{card: Boast, as: first}, {card: Boast, as: second}], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: first}
      - {play: "One Action, Two Strikes"}
      - {by: B, play: second}
      - {play: Rush}
      - {check: {next: B}}
