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
---
name: "Political Influence: enemies lose Force equal to the Courtier's Chi"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Political Influence]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Envoy]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: Political Influence, targets: [Foe, Giant]}
  - choose: 2
  - check: {Envoy: {bowed: true}}
then:
  Foe: {force: 1}
  Giant: {force: 6}
  A: {honor: 1}
---
name: "Political Interference: a free action comes to cost 2 Gold"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Envoy], hand: [Political Interference]}
  B: {play: [Doji Hiromi, {card: Giant, bowed: true}]}
when:
  - {by: B, use: Doji Hiromi, targets: [Giant]}
  - {by: A, play: Political Interference, respond: true}
  - {by: B, choose: true}
  - {by: B, choose: 2}
then:
  Giant: {bowed: false}
  B.stronghold: {bowed: true}
  B: {honor: 0}
  Envoy: {bowed: true}
---
name: "Political Interference: or its player loses 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Envoy], hand: [Political Interference]}
  B: {play: [Foe], honor: 5}
when:
  - {by: B, lobby: Foe}
  - {by: A, play: Political Interference, respond: true}
  - {by: B, choose: false}
then:
  B.stronghold: {bowed: false}
  B: {honor: 3, favor: true}
---
name: "Proper Deference: a turn's gain of 8 Honor is undone"
game: l5r
given:
  turn: B
  A: {hand: [Proper Deference]}
  B: {honor: 10}
when:
  - {by: B, effect: [{gain_honor: 8}]}
  - {until: action, turn: A}
  - {by: A, play: Proper Deference, ability: 1, respond: true}
then:
  B: {honor: 10}
  A: {hand: 1}
---
name: "Proper Deference: a gain of 7 stands"
game: l5r
given:
  turn: B
  A: {hand: [Proper Deference]}
  B: {honor: 10}
when:
  - {by: B, effect: [{gain_honor: 7}]}
  - {until: action, turn: A}
  - {by: A, play: Proper Deference, ability: 1, respond: true, refused: true}
then:
  B: {honor: 17}
---
name: "Proper Deference: in battle it weakens a Follower"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Guard: {type: follower, force: 5}
given:
  A: {play: [Hero], hand: [Proper Deference]}
  B: {play: [{card: Foe, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Proper Deference, targets: [Guard]}
then:
  Guard: {force: 1}
---
name: "Shielding the Command Group: each Courtier adds his Chi to his Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Doji Ayano, Hero], hand: [Shielding the Command Group]}
when:
  - attack: {1: [Envoy, Doji Ayano, Hero]}
  - {play: Shielding the Command Group, performer: [Envoy, Doji Ayano]}
then:
  Envoy: {force: 4}
  Doji Ayano: {force: 6}
  Hero: {force: 3}
  A: {honor: 2}
---
name: "Unfortunate Incident: the leader loses 5 Honor but may ignore requirements"
game: l5r
cards:
  Noble: {type: personality, force: 1, chi: 2, personal_honor: 3, honor_requirement: 6}
given:
  A: {hand: [Unfortunate Incident]}
  B: {honor: 1, provinces: [Noble]}
when:
  - play: Unfortunate Incident
  - {until: action, turn: B}
  - {by: B, recruit: Noble}
then:
  B: {honor: -4}
  Noble: {zone: play}
---
name: "Unfortunate Incident: it cannot be played at equal Honor"
game: l5r
given:
  A: {hand: [Unfortunate Incident]}
when:
  - {play: Unfortunate Incident, refused: true}
then:
  B: {honor: 0}
---
name: "Unspoken Threats: attacking you costs 2 Honor in a later turn"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Unspoken Threats]}
  B: {play: [Foe]}
when:
  - {play: Unspoken Threats, targets: [Foe]}
  - {until: action, turn: B}
  - {by: B, attack: {1: [Foe]}}
then:
  B: {honor: -2}
---
name: "Unspoken Threats: the threat dies with the Courtier"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Unspoken Threats]}
  B: {play: [Foe]}
when:
  - {play: Unspoken Threats, targets: [Foe]}
  - effect: [{destroy: Envoy}]
  - {until: action, turn: B}
  - {by: B, attack: {1: [Foe]}}
then:
  B: {honor: 0}
---
name: "Unspoken Threats: the later loss is still from an action, so its target may commit seppuku"
game: l5r
cards:
  Advocate: {type: personality, force: 1, chi: 2, keywords: [Courtier]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Advocate], hand: [Unspoken Threats]}
  B: {play: [Foe]}
when:
  - {play: Unspoken Threats, targets: [Foe]}
  - {until: action, turn: B}
  - {by: B, attack: {1: [Foe]}}
  - {by: B, seppuku: Foe}
then:
  Foe: {zone: discard}
  B: {honor: -1}
---
name: "Political Interference: a rulebook action that had no Gold cost is given one"
game: l5r
cards:
  Advocate: {type: personality, force: 1, chi: 2, keywords: [Courtier]}
  Envoy: {type: personality, force: 1, chi: 2, personal_honor: 2}
given:
  A: {play: [Envoy], honor: 5}
  B: {play: [Advocate], hand: [Political Interference]}
when:
  - {lobby: Envoy}
  - {by: B, play: Political Interference, respond: true}
  - {by: A, choose: true}
then:
  A: {favor: true, honor: 5}
  A.stronghold: {bowed: true}
---
name: "Political Interference: the cost of an Equip action is raised too"
game: l5r
cards:
  Advocate: {type: personality, force: 1, chi: 2, keywords: [Courtier]}
  Bushi: {type: personality, force: 1, chi: 2}
  Blade: {type: item, gold_cost: 3}
given:
  A: {play: [Bushi], hand: [Blade]}
  B: {play: [Advocate], hand: [Political Interference]}
when:
  - {play: Blade}
  - {by: B, play: Political Interference, respond: true}
  - {by: A, choose: true}
then:
  Bushi: {attached: 0}
---
name: "Proper Deference: a player who has also lost more than he gained is set back up"
game: l5r
given:
  A: {honor: 10}
  B: {hand: [Proper Deference]}
when:
  - {effect: [{gain_honor: 8}, {lose_honor: 11}]}
  - {until: straighten, turn: B}
  - {by: B, play: Proper Deference, ability: 1, respond: true}
then:
  A: {honor: 10}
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
