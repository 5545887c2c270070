name: A Yojimbo's Duty
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - Open(
      Performer("Yojimbo" & personality),
      Target(your & not_dead & (courtier | shugenja)),
      Cost(Destroy(performer)),
      Bring(target, less=Stat(performer, gold_cost, printed=true) + 1))
  - BattleOrOpen(Performer(personality), Straighten(performer), AdditionalAction(any))
scenarios:
  - name: a Yojimbo dies to bring back a Courtier cheaply
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 10, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Yojimbo]}
    given:
      A: {discard: [Recruit], hand: [A Yojimbo's Duty], play: [Hero]}
    when:
      - {play: A Yojimbo's Duty, ability: 1, performer: Hero, targets: [Recruit]}
    then: {Hero: {dead: true}, Recruit: {zone: play}}
  - name: it straightens and acts again
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [A Yojimbo's Duty], play: [{card: Hero, bowed: true}]}
    when:
      - {play: A Yojimbo's Duty, ability: 2, performer: Hero}
      - {check: {Hero: {bowed: false}, next: A}}
  - name: a Yojimbo Follower cannot perform it
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [Recruit], hand: [A Yojimbo's Duty], play: [{card: Hero, attached: [The Masters' Guard]}]}
    when:
      - {play: A Yojimbo's Duty, ability: 1, refused: true}
  - name: neither a discount nor Gold from the Yojimbo's unit counts
    cards:
      Guard: {type: personality, gold_cost: 1, keywords: [Yojimbo], does: ['Adjusts(When(price, "Courtier"), -1)']}
      Purse: {type: item, does: ["GoldReaction(1)"]}
      Envoy: {type: personality, gold_cost: 7, keywords: [Courtier]}
      Clerk: {type: personality, gold_cost: 6, keywords: [Courtier]}
    given:
      A: {hand: [A Yojimbo's Duty], play: [{card: Guard, attached: [Purse]}], discard: [Envoy, Clerk]}
    when:
      - {play: A Yojimbo's Duty, ability: 1, targets: [Envoy], refused: true}
      - {play: A Yojimbo's Duty, ability: 1, targets: [Clerk]}
    then: {Clerk: {zone: play}, Guard: {dead: true}}
