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
