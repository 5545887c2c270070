name: "Pekkle no Oni: it brings 3 Honor"
game: l5r
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, provinces: [Pekkle no Oni]}
when:
  - recruit: Pekkle no Oni
then:
  A: {honor: 3}
---
name: "Pekkle no Oni: it bows for 1 Honor, and its death costs 10"
game: l5r
given:
  A: {play: [Pekkle no Oni]}
when:
  - use: Pekkle no Oni
  - check: {A: {honor: 1}, Pekkle no Oni: {bowed: true}}
  - effect: [{destroy: Pekkle no Oni}]
then:
  A: {honor: -9}
---
name: "Pokku: recruiting costs 3 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Pokku]}
when:
  - recruit: Pokku
then:
  Pokku: {zone: play}
  A: {honor: 7}
---
name: "Skub: recruiting costs 4 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Skub]}
when:
  - recruit: Skub
then:
  Skub: {zone: play}
  A: {honor: 6}
---
name: "Stone Breaker: it lives without Chi, takes no Item and no challenge, and needs a crew"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Stone Breaker], hand: [Sword, Levy]}
  B: {play: [Foe]}
when:
  - check: {Stone Breaker: {force: 0}}
  - {play: Sword, refused: true}
  - play: Levy
  - effect: [{duel: [Foe, Stone Breaker]}]
then:
  Stone Breaker: {zone: play, force: 6}
  cites: [DUEL-1]
---
name: "Stone Breaker: a Follower bows to straighten it"
game: l5r
cards:
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Stone Breaker, attached: [Levy]}]}
when:
  - attack: {1: [Stone Breaker]}
  - {use: Stone Breaker, refused: true}
  - effect: [{bow: Stone Breaker}]
  - use: Stone Breaker
  - check: {Stone Breaker: {bowed: false, force: 0}, Levy: {bowed: true}}
---
name: "Tsuburu no Oni: it must be fed a Personality to enter play"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, play: [Ally], provinces: [Tsuburu no Oni]}
when:
  - recruit: Tsuburu no Oni
then:
  Ally: {dead: true}
  Tsuburu no Oni: {zone: play}
  A: {honor: -5}
---
name: "Tsuburu no Oni: with nobody to eat it stays out"
game: l5r
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, provinces: [Tsuburu no Oni]}
when:
  - {recruit: Tsuburu no Oni, refused: true}
then:
  A.stronghold: {bowed: false}
---
name: "Tsuburu no Oni: it wears no Armor, and undefended it has 8 Force"
game: l5r
cards:
  Levy: {type: follower, force: 1}
  Helm: {type: item, keywords: [Armor]}
given:
  A: {play: [Tsuburu no Oni], hand: [Helm, Levy]}
when:
  - {play: Helm, refused: true}
  - {play: Levy, refused: true}
  - attack: {1: [Tsuburu no Oni]}
then:
  B: {provinces: 3}
---
name: "Utagawa - exp: she destroys a weaker unit"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Brute: {type: personality, force: 5, chi: 2}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Utagawa - exp]}
  B: {play: [{card: Foe, attached: [Levy]}, Brute]}
when:
  - attack: {1: [Utagawa - exp]}
  - {by: B, defend: {1: [Foe, Brute]}}
  - {use: Utagawa - exp, targets: [Brute], refused: true}
  - {use: Utagawa - exp, targets: [Foe]}
  - check: {Foe: {dead: true}, Levy: {zone: discard}, Utagawa - exp: {bowed: true}}
---
name: "Wareta no Oni: recruiting costs 6 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Wareta no Oni]}
when:
  - recruit: Wareta no Oni
then:
  Wareta no Oni: {zone: play}
  A: {honor: 4}
---
name: "Wareta no Oni: each card in hand takes 1 Force"
game: l5r
given:
  A: {play: [Wareta no Oni], hand: 5}
then:
  Wareta no Oni: {force: 7}
