name: "Bayushi Gaho: each dishonoring gives him 2 Force"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Gaho, Ally]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: [Foe, Ally]}]
then:
  Bayushi Gaho: {force: 8}
---
name: "Bayushi Gaho: with a Weapon it gives 3"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [{card: Bayushi Gaho, attached: [Blade]}]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: Foe}]
then:
  Bayushi Gaho: {force: 7}
---
name: "Bayushi Hisako: she disgraces and bows the Crab who beat her"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Crab: {type: personality, force: 5, chi: 3, personal_honor: 1, clan: Crab}
given:
  A: {play: [Bayushi Hisako]}
  B: {play: [Crab, Rival]}
when:
  - attack: {1: [Bayushi Hisako]}
  - {by: B, defend: {1: [Crab]}}
  - {use: Bayushi Hisako, targets: [Crab], respond: true}
then:
  Crab: {dishonorable: true, bowed: true}
  B: {honor: 0}
---
name: "Bayushi Hisako: she reaches her killer at home, but no bystander"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Hisako]}
  B: {play: [Foe, Rival]}
when:
  - {by: B, effect: [{destroy: Bayushi Hisako}], performer: Foe}
  - {use: Bayushi Hisako, respond: true}
  - {by: B, effect: [{rehonor: Foe}]}
then:
  Foe: {dishonorable: true, bowed: false}
  Rival: {dishonorable: false}
---
name: "Bayushi Hisato: he takes a Weapon but no other Item"
game: l5r
cards:
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
  Fan: {type: item}
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Bayushi Hisato, Mine], hand: [Fan, Blade]}
when:
  - {play: Fan, targets: [Bayushi Hisato], refused: true}
  - {play: Blade, targets: [Bayushi Hisato]}
then:
  Bayushi Hisato: {attached: [Blade]}
---
name: "Bayushi Hisato: he slips away to another battlefield"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Bayushi Hisato, attached: [Levy]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Bayushi Hisato]}
  - {by: B, defend: {1: [Giant]}}
  - use: Bayushi Hisato
  - choose: B.province2
  - check: {Bayushi Hisato: {at: 2}}
then:
  Bayushi Hisato: {zone: play}
---
name: "Bayushi Hisato: from another battlefield he can join the battle"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Bayushi Hisato]}
  B: {play: [Rival]}
when:
  - {by: B, attack: {1: [Rival]}}
  - {by: A, defend: {2: [Bayushi Hisato]}}
  - {by: A, use: Bayushi Hisato, at: 1}
then:
  Rival: {dead: true}
---
name: "Bayushi Hisato: two Followers hold him back"
game: l5r
cards:
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [{card: Bayushi Hisato, attached: [Levy, Guard]}]}
when:
  - attack: {1: [Bayushi Hisato]}
  - {use: Bayushi Hisato, refused: true}
  - check: {Bayushi Hisato: {at: 1}}
---
name: "Bayushi Hisoka: his target costs 2 Honor for each bowing while he lives"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Mine], provinces: [Bayushi Hisoka]}
  B: {play: [Foe]}
when:
  - recruit: Bayushi Hisoka
  - choose: Foe
  - effect: [{bow: Foe}]
  - check: {B: {honor: -2}}
  - effect: [{straighten: Foe}]
  - effect: [{destroy: Bayushi Hisoka}]
  - effect: [{bow: Foe}]
then:
  B: {honor: -2}
---
name: "Bayushi Ikkou: he weakens an enemy, leaves, and costs his leader 1 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Ikkou]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Ikkou]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Ikkou, targets: [Foe]}
  - check: {Bayushi Ikkou: {at: home}}
then:
  Foe: {force: 2}
  B: {honor: -1}
---
name: "Bayushi Ikkou: no Honor is lost if he fails to leave"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Ikkou]}
  B: {play: [Foe, Bayushi Tsimaru - exp]}
when:
  - attack: {1: [Bayushi Ikkou]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Ikkou, targets: [Foe]}
  - {by: B, use: Bayushi Tsimaru - exp, respond: true}
  - check: {Bayushi Ikkou: {at: 1}, B: {honor: 0}}
