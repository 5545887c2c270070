name: "Bayushi Maemi: a shot of strength 5 falls short of her"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Daidoji Akagi], hand: [Plan]}
  B: {play: [Bayushi Maemi]}
when:
  - attack: {1: [Daidoji Akagi]}
  - {by: B, defend: {1: [Bayushi Maemi]}}
  - {use: Daidoji Akagi, targets: [Bayushi Maemi], ability: 1}
  - {use: Daidoji Akagi, ability: 2, respond: true}
then:
  Bayushi Maemi: {zone: play}
---
name: "Bayushi Maemi: an enemy left with no Force is dishonored"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Maemi]}
  B: {play: [Rival]}
when:
  - attack: {1: [Bayushi Maemi]}
  - {by: B, defend: {1: [Rival]}}
  - {use: Bayushi Maemi, targets: [Rival]}
  - check: {Rival: {force: 0, dishonorable: true}}
---
name: "Bayushi Maemi: one with Force left is not"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Maemi]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Maemi]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Maemi, targets: [Foe]}
  - check: {Foe: {force: 1, dishonorable: false}}
---
name: "Bayushi Muhito: being moved by a Battle action gives another action"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Muhito], hand: [Unwavering Assault, Draw Your Blade]}
  B: {play: [Foe]}
when:
  - attack: {1: []}
  - {by: B, defend: {1: [Foe]}}
  - play: Unwavering Assault
  - {use: Bayushi Muhito, respond: true}
  - {play: Draw Your Blade, targets: [Foe], ability: 1}
then:
  Foe: {dead: true}
  cites: [ACT-9]
---
name: "Bayushi Muhito: an action that leaves him where he is does not"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Muhito], hand: [Draw Your Blade]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Muhito]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Draw Your Blade, targets: [Foe], ability: 1}
  - {use: Bayushi Muhito, respond: true, refused: true}
then:
  Foe: {dead: true}
---
name: "Bayushi Nomen: a dishonorable Personality cannot target his army"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [{card: Bayushi Maemi, dishonorable: true}, Shosuro Kiemon]}
  B: {play: [Bayushi Nomen, Foe]}
when:
  - attack: {1: [Bayushi Maemi, Shosuro Kiemon]}
  - {by: B, defend: {1: [Bayushi Nomen, Foe]}}
  - {use: Bayushi Maemi, targets: [Foe], refused: true}
  - {use: Bayushi Maemi, targets: [Bayushi Nomen], refused: true}
  - {use: Shosuro Kiemon, targets: [Foe]}
  - check: {Foe: {force: 1}}
---
name: "Bayushi Nomen: nor can a Strategy that one would perform"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Warrior Challenge]}
  B: {play: [Bayushi Nomen]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Bayushi Nomen]}}
  - {play: Warrior Challenge, refused: true}
then:
  A: {hand: [Warrior Challenge]}
---
name: "Bayushi Norachai - exp2: the Favor bows and dishonors an enemy"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Norachai - exp2], favor: true}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Norachai - exp2]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Norachai - exp2, targets: [Foe]}
  - check: {Foe: {bowed: true, dishonorable: true}}
then:
  A: {favor: false}
---
name: "Bayushi Paneki - exp4: an action that targets his companions costs 1 Honor in all"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Political Influence]}
  B: {play: [Bayushi Paneki - exp4, Foe, Rival]}
when:
  - attack: {1: [Envoy]}
  - {by: B, defend: {1: [Bayushi Paneki - exp4, Foe, Rival]}}
  - {play: Political Influence, targets: [Foe, Rival]}
  - choose: 1
then:
  A: {honor: 0}
  Foe: {force: 2}
---
name: "Bayushi Paneki - exp4: a target at another location costs nothing"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Kiemon]}
  B: {play: [Bayushi Paneki - exp4, Foe]}
when:
  - attack: {1: [Shosuro Kiemon]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shosuro Kiemon, targets: [Foe]}
then:
  A: {honor: 2}
