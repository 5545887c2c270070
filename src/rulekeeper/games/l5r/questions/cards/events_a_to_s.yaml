name: "A New Wall: a Holding from the deck fills the province, 1 Gold dearer"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  phase: events
  A: {provinces: [A New Wall], dynasty: [Peasant, Field]}
when:
  - {until: action}
  - {choose: Field}
  - {until: action, turn: B}
then:
  A: {provinces: [{card: Field, face_down: false, gold_cost: 3}]}
---
name: "Akodo's Guidance: an attacking Lion is stronger, and dies to kill a less honorable enemy"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Matsu: {type: personality, force: 2, personal_honor: 1, clan: Lion}
given:
  A: {stronghold: {clan: Lion}, play: [Akodo's Guidance, Matsu]}
  B: {play: [Rival, Giant]}
when:
  - {check: {Matsu: {force: 2}}}
  - {attack: {1: [Matsu]}}
  - {by: B, defend: {1: [Rival, Giant]}}
  - {check: {Matsu: {force: 3, personal_honor: 2}}}
  - {use: Akodo's Guidance, targets: [Giant], refused: true}
  - {use: Akodo's Guidance, targets: [Rival]}
then:
  Matsu: {dead: true}
  Rival: {dead: true}
  Akodo's Guidance: {zone: discard}
---
name: "Call of Thunder: the next Unique Personality assigns while bowed, and straightens"
game: l5r
cards:
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
given:
  phase: events
  A: {stronghold: {gold: 7}, provinces: [Call of Thunder, Lord]}
when:
  - {recruit: Lord}
  - {until: action, turn: A}
  - {effect: [{bow: Lord}]}
  - {attack: {1: [Lord]}}
  - {choose: true}
  - {check: {Lord: {at: 1, bowed: false}}}
then:
  Lord: {zone: play}
---
name: "Commanding Favor: it is discarded, and the Favor is kept"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  phase: events
  A: {favor: true, provinces: [Commanding Favor], hand: [Ruse], fate: [Plan]}
when:
  - {until: action}
  - {check: {Commanding Favor: {zone: play}}}
  - {use: A, ability: favor-draw}
  - {choose: true}
then:
  A: {favor: true, hand: [Plan]}
  Commanding Favor: {zone: discard}
---
name: "Commanding Favor: it pays for a player who lacks the Favor"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  A: {play: [Commanding Favor], hand: [Ruse], fate: [Plan]}
when:
  - {use: A, ability: favor-draw}
  - {choose: true}
then:
  A: {favor: false, hand: [Plan]}
  Commanding Favor: {zone: discard}
---
name: "Enlistment: an extra card only for a player who attached a Follower"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  phase: events
  A: {provinces: [Enlistment], play: [Bushi], hand: [Spearmen]}
when:
  - {until: action}
  - {play: Spearmen}
  - {until: action, turn: B}
  - {choose: true}
  - {until: action, turn: A}
then:
  A: {hand: 2}
  B: {hand: 1}
---
name: "Glory of the Shogun: either player Equips openly, and draws for the first dear card"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Guards: {type: follower, force: 3, gold_cost: 5}
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  phase: events
  A: {provinces: [Glory of the Shogun]}
  B: {play: [Rival, Field, Mill, {card: Mill, as: second mill}, {card: Mill, as: third mill}], stronghold: {gold: 5}, hand: [Guards, {card: Guards, as: more}, Spearmen]}
when:
  - {until: action}
  - {by: B, play: Spearmen}
  - {by: B, play: Guards}
  - {by: B, choose: true}
  - {by: B, play: more}
then:
  Rival: {attached: 3}
  B: {hand: 1}
---
name: "I Am Ready: a Personality with an attachment bows one who has none"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  phase: events
  A: {provinces: [I Am Ready], play: [{card: Bushi, attached: [Sword]}]}
  B: {play: [Giant, {card: Peasant, attached: [Spearmen]}]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Giant, Peasant]}}
  - {use: I Am Ready, targets: [Peasant], refused: true}
  - {use: I Am Ready, targets: [Giant]}
  - {use: I Am Ready, refused: true}
then:
  Giant: {dead: true}
  Bushi: {zone: play}
---
name: "In Time of War: Honor stops 5 above where the turn began"
game: l5r
given:
  phase: events
  A: {honor: 10, provinces: [In Time of War]}
when:
  - {until: action}
  - {effect: [{lose_honor: 2}, {gain_honor: 9}, {gain_honor: 8, player: B}]}
  - {check: {A: {honor: 15}, B: {honor: 5}}}
  - {until: action, turn: B}
  - {by: B, effect: [{gain_honor: 3}]}
then:
  B: {honor: 8}
---
name: "Proposal of Peace: recruiting earns no Honor for two turns"
game: l5r
cards:
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
  Matsu: {type: personality, personal_honor: 1, clan: Lion}
  Ikoma: {type: personality, personal_honor: 2, clan: Lion}
given:
  phase: events
  A: {stronghold: {clan: Lion, gold: 7}, provinces: [Proposal of Peace, Lord, Matsu, Ikoma]}
when:
  - {recruit: Lord, proclaim: true}
  - {until: action, turn: A}
  - {recruit: Matsu, proclaim: true}
  - {check: {A: {honor: 0}}}
  - {until: action, turn: A}
  - {recruit: Ikoma, proclaim: true}
then:
  A: {honor: 2}
---
name: "Severed from the Emperor: no Favor, no lobbying and no Honor Victory"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  phase: events
  A: {honor: 45, favor: true, provinces: [Severed from the Emperor], play: [Bushi]}
when:
  - {until: action}
  - {lobby: Bushi, refused: true}
  - {effect: [{take_favor: A}]}
  - {until: action, turn: A}
then:
  A: {favor: false}
  winner: none
---
name: "Severed from the Emperor: 5 Honor negates a Favor action"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  phase: events
  A: {provinces: [Severed from the Emperor], play: [Bushi]}
  B: {favor: true, play: [Peasant]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, use: B, ability: favor-home}
  - {use: Severed from the Emperor, respond: true}
  - {check: {A: {honor: -5}, Bushi: {at: 1}}}
then:
  B: {favor: false}
  Peasant: {dead: true}
---
name: "Silence the Future: Force is held to its printed value for a round"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  phase: events
  A: {provinces: [Silence the Future]}
  B: {play: [{card: Rival, attached: [Sword]}]}
when:
  - {until: action, turn: B}
  - {check: {Rival: {force: 4}}}
  - {until: action, turn: A}
then:
  Rival: {force: 5}
