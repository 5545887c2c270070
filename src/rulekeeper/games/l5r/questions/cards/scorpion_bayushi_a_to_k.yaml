name: "Bayushi Gaho: each dishonoring gives him 2 Force"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Gaho, Ally]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: [Foe, Ally]}]
then:
  Bayushi Gaho: {force: 8}
---
name: "Bayushi Gaho: with a Weapon it gives 3"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [{card: Bayushi Gaho, attached: [Blade]}]}
  B: {play: [Foe]}
when:
  - effect: [{dishonor: Foe}]
then:
  Bayushi Gaho: {force: 7}
---
name: "Bayushi Hisako: she disgraces and bows the Crab who beat her"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Crab: {type: personality, force: 5, chi: 3, personal_honor: 1, clan: Crab}
given:
  A: {play: [Bayushi Hisako]}
  B: {play: [Crab, Rival]}
when:
  - attack: {1: [Bayushi Hisako]}
  - {by: B, defend: {1: [Crab]}}
  - {use: Bayushi Hisako, targets: [Crab], respond: true}
then:
  Crab: {dishonorable: true, bowed: true}
  B: {honor: 0}
---
name: "Bayushi Hisako: she reaches her killer at home, but no bystander"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Hisako]}
  B: {play: [Foe, Rival]}
when:
  - {by: B, effect: [{destroy: Bayushi Hisako}], performer: Foe}
  - {use: Bayushi Hisako, respond: true}
  - {by: B, effect: [{rehonor: Foe}]}
then:
  Foe: {dishonorable: true, bowed: false}
  Rival: {dishonorable: false}
---
name: "Bayushi Hisato: he takes a Weapon but no other Item"
game: l5r
cards:
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
  Fan: {type: item}
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Bayushi Hisato, Mine], hand: [Fan, Blade]}
when:
  - {play: Fan, targets: [Bayushi Hisato], refused: true}
  - {play: Blade, targets: [Bayushi Hisato]}
then:
  Bayushi Hisato: {attached: [Blade]}
---
name: "Bayushi Hisato: he slips away to another battlefield"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Bayushi Hisato, attached: [Levy]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Bayushi Hisato]}
  - {by: B, defend: {1: [Giant]}}
  - use: Bayushi Hisato
  - choose: B.province2
  - check: {Bayushi Hisato: {at: 2}}
then:
  Bayushi Hisato: {zone: play}
---
name: "Bayushi Hisato: from another battlefield he can join the battle"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Bayushi Hisato]}
  B: {play: [Rival]}
when:
  - {by: B, attack: {1: [Rival]}}
  - {by: A, defend: {2: [Bayushi Hisato]}}
  - {by: A, use: Bayushi Hisato, at: 1}
then:
  Rival: {dead: true}
---
name: "Bayushi Hisato: two Followers hold him back"
game: l5r
cards:
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [{card: Bayushi Hisato, attached: [Levy, Guard]}]}
when:
  - attack: {1: [Bayushi Hisato]}
  - {use: Bayushi Hisato, refused: true}
  - check: {Bayushi Hisato: {at: 1}}
---
name: "Bayushi Hisoka: his target costs 2 Honor for each bowing while he lives"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Mine: {type: holding, gold: 8}
given:
  A: {play: [Mine], provinces: [Bayushi Hisoka]}
  B: {play: [Foe]}
when:
  - recruit: Bayushi Hisoka
  - choose: Foe
  - effect: [{bow: Foe}]
  - check: {B: {honor: -2}}
  - effect: [{straighten: Foe}]
  - effect: [{destroy: Bayushi Hisoka}]
  - effect: [{bow: Foe}]
then:
  B: {honor: -2}
---
name: "Bayushi Hisoka: bowing the chosen Holding for Gold costs Honor"
game: l5r
cards:
  Farm: {type: holding, gold: 2}
  Blade: {type: item, gold_cost: 2}
  Foe: {type: personality, force: 1, chi: 2}
given:
  A: {stronghold: {gold: 5}, provinces: [Bayushi Hisoka]}
  B: {stronghold: {gold: 0}, play: [Farm, Foe], hand: [Blade]}
when:
  - {recruit: Bayushi Hisoka}
  - choose: Farm
  - {until: action, turn: B}
  - {by: B, play: Blade}
then:
  Farm: {bowed: true}
  B: {honor: -2}
