name: "Asahina Beniha: an attack by her target earns 3 Honor, and his death no more"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Asahina Beniha]}
  B: {play: [Foe]}
when:
  - {by: A, use: Asahina Beniha, targets: [Foe]}
  - {by: B, attack: {1: [Foe]}}
  - check: {A: {honor: 3}}
  - {by: B, effect: [{destroy: Foe}]}
then:
  A: {honor: 3}
---
name: "Asahina Beniha: defending earns nothing, but dying does"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Asahina Beniha, Ally]}
  B: {play: [Foe]}
when:
  - {use: Asahina Beniha, targets: [Foe]}
  - attack: {1: [Ally]}
  - {by: B, defend: {1: [Foe]}}
  - check: {A: {honor: 0}}
  - effect: [{destroy: Foe}]
then:
  A: {honor: 3}
---
name: "Asahina Beniha: if she was dishonorable when she acted, the later gain rehonors her instead"
game: l5r
cards:
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {play: [{card: Asahina Beniha, dishonorable: true}]}
  B: {play: [Foe]}
when:
  - {use: Asahina Beniha, targets: [Foe]}
  - {effect: [{destroy: Foe}]}
then:
  Asahina Beniha: {dishonorable: false}
  A: {honor: 0}
---
name: "Daidoji Akagi: he bows to shoot a Personality of 2 Force"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Daidoji Akagi]}
  B: {play: [Rival]}
when:
  - attack: {1: [Daidoji Akagi]}
  - {by: B, defend: {1: [Rival]}}
  - {use: Daidoji Akagi, targets: [Rival]}
  - check: {Daidoji Akagi: {bowed: true}}
then:
  Rival: {dead: true}
---
name: "Daidoji Akagi: a discard strengthens his shot"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Daidoji Akagi], hand: [Plan]}
  B: {play: [Foe]}
when:
  - attack: {1: [Daidoji Akagi]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Daidoji Akagi, targets: [Foe], ability: 1}
  - {use: Daidoji Akagi, ability: 2, respond: true}
then:
  Foe: {dead: true}
  A: {discard: [Plan]}
---
name: "Daidoji Eitoku: Cavalry cannot join the attack on his province"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Rider: {type: personality, force: 2, chi: 2, keywords: [Cavalry]}
given:
  turn: B
  A: {play: [Daidoji Eitoku]}
  B: {play: [Rival, Rider]}
when:
  - {by: B, attack: {1: [Rival]}}
  - {by: A, defend: {1: [Daidoji Eitoku]}}
  - {by: B, attack: {1: [Rider]}, refused: true}
then:
  Rider: {zone: play}
  Rival: {dead: true}
---
name: "Daidoji Eitoku: no enemy moves to the province that he defends"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Daidoji Eitoku]}
  B: {play: [Rival, Foe], hand: [Unwavering Assault]}
when:
  - {by: B, attack: {1: [Rival]}}
  - {by: A, defend: {1: [Daidoji Eitoku]}}
  - {by: B, play: Unwavering Assault}
  - check: {Foe: {at: home}}
then:
  Rival: {dead: true}
---
name: "Daidoji Gempachi: he and a comrade match an enemy's Force"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Daidoji Gempachi, Ally]}
  B: {play: [Giant]}
when:
  - attack: {1: [Daidoji Gempachi, Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Daidoji Gempachi, targets: [Ally, Giant], respond: true}
then:
  Daidoji Gempachi: {force: 9}
  Ally: {force: 9}
  Giant: {dead: true}
---
name: "Daidoji Inada: he turns face up dishonorable"
game: l5r
given:
  turn: B
  A: {provinces: [{card: Daidoji Inada, face_down: true}]}
when:
  - {until: action, turn: A}
then:
  Daidoji Inada: {dishonorable: true}
---
name: "Daidoji Inada: while honorable he destroys his target"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Daidoji Inada]}
  B: {play: [Foe, {card: Rival, attached: [Levy]}]}
when:
  - attack: {1: [Daidoji Inada]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {use: Daidoji Inada, targets: [Rival], refused: true}
  - {use: Daidoji Inada, targets: [Foe]}
then:
  Foe: {dead: true}
---
name: "Daidoji Inada: while dishonorable he only bows it"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [{card: Daidoji Inada, dishonorable: true}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Daidoji Inada]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Daidoji Inada, targets: [Foe]}
  - check: {Foe: {bowed: true, zone: play}}
---
name: "Daidoji Kikaze - exp: he brings bowed defenders to the battle"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Daidoji Kikaze - exp, {card: Hero, bowed: true}, {card: Ally, bowed: true}]}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {1: [Daidoji Kikaze - exp]}}
  - {by: A, use: Daidoji Kikaze - exp, targets: [Hero, Ally]}
  - check: {Hero: {bowed: false, at: 1}, Ally: {bowed: false, at: 1}}
then:
  Foe: {dead: true}
---
name: "Daidoji Kikaze - exp: he cannot do so for the Attacker"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Daidoji Kikaze - exp, Hero]}
when:
  - attack: {1: [Daidoji Kikaze - exp]}
  - {use: Daidoji Kikaze - exp, targets: [Hero], refused: true}
