name: "Forewarning: an Event is negated"
game: l5r
given:
  phase: events
  A: {provinces: [Wisdom of the Keepers], play: [Ring of Air]}
  B: {hand: [Forewarning]}
when:
  - {until: action}
  - {by: B, play: Forewarning, respond: true}
then:
  A: {honor: 0}
  Wisdom of the Keepers: {zone: discard}
---
name: "Forewarning: a Terrain is destroyed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {play: [Bushi], hand: [Forewarning]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {play: Forewarning}
then:
  Bushi: {zone: play, force: 3}
---
name: "Inexorable Defeat: a Region is destroyed for 2 Honor"
game: l5r
given:
  A: {hand: [Inexorable Defeat]}
  B: {provinces: [{region: Farmlands}]}
when:
  - {play: Inexorable Defeat}
then:
  Farmlands: {zone: discard}
  A: {honor: -2}
---
name: "Inexorable Defeat: one defender arrives unbowed, and nobody can follow"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  turn: B
  A: {play: [{card: Rival, bowed: true}, Giant], hand: [Inexorable Defeat, {card: Inexorable Defeat, as: second}]}
  B: {play: [Bushi]}
when:
  - {attack: {1: [Bushi]}}
  - {by: A, play: Inexorable Defeat, performer: Rival}
  - {by: A, play: second, performer: Giant}
  - {check: {Rival: {at: 1, bowed: false}, Giant: {at: home}, A: {honor: -4}}}
then:
  Bushi: {dead: true}
---
name: "Insurmountable Obstacle: whoever is sent home is dishonored"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  turn: B
  A: {favor: true, play: [Peasant], hand: [Insurmountable Obstacle]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Rival]}}
  - {by: A, defend: {1: [Peasant]}}
  - {by: A, play: Insurmountable Obstacle}
  - {by: A, use: A, ability: favor-home}
then:
  Rival: {dishonorable: true}
  cites: [ACT-9]
---
name: "Mountains of the Phoenix: each side loses a unit of its choice"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Giant, Peasant], hand: [Mountains of the Phoenix]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Giant, Peasant]}}
  - {by: B, defend: {1: [Rival]}}
  - {play: Mountains of the Phoenix}
  - {choose: 1}
  - {choose: Peasant}
then:
  Peasant: {dead: true}
  Rival: {dead: true}
  A: {honor: 0}
  B: {provinces: 3}
---
name: "The Thriving Light: only the first change of Honor in an action is reduced"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
given:
  A: {play: [District Governor, Judge]}
  B: {play: [Rival], hand: [The Thriving Light]}
when:
  - {use: District Governor, targets: [Rival]}
  - {by: B, play: The Thriving Light, respond: true}
  - {by: B, choose: false}
then:
  B: {honor: 0}
  A: {honor: 1}
---
name: "The Thriving Light: a Region is destroyed, or an attachment bowed"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {hand: [The Thriving Light]}
  B: {provinces: [{region: Farmlands}], play: [{card: Rival, attached: [Spearmen]}]}
when:
  - {play: The Thriving Light, ability: Limited}
  - {effect: [{move: The Thriving Light, to: hand}]}
  - {play: The Thriving Light, ability: Open}
then:
  Farmlands: {zone: discard}
  Spearmen: {bowed: true}
---
name: "The Thriving Light: a Terrain is destroyed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {play: [Bushi], hand: [The Thriving Light]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {play: The Thriving Light}
then:
  Bushi: {zone: play, force: 3}
---
name: "Three-Stone River: Force falls to the best Follower's, or to 1"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Guards: {type: follower, force: 3, gold_cost: 5}
given:
  A: {play: [{card: Rival, attached: [Spearmen, Guards]}, {card: Peasant, attached: [{card: Guards, as: escort}]}], hand: [Three-Stone River]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Rival, Peasant]}}
  - {by: B, defend: {1: [Giant]}}
  - {play: Three-Stone River}
then:
  Rival: {force: 3}
  Peasant: {force: 1}
  Giant: {dead: true, force: 1}
---
name: "Unfamiliar Ground: strong cards bow until it is destroyed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Bushi, Peasant], hand: [Unfamiliar Ground]}
  B: {play: [Giant], hand: [Forewarning]}
when:
  - {attack: {1: [Bushi, Peasant]}}
  - {by: B, defend: {1: [Giant]}}
  - {effect: [{bow: Peasant}]}
  - {play: Unfamiliar Ground}
  - {check: {Giant: {bowed: true}, Bushi: {bowed: false}}}
  - {by: B, play: Forewarning}
  - {check: {Giant: {bowed: false}, Peasant: {bowed: true}}}
then:
  Bushi: {dead: true}
---
name: "Well Prepared: it needs a Terrain of your own"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Bushi], hand: [Well Prepared, Circle of Steel]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Giant]}}
  - {play: Well Prepared, refused: true}
  - {play: Circle of Steel}
  - {play: Well Prepared, targets: [Giant]}
  - {choose: 1}
then:
  Giant: {dead: true}
