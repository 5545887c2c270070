name: "Chuda Chiaki: dishonor exposes her for good"
game: l5r
given:
  A: {play: [Chuda Chiaki]}
when:
  - effect: [{dishonor: Chuda Chiaki}]
  - {until: action, turn: B}
then:
  Chuda Chiaki: {keywords: [Shadowlands]}
  A: {honor: -4}
---
name: "Chuda Chiaki: she profits from a Political action against the opponent's Personality"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Chuda Chiaki, Kitsuki Ryushi]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {use: Kitsuki Ryushi, targets: [Foe]}
  - {use: Chuda Chiaki, respond: true}
then:
  Chuda Chiaki: {bowed: true}
  A: {honor: 2}
---
name: "Chuda Hiroe: recruiting costs 4 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Chuda Hiroe]}
when:
  - recruit: Chuda Hiroe
then:
  Chuda Hiroe: {zone: play}
  A: {honor: 6}
---
name: "Chuda Ikumi: recruiting costs 4 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Chuda Ikumi]}
when:
  - recruit: Chuda Ikumi
then:
  Chuda Ikumi: {zone: play}
  A: {honor: 6}
---
name: "Chuda Ikumi: each sacrifice is a shot, which may be aimed at Chi"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Chuda Ikumi, Brute, Hero]}
  B: {play: [Giant, Foe]}
when:
  - attack: {1: [Chuda Ikumi, Brute, Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Chuda Ikumi, targets: [Giant]}
  - choose: Brute
  - choose: true
  - use: Chuda Ikumi
  - choose: Hero
  - check: {Giant: {dead: true}, Foe: {dead: true}, Brute: {dead: true}, Hero: {dead: true}}
---
name: "Chuda Kyuwa: recruiting costs 5 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Chuda Kyuwa]}
when:
  - recruit: Chuda Kyuwa
then:
  Chuda Kyuwa: {zone: play}
  A: {honor: 5}
---
name: "Chuda Kyuwa: the weak members of a unit bow"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
  Helm: {type: item, keywords: [Armor]}
given:
  A: {play: [Chuda Kyuwa]}
  B: {play: [{card: Foe, attached: [Levy, Guards, Helm]}]}
when:
  - attack: {1: [Chuda Kyuwa]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Chuda Kyuwa, targets: [Foe]}
  - check: {Foe: {bowed: true}, Levy: {bowed: true}, Guards: {bowed: false}, Helm: {bowed: false}}
---
name: "Chuda Rintaro: his target withers on assigning"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Chuda Rintaro]}
  B: {play: [Giant]}
when:
  - use: Chuda Rintaro
  - check: {Giant: {force: 8}}
  - attack: {1: [Chuda Rintaro]}
  - {by: B, defend: {1: [Giant]}}
  - check: {Giant: {force: 6, chi: 3, keywords: [Shadowlands]}}
---
name: "Daigotsu - exp2: recruiting costs 20 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Daigotsu - exp2]}
when:
  - recruit: Daigotsu - exp2
then:
  Daigotsu - exp2: {zone: play}
  A: {honor: -10}
---
name: "Daigotsu - exp2: his enemies lose Force by their Personal Honor"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Daigotsu - exp2]}
  B: {play: [Giant]}
when:
  - check: {Giant: {force: 8}}
  - attack: {1: [Daigotsu - exp2]}
  - {by: B, defend: {1: [Giant]}}
  - check: {Giant: {force: 4}}
---
name: "Daigotsu - exp2: while bowed he straightens himself and bows another Shadowlands card"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [{card: Daigotsu - exp2, bowed: true}]}
  B: {play: [Ogre, Foe]}
when:
  - {use: Daigotsu - exp2, targets: [Daigotsu - exp2, Foe], refused: true}
  - {use: Daigotsu - exp2, targets: [Daigotsu - exp2, Ogre]}
  - choose: 1
then:
  Daigotsu - exp2: {bowed: false}
  Ogre: {bowed: true}
---
name: "Daigotsu Gyoken: recruiting costs 1 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Daigotsu Gyoken]}
when:
  - recruit: Daigotsu Gyoken
then:
  Daigotsu Gyoken: {zone: play}
  A: {honor: 9}
---
name: "Daigotsu Kaikou: recruiting costs 3 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Daigotsu Kaikou]}
when:
  - recruit: Daigotsu Kaikou
then:
  Daigotsu Kaikou: {zone: play}
  A: {honor: 7}
