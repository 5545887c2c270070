name: "Banish All Shadows: one of the top four cards is taken"
game: l5r
cards:
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Levy: {type: follower, force: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
  Band: {type: ring}
given:
  A: {play: [Acolyte], hand: [Banish All Shadows], fate: [Plot, Levy, Sword, Feint, Band]}
when:
  - play: Banish All Shadows
  - {choose: Band, refused: true}
  - choose: Feint
then:
  A: {hand: [Feint], fate: 4}
  Acolyte: {bowed: true}
---
name: "Brand of Fire and Thunder: a Monk bows to draw"
game: l5r
cards:
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Plot: {type: strategy, focus: 1}
given:
  A: {play: [Acolyte], hand: [Brand of Fire and Thunder], fate: [Plot]}
when:
  - play: Brand of Fire and Thunder
then:
  A: {hand: [Plot]}
  Acolyte: {bowed: true}
---
name: "Brand of Fire and Thunder: you pick the target of a Political action"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Kitsuki Ryushi, {card: Ally, dishonorable: true}]}
  B: {play: [Acolyte, {card: Foe, dishonorable: true}], hand: [Brand of Fire and Thunder]}
when:
  - {use: Kitsuki Ryushi, targets: [Foe]}
  - {by: B, play: Brand of Fire and Thunder, respond: true}
  - {by: B, choose: Ally}
then:
  Foe: {bowed: false}
  Ally: {bowed: true}
---
name: "Brand of Fire and Thunder: an Event is negated, and its owner may draw"
game: l5r
cards:
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Band: {type: ring}
given:
  phase: straighten
  A: {play: [Band], provinces: [{card: Wisdom of the Keepers, face_down: true}]}
  B: {play: [Acolyte], hand: [Brand of Fire and Thunder]}
when:
  - until: action
  - {by: B, play: Brand of Fire and Thunder, respond: true}
  - choose: true
then:
  A: {honor: 0, hand: 1}
---
name: "Cleansing Spirit: a Follower returns, cheaper by its new leader's Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Acolyte, Hero, Ally], hand: [Cleansing Spirit], discard: [Guards]}
when:
  - attack: {1: [Acolyte, Hero, Ally]}
  - {play: Cleansing Spirit, targets: [Guards, Ally], refused: true}
  - {play: Cleansing Spirit, targets: [Guards, Hero]}
  - check: {Hero: {attached: [Guards]}, A.stronghold: {bowed: true}}
---
name: "Defining the Essence: a Shugenja at home destroys a Terrain"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Hero, Priest], hand: [Defining the Essence]}
  B: {play: [Foe], hand: [Ancestral Ground]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Ancestral Ground}
  - play: Defining the Essence
  - check: {Ancestral Ground: {zone: discard}, Priest: {bowed: true}}
---
name: "Defining the Essence: the extra card comes at the end of your next turn"
game: l5r
cards:
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Priest], hand: [Defining the Essence]}
when:
  - play: Defining the Essence
  - {until: action, turn: B}
  - check: {A: {hand: 1}}
  - {until: action, turn: A}
  - {until: action, turn: B}
then:
  A: {hand: 3}
---
name: "Defining the Essence: an Event is negated, and so is a later copy"
game: l5r
cards:
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Band: {type: ring}
  Loop: {type: ring}
given:
  phase: straighten
  A: {play: [Band], provinces: [{card: Wisdom of the Keepers, face_down: true}]}
  B: {play: [Priest, Loop], hand: [Defining the Essence], provinces: [{card: Wisdom of the Keepers, face_down: true}]}
when:
  - until: action
  - {by: B, play: Defining the Essence, respond: true}
  - {until: action, turn: B}
then:
  A: {honor: 0}
  B: {honor: 0, discard: 2}
---
name: "Hateful Curse: a Shugenja's honor buys the bowing of a Personality"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Priest], hand: [Hateful Curse]}
  B: {play: [Giant]}
when:
  - {play: Hateful Curse, targets: [Giant]}
then:
  Priest: {dishonorable: true}
  Giant: {bowed: true}
  A: {honor: -2}
---
name: "Hateful Curse: a dishonorable Shugenja cannot pay"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Priest, dishonorable: true}], hand: [Hateful Curse]}
  B: {play: [Giant]}
when:
  - {play: Hateful Curse, targets: [Giant], refused: true}
then:
  Giant: {bowed: false}
---
name: "Hitsu-Do: a Monk dies to destroy a card whose leader has no more Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
  Levy: {type: follower, force: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Acolyte], hand: [Hitsu-Do]}
  B: {play: [{card: Giant, attached: [Levy]}, {card: Foe, attached: [Guards]}]}
when:
  - attack: {1: [Acolyte]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {play: Hitsu-Do, targets: [Levy], refused: true}
  - {play: Hitsu-Do, targets: [Guards]}
  - check: {Acolyte: {dead: true}, Guards: {zone: discard}}
---
name: "Imbue Chi: as a province falls, its Personalities and their neighbours enter play without costs"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Mine: {type: holding, gold: 2}
given:
  A: {play: [Giant]}
  B: {hand: [Imbue Chi], provinces: [Priest, {card: Tsuburu no Oni, face_down: true}, {card: Mine, face_down: true}]}
when:
  - attack: {1: [Giant]}
  - {by: B, play: Imbue Chi, respond: true}
  - {by: B, choose: [Priest, Tsuburu no Oni]}
then:
  B: {provinces: 2, play: [Priest, Tsuburu no Oni]}
  Mine: {face_down: false}
---
name: "Imbue Chi: it needs an empty home"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Runt: {type: personality, force: 1, chi: 1}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Mine: {type: holding, gold: 2}
given:
  A: {play: [Giant]}
  B: {play: [Runt], hand: [Imbue Chi], provinces: [Priest, Mine]}
when:
  - attack: {1: [Giant]}
  - {by: B, play: Imbue Chi, refused: true, respond: true}
then:
  Priest: {zone: discard}
---
name: "Imbue Chi: a Shugenja bows for a card at the end of your next turn"
game: l5r
cards:
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Priest], hand: [Imbue Chi]}
when:
  - play: Imbue Chi
  - check: {Priest: {bowed: true}}
  - {until: action, turn: B}
  - {until: action, turn: A}
  - {until: action, turn: B}
then:
  A: {hand: 3}
---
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
