name: "Crossroads Fortress: an attacker's assignment trades a card for a new one"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  A: {stronghold: Crossroads Fortress, play: [Bushi], hand: [Ruse], fate: [Plan]}
when:
  - {attack: {1: [Bushi]}}
  - {use: A.stronghold, respond: true}
then:
  A: {hand: [Plan], discard: [Ruse]}
---
name: "Crossroads Fortress: a defender's assignment does not"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Ruse: {type: strategy, focus: 1}
given:
  turn: B
  A: {stronghold: Crossroads Fortress, play: [Bushi], hand: [Ruse]}
  B: {play: [Peasant]}
when:
  - {attack: {1: [Peasant]}}
  - {by: A, defend: {1: [Bushi]}}
  - {by: A, use: A.stronghold, respond: true, refused: true}
then:
  A: {hand: [Ruse]}
---
name: "Deception's Veil Dojo: the opponent accepts the dishonor"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  A: {stronghold: Deception's Veil Dojo, play: [Envoy]}
  B: {honor: 5, play: [Rival]}
when:
  - {use: A.stronghold}
  - {by: B, choose: true}
then:
  Envoy: {bowed: true}
  Rival: {dishonorable: true}
  B: {honor: 5}
---
name: "Deception's Veil Dojo: refusing costs 3 Honor but lifts Honor Requirements"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
  Noble: {type: personality, honor_requirement: 10}
given:
  A: {stronghold: Deception's Veil Dojo, play: [Envoy]}
  B: {honor: 5, play: [Rival], provinces: [Noble]}
when:
  - {use: A.stronghold}
  - {by: B, choose: false}
  - {until: action, turn: B}
  - {by: B, recruit: Noble}
then:
  Rival: {dishonorable: false}
  Noble: {zone: play}
  B: {honor: 2}
---
name: "Eastern Hub Port: Equipping in battle earns another action at once"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {stronghold: Eastern Hub Port, play: [Bushi, Field], hand: [Sword, Spearmen]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {play: Sword}
  - {play: Spearmen}
then:
  Bushi: {attached: [Sword, Spearmen]}
  Rival: {dead: true}
  cites: [ACT-9]
---
name: "Eastern Hub Port: Equipping in the opponent's Action Phase"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  turn: B
  A: {stronghold: Eastern Hub Port, play: [Bushi], hand: [Sword]}
  B: {play: [Rival]}
when:
  - {by: A, play: Sword}
then:
  Bushi: {attached: [Sword]}
---
name: "Great Hall of Records: an opposed Hero straightens and gains Force"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Champion: {type: personality, force: 2, keywords: [Hero]}
given:
  A: {stronghold: Great Hall of Records, play: [Champion]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Champion]}}
  - {by: B, defend: {1: [Rival]}}
  - {by: B, effect: [{bow: Champion}]}
  - {use: A.stronghold}
then:
  Champion: {force: 5}
  Rival: {dead: true}
---
name: "Great Hall of Records: no bonus for someone who is no Hero"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: Great Hall of Records, play: [Bushi]}
  B: {play: [Peasant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {use: A.stronghold}
then:
  Bushi: {force: 3}
---
name: "Kyuden Asako: a Temple's bowing straightens a Monk, who then straightens the Temple"
game: l5r
cards:
  Hermit: {type: personality, chi: 2, personal_honor: 1, keywords: [Monk]}
given:
  A: {stronghold: Kyuden Asako, play: [Lesser Shrine, {card: Hermit, bowed: true}]}
when:
  - {use: Lesser Shrine}
  - {use: A.stronghold, respond: true}
  - {check: {Hermit: {bowed: false}}}
  - {use: A.stronghold, ability: Open}
then:
  Hermit: {bowed: true}
  Lesser Shrine: {bowed: false}
---
name: "Kyuden Ashinagabachi: a Ranged Attack that fails to kill lowers Force"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {stronghold: Kyuden Ashinagabachi, play: [Moshi Amika]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Moshi Amika]}}
  - {by: B, defend: {1: [Giant]}}
  - {use: Moshi Amika, targets: [Giant]}
