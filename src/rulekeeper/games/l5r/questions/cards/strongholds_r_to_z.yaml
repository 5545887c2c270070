name: "Razor of the Dawn Castle: one Samurai a turn lives until that turn ends"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  turn: B
  A: {stronghold: Razor of the Dawn Castle, play: [Bushi, Rider]}
  B: {play: [Field]}
when:
  - {effect: [{destroy: Bushi}], source: Field}
  - {by: A, choose: true}
  - {effect: [{destroy: Rider}], source: Field}
  - {check: {Bushi: {zone: play}, Rider: {dead: true}}}
  - {until: action, turn: A}
then:
  Bushi: {dead: true}
---
name: "Shizuka Toshi: 3 Honor if the opponent refuses the dishonor"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  A: {stronghold: Shizuka Toshi, play: [Envoy]}
  B: {play: [Rival]}
when:
  - {use: A.stronghold}
  - {by: B, choose: false}
then:
  A: {honor: 3}
  Envoy: {bowed: true}
  Rival: {dishonorable: false}
---
name: "Tetsu Kama Mura: the top card goes to the bottom, and is drawn from there"
game: l5r
cards:
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  A: {stronghold: Tetsu Kama Mura, fate: [Plan, Ruse, Sword]}
when:
  - {use: A.stronghold}
  - {choose: true}
  - {effect: [{draw: 1}]}
  - {choose: true}
  - {effect: [{draw: 1}]}
  - {choose: false}
then:
  A: {hand: [Plan, Ruse]}
---
name: "The Agasha Foundries: only a Spell of the Shugenja's element is Equipped as an Open action"
game: l5r
cards:
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Scroll: {type: spell, keywords: [Fire]}
  Wave: {type: spell, keywords: [Water]}
given:
  turn: B
  A: {stronghold: The Agasha Foundries, play: [Priest], hand: [Scroll, Wave]}
when:
  - {by: A, play: Wave, refused: true}
  - {by: A, play: Scroll}
then:
  Priest: {attached: [Scroll]}
---
name: "The Agasha Foundries: a Shugenja who bows for a Spell straightens"
game: l5r
cards:
  Priest: {type: personality, chi: 3, personal_honor: 2, keywords: [Shugenja, Fire]}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {stronghold: {card: The Agasha Foundries, bowed: true}, play: [{card: Priest, attached: [Flight of Doves]}, Field]}
when:
  - {use: Flight of Doves}
  - {use: A.stronghold, respond: true}
then:
  Priest: {bowed: false}
---
name: "The Hall of Ancestors: a keyword is borrowed from a dead Lion only"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
  Ancestor: {type: personality, clan: Lion, keywords: [Tactician]}
given:
  A: {stronghold: The Hall of Ancestors, play: [Bushi], discard: [{card: Ancestor, dead: true}, {card: Rider, dead: true}]}
when:
  - {use: A.stronghold, targets: [Bushi, Rider], refused: true}
  - {use: A.stronghold, targets: [Bushi, Ancestor]}
  - {choose: Tactician}
then:
  Bushi: {keywords: [Tactician]}
---
name: "The Hall of Ancestors: an ability is borrowed in battle"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  A: {stronghold: The Hall of Ancestors, play: [Bushi], discard: [{card: Moshi Amika, dead: true}]}
  B: {play: [Rival]}
when:
  - {effect: [{modify: Moshi Amika, keywords: [Lion Clan]}]}
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {use: A.stronghold}
  - {choose: 1}
  - {use: Bushi}
then:
  Rival: {dead: true}
  Bushi: {zone: play}
---
name: "The Hall of Ancestors: the dead cannot be removed from the game, but the discarded can"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: The Hall of Ancestors, discard: [{card: Bushi, dead: true}, Peasant]}
when:
  - {by: B, effect: [{move: [Bushi, Peasant], to: removed}]}
then:
  Bushi: {zone: discard}
  Peasant: {zone: removed}
---
name: "The Maw's Grave: a dead monster returns for one turn"
game: l5r
cards:
  Oni: {type: personality, force: 5, gold_cost: 9, keywords: [Shadowlands, Nonhuman]}
