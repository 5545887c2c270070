name: Ring of Water
game: l5r
type: ring
keywords: [Unique, Water]
focus: 4
legal: [imperial, jade, gold, diamond, lotus, samurai, celestial, emperor, ivory, twenty festivals, onyx, shattered empire, modern, open]
does:
  - Permission(AfterSeveral(4, your_action & "Battle", battle), PutIntoPlay(self), zones=hand)
  - Battle(
      Target(your & personality),
      Cost(Bow(self, or_discard=true)),
      IfDone(MoveHomeOrToEnemy(target), Straighten(UnitOf(target))),
      zones=[play, hand])
scenarios:
  - name: it moves a unit to a battlefield with enemies, and straightens it
    cards:
      Hero: {type: personality, force: 4}
      Foe: {type: personality, force: 1}
    given:
      A: {honor: 0, play: [Hero, Ring of Water]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {2: [Foe]}}
      - effect: [{bow: Hero}]
      - {use: Ring of Water, at: 1, targets: [Hero]}
      - choose: 2
      - check: {Hero: {at: 2, bowed: false}}
    then:
      Foe: {dead: true}
      A: {honor: 2}
  - name: it enters play after four Battle actions of different titles
    cards:
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Weaken: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Modify(target, force, -2))"]}
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Ring of Water, Rally, Weaken, Trip, Praise], play: [Hero]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: Rally}
      - {play: Weaken, targets: [Giant]}
      - {play: Trip, targets: [Giant]}
      - {play: Praise}
      - {play: Ring of Water, respond: true}
      - {check: {Ring of Water: {zone: play}}}
  - name: it brings a unit from home to an empty side
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {hand: [Ring of Water], play: [{card: Hero, bowed: true}]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, use: Ring of Water}
      - {check: {Hero: {at: 1, bowed: false}}}
  - name: a rulebook action is not one from a card
    cards:
      Levy: {type: follower, force: 1, gold_cost: 0, focus: 1}
      S1: {type: strategy, does: [Battle(GainHonor(1))]}
      S2: {type: strategy, does: [Battle(GainHonor(1))]}
      S3: {type: strategy, does: [Battle(GainHonor(1))]}
      S4: {type: strategy, does: [Battle(GainHonor(1))]}
      Tac: {type: personality, force: 1, keywords: [Tactician]}
    given:
      A: {hand: [S1, S2, S3, S4, Levy, Ring of Water], play: [Tac]}
    when:
      - {attack: {1: [Tac]}}
      - {play: S1}
      - {play: S2}
      - {play: S3}
      - {play: S4}
      - {use: Tac, ability: tactical}
      - {choose: Levy}
      - {play: Ring of Water, respond: true, refused: true}