then:
  Hero: {bowed: false}
---
name: "Daidoji Kikaze - exp: from home he can come with them"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Daidoji Kikaze - exp, Hero]}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, use: Daidoji Kikaze - exp, targets: [Daidoji Kikaze - exp, Hero]}
then:
  Foe: {dead: true}
---
name: "Daidoji Nagiko: she rides in from home and shoots into the unit"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Daidoji Nagiko]}
  B: {play: [{card: Foe, attached: [Levy]}, Rival]}
when:
  - attack: {1: []}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {use: Daidoji Nagiko, targets: [Foe, Levy]}
  - check: {Daidoji Nagiko: {at: 1}}
then:
  Levy: {zone: discard}
  Rival: {zone: play}
---
name: "Daidoji Teruo: he dies to destroy a unit of up to 7 Force"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [Daidoji Teruo]}
  B: {play: [{card: Foe, attached: [Guard]}, {card: Rival, attached: [Guard]}]}
when:
  - attack: {1: [Daidoji Teruo]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {use: Daidoji Teruo, targets: [Foe], refused: true}
  - {use: Daidoji Teruo, targets: [Rival]}
then:
  Daidoji Teruo: {dead: true}
  Rival: {dead: true}
  Foe: {zone: play}
---
name: "Daidoji Zoushi: a comrade withdraws to weaken an enemy"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Daidoji Zoushi, Ally]}
  B: {play: [Giant]}
when:
  - attack: {1: [Daidoji Zoushi, Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Daidoji Zoushi, targets: [Giant], performer: Ally}
  - check: {Ally: {at: home}}
then:
  Giant: {force: 5}
---
name: "Kakita Katsuro: only the other player's actions fail to dishonor him"
game: l5r
given:
  A: {play: [Kakita Katsuro]}
when:
  - {by: B, effect: [{dishonor: Kakita Katsuro}]}
  - check: {Kakita Katsuro: {dishonorable: false}}
  - {by: B, effect: [{dishonor: Kakita Katsuro}], kind: trait}
then:
  Kakita Katsuro: {dishonorable: true}
---
name: "Kakita Katsuro: he bows a Personality of less Personal Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Kakita Katsuro]}
  B: {play: [Foe, Doji Domotai - exp3]}
when:
  - attack: {1: [Kakita Katsuro]}
  - {by: B, defend: {1: [Foe, Doji Domotai - exp3]}}
  - {use: Kakita Katsuro, targets: [Doji Domotai - exp3], refused: true}
  - {use: Kakita Katsuro, targets: [Kakita Katsuro], refused: true}
  - {use: Kakita Katsuro, targets: [Foe]}
  - choose: 1
  - check: {Foe: {bowed: true}}
---
name: "Kakita Michihiro: he shields your Artisans, and nobody else"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Dancer: {type: personality, force: 0, chi: 2, personal_honor: 2, keywords: [Artisan]}
given:
  A: {play: [Kakita Michihiro, Dancer, Hero]}
when:
  - {by: B, effect: [{dishonor: [Kakita Michihiro, Dancer, Hero]}]}
then:
  Kakita Michihiro: {dishonorable: false}
  Dancer: {dishonorable: false}
  Hero: {dishonorable: true}
---
name: "Kakita Michihiro: an Artisan at another location is not shielded"
game: l5r
cards:
  Dancer: {type: personality, force: 0, chi: 2, personal_honor: 2, keywords: [Artisan]}
given:
  A: {play: [Kakita Michihiro, Dancer]}
when:
  - attack: {1: [Dancer]}
  - {by: B, effect: [{dishonor: Dancer}]}
then:
  Dancer: {dishonorable: true}
---
name: "Kakita Taminoko: she gains 2 Honor if the target is spared"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Kakita Taminoko]}
  B: {play: [Foe, {card: Rival, dishonorable: true}]}
when:
  - {use: Kakita Taminoko, targets: [Rival], refused: true}
  - {use: Kakita Taminoko, targets: [Foe]}
  - {by: B, choose: false}
then:
  A: {honor: 2}
  Kakita Taminoko: {bowed: true}
  Foe: {dishonorable: false}
---
name: "Kakita Taminoko: she gains nothing if he is dishonored"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Kakita Taminoko]}
  B: {play: [Foe]}
when:
  - {use: Kakita Taminoko, targets: [Foe]}
  - {by: B, choose: true}
then:
  A: {honor: 0}
  Foe: {dishonorable: true}
---
name: "Naoharu: he gains the Focus Value of a card that is kept"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Naoharu]}
  B: {hand: [Plan]}
when:
  - use: Naoharu
  - {by: B, choose: false}
then:
  A: {honor: 3}
  B: {hand: [Plan]}
  Naoharu: {bowed: true}
---
name: "Naoharu: the other player may pay 2 Honor and the card instead"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Naoharu]}
  B: {hand: [Plan]}
when:
  - use: Naoharu
  - {by: B, choose: true}
then:
  A: {honor: 0}
  B: {honor: -2, discard: [Plan]}
