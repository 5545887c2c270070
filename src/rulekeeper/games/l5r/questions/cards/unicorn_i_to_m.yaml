name: "Iuchi Umeka: a Samurai bows for her Spell, and an additional action follows"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [{card: Iuchi Umeka, attached: [Arrow of Purity]}, Hero]}
  B: {play: [Runt]}
when:
  - attack: {1: [Iuchi Umeka, Hero]}
  - {by: B, defend: {1: [Runt]}}
  - effect: [{bow: Iuchi Umeka}]
  - {use: Arrow of Purity, performer: Hero}
  - {use: Iuchi Umeka, respond: true}
  - check: {Runt: {dead: true}, Hero: {bowed: true}}
then:
  cites: [ACT-9]
---
name: "Iuchi Umeka: bowed and without a Samurai, she cannot pay"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [{card: Iuchi Umeka, attached: [Arrow of Purity]}, Ally]}
  B: {play: [Runt]}
when:
  - attack: {1: [Iuchi Umeka, Ally]}
  - {by: B, defend: {1: [Runt]}}
  - effect: [{bow: Iuchi Umeka}]
  - {use: Arrow of Purity, performer: Ally, refused: true}
  - check: {Runt: {zone: play}}
---
name: "Moto Akikazu: he counts the larger pile of the dead, and adds to it"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [Moto Akikazu], discard: [{card: Ally, dead: true}]}
  B: {discard: [{card: Foe, dead: true}, Runt]}
when:
  - check: {Moto Akikazu: {force: 4}}
  - {use: Moto Akikazu, targets: [Runt]}
then:
  Runt: {dead: true}
  Moto Akikazu: {force: 5}
---
name: "Moto Chagatai - exp5: only the first bowing of a phase is negated"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Unicorn Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Unicorn, keywords: [Samurai]}
given:
  A: {play: [Moto Chagatai - exp5, Unicorn Bushi]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{bow: Unicorn Bushi}], source: Foe}
  - check: {Unicorn Bushi: {bowed: false}}
  - {by: B, effect: [{bow: Unicorn Bushi}], source: Foe}
then:
  Unicorn Bushi: {bowed: true}
---
name: "Moto Chagatai - exp5: if one target stays, the enemy gives up either"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Moto Chagatai - exp5]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Moto Chagatai - exp5]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Moto Chagatai - exp5, targets: [Foe, Giant]}
  - {by: B, choose: [Foe]}
  - {by: B, choose: Foe}
  - check: {Foe: {dead: true}, Giant: {at: 1}}
---
name: "Moto Chagatai - exp5: if both go home, neither dies"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Moto Chagatai - exp5]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Moto Chagatai - exp5]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Moto Chagatai - exp5, targets: [Foe, Giant]}
  - {by: B, choose: [Foe, Giant]}
  - check: {Foe: {at: home}, Giant: {at: home}}
---
name: "Moto Chen - exp2: he arrives dishonorable and weakened"
game: l5r
given:
  phase: dynasty
  A: {stronghold: {gold: 12}, provinces: [Moto Chen - exp2]}
when:
  - recruit: Moto Chen - exp2
then:
  Moto Chen - exp2: {dishonorable: true, force: 4, chi: 3}
---
name: "Moto Chen - exp2: he routs an enemy and regains his honor"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [{card: Moto Chen - exp2, dishonorable: true}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Moto Chen - exp2]}
  - {by: B, defend: {1: [Giant]}}
  - use: Moto Chen - exp2
  - check: {Giant: {at: home, bowed: true}, Moto Chen - exp2: {dishonorable: false, force: 6}}
---
name: "Moto Chen - exp2: he is dishonored when he overlays too"
game: l5r
cards:
  Moto Chen: {type: personality, force: 3, chi: 3, gold_cost: 7, clan: Unicorn, keywords: [Unique]}
given:
  phase: dynasty
  A: {stronghold: {gold: 12, clan: Unicorn}, play: [Moto Chen], provinces: [Moto Chen - exp2]}
when:
  - overlay: Moto Chen - exp2
then:
  Moto Chen - exp2: {dishonorable: true, zone: play}
---
name: "Moto Choon-yei: from home he rides only to where the enemy is"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Moto Choon-yei]}
  B: {play: [Foe]}
  turn: B
when:
  - attack: {2: [Foe]}
  - {by: A, use: Moto Choon-yei, at: 1, refused: true}
  - {by: A, use: Moto Choon-yei, at: 2}
then:
  Foe: {dead: true}
---
name: "Moto Choon-yei: he can return to the empty battlefield where he assigned"
game: l5r
given:
  A: {play: [Moto Choon-yei]}
when:
  - attack: {1: [Moto Choon-yei]}
  - effect: [{send_home: Moto Choon-yei}]
  - {use: Moto Choon-yei, at: 1}
  - check: {Moto Choon-yei: {at: 1}}
---
name: "Moto Suren: while opposed he reaches another battlefield"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Runt: {type: personality, force: 1, chi: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Moto Suren]}
  B: {play: [Runt, {card: Giant, attached: [Sword]}]}
when:
  - attack: {1: [Moto Suren]}
  - {by: B, defend: {1: [Runt], 2: [Giant]}}
  - {use: Moto Suren, targets: [Giant]}
  - choose: 2
  - check: {Sword: {zone: discard}, Giant: {bowed: false}}
---
name: "Moto Suren: unopposed, he cannot"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Moto Suren]}
  B: {play: [Giant]}
when:
  - attack: {1: [Moto Suren]}
  - {by: B, defend: {2: [Giant]}}
  - {use: Moto Suren, at: 1, targets: [Giant], refused: true}
then:
  Giant: {bowed: false}
