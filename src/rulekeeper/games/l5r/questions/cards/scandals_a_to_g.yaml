name: "A False Accusation: a Personality dishonored by his own side is destroyed"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [A False Accusation]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{dishonor: Foe}]}
  - {play: A False Accusation, respond: true}
then:
  Foe: {dead: true}
---
name: "A False Accusation: only the least honorable fighter loses his Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Crab: {type: personality, force: 5, chi: 3, personal_honor: 1, clan: Crab}
given:
  A: {play: [Hero], hand: [A False Accusation]}
  B: {play: [Foe, Crab]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Crab]}}
  - {play: A False Accusation, targets: [Foe], refused: true}
  - {play: A False Accusation, targets: [Crab]}
then:
  Crab: {force: 0}
---
name: "A Game of Sadane: both are dishonored, and the next of them to act bows"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [A Game of Sadane]}
  B: {play: [Bayushi Maemi]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Bayushi Maemi]}}
  - {play: A Game of Sadane, targets: [Bayushi Maemi]}
  - check: {Hero: {dishonorable: true, bowed: false}, Bayushi Maemi: {dishonorable: true, bowed: false}}
  - {by: B, use: Bayushi Maemi, targets: [Hero]}
  - check: {Bayushi Maemi: {bowed: true}}
---
name: "A Game of Sadane: a performer with no honor to lose achieves nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [A Game of Sadane]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: A Game of Sadane, targets: [Foe]}
  - check: {Foe: {dishonorable: false}}
---
name: "Allegations: the accused is dishonored and chooses to go home"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge], hand: [Allegations]}
  B: {play: [Foe, Rival]}
when:
  - attack: {1: [Judge]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {play: Allegations, targets: [Foe], refused: true}
  - {play: Allegations, targets: [Rival]}
  - {by: B, choose: 2}
  - check: {Rival: {dishonorable: true, bowed: false, at: home}}
---
name: "Assigning Blame: even seppuku does not reduce its loss"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Ally], hand: [Assigning Blame]}
  B: {play: [Foe]}
when:
  - effect: [{destroy: Ally}]
  - {play: Assigning Blame, targets: [Foe], respond: true}
  - {by: B, seppuku: Foe}
then:
  B: {honor: -3}
  Foe: {dead: true}
---
name: "Assigning Blame: a death is blamed on an enemy"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Ally], hand: [Assigning Blame]}
  B: {play: [Foe]}
when:
  - effect: [{destroy: Ally}]
  - {play: Assigning Blame, targets: [Foe], respond: true}
then:
  B: {honor: -3}
  Foe: {dishonorable: true}
---
name: "Assigning Blame: it needs a living Courtier"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Assigning Blame]}
  B: {play: [Foe]}
when:
  - effect: [{destroy: Envoy}]
  - {play: Assigning Blame, targets: [Foe], respond: true, refused: true}
then:
  Foe: {dishonorable: false}
---
name: "Echoes of Disgrace: the disgraced dead weaken the living"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero], hand: [Echoes of Disgrace]}
  B: {play: [Foe, Giant], discard: [{card: Rival, dead: true, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: Echoes of Disgrace, targets: [Foe, Giant]}
  - choose: Giant
  - check: {Foe: {force: 2, dishonorable: false}, Giant: {force: 7, dishonorable: true}}
---
name: "Echoes of Disgrace: the honorably dead do not"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Echoes of Disgrace]}
  B: {play: [Foe], discard: [{card: Rival, dead: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Echoes of Disgrace, targets: [Foe], refused: true}
then:
  Foe: {force: 4}
---
name: "Failure of Duty: a defender who went home is dishonored, and a card is fetched"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, keywords: [Political]}
given:
  A: {play: [Envoy, Hero], hand: [Failure of Duty], fate: [Plan, Ruse]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Failure of Duty, targets: [Foe]}
  - effect: [{send_home: Foe}]
  - choose: true
  - choose: Ruse
then:
  Foe: {dishonorable: true}
  A: {hand: [Ruse]}
---
name: "Failure of Duty: one who stands his ground is not"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Failure of Duty]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Failure of Duty, targets: [Foe]}
then:
  Foe: {dishonorable: false}
  B: {honor: 2}
---
name: "Game of Sincerity: both are dishonored and neither counts in the battle"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero, Ally], hand: [Game of Sincerity]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero, Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {play: Game of Sincerity, targets: [Giant], performer: Hero}
  - check: {Hero: {dishonorable: true}, Giant: {dishonorable: true}, B: {honor: -2}}
then:
  Giant: {dead: true}
  B: {honor: -6}