---
name: "Bayushi Irishi: a Personality who stays home is disgraced"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Irishi]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Irishi]}
  - {use: Bayushi Irishi, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {dishonorable: true}
  B: {honor: -3}
---
name: "Bayushi Irishi: or he straightens and comes to the battle"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Irishi]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Bayushi Irishi]}
  - {use: Bayushi Irishi, targets: [Foe]}
  - {by: B, choose: true}
  - check: {Foe: {at: 1, bowed: false, dishonorable: false}, B: {honor: 0}}
---
name: "Bayushi Iyona: other Samurai in her army add to her Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Iyona, Hero, Ally]}
when:
  - check: {Bayushi Iyona: {force: 3}}
  - attack: {1: [Bayushi Iyona, Hero, Ally]}
  - check: {Bayushi Iyona: {force: 4}}
---
name: "Bayushi Iyona: attachments protect only an honorable enemy"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [Bayushi Iyona]}
  B: {play: [{card: Rival, attached: [Levy]}, {card: Foe, dishonorable: true, attached: [Guard]}]}
when:
  - attack: {1: [Bayushi Iyona]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {use: Bayushi Iyona, targets: [Rival], refused: true}
  - {use: Bayushi Iyona, targets: [Foe]}
  - check: {Foe: {bowed: true}}
---
name: "Bayushi Kaukatsu - exp2: targeting him costs the other player a Personality's honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Kaukatsu - exp2]}
  B: {play: [Foe, Rival]}
when:
  - {by: B, effect: [{bow: Bayushi Kaukatsu - exp2}], targets: [Bayushi Kaukatsu - exp2]}
  - {by: B, choose: Rival}
then:
  Rival: {dishonorable: true}
  Foe: {dishonorable: false}
---
name: "Bayushi Kaukatsu - exp2: one disgrace costs 3 Honor and spreads to another"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kaukatsu - exp2]}
  B: {play: [{card: Foe, dishonorable: true}, Rival, Giant]}
when:
  - {use: Bayushi Kaukatsu - exp2, targets: [Rival], refused: true}
  - {use: Bayushi Kaukatsu - exp2, targets: [Foe]}
  - {by: B, choose: Giant}
then:
  B: {honor: -3}
  Giant: {dishonorable: true}
  Rival: {dishonorable: false}
---
name: "Bayushi Kurumi: from home she weakens a Personality who keeps his honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - {by: B, choose: false}
  - check: {Foe: {force: 1, dishonorable: false}, Bayushi Kurumi: {bowed: true}}
---
name: "Bayushi Kurumi: he keeps his Force by accepting dishonor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - {by: B, choose: true}
  - check: {Foe: {force: 4, dishonorable: true}}
---
name: "Bayushi Kurumi: one who is dishonorable already is weakened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - check: {Foe: {force: 1}}
---
name: "Bayushi Kurumi - exp: a Personality who keeps his honor is seduced"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kurumi - exp]}
  B: {play: [Giant]}
when:
  - {use: Bayushi Kurumi - exp, targets: [Giant]}
  - {by: B, choose: false}
then:
  Giant: {force: 7, chi: 3}
  Bayushi Kurumi - exp: {bowed: true}
---
name: "Bayushi Kurumi - exp: one who accepts dishonor is not"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kurumi - exp]}
  B: {play: [Giant]}
when:
  - {use: Bayushi Kurumi - exp, targets: [Giant]}
  - {by: B, choose: true}
then:
  Giant: {force: 9, dishonorable: true}
---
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
---
name: "Shosuro Adeiko: she is stronger against an enemy of less Personal Honor"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Shosuro Adeiko]}
  B: {play: [Rival]}
when:
  - attack: {1: [Shosuro Adeiko]}
  - {by: B, defend: {1: [Rival]}}
  - check: {Shosuro Adeiko: {force: 3}}
  - effect: [{dishonor: Rival}]
  - check: {Shosuro Adeiko: {force: 5}}
---
name: "Shosuro Adeiko: her death in battle leaves a mark"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Shosuro Adeiko]}
  B: {play: [Giant]}
when:
  - attack: {1: [Shosuro Adeiko]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Shosuro Adeiko, targets: [Giant], respond: true}
then:
  Shosuro Adeiko: {dead: true}
  Giant: {force: 6, chi: 4}
---
name: "Shosuro Adeiko: a companion's death marks a dishonorable target twice"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Shosuro Adeiko, Ally]}
  B: {play: [{card: Giant, dishonorable: true}]}
