name: "Passing Judgement: your dishonorable Personalities straighten"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge, {card: Hero, dishonorable: true, bowed: true}, {card: Ally, bowed: true}], hand: [Passing Judgement]}
when:
  - attack: {1: [Judge]}
  - play: Passing Judgement
then:
  Hero: {bowed: false, dishonorable: true}
  Ally: {bowed: true}
---
name: "Passing Judgement: after To Serve Justice those who straighten are rehonored"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge, {card: Hero, dishonorable: true, bowed: true}, {card: Ally, dishonorable: true}], hand: [Passing Judgement, To Serve Justice]}
when:
  - {play: To Serve Justice, targets: [Judge]}
  - attack: {1: [Judge]}
  - play: Passing Judgement
then:
  Hero: {bowed: false, dishonorable: false}
  Ally: {dishonorable: true}
---
name: "Peaceful Interlude: a victory lets you disgrace a Personality"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Peaceful Interlude]}
  B: {play: [Foe, Rival]}
when:
  - play: Peaceful Interlude
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Rival]}}
  - choose: Foe
then:
  Foe: {dishonorable: true}
  B: {honor: -2}
---
name: "Peaceful Interlude: a victory that destroys nothing does not"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Peaceful Interlude]}
  B: {play: [Foe]}
when:
  - play: Peaceful Interlude
  - attack: {1: [Hero]}
then:
  Foe: {dishonorable: false}
  B: {honor: 0}
---
name: "Purifying Rite: a Samurai is cleansed, and earns 2 Honor when opposed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Hero, dishonorable: true, tokens: {-1F Curse: 1}}, Priest], hand: [Purifying Rite]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{modify: Hero, force: -2}]}
  - effect: [{modify: Hero, chi: 1}]
  - play: Purifying Rite
  - check: {Hero: {dishonorable: false, force: 3, chi: 4}, A: {honor: 0}}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
then:
  A: {honor: 2}
---
name: "Purifying Rite: a lasting threat is lifted for the turn only"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  turn: B
  A: {play: [Hero, Priest], hand: [Purifying Rite]}
  B: {play: [Envoy], hand: [Unspoken Threats]}
when:
  - {by: B, play: Unspoken Threats, targets: [Hero]}
  - {until: action, turn: A}
  - {by: A, play: Purifying Rite}
  - {by: A, attack: {1: [Hero]}}
  - check: {A: {honor: 0}}
  - {until: action, turn: B}
  - {until: action, turn: A}
  - {by: A, attack: {1: [Hero]}}
then:
  A: {honor: -2}
---
name: "Purifying Rite: the Honor for meeting the enemy is gained, since the rite itself rehonored him"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 2, personal_honor: 2, keywords: [Samurai]}
  Priest: {type: personality, force: 1, chi: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {play: [{card: Bushi, dishonorable: true}, Priest], hand: [Purifying Rite]}
  B: {play: [Foe]}
when:
  - {play: Purifying Rite}
  - attack: {1: [Bushi]}
  - {by: B, defend: {1: [Foe]}}
then:
  Bushi: {dishonorable: false}
  A: {honor: 4}
---
name: "Shameful Tactics: opposed Personalities trade honor for 3 Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero, Ally], hand: [Shameful Tactics]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero, Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {play: Shameful Tactics, targets: [Hero, Ally]}
  - check: {Hero: {dishonorable: true, force: 6}, Ally: {dishonorable: true, force: 5}}
then:
  Giant: {dead: true}
---
name: "Shameful Tactics: unopposed, they get nothing for it"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Shameful Tactics]}
when:
  - attack: {1: [Hero]}
  - {play: Shameful Tactics, targets: [Hero]}
then:
  Hero: {dishonorable: true, force: 3}
---
name: "Shuten Doji's Fury: he bows as many cards as his base Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero], hand: [Shuten Doji's Fury]}
  B: {play: [Foe, Rival, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Rival, Giant]}}
  - {play: Shuten Doji's Fury, targets: [Foe, Giant, Rival], refused: true}
  - {play: Shuten Doji's Fury, targets: [Foe, Giant]}
  - check: {Hero: {dishonorable: true}, Foe: {bowed: true}, Giant: {bowed: true}, Rival: {bowed: false}, A: {honor: -3}}
---
name: "Stolen Blade: an Item costs less by the thief's Chi"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Hero], hand: [Stolen Blade, Blade]}
when:
  - {play: Stolen Blade, targets: [Blade]}
then:
  Hero: {dishonorable: true, attached: [Blade]}
  A.stronghold: {bowed: true}
---
name: "Stolen Blade: the rest of its price must be paid"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Ally], hand: [Stolen Blade, Blade]}
when:
  - {play: Stolen Blade, targets: [Blade], refused: true}
then:
  Ally: {dishonorable: false}
---
name: "The Last One: four deaths leave him stronger and untouchable"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Hero, Ally, Envoy, Judge, Priest], hand: [The Last One]}
when:
  - {play: The Last One, performer: Hero}
  - {until: action, turn: B}
  - {by: B, effect: [{bow: Hero}]}
  - {by: B, effect: [{dishonor: Hero}]}
  - {by: B, effect: [{destroy: Hero}]}
then:
  Hero: {force: 7, bowed: false, dishonorable: false}
  A: {play: [Hero]}
---
name: "The Last One: three are not enough"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Hero, Ally, Envoy, Judge], hand: [The Last One]}
when:
  - {play: The Last One, performer: Hero}
  - {by: B, effect: [{bow: Hero}]}
then:
  Hero: {force: 3, bowed: true}
  A: {play: [Hero]}
---
name: "The Saga of Taki: one falls to the Taint and his army gains Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Hero, Ally, Envoy], hand: [The Saga of Taki]}
when:
  - attack: {1: [Hero, Ally]}
  - {play: The Saga of Taki, performer: Hero}
then:
  Hero: {force: 5, dishonorable: true, keywords: [Shadowlands]}
  Ally: {force: 4}
  Envoy: {force: 1}
---
name: "The Scorpion's Strength: a dishonorable enemy leaves bowed and another is dishonored"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Eisaku], hand: [The Scorpion's Strength]}
  B: {play: [{card: Foe, dishonorable: true}, Rival]}
when:
  - attack: {1: [Bayushi Eisaku]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {play: The Scorpion's Strength, targets: [Foe, Rival]}
  - check: {Foe: {bowed: true, at: home}, Rival: {dishonorable: true}}
---
name: "To Serve Justice: a Magistrate strengthens and rehonors a Personality"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge, {card: Hero, dishonorable: true}], hand: [To Serve Justice]}
when:
  - {play: To Serve Justice, targets: [Hero]}
then:
  Hero: {force: 4, dishonorable: false}
---
name: "To Serve Justice: a bowed Magistrate cannot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [{card: Judge, bowed: true}, {card: Hero, dishonorable: true}], hand: [To Serve Justice]}
when:
  - {play: To Serve Justice, targets: [Hero], refused: true}
then:
  Hero: {dishonorable: true}
---
name: "Wheels within Wheels: one Personality's seppuku redeems another"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero, {card: Ally, dishonorable: true}], hand: [Wheels within Wheels]}
when:
  - play: Wheels within Wheels
  - choose: Ally
then:
  Hero: {dead: true}
  Ally: {dishonorable: false}
  A: {honor: 2}
---
name: "Wheels within Wheels: only an honorable Human can offer it"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Oni: {type: personality, force: 6, chi: 3, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Oni, {card: Ally, dishonorable: true}], hand: [Wheels within Wheels]}
when:
  - {play: Wheels within Wheels, refused: true}
then:
  A: {honor: 0, play: 2}
