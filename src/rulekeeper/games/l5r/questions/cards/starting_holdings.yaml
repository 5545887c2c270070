name: "Border Keep: once a game it sends province cards under the deck and refills face up"
game: l5r
cards:
  Hero: {type: personality}
  Ally: {type: personality}
given:
  A: {play: [Border Keep], provinces: [Hero, Copper Mine], dynasty: [Ally]}
when:
  - {use: Border Keep, ability: 1, refused: true}
  - {use: Border Keep, ability: 2}
  - choose: [Hero]
  - {until: action, turn: B}
  - {until: action, turn: A}
  - {use: Border Keep, ability: 2, refused: true}
then:
  Hero: {zone: dynasty}
  Ally: {zone: provinces, face_down: false}
---
name: "Bamboo Harvesters: after the first turns it straightens and pays like any Holding"
game: l5r
cards:
  Hero: {type: personality, gold_cost: 6}
given:
  turn: B
  A: {play: [{card: Bamboo Harvesters, bowed: true}], provinces: [Hero]}
when:
  - {until: dynasty, turn: A}
  - {by: A, recruit: Hero}
then:
  Hero: {zone: play}
  Bamboo Harvesters: {bowed: true}
