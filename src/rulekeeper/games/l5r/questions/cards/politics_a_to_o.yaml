name: "Arrival of the Emerald Champion: a champion defends for one battle"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {hand: [Arrival of the Emerald Champion], favor: true}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, play: Arrival of the Emerald Champion}
  - check: {A: {play: [{force: 5, chi: 6, personal_honor: 3, at: 1}]}}
then:
  Foe: {dead: true}
  A: {play: 0, favor: false, honor: 2}
---
name: "Arrival of the Emerald Champion: he attacks only a player below 0 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Arrival of the Emerald Champion], favor: true}
when:
  - attack: {1: [Hero]}
  - {play: Arrival of the Emerald Champion, refused: true}
  - effect: [{lose_honor: 1, player: B}]
  - play: Arrival of the Emerald Champion
then:
  B: {provinces: 3}
---
name: "Dirty Politics: the other player's loss becomes your gain"
game: l5r
given:
  A: {hand: [Dirty Politics]}
when:
  - {by: B, effect: [{lose_honor: 3}]}
  - {play: Dirty Politics, respond: true}
then:
  A: {honor: 3}
  B: {honor: 0}
---
name: "Dirty Politics: his gain becomes your loss"
game: l5r
given:
  A: {hand: [Dirty Politics]}
when:
  - {by: B, effect: [{gain_honor: 4}]}
  - {play: Dirty Politics, respond: true}
then:
  A: {honor: -4}
  B: {honor: 0}
---
name: "Imperial Decree: an enemy goes home, and the Favor may be kept"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Imperial Decree], favor: true}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Imperial Decree, targets: [Foe]}
  - check: {Foe: {at: home}}
then:
  A: {favor: true, honor: 0}
---
name: "Imperial Decree: or spent for 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Imperial Decree], favor: true}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Imperial Decree, targets: [Foe]}
  - choose: true
then:
  A: {favor: false, honor: 2}
---
name: "Imperial Decree: it needs the Favor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Imperial Decree]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Imperial Decree, targets: [Foe], refused: true}
then:
  Hero: {dead: true}
---
name: "Imperial Summons: your Stronghold bows to bow a Personality, once"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {hand: [Imperial Summons, {card: Imperial Summons, as: second}]}
  B: {play: [Foe, Rival]}
when:
  - {play: Imperial Summons, targets: [Foe]}
  - {play: second, targets: [Rival], refused: true}
then:
  Foe: {bowed: true}
  A.stronghold: {bowed: true}
---
name: "Imperial Summons: the Favor pays instead"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [Imperial Summons], favor: true}
  B: {play: [Foe]}
when:
  - {play: Imperial Summons, targets: [Foe]}
  - choose: 2
then:
  Foe: {bowed: true}
  A.stronghold: {bowed: false}
  A: {favor: false}
---
name: "Inexplicable Challenge: with a Courtier at home it bows an enemy and costs him 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Inexplicable Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Inexplicable Challenge, targets: [Envoy, Foe, B]}
  - choose: 2
  - check: {Foe: {bowed: true}, B: {honor: -2}}
---
name: "Inexplicable Challenge: a dishonorable Courtier takes your gain as rehonoring"
game: l5r
cards:
  Advocate: {type: personality, force: 1, chi: 2, keywords: [Courtier]}
  Bushi: {type: personality, force: 1, chi: 2}
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {play: [{card: Advocate, dishonorable: true}, Bushi], hand: [Inexplicable Challenge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bushi]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Inexplicable Challenge, targets: [Advocate, Foe, A]}
  - choose: 1
  - check: {Advocate: {dishonorable: false}, Foe: {bowed: true}, A: {honor: 0}}
---
name: "Lies, Lies, Lies...: Honor returns no higher than it started"
game: l5r
given:
  A: {hand: ["Lies, Lies, Lies..."], honor: -5}
when:
  - play: "Lies, Lies, Lies..."
then:
  A: {honor: 0}
---
name: "Lies, Lies, Lies...: the gain is at most 8"
game: l5r
given:
  A: {hand: ["Lies, Lies, Lies..."], honor: -12}
when:
  - play: "Lies, Lies, Lies..."
then:
  A: {honor: -4}
---
name: "Lies, Lies, Lies...: a discarded card that costs you Honor forbids it"
game: l5r
given:
  A: {hand: ["Lies, Lies, Lies..."], discard: [Ambush], honor: -5}
when:
  - {play: "Lies, Lies, Lies...", refused: true}
then:
  A: {honor: -5}
---
name: "Lies, Lies, Lies...: so does a Shadowlands card in play"
game: l5r
cards:
  Oni: {type: personality, force: 6, chi: 3, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Oni], hand: ["Lies, Lies, Lies..."], honor: -5}
when:
  - {play: "Lies, Lies, Lies...", refused: true}
then:
  A: {honor: -5}