---
name: "Daigotsu Kaikou: he steals an enemy attachment"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Daigotsu Kaikou]}
  B: {play: [{card: Foe, attached: [Sword]}]}
when:
  - attack: {1: [Daigotsu Kaikou]}
  - {by: B, defend: {1: [Foe]}}
  - use: Daigotsu Kaikou
  - choose: 1
  - check: {Daigotsu Kaikou: {attached: [Sword], force: 6}, Sword: {controller: A}}
---
name: "Daigotsu Masami: recruiting costs 4 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Daigotsu Masami]}
when:
  - recruit: Daigotsu Masami
then:
  Daigotsu Masami: {zone: play}
  A: {honor: 6}
---
name: "Daigotsu Masami: he returns from death through a province, stronger than before"
game: l5r
cards:
  Mine: {type: holding, gold: 2}
given:
  A: {stronghold: {gold: 9}, play: [Daigotsu Masami], provinces: [Mine]}
when:
  - {use: Daigotsu Masami, refused: true}
  - effect: [{destroy: Daigotsu Masami}]
  - use: Daigotsu Masami
  - recruit: Daigotsu Masami
then:
  Mine: {zone: discard}
  Daigotsu Masami: {zone: play, force: 4}
---
name: "Daigotsu Meguro: recruiting costs 5 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Daigotsu Meguro]}
when:
  - recruit: Daigotsu Meguro
then:
  Daigotsu Meguro: {zone: play}
  A: {honor: 5}
---
name: "Daigotsu Meguro: he bows to weaken an enemy, or to shoot"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Daigotsu Meguro]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Daigotsu Meguro]}
  - {by: B, defend: {1: [Ogre]}}
  - {use: Daigotsu Meguro, ability: 2}
  - check: {Ogre: {force: 2}}
  - {use: Daigotsu Meguro, ability: 1, refused: true}
  - effect: [{straighten: Daigotsu Meguro}]
  - {use: Daigotsu Meguro, ability: 1}
  - check: {Ogre: {dead: true}}
---
name: "Katsu - exp: the Stronghold bows to raise him, and the opponent cannot take him"
game: l5r
given:
  A: {discard: [{card: Katsu - exp, dead: true}]}
when:
  - use: Katsu - exp
  - {by: B, effect: [{control: Katsu - exp}]}
then:
  Katsu - exp: {zone: play, controller: A}
  A.stronghold: {bowed: true}
  A: {honor: -6}
---
name: "Katsu - exp: he must be dead"
game: l5r
given:
  A: {discard: [Katsu - exp]}
when:
  - {use: Katsu - exp, refused: true}
then:
  Katsu - exp: {zone: discard}
---
name: "Michio: he straightens after bowing for a Kiho"
game: l5r
cards:
  Plot: {type: strategy, focus: 1}
given:
  A: {play: [Michio], hand: [Banish All Shadows], fate: [Plot]}
when:
  - play: Banish All Shadows
  - {use: Michio, respond: true}
  - choose: 2
then:
  Michio: {bowed: false}
---
name: "Muketsu - exp: recruiting costs 5 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Muketsu - exp]}
when:
  - recruit: Muketsu - exp
then:
  Muketsu - exp: {zone: play}
  A: {honor: 5}
---
name: "Muketsu - exp: any Ring's bowing lets him take 2 Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Band: {type: ring}
given:
  A: {play: [{card: Muketsu - exp, bowed: true}]}
  B: {play: [Band, Foe]}
when:
  - effect: [{bow: Band}]
  - {use: Muketsu - exp, targets: [Foe], respond: true}
then:
  Foe: {dead: true}
---
name: "Roshungi: recruiting costs 3 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Roshungi]}
when:
  - recruit: Roshungi
then:
  Roshungi: {zone: play}
  A: {honor: 7}
---
name: "Roshungi: a Ring loses its abilities for the turn"
game: l5r
given:
  A: {play: [Roshungi]}
  B: {play: [Ring of the Void]}
when:
  - use: Roshungi
  - {by: B, use: Ring of the Void, refused: true}
  - {until: action, turn: B}
  - {by: B, use: Ring of the Void}
then:
  Ring of the Void: {bowed: true}
---
name: "Chuda Chiaki: her dishonor, her death and her dying dishonorable each cost Honor"
game: l5r
given:
  A: {play: [Chuda Chiaki]}
when:
  - effect: [{dishonor: Chuda Chiaki}]
  - effect: [{destroy: Chuda Chiaki}]
then:
  A: {honor: -11}
