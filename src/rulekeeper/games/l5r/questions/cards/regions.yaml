name: "Beiden Pass: nobody moves in or out"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [Bushi]}
  B: {favor: true, provinces: [{region: Beiden Pass}, Field], play: [Peasant, Rival], hand: [Inexorable Defeat]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, use: B, ability: favor-home}
  - {by: B, play: Inexorable Defeat, ability: 2, performer: Rival}
then:
  Peasant: {dead: true}
  Bushi: {zone: play}
  Rival: {zone: play}
---
name: "City of the Rich Frog: 4 Force once Honor has risen by 5"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 4, provinces: [{region: City of the Rich Frog}], play: [Bushi]}
when:
  - {attack: {1: [Bushi]}}
  - {use: City of the Rich Frog, refused: true}
  - {effect: [{gain_honor: 1}]}
  - {use: City of the Rich Frog}
  - {use: City of the Rich Frog, refused: true}
then:
  Bushi: {force: 7}
---
name: "Farmlands: 2 Gold makes a Follower"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {provinces: [{region: Farmlands}], play: [Bushi]}
when:
  - {use: Farmlands}
then:
  Bushi: {attached: [{force: 1}]}
  A.stronghold: {bowed: true}
---
name: "Mountain Storehouse: a bowed unit comes from home to defend its province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  turn: B
  A: {provinces: [Field, {region: Mountain Storehouse}], play: [{card: Rival, bowed: true}]}
  B: {play: [Peasant, Bushi]}
when:
  - {attack: {1: [Peasant], 2: [Bushi]}}
  - {by: A, use: Mountain Storehouse, at: 1, refused: true}
  - {by: A, use: Mountain Storehouse, at: 2}
then:
  Bushi: {dead: true}
  Peasant: {zone: play}
