name: "Compassion: a Samurai bows to straighten and strengthen a comrade under attack"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Compassion]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero, Friend]}
  - {by: B, defend: {1: [Foe]}}
  - effect: [{bow: Friend}]
  - {play: Compassion, targets: [Friend]}
  - check: {Hero: {bowed: true}, Friend: {bowed: false, force: 5}}
---
name: "Compassion: it needs an honorable Samurai, and gives no Force at home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, dishonorable: true}, {card: Friend, bowed: true}], hand: [Compassion]}
when:
  - {play: Compassion, refused: true}
  - effect: [{rehonor: Hero}]
  - play: Compassion
then:
  Friend: {bowed: false, force: 2}
---
name: "Control: a Personality stays bowed until the Samurai bows"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Control]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - {play: Control, targets: [Hero, Foe]}
  - {until: action, turn: B}
  - check: {Foe: {bowed: true}, A.stronghold: {bowed: true}}
  - effect: [{bow: Hero}, {straighten: Hero}, {straighten: Foe}]
then:
  Foe: {bowed: false}
---
name: "Courage: only honorable Samurai hold their ground"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Courage]}
  B: {play: [Foe], hand: [Rout, Block Supply Lines]}
when:
  - attack: {1: [Hero, Friend]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Courage, ability: 1}
  - {by: B, play: Block Supply Lines, targets: [Hero]}
  - {by: B, play: Rout, targets: [Friend]}
  - check: {Hero: {at: 1, bowed: false}, Friend: {at: home}}
---
name: "Courage: an enemy cannot bow an honorable Samurai's Follower"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, attached: [Levy]}], hand: [Courage]}
  B: {play: [Foe], hand: [Block Supply Lines]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Courage, ability: 2}
  - {by: B, play: Block Supply Lines}
  - check: {Hero: {at: home, bowed: false}, Levy: {bowed: false}}
---
name: "Courtesy: both go home, and each player gains the other Personality's Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Courtesy]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Courtesy
then:
  A: {honor: 3}
  B: {honor: 2}
  Hero: {at: home, bowed: false}
  Giant: {at: home}
---
name: "Courtesy: a dishonorable enemy is rehonored in place of his player's gain"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Courtesy]}
  B: {play: [{card: Giant, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Courtesy
then:
  A: {honor: 0}
  B: {honor: 0}
  Giant: {dishonorable: false}
---
name: "Deathly Aura: the Attacker acts first, but only with that Samurai"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Deathly Aura, Rout, Shout of Defiance]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Deathly Aura, respond: true}
  - {play: Rout, targets: [Foe], refused: true}
  - play: Shout of Defiance
  - check: {Hero: {force: 5}}
---
name: "Deathly Aura: the Defender cannot play it"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, keywords: [Samurai]}
given:
  A: {play: [Hero]}
  B: {play: [Foe], hand: [Deathly Aura]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Deathly Aura, respond: true, refused: true}
then:
  Deathly Aura: {zone: hand}
---
name: "Determination: a kill cannot be negated, and its victim leaves the game"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Goblin Chuckers]}], hand: [Determination]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, effect: [{protect: Foe}]}
  - use: Goblin Chuckers
  - {play: Determination, respond: true}
then:
  Foe: {zone: removed}
---
name: "Duty: a Samurai dies in place of a comrade"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Duty]}
  B: {play: [{card: Foe, attached: [Goblin Chuckers]}]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: Goblin Chuckers}
  - {play: Duty, respond: true}
  - check: {Hero: {dead: true}, Friend: {zone: play}}
---
name: "Duty: it does not answer your own action"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Duty, Perfection]}
when:
  - play: Perfection
  - {play: Duty, respond: true, refused: true}
then:
  Hero: {zone: play}
---
name: "Glorious Path to Victory: both sides are rehonored, and the Honor is still gained"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, dishonorable: true}, {card: Friend, dishonorable: true}], hand: [Glorious Path to Victory]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Glorious Path to Victory
  - choose: Hero
  - check: {Hero: {dishonorable: false, force: 5}, Foe: {dishonorable: false}, Friend: {dishonorable: true}, A: {honor: 2}}
---
name: "Courtesy: a dishonorable enemy is worth nothing, and is rehonored in place of his gain"
game: l5r
cards:
  Hero: {type: personality, keywords: [Samurai], personal_honor: 3}
  Foe: {type: personality, personal_honor: 2}
given:
  A: {play: [Hero], hand: [Courtesy]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Courtesy
then:
  A: {honor: 0}
  B: {honor: 0}
  Foe: {dishonorable: false}
