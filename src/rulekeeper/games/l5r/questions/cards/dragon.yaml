name: "Kitsuki Mayako: only the opponent's dishonor earns Honor"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Kitsuki Mayako, Ally]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: Foe}]
  - effect: [{dishonor: Ally}]
then:
  A: {honor: 1}
---
name: "Kitsuki Mayako: she sends home an enemy with less Personal Honor"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Kitsuki Mayako]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Kitsuki Mayako]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Kitsuki Mayako, targets: [Giant], refused: true}
  - {use: Kitsuki Mayako, targets: [Foe]}
  - check: {Foe: {at: home}, Kitsuki Mayako: {bowed: true}}
---
name: "Kitsuki Nagiken - exp: someone dishonored at his battlefield is bowed and left without Force"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Kitsuki Nagiken - exp]}
  B: {play: [Giant, Foe]}
when:
  - attack: {1: [Kitsuki Nagiken - exp]}
  - {by: B, defend: {1: [Giant]}}
  - effect: [{dishonor: Giant}]
  - {use: Kitsuki Nagiken - exp, respond: true}
  - check: {Giant: {bowed: true, force: 0}, A: {honor: 2}}
---
name: "Kitsuki Nagiken - exp: he does nothing at home"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Kitsuki Nagiken - exp, Ally]}
when:
  - effect: [{dishonor: Ally}]
  - {use: Kitsuki Nagiken - exp, refused: true, respond: true}
then:
  A: {honor: 0}
---
name: "Kitsuki Ryushi: he brings a Weapon with him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  phase: dynasty
  A: {honor: 3, stronghold: {gold: 10}, play: [Hero], provinces: [Kitsuki Ryushi]}
when:
  - recruit: Kitsuki Ryushi
  - {use: Kitsuki Ryushi, targets: [Hero], respond: true}
then:
  Hero: {force: 4, chi: 4, attached: 1}
---
name: "Kitsuki Ryushi: he bows only the dishonorable"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Kitsuki Ryushi]}
  B: {play: [{card: Foe, dishonorable: true}, Giant]}
when:
  - {use: Kitsuki Ryushi, targets: [Giant], refused: true}
  - {use: Kitsuki Ryushi, targets: [Foe]}
then:
  Foe: {bowed: true}
---
name: "Mirumoto Agito: he dishonors an enemy whose Personal Honor is below his Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Mirumoto Agito]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Mirumoto Agito]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Mirumoto Agito, targets: [Giant], refused: true}
  - {use: Mirumoto Agito, targets: [Foe]}
  - check: {Foe: {dishonorable: true}}
---
name: "Mirumoto Chojiro: he trades a card of his focus pool for one in hand"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Mirumoto Chojiro], hand: [Feint], fate: [Plot, Levy, Sword]}
  B: {play: [Giant]}
when:
  - effect: [{duel: [Mirumoto Chojiro, Giant]}]
  - {use: Mirumoto Chojiro, respond: true}
  - choose: true
  - choose: Plot
  - focus: Feint
then:
  A: {hand: [Plot], discard: [Feint]}
---
name: "Mirumoto Mareshi - exp: a Ring from the hand straightens a unit and sends it home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Band: {type: ring}
given:
  A: {play: [Mirumoto Mareshi - exp, Hero], hand: [Band]}
when:
  - attack: {1: [Mirumoto Mareshi - exp, Hero]}
  - effect: [{bow: Hero}]
  - {use: Mirumoto Mareshi - exp, targets: [Hero]}
  - choose: 1
  - check: {Hero: {at: home, bowed: false}, Band: {zone: discard}}
---
name: "Mirumoto Mareshi - exp: bowing a Ring brings a unit to where the enemy is"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Band: {type: ring}
given:
  A: {play: [Mirumoto Mareshi - exp, {card: Hero, bowed: true}, Band]}
  B: {play: [Foe]}
when:
  - attack: {1: [Mirumoto Mareshi - exp]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Mirumoto Mareshi - exp, targets: [Hero]}
  - check: {Hero: {at: 1, bowed: false}, Band: {bowed: true}}
---
name: "Mirumoto Mareshi - exp: he needs a Ring"
game: l5r
given:
  A: {play: [Mirumoto Mareshi - exp]}
when:
  - attack: {1: [Mirumoto Mareshi - exp]}
  - {use: Mirumoto Mareshi - exp, refused: true}
  - check: {Mirumoto Mareshi - exp: {at: 1}}
---
name: "Mirumoto Taishuu: nothing is discarded from a large hand"
game: l5r
given:
  phase: dynasty
  A: {play: [Mirumoto Taishuu], hand: 11}
when:
  - {until: action, turn: B}
then:
  A: {hand: 12}
---
name: "Tamori Konoye: she bows to take a Ring from the top five cards"
game: l5r
cards:
  Plot: {type: strategy, focus: 1}
  Band: {type: ring}
  Loop: {type: ring}
given:
  A: {play: [Tamori Konoye], fate: [Plot, Plot, Plot, Plot, Band, Loop]}
when:
  - use: Tamori Konoye
  - choose: true
then:
  A: {hand: [Band]}
  Tamori Konoye: {bowed: true}
---
name: "Tamori Konoye: the sixth card is out of reach"
game: l5r
cards:
  Plot: {type: strategy, focus: 1}
  Band: {type: ring}
