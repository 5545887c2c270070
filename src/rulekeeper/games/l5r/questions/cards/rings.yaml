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
---
name: "Ring of Air: it enters play after the third Kiho of a turn with a title of its own"
game: l5r
cards:
  Priest: {type: personality, keywords: [Shugenja, Monk]}
given:
  A:
    play: [{card: Priest, as: First}, {card: Priest, as: Second}, {card: Priest, as: Third}, {card: Priest, as: Fourth}]
    hand: [Ring of Air, {card: Imbue Chi, as: Prayer}, {card: Imbue Chi, as: Same prayer}, Defining the Essence, Brand of Fire and Thunder]
when:
  - {play: Prayer, performer: First}
  - {play: Same prayer, performer: Second}
  - {play: Defining the Essence, performer: Third}
  - {use: Ring of Air, ability: 1, respond: true, refused: true}
  - {play: Brand of Fire and Thunder, performer: Fourth}
  - {use: Ring of Air, ability: 1, respond: true}
then:
  Ring of Air: {zone: play}
  cites: [CARD-12]
---
name: "Ring of Fire: it enters play after a duel in battle is won with its lowered Focus Value"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 2, keywords: [Duelist]}
  Foe: {type: personality, force: 1, chi: 3}
given:
  A: {play: [Hero], hand: [Ring of Fire, Warrior Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Warrior Challenge
  - focus: Ring of Fire
  - choose: true
  - {use: Ring of Fire, ability: 1, respond: true}
then:
  Ring of Fire: {zone: play}
  Foe: {dead: true}
---
name: "Ring of Fire: focused at its full value, it is discarded like any other card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 2, keywords: [Duelist]}
  Foe: {type: personality, force: 1, chi: 3}
given:
  A: {play: [Hero], hand: [Ring of Fire, Warrior Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Warrior Challenge
  - focus: Ring of Fire
  - {use: Ring of Fire, ability: 1, respond: true, refused: true}
then:
  Ring of Fire: {zone: discard}
---
name: "Ring of the Void: it enters play after the fourth Strategy of one phase"
game: l5r
cards:
  Hero: {type: personality}
given:
  A:
    play: [Hero]
    hand:
      - Ring of the Void
      - {card: Shout of Defiance, as: First}
      - {card: Shout of Defiance, as: Second}
      - {card: Shout of Defiance, as: Third}
      - {card: Shout of Defiance, as: Fourth}
when:
  - attack: {1: [Hero]}
  - play: First
  - play: Second
  - play: Third
  - {use: Ring of the Void, ability: 1, respond: true, refused: true}
  - play: Fourth
  - {use: Ring of the Void, ability: 1, respond: true}
then:
  Ring of the Void: {zone: play}
