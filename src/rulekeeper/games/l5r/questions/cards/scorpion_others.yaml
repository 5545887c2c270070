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