---
name: "Bayushi Ikkou: he weakens an enemy, leaves, and costs his leader 1 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Ikkou]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Ikkou]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Ikkou, targets: [Foe]}
  - check: {Bayushi Ikkou: {at: home}}
then:
  Foe: {force: 2}
  B: {honor: -1}
---
name: "Bayushi Ikkou: no Honor is lost if he fails to leave"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Ikkou]}
  B: {play: [Foe, Bayushi Tsimaru - exp]}
when:
  - attack: {1: [Bayushi Ikkou]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Ikkou, targets: [Foe]}
  - {by: B, use: Bayushi Tsimaru - exp, respond: true}
  - check: {Bayushi Ikkou: {at: 1}, B: {honor: 0}}
---
name: "Bayushi Irishi: a Personality who stays home is disgraced"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Irishi]}
  B: {play: [Foe]}
when:
  - attack: {1: [Bayushi Irishi]}
  - {use: Bayushi Irishi, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {dishonorable: true}
  B: {honor: -3}
---
name: "Bayushi Irishi: or he straightens and comes to the battle"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Irishi]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Bayushi Irishi]}
  - {use: Bayushi Irishi, targets: [Foe]}
  - {by: B, choose: true}
  - check: {Foe: {at: 1, bowed: false, dishonorable: false}, B: {honor: 0}}
---
name: "Bayushi Iyona: other Samurai in her army add to her Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Iyona, Hero, Ally]}
when:
  - check: {Bayushi Iyona: {force: 3}}
  - attack: {1: [Bayushi Iyona, Hero, Ally]}
  - check: {Bayushi Iyona: {force: 4}}
---
name: "Bayushi Iyona: attachments protect only an honorable enemy"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [Bayushi Iyona]}
  B: {play: [{card: Rival, attached: [Levy]}, {card: Foe, dishonorable: true, attached: [Guard]}]}
when:
  - attack: {1: [Bayushi Iyona]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {use: Bayushi Iyona, targets: [Rival], refused: true}
  - {use: Bayushi Iyona, targets: [Foe]}
  - check: {Foe: {bowed: true}}
---
name: "Bayushi Kaukatsu - exp2: targeting him costs the other player a Personality's honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Bayushi Kaukatsu - exp2]}
  B: {play: [Foe, Rival]}
when:
  - {by: B, effect: [{bow: Bayushi Kaukatsu - exp2}], targets: [Bayushi Kaukatsu - exp2]}
  - {by: B, choose: Rival}
then:
  Rival: {dishonorable: true}
  Foe: {dishonorable: false}
---
name: "Bayushi Kaukatsu - exp2: one disgrace costs 3 Honor and spreads to another"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kaukatsu - exp2]}
  B: {play: [{card: Foe, dishonorable: true}, Rival, Giant]}
when:
  - {use: Bayushi Kaukatsu - exp2, targets: [Rival], refused: true}
  - {use: Bayushi Kaukatsu - exp2, targets: [Foe]}
  - {by: B, choose: Giant}
then:
  B: {honor: -3}
  Giant: {dishonorable: true}
  Rival: {dishonorable: false}
---
name: "Bayushi Kurumi: from home she weakens a Personality who keeps his honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - {by: B, choose: false}
  - check: {Foe: {force: 1, dishonorable: false}, Bayushi Kurumi: {bowed: true}}
---
name: "Bayushi Kurumi: he keeps his Force by accepting dishonor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - {by: B, choose: true}
  - check: {Foe: {force: 4, dishonorable: true}}
---
name: "Bayushi Kurumi: one who is dishonorable already is weakened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Bayushi Kurumi, Hero]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Bayushi Kurumi, targets: [Foe]}
  - check: {Foe: {force: 1}}
---
name: "Bayushi Kurumi - exp: a Personality who keeps his honor is seduced"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kurumi - exp]}
  B: {play: [Giant]}
when:
  - {use: Bayushi Kurumi - exp, targets: [Giant]}
  - {by: B, choose: false}
then:
  Giant: {force: 7, chi: 3}
  Bayushi Kurumi - exp: {bowed: true}
---
name: "Bayushi Kurumi - exp: one who accepts dishonor is not"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Bayushi Kurumi - exp]}
  B: {play: [Giant]}
when:
  - {use: Bayushi Kurumi - exp, targets: [Giant]}
  - {by: B, choose: true}
then:
  Giant: {force: 9, dishonorable: true}
