name: "Doji Domotai - exp3: 2 more Gold waives her Honor Requirement"
game: l5r
cards:
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Mine], provinces: [Doji Domotai - exp3], stronghold: {clan: Crane}}
when:
  - {recruit: Doji Domotai - exp3, refused: true}
  - {recruit: Doji Domotai - exp3, allegiance: true}
then:
  Doji Domotai - exp3: {zone: play}
  Mine: {bowed: true}
  A.stronghold: {bowed: true}
---
name: "Doji Domotai - exp3: defending Crane add their Personal Honor to their Force"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Doji Domotai - exp3, Kakita Hideo, Ally]}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {1: [Doji Domotai - exp3, Kakita Hideo, Ally]}}
  - check: {Doji Domotai - exp3: {force: 9}, Kakita Hideo: {force: 4}, Ally: {force: 2}}
then:
  Foe: {dead: true}
---
name: "Doji Domotai - exp3: she wins a duel to the death for 3 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Domotai - exp3]}
  B: {play: [Foe]}
when:
  - attack: {1: [Doji Domotai - exp3]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Doji Domotai - exp3, targets: [Foe]}
then:
  Foe: {dead: true}
  A: {honor: 3}
  Doji Domotai - exp3: {force: 4}
---
name: "Doji Hakuseki: the other player lets her gain 3 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Hakuseki]}
  B: {play: [Foe]}
when:
  - {use: Doji Hakuseki, targets: [Foe]}
  - {by: B, choose: true}
then:
  A: {honor: 3}
  B: {honor: 0}
---
name: "Doji Hakuseki: otherwise the target is silenced through his own turn"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Doji Hakuseki, Giant]}
  B: {play: [Doji Hiromi]}
when:
  - {use: Doji Hakuseki, targets: [Doji Hiromi]}
  - {by: B, choose: false}
  - {until: action, turn: B}
  - {by: B, use: Doji Hiromi, targets: [Giant], refused: true}
then:
  A: {honor: 0}
---
name: "Doji Hiromi: he bows only a Personality of 4 Personal Honor or more"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Doji Hiromi]}
  B: {play: [Foe, Giant]}
when:
  - {use: Doji Hiromi, targets: [Foe], refused: true}
  - {use: Doji Hiromi, targets: [Giant]}
  - choose: 1
then:
  Giant: {bowed: true}
  Doji Hiromi: {bowed: false}
---
name: "Doji Hiromi: he can straighten one instead"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Doji Hiromi, {card: Giant, bowed: true}]}
when:
  - {use: Doji Hiromi, targets: [Giant]}
  - choose: 2
then:
  Giant: {bowed: false}
---
name: "Doji Jotaro: from home he dishonors a Human attacker"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Oni: {type: personality, force: 6, chi: 3, keywords: [Shadowlands, Nonhuman]}
given:
  turn: B
  A: {play: [Doji Jotaro, Ally]}
  B: {play: [Foe, Oni]}
when:
  - {by: B, attack: {1: [Foe, Oni]}}
  - {by: A, defend: {1: [Ally]}}
  - {by: A, use: Doji Jotaro, targets: [Oni], refused: true}
  - {by: A, use: Doji Jotaro, targets: [Foe]}
  - check: {Foe: {dishonorable: true}, Doji Jotaro: {bowed: true}}
---
name: "Doji Jun'ai - exp: both go home, and the target cannot attack next turn"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Jun'ai - exp]}
  B: {play: [Foe]}
