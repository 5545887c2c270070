name: "A Generous Offer: refusing dishonor yields the Favor and 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {hand: [A Generous Offer]}
  B: {play: [{card: Foe, bowed: true}, Rival]}
when:
  - {play: A Generous Offer, targets: [Rival], refused: true}
  - {play: A Generous Offer, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {bowed: false, dishonorable: false}
  A: {favor: true, honor: 2}
---
name: "A Generous Offer: accepting it yields nothing"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [A Generous Offer]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - {play: A Generous Offer, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: false, dishonorable: true}
  A: {favor: false, honor: 0}
---
name: "A Matter of Honor: the target is dishonored for acting against your card"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Noble: {type: personality, force: 1, chi: 2, personal_honor: 3, honor_requirement: 6}
  Commoner: {type: personality, force: 1, chi: 2, personal_honor: 1, honor_requirement: 5}
given:
  A: {play: [Ally], hand: [A Matter of Honor], honor: 10}
  B: {play: [Noble, Commoner]}
when:
  - {play: A Matter of Honor, targets: [Noble], refused: true}
  - {play: A Matter of Honor, targets: [Commoner]}
  - {by: B, effect: [{bow: Noble}], performer: Commoner, targets: [Noble]}
  - check: {Commoner: {dishonorable: false}}
  - {by: B, effect: [{bow: Ally}], performer: Commoner, targets: [Ally]}
then:
  Commoner: {dishonorable: true}
  A: {hand: 1}
---
name: "A Matter of Honor: a dash is compared as 0"
game: l5r
cards:
  Ronin: {type: personality, force: 1, chi: 2, honor_requirement: none}
given:
  A: {hand: [A Matter of Honor], honor: 4}
  B: {play: [Ronin]}
when:
  - {play: A Matter of Honor, targets: [Ronin], refused: true}
  - {effect: [{gain_honor: 1}]}
  - {play: A Matter of Honor, targets: [Ronin]}
then:
  A Matter of Honor: {zone: discard}
---
name: "An Act of Disdain: each deed of the target earns 3 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Elder], hand: [An Act of Disdain]}
  B: {play: [Foe]}
when:
  - {by: A, play: An Act of Disdain, targets: [Foe]}
  - {by: B, effect: [{draw: 1}], performer: Foe}
  - {by: B, attack: {1: [Foe]}}
then:
  Elder: {dead: true}
  Foe: {dishonorable: true}
  A: {honor: 6}
---
name: "An Act of Disdain: a Courtier of 2 Personal Honor will not do"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [An Act of Disdain]}
  B: {play: [Foe]}
when:
  - {play: An Act of Disdain, refused: true}
then:
  Envoy: {zone: play}
---
name: "Contested Ownership: keeping the attachment costs Honor and dishonors its bearer"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Envoy], hand: [Contested Ownership]}
  B: {play: [{card: Foe, attached: [Blade]}]}
when:
  - {play: Contested Ownership, targets: [Blade]}
  - {by: B, choose: false}
then:
  Foe: {dishonorable: true, attached: [Blade]}
  B: {honor: -2}
  A.stronghold: {bowed: true}
---
name: "Contested Ownership: giving it up costs nothing more"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Envoy], hand: [Contested Ownership]}
  B: {play: [{card: Foe, attached: [Blade]}]}
when:
  - {play: Contested Ownership, targets: [Blade]}
  - {by: B, choose: true}
then:
  Foe: {dishonorable: false, attached: 0}
  B: {honor: 0}
---
name: "Double Bind: bowing a Personality gives you 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Double Bind]}
  B: {play: [Foe]}
when:
  - play: Double Bind
  - {by: B, choose: 1}
then:
  Foe: {bowed: true, dishonorable: false}
  Envoy: {bowed: true}
  A: {honor: 2}
---
name: "Double Bind: with nobody to bow, one must be dishonored"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Double Bind]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - play: Double Bind
then:
  Foe: {dishonorable: true}
  A: {honor: 0}
---
name: "Heated Discussion: the loser of the battle is dishonored and lives"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge, Envoy, Hero], hand: [Heated Discussion]}
  B: {play: [Rival]}
when:
  - {play: Heated Discussion, targets: [Rival]}
  - choose: [Judge, Envoy]
then:
  Rival: {zone: play, dishonorable: true}
  Judge: {bowed: true}
  Hero: {bowed: false}
  A: {honor: 0}
---
name: "Heated Discussion: the Defender may bring his own Courtiers"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge], hand: [Heated Discussion]}
  B: {play: [Rival, Elder]}
when:
  - {play: Heated Discussion, targets: [Rival]}
  - choose: Judge
  - {by: B, choose: Elder}
then:
  Judge: {zone: play, dishonorable: true}
  Rival: {dishonorable: false}
---
name: "Old Alliances: a Personality who keeps his honor cannot assign"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Old Alliances]}
  B: {play: [Foe]}
when:
  - {play: Old Alliances, targets: [Foe]}
  - {by: B, choose: false}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}, refused: true}
then:
  Hero: {zone: play}
  Envoy: {bowed: true}
---
name: "Old Alliances: one who accepts dishonor can"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Old Alliances]}
  B: {play: [Foe]}
when:
  - {play: Old Alliances, targets: [Foe]}
  - {by: B, choose: true}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
then:
  Hero: {dead: true}
