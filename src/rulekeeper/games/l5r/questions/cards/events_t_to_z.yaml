name: "Test of the Emerald Champion: the winner gains Honor and a province, and leaves the game"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  phase: events
  A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
  B: {play: [Peasant]}
when:
  - {until: action}
  - {by: B, choose: Peasant}
then:
  A: {honor: 3, provinces: 2}
  Bushi: {zone: removed}
  Peasant: {dead: true}
---
name: "Test of the Emerald Champion: a challenger who loses gains nothing"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  phase: events
  A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
  B: {play: [Giant]}
when:
  - {until: action}
  - {by: B, choose: Giant}
then:
  A: {honor: 0, provinces: 1}
  B: {honor: 3}
  Bushi: {dead: true}
---
name: "Test of the Emerald Champion: an unanswered challenge still gives the province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  phase: events
  A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
  B: {play: [Giant]}
when:
  - {until: action}
  - {by: B, choose: false}
then:
  A: {honor: 0, provinces: 2}
  Bushi: {zone: removed}
---
name: "Test of the Jade Champion: the higher total takes the title"
game: l5r
cards:
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
  Seer: {type: personality, chi: 4, keywords: [Shugenja]}
given:
  phase: events
  A: {provinces: [Test of the Jade Champion], play: [Priest], hand: [Plan]}
  B: {play: [Seer], hand: [Ruse]}
when:
  - {until: action}
  - {by: B, choose: Seer}
  - {choose: Priest}
then:
  A: {honor: 3, hand: 0}
  B: {honor: 0, hand: 0}
  Priest: {keywords: [Jade Champion]}
---
name: "Test of the Jade Champion: a tie has no winner"
game: l5r
cards:
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
  Seer: {type: personality, chi: 5, keywords: [Shugenja]}
given:
  phase: events
  A: {provinces: [Test of the Jade Champion], play: [Priest], hand: [Plan]}
  B: {play: [Seer], hand: [Ruse]}
when:
  - {until: action}
  - {by: B, choose: Seer}
  - {choose: Priest}
then:
  A: {honor: 0}
  B: {honor: 0}
---
name: "Test of the Jade Champion: the champion pays for a Kiho even while bowed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Plan: {type: strategy, focus: 3}
given:
  phase: events
  A: {provinces: [Test of the Jade Champion], play: [Priest, Bushi], hand: [Plan, Defining the Essence]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {until: action}
  - {choose: Priest}
  - {choose: Plan}
  - {effect: [{bow: Priest}]}
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {play: Defining the Essence}
  - {choose: true}
then:
  Priest: {keywords: [Jade Champion]}
  Bushi: {zone: play, force: 3}
---
name: "Test of the Jade Champion: the champion performs a Kiho without bowing"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Plan: {type: strategy, focus: 3}
given:
  phase: events
  A: {provinces: [Test of the Jade Champion], play: [Priest, Bushi], hand: [Plan, Defining the Essence]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {until: action}
  - {choose: Priest}
  - {choose: Plan}
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {play: Defining the Essence}
  - {choose: true}
then:
  Priest: {bowed: false}
  Bushi: {zone: play, force: 3}
---
name: "The New Order: a province buys 10 more Honor before anyone wins"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  phase: events
  A: {provinces: [The New Order, Field, Mill]}
  B: {honor: 49}
when:
  - {until: action}
  - {choose: true}
  - {effect: [{move: The New Order, to: discard}]}
  - {until: action, turn: B}
  - {check: {winner: none}}
  - {by: B, effect: [{gain_honor: 1}]}
  - {until: action, turn: B}
then:
  The New Order: {zone: play}
  Mill: {zone: discard}
  A: {provinces: 2}
  winner: B
---
name: "The Shogun's Peace: the Defender's Courtier gains Honor after an attack"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  phase: events
  A: {provinces: [The Shogun's Peace], play: [Peasant, {card: Envoy, as: own envoy}]}
  B: {play: [Envoy]}
when:
  - {attack: {1: [Peasant]}}
  - {use: The Shogun's Peace, respond: true, refused: true}
  - {by: B, use: The Shogun's Peace, respond: true}
then:
  B: {honor: 3}
  A: {honor: 0}
  Envoy: {bowed: true}
---
name: "The Throne Stands Empty: the Favor is out of reach for two turns, and Chagatai is dishonored"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Moto Chagatai: {type: personality}
given:
  phase: events
  A: {honor: 5, provinces: [The Throne Stands Empty], play: [Bushi]}
  B: {favor: true, play: [Moto Chagatai]}
when:
  - {until: action, turn: B}
  - {by: B, effect: [{take_favor: B}]}
  - {check: {B: {favor: false}}}
  - {until: action, turn: A}
  - {lobby: Bushi, refused: true}
  - {until: action, turn: A}
  - {lobby: Bushi}
then:
  A: {favor: true}
  Moto Chagatai: {dishonorable: true}
---
name: "Winter Storm: each attack bows two cheap Personalities a side"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
given:
  phase: events
  A: {provinces: [Winter Storm], play: [Bushi, Peasant, Envoy, Giant]}
  B: {play: [Rival, Lord]}
when:
  - {attack: {1: [Giant]}}
  - {choose: [Peasant, Envoy]}
then:
  Peasant: {bowed: true}
  Envoy: {bowed: true}
  Bushi: {bowed: false}
  Rival: {bowed: true}
  Lord: {bowed: false}
---
name: "Winter Warfare: no Terrains, and no movement by actions"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  phase: events
  A: {provinces: [Winter Warfare], play: [Bushi], hand: [Three-Stone River]}
  B: {favor: true, play: [Peasant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, use: B, ability: favor-home}
  - {play: Three-Stone River, refused: true}
then:
  Peasant: {dead: true}
  Three-Stone River: {zone: hand}
---
name: "Wisdom Gained: each player fetches a Ring"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  phase: events
  A: {provinces: [Wisdom Gained], fate: [Plan, Ring of Air]}
  B: {discard: [Ring of Fire]}
when:
  - {until: action}
  - {choose: true}
  - {choose: Ring of Air}
  - {by: B, choose: true}
  - {by: B, choose: Ring of Fire}
then:
  A: {hand: [Ring of Air]}
  B: {hand: [Ring of Fire]}
---
name: "Wisdom of the Keepers: only a player with a Ring gains Honor"
game: l5r
given:
  phase: events
  A: {provinces: [Wisdom of the Keepers]}
  B: {play: [Ring of Air, Ring of Fire]}
when:
  - {until: action}
then:
  A: {honor: 0}
  B: {honor: 5}
---
name: "Yobanjin Alliance: 8 Honor for the next province only"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  phase: events
  A: {provinces: [Yobanjin Alliance], play: [Giant, {card: Giant, as: twin}]}
when:
  - {attack: {1: [Giant], 2: [twin]}}
then:
  A: {honor: 8}
  B: {provinces: 2}
