name: "Crippling Cut: the duel's winner can issue no more challenges"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Crippling Cut, Impromptu Duel]}
  B: {play: [Foe]}
when:
  - effect: [{duel: [Foe, Hero]}]
  - focus: Crippling Cut
  - {play: Impromptu Duel, refused: true}
then:
  A: {hand: [Impromptu Duel]}
---
name: "Crippling Cut: an enemy of less Force or Chi goes home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero], hand: [Crippling Cut]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: Crippling Cut, targets: [Giant], refused: true}
  - {play: Crippling Cut, targets: [Foe]}
  - check: {Foe: {at: home}}
---
name: "Discretionary Valor: focused, it bows the other duelist"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Discretionary Valor]}
  B: {play: [Foe]}
when:
  - effect: [{duel: [Foe, Hero]}]
  - focus: Discretionary Valor
then:
  Foe: {bowed: true}
  Hero: {bowed: false}
---
name: "Discretionary Valor: an opposed Personality withdraws for 1 Honor and a card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Discretionary Valor]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Discretionary Valor
then:
  Hero: {zone: play, bowed: false}
  A: {honor: 1, hand: 1}
---
name: "False Trail: focused, it recovers your last Battle Strategy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [False Trail, Draw Your Blade, Proper Deference]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Draw Your Blade, targets: [Foe], ability: 1}
  - {play: Proper Deference, targets: [Foe]}
  - effect: [{duel: [Foe, Hero]}]
  - focus: False Trail
then:
  A: {hand: [Proper Deference]}
---
name: "False Trail: an enemy is sent to another battlefield"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [False Trail]}
  B: {play: [Foe, Rival]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: False Trail, targets: [Rival, B.province2], refused: true}
  - {play: False Trail, targets: [Foe, B.province2]}
  - check: {Foe: {at: 2}}
then:
  Hero: {zone: play}
---
name: "First and Final Strike: a winner who began with less Chi gains 3 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [First and Final Strike]}
  B: {play: [Foe], hand: [Plan]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: First and Final Strike
  - {by: B, focus: Plan}
then:
  Hero: {dead: true}
  B: {honor: 3}
---
name: "First and Final Strike: the favourite gains nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [First and Final Strike]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: First and Final Strike
then:
  Foe: {dead: true}
  A: {honor: 0}
---
name: "Imperial Adjudication: refusing costs his honor and three cards"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Fencer: {type: personality, force: 2, chi: 4, personal_honor: 2, keywords: [Duelist]}
  Plan: {type: strategy, focus: 3}
  Feint: {type: strategy, focus: 1}
given:
  A: {play: [Fencer], hand: [Imperial Adjudication]}
  B: {play: [Foe], fate: [Plan, Plan, Plan, Feint]}
when:
  - {play: Imperial Adjudication, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: true, dishonorable: true}
  B: {fate: [Feint], discard: 3}
  A.stronghold: {bowed: true}
---
name: "Imperial Adjudication: a dishonorable Personality must fight"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Fencer: {type: personality, force: 2, chi: 4, personal_honor: 2, keywords: [Duelist]}
given:
  A: {play: [Fencer], hand: [Imperial Adjudication]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {play: Imperial Adjudication, targets: [Foe]}
then:
  Foe: {dead: true}
  B: {honor: -3}
---
name: "Impromptu Duel: the loser dies and the winner gains 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Impromptu Duel]}
  B: {play: [Foe]}
when:
  - {play: Impromptu Duel, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {dead: true}
  A: {honor: 2}
---
name: "Impromptu Duel: refusing dishonors him and yields 4 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Impromptu Duel]}
  B: {play: [Foe]}
when:
  - {play: Impromptu Duel, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {dishonorable: true, zone: play}
  A: {honor: 4}
---
name: "Misdirection: focused, it returns Personalities to your deck"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Hero], hand: [Misdirection], discard: [Ally, Envoy], dynasty: 0}
  B: {play: [Foe]}
when:
  - effect: [{duel: [Foe, Hero]}]
  - focus: Misdirection
  - choose: [Ally, Envoy]
then:
  A: {dynasty: [Ally, Envoy]}
---
name: "Misdirection: you aim the other player's action"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Giant], hand: [Misdirection]}
  B: {play: [Bayushi Maemi]}