when:
  - {by: B, effect: [{destroy: Ally}]}
  - {use: Shosuro Adeiko, targets: [Giant], respond: true}
then:
  Giant: {force: 6, chi: 3}
---
name: "Shosuro Adeiko: she answers a trait as well"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Shosuro Adeiko, Ally]}
  B: {play: [Giant]}
when:
  - {by: B, effect: [{destroy: Ally}], kind: trait}
  - {use: Shosuro Adeiko, targets: [Giant], respond: true}
then:
  Giant: {force: 6, chi: 4}
---
name: "Shosuro Adeiko: a death elsewhere does not trigger her"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Shosuro Adeiko, Ally]}
  B: {play: [Giant]}
when:
  - attack: {1: [Ally]}
  - {by: B, effect: [{destroy: Ally}]}
  - {use: Shosuro Adeiko, targets: [Giant], respond: true, refused: true}
then:
  Giant: {force: 9}
---
name: "Shosuro Jimen: his target bows after performing an action"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  turn: B
  A: {play: [Shosuro Jimen]}
  B: {play: [Doji Hiromi, {card: Giant, bowed: true}]}
when:
  - {by: A, use: Shosuro Jimen, targets: [Doji Hiromi]}
  - {by: B, use: Doji Hiromi, targets: [Giant]}
  - {by: B, choose: 2}
then:
  Doji Hiromi: {bowed: true}
  Giant: {bowed: false}
---
name: "Shosuro Jimen: he dishonors the winner of a duel"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Shosuro Jimen, Ally]}
  B: {play: [Giant, Foe]}
when:
  - effect: [{duel: [Ally, Giant]}]
  - {use: Shosuro Jimen, targets: [Giant], ability: 2, respond: true}
then:
  Giant: {dishonorable: true}
---
name: "Shosuro Jimen: he dishonors an opponent who left the battle early"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Jimen, Hero]}
  B: {play: [Foe], hand: [Discretionary Valor]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Discretionary Valor}
  - {use: Shosuro Jimen, targets: [Foe], ability: 2, respond: true}
then:
  Foe: {dishonorable: true}
---
name: "Shosuro Jimen: an unopposed battle gives him no target"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Shosuro Jimen]}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, use: Shosuro Jimen, targets: [Foe], ability: 2, respond: true, refused: true}
then:
  Foe: {dishonorable: false}
---
name: "Shosuro Jimen - exp: winning the battle does not rehonor his target"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Jimen - exp]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shosuro Jimen - exp]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shosuro Jimen - exp, targets: [Foe]}
then:
  Foe: {dishonorable: true}
  Shosuro Jimen - exp: {dead: true}
  B: {honor: 0}
---
name: "Shosuro Kiemon: a Shadowlands enemy loses 6 Force, and at 0 his honor"
game: l5r
cards:
  Oni: {type: personality, force: 6, chi: 3, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Shosuro Kiemon]}
  B: {play: [Oni]}
when:
  - attack: {1: [Shosuro Kiemon]}
  - {by: B, defend: {1: [Oni]}}
  - {use: Shosuro Kiemon, targets: [Oni]}
  - check: {Oni: {force: 0, dishonorable: true}}
---
name: "Shosuro Kiemon: any other loses 3"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Kiemon]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shosuro Kiemon]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shosuro Kiemon, targets: [Foe]}
  - check: {Foe: {force: 1, dishonorable: false}}
---
name: "Shosuro Maru - exp2: she strengthens your dishonorable and bows theirs"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Shosuro Maru - exp2, {card: Hero, dishonorable: true}, Ally]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {use: Shosuro Maru - exp2, targets: [Foe]}
then:
  Hero: {force: 5}
  Ally: {force: 2}
  Foe: {force: 4, bowed: true}
  Shosuro Maru - exp2: {bowed: true}
---
name: "Shosuro Maru - exp2: an honorable target stays unbowed by accepting dishonor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Maru - exp2]}
  B: {play: [Foe]}
when:
  - {use: Shosuro Maru - exp2, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: false, dishonorable: true}
---
name: "Shosuro Maru - exp2: or else he bows"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Maru - exp2]}
  B: {play: [Foe]}