when:
  - attack: {1: [Doji Jun'ai - exp]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Doji Jun'ai - exp, targets: [Foe]}
  - check: {Doji Jun'ai - exp: {at: home}, Foe: {at: home}}
  - {until: action, turn: B}
  - {by: B, attack: {1: [Foe]}, refused: true}
then:
  Foe: {bowed: false}
---
name: "Doji Kohaku: she straightens in the other player's turn too"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [{card: Doji Kohaku, bowed: true}, {card: Ally, bowed: true}]}
when:
  - {until: action, turn: B}
then:
  Doji Kohaku: {bowed: false}
  Ally: {bowed: true}
---
name: "Doji Kohaku: after a gain the other player chooses to lose 1 Honor"
game: l5r
given:
  A: {play: [Doji Kohaku]}
when:
  - effect: [{gain_honor: 2}]
  - {use: Doji Kohaku, respond: true}
  - {by: B, choose: 2}
then:
  A: {honor: 2}
  B: {honor: -1}
  Doji Kohaku: {bowed: true}
---
name: "Doji Kohaku: or lets her gain 1 more"
game: l5r
given:
  A: {play: [Doji Kohaku]}
when:
  - effect: [{gain_honor: 2}]
  - {use: Doji Kohaku, respond: true}
  - {by: B, choose: 1}
then:
  A: {honor: 3}
  B: {honor: 0}
---
name: "Doji Kohaku: a gain from a trait does not trigger her"
game: l5r
given:
  A: {play: [Doji Kohaku]}
when:
  - {effect: [{gain_honor: 2}], kind: trait}
  - {use: Doji Kohaku, respond: true, refused: true}
then:
  A: {honor: 2}
---
name: "Doji Koin: a bowed enemy who stays honorable earns her 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Doji Koin, Ally]}
  B: {play: [Foe]}
when:
  - {effect: [{bow: Foe}], source: Ally}
  - {use: Doji Koin, respond: true}
  - {by: B, choose: false}
then:
  A: {honor: 2}
  Foe: {dishonorable: false}
  Doji Koin: {bowed: true}
---
name: "Doji Koin: his controller may dishonor him instead"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Doji Koin, Ally]}
  B: {play: [Foe]}
when:
  - {effect: [{bow: Foe}], source: Ally}
  - {use: Doji Koin, respond: true}
  - {by: B, choose: true}
then:
  A: {honor: 0}
  Foe: {dishonorable: true}
---
name: "Doji Koin: bowing as a cost does not trigger her"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Doji Koin]}
  B: {play: [Foe], honor: 5}
when:
  - {by: B, lobby: Foe}
  - {by: A, use: Doji Koin, respond: true, refused: true}
then:
  A: {honor: 0}
---
name: "Doji Nagori - exp: an accepted gift earns its Focus Value"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Doji Nagori - exp], hand: [Plan]}
when:
  - {use: Doji Nagori - exp, targets: [Plan]}
  - {by: B, choose: true}
then:
  A: {honor: 3, hand: 0}
  B: {hand: [Plan]}
---
name: "Doji Nagori - exp: a refused gift is traded for two cards"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Doji Nagori - exp], hand: [Plan]}
when:
  - {use: Doji Nagori - exp, targets: [Plan]}
  - {by: B, choose: false}
then:
  A: {honor: 0, hand: 2, discard: [Plan]}
---
name: "Doji Odaka: the Favor bows a Personality of less Personal Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Doji Odaka], favor: true}
  B: {play: [Foe, Giant]}
when:
  - {use: Doji Odaka, targets: [Giant], refused: true}
  - {use: Doji Odaka, targets: [Foe]}
then:
  Foe: {bowed: true}
  A: {favor: false}
---
name: "Doji Odaka: he needs the Favor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Odaka]}
  B: {play: [Foe]}
when:
  - {use: Doji Odaka, targets: [Foe], refused: true}
then:
  Foe: {bowed: false}
---
name: "Doji Seo: she gains Force when attacking a less honorable player"
game: l5r
given:
  A: {play: [Doji Seo], honor: 1}
when:
  - attack: {1: [Doji Seo]}
  - use: Doji Seo
then:
  Doji Seo: {force: 5}
---
name: "Doji Seo: equal Family Honor is not enough"
game: l5r
given:
  A: {play: [Doji Seo]}
when:
  - attack: {1: [Doji Seo]}
  - {use: Doji Seo, refused: true}
then:
  Doji Seo: {force: 2}
---
name: "Doji Seo: at home her challenge can still be refused"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Doji Seo], hand: [Impromptu Duel]}
  B: {play: [Foe]}
when:
  - {play: Impromptu Duel, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {dishonorable: true, zone: play}
---
name: "Doji Sesshu: he grows at 21 Family Honor, also in a province"
game: l5r
given:
  A: {play: [{card: Doji Sesshu, as: fielded}], provinces: [{card: Doji Sesshu, as: waiting}], honor: 20}
when:
  - check: {fielded: {force: 3, personal_honor: 2}}
  - effect: [{gain_honor: 1}]
then:
  fielded: {force: 5, personal_honor: 4}
  waiting: {force: 5, personal_honor: 4}