when:
  - attack: {1: [Envoy, Giant]}
  - {by: B, defend: {1: [Bayushi Maemi]}}
  - {by: B, use: Bayushi Maemi}
  - {play: Misdirection, respond: true}
  - choose: Giant
then:
  Giant: {force: 6}
  Envoy: {force: 1}
---
name: "The Fortunes Smile: focused, it gives 2 Honor and a card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [The Fortunes Smile]}
  B: {play: [Foe]}
when:
  - effect: [{duel: [Foe, Hero]}]
  - focus: The Fortunes Smile
then:
  A: {honor: 2, hand: 1}
---
name: "The Fortunes Smile: the greater Personal Honor swings both Forces"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [The Fortunes Smile]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Fortunes Smile
  - check: {Hero: {force: 6}, Foe: {force: 1}}
then:
  Foe: {dead: true}
---
name: "Unauthorized Duel: focused, it counts as 4 and dishonors your duelist"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Ally], hand: [Unauthorized Duel]}
  B: {play: [Giant], hand: [Warrior Challenge]}
when:
  - attack: {1: [Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, play: Warrior Challenge}
  - focus: Unauthorized Duel
then:
  Giant: {dead: true}
  Ally: {dishonorable: true}
---
name: "Unauthorized Duel: dishonor pays for killing a weaker enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Unauthorized Duel]}
  B: {play: [Foe, Rival]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {play: Unauthorized Duel, targets: [Foe], refused: true}
  - {play: Unauthorized Duel, targets: [Rival]}
  - check: {Rival: {dead: true}, Hero: {dishonorable: true}}
---
name: "Utter Defeat: the beaten Personality lives on as a lasting shame"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Giant], hand: [Utter Defeat]}
  B: {play: [Foe]}
when:
  - attack: {1: [Giant]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Utter Defeat, respond: true}
  - {until: end, turn: B}
  - {by: B, effect: [{rehonor: Foe}]}
then:
  Foe: {zone: play, dishonorable: true}
  B: {honor: -1}
  A: {honor: 0}
---
name: "Utter Defeat: a duel's loser is denied even seppuku"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero, Shosuro Uyeda], hand: [Utter Defeat, Impromptu Duel]}
  B: {play: [Foe]}
when:
  - {play: Impromptu Duel, targets: [Foe]}
  - {by: B, choose: false}
  - {play: Utter Defeat, respond: true}
  - {use: Shosuro Uyeda, targets: [Foe]}
  - {by: B, seppuku: Foe, refused: true}
then:
  Foe: {zone: play, dishonorable: true}
  B: {honor: -2}
---
name: "Utter Defeat: it does not answer other destruction"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [Utter Defeat]}
  B: {play: [Foe]}
when:
  - effect: [{destroy: Foe}]
  - {play: Utter Defeat, respond: true, refused: true}
then:
  Foe: {dead: true}
---
name: "Warrior Challenge: the loser dies and the winner takes the Favor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero], hand: [Warrior Challenge]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Warrior Challenge
then:
  Hero: {dead: true}
  B: {favor: true}
---
name: "Weigh the Cost: focused, it raises itself and another card"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Plan: {type: strategy, focus: 3}
  Feint: {type: strategy, focus: 1}
given:
  A: {play: [Ally], hand: [Weigh the Cost], fate: [Feint]}
  B: {play: [Giant], fate: [Plan], hand: [Warrior Challenge]}
when:
  - attack: {1: [Ally]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, play: Warrior Challenge}
  - focus: Weigh the Cost
  - {by: B, focus: Plan}
  - focus: Feint
then:
  Ally: {dead: true}
  Giant: {dead: true}
---
name: "Weigh the Cost: a Samurai withdraws to weaken a province and an enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero, Giant], hand: [Weigh the Cost]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero, Giant]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Weigh the Cost, targets: [Foe]}
  - choose: 2
  - check: {Hero: {at: home, bowed: true}, Foe: {force: 1}}
  - effect: [{modify: Giant, force: -2}]
then:
  B: {provinces: 3}
