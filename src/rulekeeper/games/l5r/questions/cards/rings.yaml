name: "Ring of Air: discarded from the hand, it straightens a Personality"
game: l5r
cards:
  Hero: {type: personality}
given:
  A: {play: [{card: Hero, bowed: true}], hand: [Ring of Air]}
when:
  - {use: Ring of Air, targets: [Hero]}
then:
  Hero: {bowed: false}
  Ring of Air: {zone: discard}
---
name: "Ring of Earth: it enters play after a won battle, and can then weaken a province"
game: l5r
cards:
  Hero: {type: personality, force: 8}
  Ally: {type: personality, force: 5}
given:
  A: {play: [Hero, Ally], hand: [Ring of Earth]}
when:
  - attack: {1: [Hero], 2: [Ally]}
  - {use: Ring of Earth, ability: 1, respond: true}
  - {use: Ring of Earth, ability: 2, at: 2, targets: [B.province1]}  # now the leftmost
  - choose: 2
then:
  Ring of Earth: {zone: play, bowed: true}
  B: {provinces: 2}
---
name: "Ring of Earth: from the hand it can only strengthen a province"
game: l5r
cards:
  Hero: {type: personality, force: 11}
given:
  A: {play: [Hero]}
  B: {hand: [Ring of Earth]}
when:
  - {by: B, use: Ring of Earth, targets: [B.province1]}
  - attack: {1: [Hero]}
then:
  B: {provinces: 4}
---
name: "Ring of Fire: a Personality is given up to destroy an enemy with less Chi"
game: l5r
cards:
  Hero: {type: personality, force: 1, chi: 3}
  Foe: {type: personality, force: 5, chi: 2}
  Master: {type: personality, force: 1, chi: 3}
given:
  A: {play: [Hero, Ring of Fire]}
  B: {play: [Foe, Master]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Master]}}
  - {use: Ring of Fire, performer: Hero, targets: [Master], refused: true}
  - {use: Ring of Fire, performer: Hero, targets: [Foe]}
then:
  Hero: {dead: true}
  Foe: {dead: true}
  Master: {zone: play}
---
name: "Ring of the Void: from the hand it draws only if the opponent holds more cards"
game: l5r
given:
  A: {hand: [Ring of the Void]}
  B: {hand: 1}
when:
  - {use: Ring of the Void, refused: true}
  - {by: B, effect: [{draw: 1}]}
  - use: Ring of the Void
then:
  A: {hand: 1, discard: [Ring of the Void]}
---
name: "Ring of Water: it moves a unit to a battlefield with enemies, and straightens it"
game: l5r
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