given:
  A: {play: [Tamori Konoye], fate: [Plot, Plot, Plot, Plot, Plot, Band]}
when:
  - use: Tamori Konoye
then:
  A: {hand: 0}
  Tamori Konoye: {bowed: false}
---
name: "Togashi Hogai - exp: once per turn he is dishonored and not destroyed"
game: l5r
given:
  A: {play: [Togashi Hogai - exp]}
when:
  - effect: [{destroy: Togashi Hogai - exp}]
  - {use: Togashi Hogai - exp, respond: true}
  - check: {Togashi Hogai - exp: {zone: play, dishonorable: true}}
  - effect: [{destroy: Togashi Hogai - exp}]
  - {use: Togashi Hogai - exp, refused: true, respond: true}
then:
  Togashi Hogai - exp: {dead: true}
---
name: "Togashi Ieshige - exp: he grows before the enemy's action takes effect"
game: l5r
given:
  A: {play: [Togashi Ieshige - exp]}
  B: {play: [Shinjo Xushen - exp]}
when:
  - attack: {1: [Togashi Ieshige - exp]}
  - {by: B, defend: {1: [Shinjo Xushen - exp]}}
  - {by: B, use: Shinjo Xushen - exp}
  - check: {Togashi Ieshige - exp: {zone: play, force: 5}}
---
name: "Togashi Ieshige - exp: he destroys an enemy that costs 7 or less"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Togashi Ieshige - exp]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Togashi Ieshige - exp]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Togashi Ieshige - exp, targets: [Giant], refused: true}
  - {use: Togashi Ieshige - exp, targets: [Foe]}
  - check: {Foe: {dead: true}, Togashi Ieshige - exp: {force: 4}}
---
name: "Togashi Jomei: after his Kiho he fights while bowed"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Togashi Jomei], hand: [Brand of Fire and Thunder]}
  B: {play: [Ogre]}
when:
  - play: Brand of Fire and Thunder
  - check: {Togashi Jomei: {bowed: true, force: 5}}
  - attack: {1: [Togashi Jomei]}
  - {by: B, defend: {1: [Ogre]}}
then:
  Ogre: {dead: true}
  Togashi Jomei: {zone: play}
---
name: "Togashi Jomei: without a Kiho he stays home when bowed"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [{card: Togashi Jomei, bowed: true}, Ally]}
when:
  - {attack: {1: [Togashi Jomei]}, refused: true}
then:
  Togashi Jomei: {force: 3}
---
name: "Togashi Kazuki: Rings add to his Force, which he lends to another"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Band: {type: ring}
  Loop: {type: ring}
given:
  A: {play: [Togashi Kazuki, Band, Loop, Runt]}
when:
  - {use: Togashi Kazuki, targets: [Runt]}
  - choose: 1
then:
  Togashi Kazuki: {force: 6}
  Runt: {force: 6, chi: 1}
---
name: "Togashi Masujiro: only your own Ring's bowing earns Honor"
game: l5r
cards:
  Band: {type: ring}
  Loop: {type: ring}
given:
  A: {play: [Togashi Masujiro, Band]}
  B: {play: [Loop]}
when:
  - effect: [{bow: Loop}]
  - {use: Togashi Masujiro, refused: true, respond: true}
  - effect: [{bow: Band}]
  - {use: Togashi Masujiro, respond: true}
then:
  A: {honor: 2}
---
name: "Togashi Miyoko: any Temple makes her stronger and keeps her from attacking"
game: l5r
cards:
  Shrine: {type: holding, keywords: [Temple]}
given:
  A: {play: [Togashi Miyoko]}
  B: {play: [Shrine]}
when:
  - {attack: {1: [Togashi Miyoko]}, refused: true}
then:
  Togashi Miyoko: {force: 4}
---
name: "Togashi Miyoko: she may still defend"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Shrine: {type: holding, keywords: [Temple]}
given:
  turn: B
  A: {play: [Togashi Miyoko, Shrine]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, defend: {1: [Togashi Miyoko]}}
then:
  Foe: {dead: true}
---
name: "Togashi Satsu - exp4: once per game he finds a Ring, which strengthens the Dragons beside him"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Dragon Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Dragon, keywords: [Samurai]}
  Plot: {type: strategy, focus: 1}
  Band: {type: ring}
  Loop: {type: ring}
given:
  A: {play: [Togashi Satsu - exp4, Dragon Bushi, Ally], fate: [Plot, Loop, Band]}
when:
  - use: Togashi Satsu - exp4
  - choose: Band
  - choose: 1
  - {until: action, turn: B}
  - {until: action, turn: A}
  - {use: Togashi Satsu - exp4, refused: true}
then:
  Band: {zone: play}
  Dragon Bushi: {force: 2}
  Ally: {force: 2}
---
name: "Togashi Satsu - exp4: it works while he is dead"
game: l5r
cards:
  Band: {type: ring}
given:
  A: {discard: [{card: Togashi Satsu - exp4, dead: true}, Band]}
when:
  - use: Togashi Satsu - exp4
  - choose: Band
  - choose: 2
then:
  A: {hand: [Band]}
---
name: "Togashi Satsu - exp4: it does not work if he was merely discarded"
game: l5r
cards:
  Band: {type: ring}
given:
  A: {discard: [Togashi Satsu - exp4, Band]}
when:
  - {use: Togashi Satsu - exp4, refused: true}
then:
  Band: {zone: discard}