---
name: "Bayushi Paneki - exp4: he destroys a dishonorable Courtier even at home"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Bayushi Paneki - exp4]}
  B: {play: [{card: Envoy, dishonorable: true}, {card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Bayushi Paneki - exp4]}
  - {use: Bayushi Paneki - exp4, targets: [Foe], refused: true}
  - {use: Bayushi Paneki - exp4, targets: [Envoy]}
then:
  Envoy: {dead: true}
  B: {honor: -2}
---
name: "Bayushi Paneki - exp4: he dishonors an honorable target"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Paneki - exp4]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Paneki - exp4]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Paneki - exp4, targets: [Foe]}
  - check: {Foe: {zone: play, dishonorable: true}}
---
name: "Bayushi Paneki - exp4: an action that sends its target home from his battlefield still costs 1 Honor"
game: l5r
cards:
  Bushi: {type: personality, force: 1, chi: 2}
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {play: [Bayushi Paneki - exp4, Bushi]}
  B: {play: [Foe], favor: true}
when:
  - attack: {1: [Bayushi Paneki - exp4, Bushi]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: B, ability: favor-home, targets: [Bushi]}
  - check: {Bushi: {at: home}, B: {honor: -1}}
---
name: "Bayushi Saya: her target is disgraced when he assigns"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Bayushi Saya]}
  B: {play: [Foe]}
when:
  - {by: A, use: Bayushi Saya, targets: [Foe]}
  - check: {Foe: {dishonorable: false}}
  - {by: B, attack: {1: [Foe]}}
then:
  Foe: {dishonorable: true}
  B: {honor: -3}
---
name: "Bayushi Saya: or when he has performed an action"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Bayushi Saya]}
  B: {play: [Foe], honor: 5}
when:
  - {by: A, use: Bayushi Saya, targets: [Foe]}
  - {by: B, lobby: Foe}
then:
  Foe: {dishonorable: true}
  B: {honor: 2, favor: true}
---
name: "Bayushi Saya: an assignment forced by an Ambush is not one that the target's controller makes"
game: l5r
cards:
  Bushi: {type: personality, force: 1, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3}
given:
  A: {play: [Bayushi Saya, Bushi], hand: [Ambush]}
  B: {play: [Foe]}
when:
  - {use: Bayushi Saya, targets: [Foe]}
  - {play: Ambush, performer: Bushi, targets: [Foe]}
then:
  Foe: {dishonorable: false}
  B: {honor: 2}
---
name: "Bayushi Saya: a Courtier whom his own controller sends into a Heated Discussion is dishonored"
game: l5r
cards:
  Foe: {type: personality, force: 1, chi: 2, personal_honor: 1}
  Advocate: {type: personality, force: 1, chi: 2, personal_honor: 3, keywords: [Courtier]}
given:
  A: {play: [Bayushi Saya], hand: [Heated Discussion]}
  B: {play: [Foe, Advocate]}
when:
  - {use: Bayushi Saya, targets: [Advocate]}
  - {play: Heated Discussion, targets: [Foe]}
  - {by: B, choose: [Advocate]}
then:
  Advocate: {dishonorable: true}
  B: {honor: -3}
---
name: "Bayushi Shigeru: his arrival costs a player 1 Honor"
game: l5r
cards:
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Mine], provinces: [Bayushi Shigeru]}
when:
  - recruit: Bayushi Shigeru
  - {use: Bayushi Shigeru, targets: [B], respond: true}
then:
  B: {honor: -1}
---
name: "Bayushi Tsimaru - exp: the other player's Political actions cannot target him"
game: l5r
given:
  A: {play: [Bayushi Saya]}
  B: {play: [Bayushi Tsimaru - exp]}
when:
  - {use: Bayushi Saya, targets: [Bayushi Tsimaru - exp], refused: true}
then:
  Bayushi Tsimaru - exp: {dishonorable: false}
---
name: "Bayushi Tsimaru - exp: he negates two movements a turn, but not a third"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Tsimaru - exp]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Tsimaru - exp]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, effect: [{send_home: Bayushi Tsimaru - exp}]}
  - {use: Bayushi Tsimaru - exp, respond: true}
  - {by: B, effect: [{send_home: Bayushi Tsimaru - exp}]}
  - {use: Bayushi Tsimaru - exp, respond: true}
  - check: {Bayushi Tsimaru - exp: {at: 1}}
  - {by: B, effect: [{send_home: Bayushi Tsimaru - exp}]}
  - {use: Bayushi Tsimaru - exp, respond: true, refused: true}
  - check: {Bayushi Tsimaru - exp: {at: home}}
