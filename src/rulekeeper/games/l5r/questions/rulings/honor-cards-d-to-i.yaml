name: "District Governor: a sole performer listed among the targets"
game: l5r
cards:
  Poet: {type: personality, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [District Governor, Poet]}
  B: {play: [Foe]}
when:
  - {use: District Governor, targets: [Poet, Foe]}
  - {by: B, choose: true}
then: {Foe: {dishonorable: true}, Poet: {bowed: true}}
---
name: "District Governor: a sole performer who is also the target"
game: l5r
cards:
  Poet: {type: personality, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [District Governor, Poet]}
  B: {play: [Foe]}
when:
  - {use: District Governor, targets: [Poet]}
  - choose: true
then: {Poet: {dishonorable: true}}
---
name: "Doji Domotai: the duel's winner gains Honor"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Doji Domotai - exp3, as: Domotai, dishonorable: true}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Domotai]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Domotai, targets: [Foe]}
  - strike: true
then: {A: {honor: 0}, Domotai: {dishonorable: false}, Foe: {dead: true}}
---
name: "Doji Kohaku: she does not hear a gain that rehonored"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Kohaku, {card: Hero, dishonorable: true}]}
when:
  - {effect: [{gain_honor: 2}], performer: Hero}
  - {use: Doji Kohaku, respond: true, refused: true}
then: {Doji Kohaku: {bowed: false}}
---
name: "Doji Koin: a dishonorable Koin takes his own gain"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Mine: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {play: [{card: "Doji Koin", dishonorable: true}, Mine]}
  B: {play: [Foe]}
when:
  - {effect: [{bow: Foe}], source: Mine}
  - {use: Doji Koin, respond: true}
  - {by: B, choose: false}
then: {A: {honor: 0}, Doji Koin: {dishonorable: false, bowed: true}}
---
name: "Doji Koin: a what-if effect counts as a card's"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Doji Koin]}
  B: {play: [Foe]}
when:
  - {effect: [{bow: Foe}]}
  - {use: Doji Koin, respond: true}
then: {A: {honor: 2}}
---
name: "Doji Koin: the target that its trigger fixes may be named"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Mine: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {play: [Doji Koin, Mine]}
  B: {play: [Foe]}
when:
  - {effect: [{bow: Foe}], source: Mine}
  - {use: Doji Koin, targets: [Foe], respond: true}
then: {A: {honor: 2}}
---
name: "Double Bind: the other player picks a Personality"
game: l5r
cards:
  Poet: {type: personality, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Thug: {type: personality, force: 1, personal_honor: 1}
given:
  A: {play: [Poet], hand: [Double Bind]}
  B: {play: [{card: Foe, bowed: true}, {card: Thug, bowed: true}]}
when:
  - play: Double Bind
  - {by: B, choose: Thug}
then: {Thug: {dishonorable: true}, A: {honor: 0}}
---
name: "Forest Killer Cavern: L5-03"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Mine: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {play: [Forest Killer Cavern, {card: Hero, dishonorable: true}]}
  B: {play: [Mine]}
when:
  - {use: Forest Killer Cavern, performer: Hero, targets: [Mine], refused: true}
then: {cites: [COST-2]}
---
name: "Frenzy: seppuku in a battle"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {honor: 5, play: [Hero], hand: [Frenzy]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Frenzy, performer: Hero}
  - seppuku: Hero
then: {A: {honor: 4}, B: {honor: 0}, Hero: {dead: true, dishonorable: false}}
---
name: "Glorious Path to Victory: an optional target named by a choice"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Glorious Path to Victory]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Glorious Path to Victory}
  - choose: Hero
  - check: {A: {honor: 2}, Hero: {force: 7}}
then: {A: {honor: 4}}
---
name: "Glorious Path to Victory: an optional target named with the others"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Glorious Path to Victory]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Glorious Path to Victory, targets: [Hero]}
  - check: {A: {honor: 2}, Hero: {force: 7}, Foe: {dishonorable: false}}
then: {A: {honor: 4}, B: {honor: 0}}
---
name: "Goblin Chuckers: L5-22, a trait's loss during Equip allows no seppuku"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Goblin Chuckers]}
when:
  - {play: Goblin Chuckers, targets: [Hero]}
  - {seppuku: Hero, refused: true}
