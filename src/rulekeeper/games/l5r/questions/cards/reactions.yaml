name: "A Test of Courage: a Personality stays, but cannot be targeted or bowed for a cost by you"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Moshi Amika], hand: [A Test of Courage, The Mantis's Strength]}
  B: {play: [Foe]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, effect: [{send_home: Moshi Amika}]}
  - {by: A, play: A Test of Courage, respond: true}
  - {use: Moshi Amika, refused: true}
  - {play: The Mantis's Strength, refused: true}
  - check: {Moshi Amika: {at: 1}}
---
name: "Brilliant Victory: destroying a province earns 3 Honor"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Giant], hand: [Brilliant Victory]}
when:
  - attack: {1: [Giant]}
  - {play: Brilliant Victory, respond: true}
then:
  A: {honor: 3}
---
name: "Brilliant Victory: a win that destroys nothing does not"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Brilliant Victory]}
when:
  - attack: {1: [Hero]}
  - {play: Brilliant Victory, refused: true, respond: true}
then:
  A: {honor: 0}
---
name: "Combined Efforts: without allies it cannot be played"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Combined Efforts]}
when:
  - attack: {1: [Hero]}
  - {play: Combined Efforts, refused: true, respond: true}
then:
  Hero: {bowed: true}
---
name: "Cut Them Off: a newcomer's unit is bowed by someone with more Chi"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Giant], hand: [Cut Them Off]}
  B: {play: [{card: Moto Choon-yei, attached: [Levy]}]}
when:
  - attack: {1: [Giant]}
  - {by: B, use: Moto Choon-yei}
  - {by: A, play: Cut Them Off, respond: true}
  - check: {Moto Choon-yei: {bowed: true}, Levy: {bowed: true}}
---
name: "Cut Them Off: equal Chi is not enough"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Cut Them Off]}
  B: {play: [Moto Choon-yei]}
when:
  - attack: {1: [Hero]}
  - {by: B, use: Moto Choon-yei}
  - {by: A, play: Cut Them Off, refused: true, respond: true}
  - check: {Moto Choon-yei: {bowed: false}}
---
name: "Cut Them Off: Cavalry needs no more Chi"
game: l5r
cards:
  Rider: {type: personality, force: 2, chi: 2, keywords: [Cavalry]}
given:
  A: {play: [Rider], hand: [Cut Them Off]}
  B: {play: [Moto Choon-yei]}
when:
  - attack: {1: [Rider]}
  - {by: B, use: Moto Choon-yei}
  - {by: A, play: Cut Them Off, respond: true}
  - check: {Moto Choon-yei: {bowed: true}}
---
name: "Desperate Wager: a second attack can win the game"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {stronghold: {gold: 7}, play: [Giant], hand: [Desperate Wager]}
  B: {provinces: 2}
when:
  - attack: {1: [Giant]}
  - attack: {}
  - {play: Desperate Wager, respond: true}
  - attack: {1: [Giant]}
then:
  winner: A
---
name: "Desperate Wager: the Defender straightens too, and the turn's end loses the game"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {stronghold: {gold: 7}, play: [Hero], hand: [Desperate Wager]}
  B: {play: [{card: Giant, bowed: true}]}
when:
  - attack: {1: [Hero]}
  - attack: {}
  - {play: Desperate Wager, respond: true}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - check: {Giant: {bowed: false}}
  - {until: action, turn: B}
then:
  winner: B
---
name: "Eager to Fight: a bowed unit joins a battle, and misses its next straightening"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  turn: B
  A: {play: [{card: Giant, bowed: true}], hand: [Eager to Fight]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, play: Eager to Fight, respond: true}
  - check: {Giant: {at: 1, bowed: false}, A.stronghold: {bowed: true}}
  - until: dynasty
  - effect: [{bow: Giant}]
  - {until: action, turn: A}
then:
  Giant: {bowed: true}
