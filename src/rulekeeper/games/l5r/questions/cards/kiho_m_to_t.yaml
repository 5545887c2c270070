name: "Master of the Rolling River: a Monk at home moves a unit between battlefields"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Acolyte, Hero, Ally], hand: [Master of the Rolling River]}
when:
  - attack: {1: [Hero]}
  - {play: Master of the Rolling River, targets: [Ally], refused: true}
  - {play: Master of the Rolling River, targets: [Hero]}
  - choose: B.province3
  - check: {Hero: {at: 3}, Acolyte: {bowed: true}}
---
name: "Palm Strike: it bows only an enemy without a Weapon"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Acolyte], hand: [Palm Strike]}
  B: {play: [{card: Foe, attached: [Sword]}, Giant]}
when:
  - attack: {1: [Acolyte]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: Palm Strike, targets: [Foe], refused: true}
  - {play: Palm Strike, targets: [Giant]}
  - check: {Giant: {bowed: true}, Acolyte: {bowed: false}}
---
name: "Sap the Spirit: nobody assigns in Cavalry Maneuvers"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Rider: {type: personality, force: 2, chi: 2, keywords: [Cavalry]}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Hero, Rider]}
  B: {play: [Acolyte], hand: [Sap the Spirit]}
when:
  - {by: B, play: Sap the Spirit, ability: 1}
  - attack: {1: [Hero]}
  - {attack: {2: [Rider]}, refused: true}
  - check: {Rider: {at: home}}
---
name: "Sap the Spirit: a Stronghold's ability is shut off"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Acolyte], hand: [Sap the Spirit]}
  B: {stronghold: Great Hall of Records, play: [Foe]}
when:
  - {play: Sap the Spirit, ability: 2, targets: [B.stronghold]}
  - attack: {1: [Acolyte]}
  - {by: B, defend: {1: [Foe]}}
  - effect: [{bow: Foe}]
  - {by: B, use: B.stronghold, refused: true}
  - check: {Foe: {bowed: true}}
---
name: "Strike of the Dragon: it bows enemies with more Force than Chi"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Band: {type: ring}
given:
  A: {play: [Acolyte, Band], hand: [Strike of the Dragon]}
  B: {play: [Foe, Giant, Ally]}
when:
  - attack: {1: [Acolyte]}
  - {by: B, defend: {1: [Foe, Giant, Ally]}}
  - {play: Strike of the Dragon, targets: [Ally], refused: true}
  - {play: Strike of the Dragon, targets: [Foe, Giant]}
  - check: {Foe: {bowed: true}, Giant: {bowed: true}, Band: {bowed: true}, Acolyte: {bowed: true}}
---
name: "The Path Not Taken: every copy learns a discarded Strategy's ability, for the bowing of a Monk or Shugenja"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Acolyte, Priest], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
  B: {play: [Ally], hand: [Arrows from the Woods]}
when:
  - {by: B, effect: [{move: Arrows from the Woods, to: discard}]}
  - {by: A, play: first, performer: Acolyte, respond: true}
  - {by: A, choose: 1}
  - attack: {1: [Priest]}
  - {by: B, defend: {1: [Ally]}}
  - play: second
  - check: {Ally: {dead: true}, Priest: {bowed: true}, first: {zone: fate}}
---
name: "The Path Not Taken: the copies lose their first ability"
game: l5r
cards:
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Acolyte, Priest], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
  B: {hand: [Plot, Feint]}
when:
  - {by: B, effect: [{move: Plot, to: discard}]}
  - {by: A, play: first, performer: Acolyte, respond: true}
  - {by: B, effect: [{move: Feint, to: discard}]}
  - {by: A, play: second, refused: true, respond: true}
then:
  second: {zone: hand}
  Priest: {bowed: false}
---
name: "The Path Not Taken: the copied ability is no Kiho"
game: l5r
cards:
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Acolyte, Michio], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
  B: {hand: [Sneak Attack]}
when:
  - {by: B, effect: [{move: Sneak Attack, to: discard}]}
  - {by: A, play: first, performer: Acolyte, respond: true}
  - attack: {1: [Michio]}
  - {play: second, respond: true}
  - {use: Michio, refused: true, respond: true}
  - check: {Michio: {bowed: true}, second: {zone: discard}}
---
name: "The Path Not Taken: a Strategy that was played teaches nothing"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Acolyte], hand: [The Path Not Taken]}
  B: {play: [Foe], hand: [Honor's Hope]}
when:
  - {by: B, play: Honor's Hope}
  - {by: A, play: The Path Not Taken, refused: true, respond: true}
then:
  The Path Not Taken: {zone: hand}
---
name: "The Wrath of Osano-Wo: a Shugenja bows to shoot with Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Priest], hand: [The Wrath of Osano-Wo]}
  B: {play: [Foe]}
when:
  - attack: {1: [Priest]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Wrath of Osano-Wo
  - check: {Foe: {dead: true}, Priest: {bowed: true}}
---
name: "Turn of Fortune: a Monk takes a Samurai's place as target"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Matsu Youko]}
  B: {play: [Hero, Acolyte], hand: [Turn of Fortune]}
when:
  - attack: {1: [Matsu Youko]}
  - {by: B, defend: {1: [Hero, Acolyte]}}
  - {use: Matsu Youko, targets: [Hero]}
  - {by: B, play: Turn of Fortune, respond: true}
  - check: {Hero: {bowed: false}, Acolyte: {bowed: true}}
---
name: "Turn of Fortune: a Samurai takes a Monk's"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Matsu Youko]}
  B: {play: [Hero, Acolyte], hand: [Turn of Fortune]}
when:
  - attack: {1: [Matsu Youko]}
  - {by: B, defend: {1: [Hero, Acolyte]}}
  - {use: Matsu Youko, targets: [Acolyte]}
  - {by: B, play: Turn of Fortune, respond: true}
  - check: {Hero: {bowed: true}, Acolyte: {bowed: false}}
---
name: "Turn of Fortune: a Monk who is no legal target changes nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Matsu Youko]}
  B: {play: [Hero, Acolyte], hand: [Turn of Fortune]}
when:
  - attack: {1: [Matsu Youko]}
  - {by: B, defend: {1: [Hero]}}
  - use: Matsu Youko
  - {by: B, play: Turn of Fortune, respond: true}
  - check: {Hero: {bowed: true}, Acolyte: {bowed: false}}
