name: Open Emotion
game: l5r
type: strategy
keywords: [Bushido Virtue, Honesty]
gold_cost: 0
focus: 3
legal: [celestial, ivory, twenty festivals, modern, open]
notes: [later-wording]
does:
  - Open(Target(samurai), Rehonor(target))
  - Open(
      Performer(unbowed & samurai),
      Choose(strategy & in_hand & ~self),
      Show(chosen),
      Lasting(
        On(After(engages, provided=Same(you, defender)), AdditionalAction(cards=in_hand & Sharing(title, chosen))),
        whilst=not Happened(When(announced, Sharing(title, chosen), by=your_action & as_additional))))
scenarios:
  - name: a Samurai is rehonored
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Open Emotion], play: [{card: Hero, dishonorable: true}]}
    when:
      - {play: Open Emotion, ability: 1, targets: [Hero]}
    then: {Hero: {dishonorable: false}}
  - name: the shown card is played as the battle begins, before the usual first action
    cards:
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {hand: [Open Emotion, Trip, Praise], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {by: A, play: Open Emotion, ability: 2, targets: [Hero]}
      - {by: A, choose: Trip}
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Hero]}}
      - {by: A, play: Trip, targets: [Foe]}
      - {check: {Foe: {bowed: true}, next: A}}