---
name: "Eager to Fight: each unit costs 1 Gold"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  turn: B
  A: {stronghold: {gold: 1}, play: [{card: Giant, bowed: true}, {card: Hero, bowed: true}], hand: [Eager to Fight]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, play: Eager to Fight, targets: [Giant, Hero], refused: true, respond: true}
then:
  Hero: {bowed: true}
---
name: "Few Against Many: a Follower is cheaper by its leader's base Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Hero, {card: Ally, attached: [Sword]}], hand: [Few Against Many, Guards]}
when:
  - {play: Few Against Many, targets: [Ally, Guards], refused: true}
  - {play: Few Against Many, targets: [Hero, Guards]}
then:
  Hero: {attached: [Guards]}
---
name: "Few Against Many: a Follower bows to save its leader"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, attached: [Levy]}], hand: [Few Against Many]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{destroy: Hero}], source: Foe}
  - {by: A, play: Few Against Many, respond: true}
then:
  Hero: {zone: play}
  Levy: {bowed: true}
---
name: "Retribution: one strengthened unit attacks in return"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Runt: {type: personality, force: 1, chi: 1}
  Brute: {type: personality, force: 5, chi: 2}
  Levy: {type: follower, force: 1}
given:
  turn: B
  A: {play: [{card: Brute, attached: [Levy]}, Ally], hand: [Retribution]}
  B: {play: [Runt]}
when:
  - attack: {1: [Runt]}
  - {by: A, play: Retribution, respond: true}
  - {by: A, attack: {1: [Brute, Ally]}, refused: true}
  - {by: A, attack: {1: [Brute]}}
  - check: {Brute: {force: 6}, Levy: {force: 2}}
then:
  B: {provinces: 3}
---
name: "Salute of the Samurai: nobody is an ally, so it cannot be played"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Salute of the Samurai]}
when:
  - attack: {1: [Hero]}
  - {play: Salute of the Samurai, refused: true, respond: true}
then:
  Salute of the Samurai: {zone: hand}
---
name: "Sneak Attack: the Attacker shoots first"
game: l5r
given:
  A: {play: [Moshi Amika], hand: [Sneak Attack]}
  B: {play: [Daigotsu Meguro]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Daigotsu Meguro]}}
  - {by: A, play: Sneak Attack, respond: true}
  - use: Moshi Amika
  - check: {Daigotsu Meguro: {dead: true}}
then:
  cites: [BAT-1]
---
name: "Spearhead: one unit comes home unbowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, attached: [Levy]}, Ally], hand: [Spearhead]}
when:
  - attack: {1: [Hero, Ally]}
  - {play: Spearhead, targets: [Hero], respond: true}
then:
  Hero: {bowed: false}
  Levy: {bowed: false}
  Ally: {bowed: true}
---
name: "Tactical Maneuvers: a Tactician moves to where the enemy has assigned"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Runt: {type: personality, force: 1, chi: 1}
  Planner: {type: personality, force: 2, keywords: [Tactician]}
given:
  A: {play: [Planner, Hero], hand: [Tactical Maneuvers]}
  B: {play: [Runt]}
when:
  - attack: {1: [Planner, Hero]}
  - {by: B, defend: {2: [Runt]}}
  - {by: A, play: Tactical Maneuvers, targets: [Planner], respond: true}
  - check: {Planner: {at: 2}, Hero: {at: 1}}
---
name: "Tides of Battle: both players are in every attack, so it cannot be played"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero]}
  B: {hand: [Tides of Battle]}
when:
  - attack: {1: [Hero]}
  - {by: B, play: Tides of Battle, refused: true, respond: true}
then:
  Tides of Battle: {zone: hand}
---
name: "Retribution: a Personality who defended may be the one who attacks"
game: l5r
cards:
  Hero: {type: personality, force: 3}
  Ally: {type: personality, force: 3}
  Foe: {type: personality, force: 1}
given:
  turn: B
  A: {play: [Hero, Ally], hand: [Retribution]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, defend: {1: [Hero]}}
  - {by: A, play: Retribution, respond: true}
  - {by: A, attack: {1: [Hero]}}
  - check: {Hero: {force: 4, at: 1}}
