name: "Menhari-gata: a discard weakens an enemy, as its bearer's one Tactical action"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [{card: Hero, attached: [Menhari-gata]}], hand: [Scrap, Trifle]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Menhari-gata
  - choose: Scrap
  - {use: Hero, ability: tactical, refused: true}
  - check: {Giant: {force: 3}, Hero: {keywords: [Tactician]}}
---
name: "Mikado Invitation: a guest who stays unbowed is dishonored, and one who bows is not"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A:
    play: [{card: Hero, attached: [{card: Mikado Invitation, as: one}]}, {card: Friend, attached: [{card: Mikado Invitation, as: two}]}]
  B: {play: [Foe, Thug]}
when:
  - {use: one, targets: [Foe]}
  - {use: two, targets: [Thug]}
  - {by: B, choose: true}
then:
  Hero: {bowed: true}
  Foe: {dishonorable: true}
  Thug: {bowed: true, dishonorable: false}
---
name: "Night Silk Poison: it kills a Personality of at most 4 Chi"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, chi: 5}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Night Silk Poison]}]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Night Silk Poison, targets: [Foe], refused: true}
  - {use: Night Silk Poison, targets: [Giant]}
  - check: {Giant: {dead: true}, Hero: {dishonorable: true, attached: []}, A: {honor: -2}}
---
name: "Oni-Daikyu: it bows for a shot of strength 3"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [{card: Hero, attached: [Oni-Daikyu]}]}
  B: {play: [{card: Foe, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Oni-Daikyu, ability: 1}
  - check: {Guard: {zone: discard}, Oni-Daikyu: {bowed: true}}
---
name: "Oni-Daikyu: it breaks to kill a stronger enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Guard: {type: follower, force: 3}
given:
  A: {play: [{card: Hero, attached: [Oni-Daikyu]}]}
  B: {play: [{card: Foe, attached: [Guard]}, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Oni-Daikyu, ability: 2, targets: [Guard], refused: true}
  - {use: Oni-Daikyu, ability: 2, targets: [Giant]}
  - check: {Giant: {dead: true}, Oni-Daikyu: {zone: discard}}
---
name: "Rosoku's Staff: a first Ring brings a second from the deck"
game: l5r
cards:
  Hero: {type: personality, force: 8, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [{card: Hero, attached: [Rosoku's Staff]}], hand: [Ring of Earth], fate: [Scrap, Ring of Air]}
when:
  - attack: {1: [Hero]}
  - {use: Ring of Earth, ability: 1, respond: true}
  - {use: Rosoku's Staff, respond: true}
  - choose: Ring of Air
then:
  Ring of Air: {zone: play}
  Rosoku's Staff: {zone: discard}
---
name: "Rosoku's Staff: a second Ring brings nothing"
game: l5r
cards:
  Hero: {type: personality, force: 8, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Rosoku's Staff]}, Ring of Air], hand: [Ring of Earth]}
when:
  - attack: {1: [Hero]}
  - {use: Ring of Earth, ability: 1, respond: true}
  - {use: Rosoku's Staff, respond: true, refused: true}
then:
  Ring of Earth: {zone: play}
  Rosoku's Staff: {zone: play}
---
name: "Scout Armor: it straightens its bearer after an action bows him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Scout Armor]}]}
  B: {play: [Foe], hand: [Refugees]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Refugees, targets: [Hero]}
  - {use: Scout Armor, respond: true}
then:
  Hero: {at: home, bowed: false}
---
name: "Scout Armor: bowing as a cost is not undone"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 1, play: [{card: Hero, attached: [Scout Armor]}]}
when:
  - lobby: Hero
  - {use: Scout Armor, respond: true, refused: true}
then:
  Hero: {bowed: true}
---
name: "Shinjo Horsebow: anyone shoots with strength 2, but only Cavalry with 4"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Shinjo Horsebow]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shinjo Horsebow, ability: 2, refused: true}
  - {use: Shinjo Horsebow, ability: 1}
  - check: {Foe: {dead: true}, Shinjo Horsebow: {bowed: true}}
---
name: "Shinjo Horsebow: a rider bows to shoot with strength 4"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Cavalry]}
  Foe: {type: personality, force: 4, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Shinjo Horsebow]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shinjo Horsebow, ability: 2}
  - check: {Foe: {dead: true}, Hero: {bowed: true}, Shinjo Horsebow: {bowed: false}}
---
name: "Sword of Victory: it grows once after a battle in which Personalities die"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A: {play: [{card: Hero, attached: [Sword of Victory]}]}
  B: {play: [Foe, Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug]}}
then:
  Hero: {force: 6}
---
name: "Sword of Victory: an undefended win adds nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Sword of Victory]}]}
when:
  - attack: {1: [Hero]}
then:
  Hero: {force: 4}
---
name: "Sword of Victory: it grows when a duel's loser dies"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Sword of Victory]}], hand: [Warrior Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Warrior Challenge
  - {by: B, strike: true}
  - check: {Foe: {dead: true}, Hero: {force: 6}}
---
name: "Tsi Blade: it bows to draw as its bearer assigns"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Tsi Blade]}]}
when:
  - attack: {1: [Hero]}
  - {use: Tsi Blade, respond: true}
then:
  A: {hand: 1}
---
name: "Utaku Saber: it can rehonor its new bearer"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Utaku Saber]}
when:
  - play: Utaku Saber
  - {use: Utaku Saber, respond: true}
  - choose: true
then:
  Hero: {dishonorable: false}
  A: {honor: 0}
---
name: "Utaku Saber: or it earns 1 Honor and leaves him dishonorable"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Utaku Saber]}
when:
  - play: Utaku Saber
  - {use: Utaku Saber, respond: true}
then:
  Hero: {dishonorable: true}
  A: {honor: 1}
---
name: "Writ of Protection: a Crane player pays 2 Gold, and whoever acts against its bearer is dishonored"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {stronghold: {gold: 2, clan: Crane}, play: [Hero], hand: [Writ of Protection]}
  B: {play: [Giant], hand: [Justly Earned Victory]}
when:
  - play: Writ of Protection
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, play: Justly Earned Victory, ability: 1}
then:
  Hero: {at: home}
  Giant: {dishonorable: true}
---
name: "Writ of Restriction: its target is dishonored for attacking"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, keywords: [Courtier]}
given:
  A: {play: [Hero], hand: [{card: Writ of Restriction, as: spare}]}
  B: {play: [{card: Foe, attached: [Writ of Restriction]}]}
when:
  - {play: spare, refused: true}
  - {by: B, use: Writ of Restriction, targets: [Hero]}
  - attack: {1: [Hero]}
then:
  Foe: {bowed: true}
  Hero: {dishonorable: true}
---
name: "Writ of Restriction: defending is allowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Courtier]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero, {card: Friend, attached: [Writ of Restriction]}]}
  B: {play: [Giant]}
when:
  - {use: Writ of Restriction, targets: [Giant]}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
then:
  Giant: {dishonorable: false}