when:
  - {use: Shosuro Maru - exp2, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {bowed: true, dishonorable: false}
---
name: "Shosuro Takuro: his death in battle brings an apprentice and a scandal"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Takuro]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shosuro Takuro]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shosuro Takuro, respond: true}
then:
  A: {play: [{force: 0, chi: 2, personal_honor: 1, keywords: [Scorpion Clan, Courtier, Apprentice]}]}
  B: {honor: -1}
---
name: "Shosuro Takuro: death by your own card does not"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Shosuro Takuro, Ally]}
when:
  - {effect: [{destroy: Shosuro Takuro}], source: Ally}
  - {use: Shosuro Takuro, respond: true, refused: true}
then:
  A: {play: [Ally]}
  B: {honor: 0}
---
name: "Shosuro Uyeda: a dishonorable Personality costs his controller 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Shosuro Uyeda]}
  B: {play: [{card: Foe, dishonorable: true}, Rival]}
when:
  - {use: Shosuro Uyeda, targets: [Rival], refused: true}
  - {use: Shosuro Uyeda, targets: [Foe]}
then:
  B: {honor: -2}
  Shosuro Uyeda: {bowed: true}
---
name: "Shosuro Uyeda: seppuku cuts the loss to 1"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Uyeda]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {use: Shosuro Uyeda, targets: [Foe]}
  - {by: B, seppuku: Foe}
then:
  B: {honor: -1}
  Foe: {dead: true, dishonorable: false}
---
name: "Soshi Ikio: a Personality dishonored by his own side is destroyed"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Soshi Ikio]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{dishonor: Foe}]}
  - {use: Soshi Ikio, respond: true}
then:
  Foe: {dead: true}
  B: {honor: -3}
---
name: "Soshi Ikio: one whom you dishonored is not"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Soshi Ikio]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: Foe}]
  - {use: Soshi Ikio, respond: true, refused: true}
then:
  Foe: {zone: play}
---
name: "Yogo Kazunori: a dishonorable Personality costs his controller 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Yogo Kazunori]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {use: Yogo Kazunori, targets: [Foe]}
then:
  B: {honor: -2}
  Yogo Kazunori: {bowed: false}
---
name: "Yogo Kazunori: he escapes death, goes home and dishonors someone"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Yogo Kazunori]}
  B: {play: [Foe]}
when:
  - attack: {1: [Yogo Kazunori]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, effect: [{destroy: Yogo Kazunori}]}
  - {use: Yogo Kazunori, respond: true}
  - choose: true
  - choose: Foe
then:
  Yogo Kazunori: {zone: play}
  Foe: {dishonorable: true}
---
name: "Yogo Kazunori: he cannot escape a battle's resolution"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Yogo Kazunori]}
  B: {play: [Foe]}
when:
  - attack: {1: [Yogo Kazunori]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Yogo Kazunori, ability: 2, respond: true, refused: true}
then:
  Yogo Kazunori: {dead: true}
---
name: "Yogo Rieko: bowed and at home, she pays 2 Gold to straighten a fighter"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Yogo Rieko, bowed: true}, Hero]}
when:
  - attack: {1: [Hero]}
  - effect: [{bow: Hero}]
  - {use: Yogo Rieko, targets: [Hero]}
  - check: {Hero: {bowed: false}, A.stronghold: {bowed: true}}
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
name: "Bayushi Hisoka: bowing the chosen Holding for Gold costs Honor"
game: l5r
cards:
  Farm: {type: holding, gold: 2}
  Blade: {type: item, gold_cost: 2}
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {stronghold: {gold: 5}, provinces: [Bayushi Hisoka]}
  B: {stronghold: {gold: 0}, play: [Farm, Foe], hand: [Blade]}
when:
  - {recruit: Bayushi Hisoka}
  - choose: Farm
  - {until: action, turn: B}
  - {by: B, play: Blade}
then:
  Farm: {bowed: true}
  B: {honor: -2}
---
name: "Shosuro Takuro: dying of a Chi penalty is not being destroyed by a card"
game: l5r
given:
  A: {play: [Shosuro Takuro]}
when:
  - {by: B, effect: [{modify: Shosuro Takuro, chi: -4}]}
  - {use: Shosuro Takuro, respond: true, refused: true}
then:
  Shosuro Takuro: {zone: discard}
  B: {honor: 0}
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