then:
  Giant: {force: 5}
---
name: "Kyuden Kyotei: a Market can be fetched as a Legacy Holding"
game: l5r
rules: {edition: samurai}
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {stronghold: Kyuden Kyotei, dynasty: [Field, Marketplace]}
when:
  - {legacy: true}
then:
  Marketplace: {zone: play}
---
name: "Kyuden Kyotei: with the Favor, a focused card gains 1 Focus Value"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Ruse: {type: strategy, focus: 1}
given:
  A: {stronghold: {card: Kyuden Kyotei, bowed: true}, favor: true, play: [Bushi], hand: [Ruse]}
  B: {play: [Giant], hand: [{card: Blank Strategy, as: bluff}]}
when:
  - {effect: [{duel: [Bushi, Giant]}]}
  - {by: B, focus: bluff}
  - {focus: Ruse}
  - {by: B, strike: true}
  - {use: A.stronghold, respond: true}
then:
  Ruse: {focus: 2, zone: discard}
---
name: "Kyuden Kyotei: a discarded card gains Focus Value only with the Favor"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  A: {stronghold: Kyuden Kyotei, hand: [Ruse, Plan]}
when:
  - {effect: [{move: Ruse, to: discard}]}
  - {use: A.stronghold, respond: true, refused: true}
  - {effect: [{take_favor: A}]}
  - {effect: [{move: Plan, to: discard}]}
  - {use: A.stronghold, respond: true}
then:
  Ruse: {focus: 1}
  Plan: {focus: 4}
---
name: "Kyuden Wasuremono: penalties of one less than the Samurai's Chi"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {stronghold: Kyuden Wasuremono, play: [Bushi]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Giant]}}
  - {use: A.stronghold}
  - {check: {Bushi: {bowed: true}}}
then:
  Giant: {force: 7, chi: 2}
---
name: "Mountain Summit Temple: a Ring goes from hand into play"
game: l5r
cards:
  Hermit: {type: personality, chi: 2, personal_honor: 1, keywords: [Monk]}
given:
  A: {stronghold: Mountain Summit Temple, play: [Hermit], hand: [Ring of Air]}
when:
  - {use: A.stronghold}
  - {choose: 1}
then:
  Ring of Air: {zone: play}
  Hermit: {bowed: true}
---
name: "Mountain Summit Temple: a discarded Ring returns to hand"
game: l5r
cards:
  Hermit: {type: personality, chi: 2, personal_honor: 1, keywords: [Monk]}
given:
  A: {stronghold: Mountain Summit Temple, play: [Hermit, Ring of Fire], discard: [Ring of Air]}
when:
  - {use: A.stronghold}
  - {choose: 2}
  - {choose: Ring of Air}
then:
  Ring of Air: {zone: hand}
  Ring of Fire: {zone: play}
---
name: "Mountain's Shadow Dojo: a Crane Samurai shoots and moves on, with the Stronghold bowed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Kakita: {type: personality, force: 2, clan: Crane, keywords: [Samurai]}
given:
  A: {stronghold: {card: Mountain's Shadow Dojo, bowed: true}, play: [Kakita]}
  B: {play: [Bushi]}
when:
  - {attack: {1: [Kakita]}}
  - {by: B, defend: {1: [Bushi]}}
  - {use: A.stronghold}
  - {choose: 2}
  - {choose: B.province3}
  - {check: {Kakita: {at: 3}}}
then:
  Bushi: {dead: true}
---
name: "Mountain's Shadow Dojo: another clan's Samurai cannot"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  A: {stronghold: Mountain's Shadow Dojo, play: [Bushi]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {use: A.stronghold, refused: true}
then:
  Rival: {zone: play}