given:
  A: {stronghold: The Maw's Grave, discard: [{card: Oni, dead: true}]}
when:
  - {use: A.stronghold}
  - {check: {Oni: {zone: play, force: 6}, A.stronghold: {bowed: true}}}
  - {until: action, turn: B}
then:
  Oni: {zone: removed}
---
name: "The Maw's Grave: Honor never changes, and Political actions are barred"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {stronghold: The Maw's Grave, honor: 3, play: [Bushi]}
when:
  - {effect: [{gain_honor: 4}, {lose_honor: 2}]}
  - {lobby: Bushi, refused: true}
then:
  A: {honor: 3, favor: false}
  Bushi: {force: 3}
---
name: "The Ruined City: no Honor is lost to its player's own Fate cards"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: The Ruined City, play: [Peasant], hand: [Excessive Indulgence]}
  B: {hand: [{card: Excessive Indulgence, as: theirs}]}
when:
  - {play: Excessive Indulgence}
  - {check: {A: {honor: 0}}}
  - {until: action, turn: B}
  - {by: B, play: theirs}
then:
  A: {honor: -1}
---
name: "The Ruined City: a Spider bows the weakest unit, and no other"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Daigotsu: {type: personality, force: 5, clan: Spider}
given:
  A: {stronghold: The Ruined City, play: [Daigotsu]}
  B: {play: [{card: Peasant, attached: [Spearmen]}, Rival]}
when:
  - {attack: {1: [Daigotsu]}}
  - {by: B, defend: {1: [Peasant, Rival]}}
  - {use: Daigotsu, targets: [Rival], refused: true}
  - {use: Daigotsu, targets: [Peasant]}
  - {check: {Peasant: {bowed: true}, Spearmen: {bowed: true}}}
then:
  Rival: {dead: true}
---
name: "The Seventh Tower: only a weaker unit is destroyed"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Guards: {type: follower, force: 3, gold_cost: 5}
  Ruse: {type: strategy, focus: 1}
given:
  A: {stronghold: The Seventh Tower, play: [Rival], hand: [Ruse]}
  B: {play: [Bushi, {card: Peasant, attached: [Guards]}]}
when:
  - {attack: {1: [Rival]}}
  - {by: B, defend: {1: [Bushi, Peasant]}}
  - {use: A.stronghold, targets: [Peasant], refused: true}
  - {use: A.stronghold, targets: [Bushi]}
  - {check: {Bushi: {dead: true}, Peasant: {zone: play}}}
then:
  A: {hand: 0}
---
name: "The Spider's Lair: one lost province gives one face-up refill"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: The Spider's Lair, provinces: [Field, Mill, Bushi], dynasty: [Peasant, Rival]}
when:
  - {discard: Field}
  - {choose: true}
  - {discard: Mill}
then:
  A: {provinces: [{card: Peasant, face_down: false}, {card: Rival, face_down: true}, Bushi]}
---
name: "The Spider's Lair: no Honor is lost to its player's own Fate cards"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: The Spider's Lair, play: [Peasant], hand: [Excessive Indulgence]}
when:
  - {play: Excessive Indulgence}
then:
  A: {honor: 0}
  Peasant: {bowed: true}
---
name: "The Temple of Death: the dead of either player pay for bowing and straightening"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {stronghold: The Temple of Death, play: [{card: Bushi, bowed: true}], discard: [Peasant]}
  B: {play: [Rival], discard: [{card: Giant, dead: true}]}
when:
  - {use: A.stronghold, ability: Open, targets: [Bushi]}
  - {choose: Giant}
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {use: A.stronghold, ability: Battle, targets: [Rival]}
then:
  Giant: {zone: removed}
  Peasant: {zone: removed}
  Rival: {dead: true}
---
name: "The Temple of Death: nothing without a Personality in a discard pile"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {stronghold: The Temple of Death, play: [{card: Bushi, bowed: true}]}
when:
  - {use: A.stronghold, ability: Open, refused: true}
then:
  Bushi: {bowed: true}
---
name: "The Utaku Plains: the raised Personal Honor becomes a Force penalty"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  A: {stronghold: The Utaku Plains, play: [Bushi]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {use: A.stronghold}
  - {check: {Rival: {force: 1, personal_honor: 2}}}
then:
  Bushi: {personal_honor: 3}
  Rival: {dead: true}
---
name: "The Maw's Grave: costs other than Gold are waived too"
game: l5r
cards:
  Goblin: {type: personality, force: 1, chi: 2}
given:
  A: {stronghold: The Maw's Grave, play: [Goblin], discard: [{card: Tsuburu no Oni, dead: true}]}
when:
  - {use: A.stronghold}
then:
  Tsuburu no Oni: {zone: play}
  Goblin: {zone: play}
