name: "Ancestral Ground: a unit that is sent home still weakens the province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {play: [{card: Bushi, attached: [Spearmen]}, Rival], hand: [Ancestral Ground]}
  B: {favor: true, play: [Peasant]}
when:
  - {attack: {1: [Bushi, Rival]}}
  - {by: B, defend: {1: [Peasant]}}
  - {play: Ancestral Ground}
  - {by: B, use: B, ability: favor-home, targets: [Bushi]}
  - {check: {A: {honor: 2}}}
then:
  B: {provinces: 3}
---
name: "Ancestral Ground: bowing and destruction count, but not by your own action"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
given:
  A: {play: [Bushi, Rival, Rider], hand: [Ancestral Ground]}
  B: {play: [Peasant]}
when:
  - {attack: {1: [Bushi, Rival, Rider]}}
  - {by: B, defend: {1: [Peasant]}}
  - {play: Ancestral Ground}
  - {effect: [{bow: Rider}]}
  - {by: B, effect: [{bow: Bushi}]}
  - {by: B, effect: [{destroy: Bushi}]}
  - {check: {A: {honor: 4}}}
then:
  B: {provinces: 3}
---
name: "Battlefield of Shallow Graves: enemy Force is halved, and enemy Honor doubled"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Rival], hand: [Battlefield of Shallow Graves]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Rival]}}
  - {by: B, defend: {1: [Giant]}}
  - {play: Battlefield of Shallow Graves}
then:
  Giant: {force: 5}
  Rival: {dead: true}
  B: {honor: 4}
---
name: "Circle of Steel: an equipped Personality is stronger, then safe at home"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {play: [{card: Peasant, attached: [Spearmen]}, Rider], hand: [Circle of Steel]}
  B: {hand: [Excessive Indulgence]}
when:
  - {attack: {1: [Peasant, Rider]}}
  - {play: Circle of Steel}
  - {check: {Peasant: {force: 2, chi: 3}, Rider: {force: 2}}}
  - {until: action, turn: B}
  - {by: B, play: Excessive Indulgence, targets: [Peasant], refused: true}
  - {by: B, play: Excessive Indulgence, targets: [Rider]}
then:
  Peasant: {force: 1}
---
name: "Contested Ground: the cards of one unit bow to destroy an enemy of their total Force"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {play: [{card: Bushi, attached: [Spearmen]}, Rider], hand: [Contested Ground]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi, Rider]}}
  - {by: B, defend: {1: [Rival]}}
  - {play: Contested Ground}
  - {use: Contested Ground, targets: [Bushi, Rider, Rival], refused: true}
  - {use: Contested Ground, targets: [Bushi, Spearmen, Rival]}
  - {check: {Rival: {dead: true}, Spearmen: {bowed: true}, Rider: {bowed: false}}}
then:
  A: {honor: 0}
---
name: "Contested Ground: the opponent may use it too"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  A: {play: [Bushi], hand: [Contested Ground]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {play: Contested Ground}
  - {by: B, use: Contested Ground}
then:
  Bushi: {dead: true}
  Rival: {bowed: true}
---
name: "Control the Field: one Terrain makes way for another"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Tracker: {type: personality, force: 2, keywords: [Scout]}
given:
  A: {play: [Tracker], hand: [Control the Field, Contested Ground]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {attack: {1: [Tracker]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {play: Contested Ground, refused: true}
  - {play: Control the Field}
  - {play: Contested Ground}
  - {check: {Contested Ground: {zone: play}}}
then:
  Peasant: {dead: true}
  Tracker: {zone: play}
  cites: [ACT-9]
---
name: "Cornering Maneuver: a Terrain is played from the deck"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Bushi], hand: [Cornering Maneuver], fate: [Plan, Contested Ground]}
  B: {play: [Peasant, Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant, Rival]}}
  - {play: Cornering Maneuver, targets: [Rival], refused: true}
  - {play: Cornering Maneuver, targets: [Peasant]}
  - {choose: Contested Ground}
  - {play: Contested Ground}
  - {check: {Contested Ground: {zone: play}}}
then:
  A: {fate: [Plan]}
---
name: "Cornering Maneuver: a Terrain that is not played is discarded"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Bushi], hand: [Cornering Maneuver], fate: [Plan, Three-Stone River]}
  B: {play: [Peasant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {play: Cornering Maneuver}
  - {choose: Three-Stone River}
then:
  Three-Stone River: {zone: discard}
  Bushi: {force: 3}
---
name: "Encircled Terrain: it replaces a Terrain, and one Personality a side stays to fight"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Giant, Peasant], hand: [Encircled Terrain]}
  B: {play: [Bushi, Rival], hand: [Three-Stone River]}
when:
  - {attack: {1: [Giant, Peasant]}}
  - {by: B, defend: {1: [Bushi, Rival]}}
  - {by: B, play: Three-Stone River}
  - {play: Encircled Terrain}
  - {choose: 2}
  - {by: B, choose: Bushi}
  - {choose: Giant}
then:
  Bushi: {dead: true}
  Rival: {zone: play}
  Peasant: {bowed: false}
  Giant: {force: 9}
---
name: "Explored Territory: the first destruction is negated, for a card"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [Bushi, Peasant], hand: [Explored Territory]}
  B: {play: [Field]}
when:
  - {attack: {1: [Bushi, Peasant]}}
  - {play: Explored Territory}
  - {by: B, effect: [{destroy: Bushi}], source: Field}
  - {by: B, effect: [{destroy: Peasant}], source: Field}
then:
  Bushi: {zone: play}
  Peasant: {dead: true}
  A: {hand: 1}
---
name: "Extended Maneuvers: a Samurai straightens and someone else bows"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Bushi], hand: [Extended Maneuvers]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, effect: [{bow: Bushi}]}
  - {play: Extended Maneuvers}
  - {choose: Bushi}
  - {choose: Giant}
then:
  Giant: {dead: true}