---
name: "Mountain Storehouse: a Lion uses it in attack, where nothing straightens"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: {clan: Lion}, provinces: [{region: Mountain Storehouse}], play: [Bushi, {card: Rival, bowed: true}]}
  B: {play: [Peasant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {use: Mountain Storehouse}
  - {check: {Rival: {at: 1, bowed: true}}}
then:
  Mountain Storehouse: {bowed: true}
---
name: "Ruins of Otosan Uchi: its province withstands 9 Force"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [Giant]}
  B: {provinces: [{region: Ruins of Otosan Uchi}, Field]}
when:
  - {attack: {1: [Giant]}}
then:
  B: {provinces: 2}
---
name: "Ruins of Otosan Uchi: it is destroyed with another Region"
game: l5r
given:
  A: {provinces: [{region: Ruins of Otosan Uchi}]}
  B: {provinces: [{region: Farmlands}]}
when:
  - {use: Ruins of Otosan Uchi, targets: [Farmlands]}
then:
  Farmlands: {zone: discard}
  Ruins of Otosan Uchi: {zone: discard}
  A.stronghold: {bowed: true}
---
name: "Seikitsu Mountains: several Personalities withdraw at once"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {provinces: [{region: Seikitsu Mountains}], play: [Bushi, Rival, Peasant]}
  B: {play: [Giant]}
when:
  - {attack: {1: [Bushi, Rival, Peasant]}}
  - {by: B, defend: {1: [Giant]}}
  - {use: Seikitsu Mountains, targets: [Bushi, Rival]}
then:
  Bushi: {zone: play, bowed: false}
  Rival: {zone: play}
  Peasant: {dead: true}
---
name: "Shinsei's Last Hope: one proud Follower a turn joins a humble Personality"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
  Elite: {type: follower, honor_requirement: 3}
given:
  A: {provinces: [{region: Shinsei's Last Hope}], play: [Peasant, Rider], hand: [Elite, {card: Elite, as: second}]}
when:
  - {play: Elite, targets: [Rider], refused: true}
  - {play: Elite, targets: [Peasant]}
  - {use: Shinsei's Last Hope, respond: true}
  - {play: second, targets: [Peasant], refused: true}
then:
  Peasant: {attached: [Elite]}
---
name: "Shinsei's Last Hope: a Follower costs 2 less, but never nothing"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Guards: {type: follower, force: 3, gold_cost: 5}
given:
  A: {stronghold: {gold: 3, bowed: true}, provinces: [{region: Shinsei's Last Hope}], play: [Bushi], hand: [Spearmen, Guards]}
when:
  - {play: Spearmen, refused: true}
  - {effect: [{straighten: A.stronghold}]}
  - {play: Guards}
then:
  Bushi: {attached: [Guards]}
  Shinsei's Last Hope: {bowed: true}
---
name: "Shinsei's Last Hope: so does an action that creates one"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {stronghold: {gold: 1}, provinces: [{region: Shinsei's Last Hope}, {region: Utaku Meadows}], play: [Bushi]}
when:
  - {use: Utaku Meadows}
then:
  Bushi: {attached: 1}
---
name: "Sorrow's Path: the Attacker gives up a unit"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [Giant, Peasant]}
  B: {provinces: [{region: Sorrow's Path}, Field]}
when:
  - {attack: {1: [Giant, Peasant]}}
  - {choose: 1}
  - {choose: Peasant}
then:
  Peasant: {dead: true}
  Giant: {zone: play}
  B: {provinces: 1}
---
name: "Sorrow's Path: or three cards"
game: l5r
cards:
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Guards: {type: follower, force: 3, gold_cost: 5}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [{card: Giant, attached: [Sword, Spearmen, Guards]}]}
  B: {provinces: [{region: Sorrow's Path}, Field]}
when:
  - {attack: {1: [Giant]}}
  - {choose: 2}
  - {choose: [Sword, Spearmen, Guards]}
then:
  Giant: {zone: play, attached: 0}
---
name: "Three Man Alliance Plain: a new Personality is equipped at once, for a card"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Plan: {type: strategy, focus: 3}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {provinces: [{card: Peasant, region: Three Man Alliance Plain}], play: [Mill], hand: [Sword], fate: [Plan]}
when:
  - {recruit: Peasant}
  - {use: Three Man Alliance Plain, respond: true}
then:
  Peasant: {attached: [Sword]}
  A: {hand: [Plan]}
  Mill: {bowed: true}
---
name: "Togashi's Shrine: its province stays empty until the Shrine is gone"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  phase: events
  A: {provinces: [Togashi's Shrine], dynasty: [Field]}
when:
  - {until: action}
  - {check: {Field: {zone: dynasty}}}
  - {effect: [{destroy: Togashi's Shrine}]}
then:
  Field: {zone: provinces}
---
name: "Togashi's Shrine: a card is traded for a Ring"
game: l5r
cards:
  Ruse: {type: strategy, focus: 1}
given:
  A: {provinces: [{region: Togashi's Shrine}], hand: [Ruse], discard: [Ring of Air]}
when:
  - {use: Togashi's Shrine}
  - {choose: Ring of Air}
then:
  A: {hand: [Ring of Air], discard: [Ruse]}
---
name: "Utaku Meadows: 3 Gold makes a Cavalry Follower"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {provinces: [{region: Utaku Meadows}], play: [Bushi]}
when:
  - {use: Utaku Meadows}
then:
  Bushi: {attached: [{force: 1, keywords: [Cavalry]}]}
---
name: "Shinsei's Last Hope: a proud Follower stays in the hand, unpaid, if the Reaction is declined"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1}
  Elite: {type: follower, honor_requirement: 3, gold_cost: 4}
given:
  A: {provinces: [{region: Shinsei's Last Hope}], play: [Peasant], hand: [Elite]}
when:
  - {play: Elite}
then:
  Elite: {zone: hand}
  A.stronghold: {bowed: false}
---
name: "Shinsei's Last Hope: both Reactions can serve one Follower"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1}
  Elite: {type: follower, honor_requirement: 3, gold_cost: 6}
given:
  A: {provinces: [{region: Shinsei's Last Hope}], play: [Peasant], hand: [Elite]}
when:
  - {play: Elite}
  - {use: Shinsei's Last Hope, respond: true}
then:
  Peasant: {attached: [Elite]}
  Shinsei's Last Hope: {bowed: true}