then: {A: {honor: -2}, cites: [SEP-6]}
---
name: "Heated Discussion: L5-53"
game: l5r
cards:
  Thug: {type: personality, force: 1, personal_honor: 1}
  Judge: {type: personality, force: 2, chi: 4, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge], hand: [Heated Discussion, Death Poem]}
  B: {play: [Thug]}
when:
  - {play: Heated Discussion, targets: [Thug]}
  - choose: [Judge]
  - {play: Death Poem, refused: true}
then: {Thug: {dishonorable: true, zone: play}, A: {honor: 0}, cites: [BAT-11]}
---
name: "Hida Daizu: he returns rehonored"
game: l5r
given:
  A: {honor: 5, play: [Hida Daizu]}
when:
  - effect: [{seppuku: Hida Daizu}]
  - choose: true
then: {A: {honor: 5}, Hida Daizu: {zone: play, dishonorable: false}}
---
name: "High Courts: it answers a loss from one's own card"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Judge: {type: personality, force: 2, chi: 4, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [High Courts, Judge]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{lose_honor: 2}], kind: trait, source: Foe}
  - {use: High Courts, performer: Judge, targets: [Foe], respond: true}
then: {Foe: {dishonorable: true}}
---
name: "Honesty: the one ability that gains Honor"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Honesty]}
when:
  - {play: Honesty, ability: 1, performer: Hero}
then: {A: {honor: 0}, Hero: {dishonorable: false}}
---
name: "Hunger of the Earth: a Spell's bearer performs it from home"
game: l5r
cards:
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Adept: {type: personality, gold_cost: 1, keywords: [Shugenja]}
  Hero: {type: personality, gold_cost: 5, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero, {card: Adept, dishonorable: true, attached: [Hunger of the Earth]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Hunger of the Earth, performer: Hero, targets: [Foe]}
then: {A: {honor: 0}, Adept: {dishonorable: false}}
---
name: "Impromptu Duel: a dishonorable target who wins is rehonored"
game: l5r
cards:
  Ally: {type: personality, force: 2, personal_honor: 2, keywords: [Samurai]}
  Fencer: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Duelist, Samurai]}
given:
  A: {play: [Ally], hand: [Impromptu Duel]}
  B: {play: [{card: Fencer, dishonorable: true}]}
when:
  - {play: Impromptu Duel, performer: Ally, targets: [Fencer]}
  - {by: B, choose: false}
  - {by: B, strike: true}
then: {B: {honor: 0}, Fencer: {dishonorable: false}, Ally: {dead: true}}
---
name: "Impromptu Duel: L5-59"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
  Two: {type: strategy, focus: 2}
  Three: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [Impromptu Duel, Two]}
  B: {play: [Foe], fate: [Three]}
when:
  - {play: Impromptu Duel}
  - {by: B, focus: Three}
  - focus: Two
  - {by: B, strike: true}
then: {Hero: {dead: true}, Foe: {dead: true}, A: {honor: 0}, B: {honor: 0}, Two: {zone: discard}, cites: [DUEL-6]}
---
name: "Impromptu Duel: refused, its gain rehonors the challenger"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Impromptu Duel]}
  B: {play: [Foe]}
when:
  - {play: Impromptu Duel, performer: Hero, targets: [Foe]}
  - {by: B, choose: true}
then: {A: {honor: 0}, Hero: {dishonorable: false}, Foe: {dishonorable: true}}
---
name: "Impromptu Duel: with no answers nobody refuses or focuses"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Impromptu Duel]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {play: Impromptu Duel}
then: {A: {honor: 2}, B: {honor: -2}}
---
name: "Inexplicable Challenge: a player among the targets"
game: l5r
cards:
  Hero: {type: personality, force: 4, chi: 3, personal_honor: 3, keywords: [Samurai]}
  Poet: {type: personality, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Foe: {type: personality, force: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero, Poet], hand: [Inexplicable Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Inexplicable Challenge, targets: [Poet, Foe, B]}
  - choose: 2
  - check: {Foe: {bowed: true}, B: {honor: -2}}
then: {Foe: {dead: true}}
