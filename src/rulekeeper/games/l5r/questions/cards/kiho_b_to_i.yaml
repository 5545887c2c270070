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
