name: "Honor is Power: an enemy who keeps his honor yields the Favor and a card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Honor is Power]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Honor is Power, targets: [Foe]}
  - {by: B, choose: false}
then:
  A: {favor: true, hand: 1}
  Envoy: {bowed: true}
---
name: "Honor is Power: he may accept dishonor and a loss instead"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Honor is Power]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Honor is Power, targets: [Foe]}
  - {by: B, choose: true}
  - check: {Foe: {dishonorable: true}, B: {honor: -2}}
then:
  A: {favor: false, hand: 0}
---
name: "Martyr and Pawn: the loss comes before your next chance to act"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Martyr and Pawn]}
  B: {play: [Foe, Rival]}
when:
  - attack: {1: [Envoy]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {play: Martyr and Pawn, targets: [Rival], refused: true}
  - {play: Martyr and Pawn, targets: [Foe]}
  - check: {Foe: {dishonorable: true}, B: {honor: 0}}
then:
  B: {honor: -2}
---
name: "Martyr and Pawn: killing the Courtier first averts it"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Martyr and Pawn]}
  B: {play: [Foe]}
when:
  - attack: {1: [Envoy]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Martyr and Pawn, targets: [Foe]}
  - {by: B, effect: [{destroy: Envoy}]}
then:
  B: {honor: 0}
  Foe: {dishonorable: true}
---
name: "Powerful Accusation: a nobler attacker also gives up a card"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Levy: {type: follower, force: 1}
given:
  turn: B
  A: {play: [Envoy], hand: [Powerful Accusation]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {1: [Envoy]}}
  - {by: A, play: Powerful Accusation, targets: [Foe]}
  - {by: B, choose: Levy}
then:
  Envoy: {dead: true}
  Foe: {dishonorable: true, zone: play, attached: 0}
---
name: "Powerful Accusation: an attacking Courtier cannot make it"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Powerful Accusation]}
  B: {play: [Foe]}
when:
  - attack: {1: [Envoy]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Powerful Accusation, targets: [Foe], refused: true}
then:
  Foe: {dishonorable: false}
---
name: "Share the Blame: a Courtier chosen to perform falls with yours"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Elder], hand: [Share the Blame]}
  B: {play: [Envoy, Rival], hand: [Ungrateful Host]}
when:
  - {by: B, play: Ungrateful Host}
  - {by: A, play: Share the Blame, respond: true}
then:
  Envoy: {dishonorable: true}
  Elder: {dishonorable: true}
  A: {honor: -3}
  B: {honor: -3}
---
name: "Share the Blame: so does a Courtier whom he targets"
game: l5r
cards:
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Elder, Envoy], hand: [Share the Blame]}
  B: {play: [Bayushi Saya]}
when:
  - {by: B, use: Bayushi Saya, targets: [Envoy]}
  - {by: A, play: Share the Blame, performer: Elder, respond: true}
then:
  Envoy: {dishonorable: true}
  Elder: {dishonorable: true}
  Bayushi Saya: {dishonorable: false}
  A: {honor: -3}
  B: {honor: -3}
---
name: "Summoned to Justice: a dishonorable attacker goes home bowed and costs Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Envoy, Ally], hand: [Summoned to Justice]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {1: [Ally]}}
  - {by: A, play: Summoned to Justice, targets: [Foe]}
  - check: {Foe: {at: home, bowed: true}}
then:
  B: {honor: -3}
  Envoy: {bowed: false}
---
name: "Summoned to Justice: seppuku by the target cuts the loss to 1"
game: l5r
cards:
  Advocate: {type: personality, force: 1, chi: 2, keywords: [Courtier]}
  Guard: {type: personality, force: 1, chi: 2}
  Raider: {type: personality, force: 3, chi: 2, personal_honor: 4, keywords: [Samurai]}
given:
  A: {play: [{card: Raider, dishonorable: true}]}
  B: {play: [Advocate, Guard], hand: [Summoned to Justice]}
when:
  - attack: {1: [Raider]}
  - {by: B, defend: {1: [Guard]}}
  - {by: B, play: Summoned to Justice, targets: [Raider]}
  - {by: A, seppuku: Raider}
then:
  Raider: {zone: discard, dishonorable: false}
  A: {honor: -1}
