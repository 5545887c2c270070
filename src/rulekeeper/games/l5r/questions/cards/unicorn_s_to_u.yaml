name: "Shinjo Kadonomaro: he joins a defence from a province for nothing"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Brute: {type: personality, force: 5, chi: 2}
  Mine: {type: holding, gold: 2}
given:
  turn: B
  A: {play: [Ally], provinces: [Mine, Shinjo Kadonomaro]}
  B: {play: [Brute]}
when:
  - attack: {1: [Brute]}
  - {by: A, defend: {1: [Ally]}}
  - {by: A, use: Shinjo Kadonomaro, ability: 1}
  - check: {Shinjo Kadonomaro: {at: 1}, A.stronghold: {bowed: false}}
then:
  Brute: {dead: true}
---
name: "Shinjo Kadonomaro: an attacker has to pay for him"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Ally], provinces: [Shinjo Kadonomaro]}
  B: {play: [Foe]}
when:
  - attack: {1: [Ally]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shinjo Kadonomaro, ability: 1, refused: true}
then:
  Shinjo Kadonomaro: {zone: provinces}
---
name: "Shinjo Kadonomaro: he straightens a Region"
game: l5r
cards:
  Mine: {type: holding, gold: 2}
  Plains: {type: region}
given:
  A: {play: [Shinjo Kadonomaro], provinces: [{card: Mine, region: Plains}]}
when:
  - effect: [{bow: Plains}]
  - attack: {1: [Shinjo Kadonomaro]}
  - {use: Shinjo Kadonomaro, ability: 2}
  - check: {Plains: {bowed: false}}
---
name: "Shinjo Meikoku: he is a Tactician against Infantry"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Shinjo Meikoku], hand: [Feint]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shinjo Meikoku]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shinjo Meikoku, ability: tactical}
  - check: {Shinjo Meikoku: {force: 7}}
---
name: "Shinjo Meikoku: he is none against Cavalry"
game: l5r
cards:
  Rider: {type: personality, force: 2, chi: 2, keywords: [Cavalry]}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Shinjo Meikoku], hand: [Feint]}
  B: {play: [Rider]}
when:
  - attack: {1: [Shinjo Meikoku]}
  - {by: B, defend: {1: [Rider]}}
  - {use: Shinjo Meikoku, ability: tactical, refused: true}
  - check: {Shinjo Meikoku: {force: 3}}
---
name: "Shinjo Xushen - exp: assigned as Infantry, he takes 2 from enemy shots, and shoots back"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Shinjo Xushen - exp, Hero]}
  B: {play: [Moshi Amika]}
when:
  - attack: {1: [Shinjo Xushen - exp, Hero]}
  - {by: B, defend: {1: [Moshi Amika]}}
  - {by: B, use: Moshi Amika, targets: [Hero]}
  - use: Shinjo Xushen - exp
  - check: {Hero: {zone: play}, Moshi Amika: {dead: true}}
---
name: "Shinjo Xushen - exp: assigned as Cavalry, he takes only 1"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Shinjo Xushen - exp, Hero]}
  B: {play: [Moshi Amika]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Moshi Amika]}}
  - attack: {1: [Shinjo Xushen - exp]}
  - {by: B, use: Moshi Amika, targets: [Hero]}
  - check: {Hero: {dead: true}}
---
name: "Utaku Genshi: after a province falls she strikes back alone"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Runt: {type: personality, force: 1, chi: 1}
given:
  turn: B
  A: {play: [{card: Utaku Genshi, bowed: true}, Ally]}
  B: {play: [Giant, Runt]}
when:
  - attack: {1: [Giant]}
  - {by: A, use: Utaku Genshi, respond: true}
  - {by: A, attack: {1: [Ally]}, refused: true}
  - {by: A, attack: {1: [Utaku Genshi]}}
  - {by: B, defend: {1: [Runt]}}
then:
  A: {provinces: 3}
  Runt: {dead: true}
---
name: "Utaku Genshi: an attack that destroyed nothing goes unanswered"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
given:
  turn: B
  A: {play: [{card: Utaku Genshi, bowed: true}]}
  B: {play: [Runt]}
when:
  - attack: {1: [Runt]}
  - {by: A, use: Utaku Genshi, refused: true, respond: true}
then:
  Utaku Genshi: {bowed: true}
---
name: "Utaku Tama: a lost province gives her 2 Force"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  turn: B
  A: {play: [Utaku Tama]}
  B: {play: [Giant]}
when:
  - check: {Utaku Tama: {force: 3}}
  - attack: {1: [Giant]}
then:
  Utaku Tama: {force: 5}
---
name: "Utaku Tayoi: moving to face an enemy earns 2 Honor"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Utaku Tayoi]}
  B: {play: [Giant]}
when:
  - attack: {1: [Utaku Tayoi]}
  - {by: B, defend: {2: [Giant]}}
  - {use: Utaku Tayoi, at: 1}
  - choose: B.province2
  - check: {Utaku Tayoi: {at: 2}, A: {honor: 2}}
---
name: "Utaku Tayoi: moving to attack unopposed earns 1"
game: l5r
given:
  A: {play: [Utaku Tayoi]}
when:
  - attack: {1: [Utaku Tayoi]}
  - use: Utaku Tayoi
  - choose: B.province3
  - check: {Utaku Tayoi: {at: 3}, A: {honor: 1}}
---
name: "Utaku Tayoi: she cannot do it from home"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Utaku Tayoi, Ally]}
when:
  - attack: {1: [Ally]}
  - {use: Utaku Tayoi, refused: true}
then:
  A: {honor: 0}
---
name: "Utaku Yu-Pan - exp: attacking Battle Maidens gain Force, and enemies are pushed next door"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Maiden: {type: personality, force: 2, personal_honor: 3, keywords: [Battle Maiden]}
given:
  A: {play: [Utaku Yu-Pan - exp, Maiden, Hero]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Utaku Yu-Pan - exp, Maiden, Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Utaku Yu-Pan - exp, performer: Hero, targets: [Foe], refused: true}
  - {use: Utaku Yu-Pan - exp, performer: Maiden, targets: [Foe]}
  - {use: Utaku Yu-Pan - exp, targets: [Giant]}
  - check: {Foe: {at: 2}, Giant: {at: 2}, Maiden: {force: 3, bowed: true}}
---
name: "Utaku Yu-Pan - exp: with no battlefield next door the enemy goes home"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Utaku Yu-Pan - exp]}
  B: {play: [Foe], provinces: 1}
when:
  - attack: {1: [Utaku Yu-Pan - exp]}
  - {by: B, defend: {1: [Foe]}}
  - use: Utaku Yu-Pan - exp
  - check: {Foe: {at: home}}
