name: "Ambush: a battle of two, for 5 Honor"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Rival], hand: [Ambush]}
  B: {play: [{card: Giant, bowed: true}, Peasant]}
when:
  - {play: Ambush, targets: [Giant]}
then:
  Giant: {dead: true}
  Rival: {bowed: true}
  A: {honor: -3}
  B: {provinces: 4}
---
name: "Border Skirmish: destroying an army at the scouted province pays"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Tracker: {type: personality, force: 2, keywords: [Scout]}
given:
  A: {play: [Tracker, Bushi], hand: [Border Skirmish]}
  B: {play: [Peasant]}
when:
  - {play: Border Skirmish, targets: [2]}
  - {attack: {2: [Bushi]}}
  - {by: B, defend: {2: [Peasant]}}
then:
  Tracker: {bowed: true}
  A: {honor: 5, hand: 2}
---
name: "Border Skirmish: a Lion Scout stays unbowed, and an empty battlefield pays nothing"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Ikoma: {type: personality, clan: Lion, keywords: [Scout]}
given:
  A: {play: [Ikoma, Bushi], hand: [Border Skirmish]}
when:
  - {play: Border Skirmish, targets: [2]}
  - {attack: {2: [Bushi]}}
then:
  Ikoma: {bowed: false}
  A: {honor: 0, hand: 0}
---
name: "Brash Hero: the Samurai must join any attack"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Hothead: {type: personality, keywords: [Samurai]}
given:
  A: {play: [Hothead, Bushi]}
  B: {hand: [Brash Hero]}
when:
  - {by: B, play: Brash Hero, targets: [Bushi], refused: true}
  - {by: B, play: Brash Hero, targets: [Hothead]}
  - {attack: {1: [Bushi]}, refused: true}
  - {attack: {1: [Bushi], 2: [Hothead]}}
then:
  Hothead: {bowed: true}
---
name: "Brash Hero: a Cavalry Samurai may wait for Cavalry Maneuvers"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
given:
  A: {play: [Rider, Bushi]}
  B: {hand: [Brash Hero]}
when:
  - {by: B, play: Brash Hero}
  - {attack: {1: [Bushi]}}
  - {attack: {2: [Rider]}}
then:
  Rider: {bowed: true}
---
name: "Excessive Indulgence: only someone of little honor is caught"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {hand: [Excessive Indulgence]}
  B: {play: [Peasant, Rival]}
when:
  - {play: Excessive Indulgence, targets: [Rival], refused: true}
  - {play: Excessive Indulgence, targets: [Peasant]}
then:
  Peasant: {bowed: true}
  B: {honor: -1}
---
name: "Fury of the Dark Lord: the cheap die by their own Stronghold's measure, and the dead are removed"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
  Goblin: {type: personality, keywords: [Shadowlands]}
given:
  A: {stronghold: {gold: 15}, play: [Giant, Goblin], hand: [Fury of the Dark Lord], discard: [Peasant]}
  B: {play: [Rival, Lord]}
when:
  - {play: Fury of the Dark Lord}
then:
  Giant: {zone: removed}
  Rival: {zone: removed}
  Peasant: {zone: removed}
  Goblin: {zone: play}
  Lord: {zone: play}
---
name: "Hired Killer: the price is the whole unit's cost plus 2"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {stronghold: {gold: 6}, hand: [Hired Killer]}
  B: {play: [Bushi, {card: Peasant, attached: [Spearmen]}]}
when:
  - {play: Hired Killer, targets: [Bushi], refused: true}
  - {play: Hired Killer, targets: [Peasant]}
then:
  Peasant: {dead: true}
  A: {honor: -3}
---
name: "Never Stand Alone: a dead Personality is removed from the game"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  A: {hand: [Never Stand Alone]}
  B: {discard: [{card: Rival, dead: true}]}
when:
  - {play: Never Stand Alone, ability: Open}
then:
  Rival: {zone: removed}
---
name: "Never Stand Alone: a discarded Personality returns to a province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {hand: [Never Stand Alone], provinces: [Field, Mill], discard: [Bushi, {card: Rival, dead: true}]}
when:
  - {play: Never Stand Alone, ability: Limited, targets: [Rival], refused: true}
  - {play: Never Stand Alone, ability: Limited, targets: [Bushi]}
  - {choose: A.province2}
then:
  A: {provinces: [Field, {card: Bushi, face_down: false}]}
  Mill: {zone: discard}
---
name: "Raze to the Ground: only a player with three Holdings can lose one"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 5}, hand: [Raze to the Ground], play: [Stables]}
  B: {play: [Field, Mill, Marketplace]}
when:
  - {play: Raze to the Ground, targets: [Stables], refused: true}
  - {play: Raze to the Ground, targets: [Mill]}
then:
  Mill: {zone: discard}
---
name: "We Stand Ready: each unit assigned to the scouted province gains a Follower"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Tracker: {type: personality, force: 2, keywords: [Scout]}
given:
  A: {play: [Tracker, Bushi, Peasant], hand: [We Stand Ready]}
when:
  - {play: We Stand Ready, targets: [B.province1]}
  - {attack: {1: [Bushi], 2: [Peasant]}}
then:
  Tracker: {bowed: true}
  Bushi: {attached: [{force: 0}]}
  Peasant: {attached: 0}
