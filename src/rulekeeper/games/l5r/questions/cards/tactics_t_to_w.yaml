name: "The Crab's Strength: the enemy must discard to target him, and cannot with an empty hand"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [The Crab's Strength]}
  B: {play: [{card: Foe, attached: [Daidoji Gunso, Goblin Chuckers]}], hand: [Scrap]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Crab's Strength
  - {by: B, use: Daidoji Gunso}
  - {by: B, use: Goblin Chuckers, refused: true}
  - check: {Hero: {force: 5}, Scrap: {zone: discard}}
---
name: "The Crane's Strength: it kills up to 1 Force above the Crane's Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crane}
  Foe: {type: personality, force: 4, personal_honor: 1}
  Thug: {type: personality, force: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [The Crane's Strength]}
  B: {play: [Foe, {card: Thug, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug]}}
  - {play: The Crane's Strength, targets: [Foe], refused: true}
  - {play: The Crane's Strength, targets: [Thug], refused: true}
  - {play: The Crane's Strength, targets: [Guard]}
  - check: {Guard: {zone: discard}}
---
name: "The Dragon's Strength: a Ring among the top five goes to the hand, for 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Dragon}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
  Charm: {type: item, force: 1, chi: 0}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero], hand: [The Dragon's Strength], fate: [Scrap, Trifle, Levy, Charm, Ring of Air]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Dragon's Strength
  - choose: Ring of Air
  - check: {A: {hand: [Ring of Air], honor: 2}}
---
name: "The Dragon's Strength: a Ring in sixth place is out of reach"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Dragon}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 3}
  Charm: {type: item, force: 1, chi: 0}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero], hand: [The Dragon's Strength], fate: [Scrap, Trifle, Levy, Charm, Guard, Ring of Air]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Dragon's Strength
  - check: {A: {hand: 0, honor: 0}}
---
name: "The Phoenix's Strength: a Spell is attached and cast at once"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja], clan: Phoenix}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Mage], hand: [The Phoenix's Strength, Consumed by Five Fires, Shout of Defiance]}
  B: {play: [Giant]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Giant]}}
  - play: The Phoenix's Strength
  - {play: Shout of Defiance, refused: true}
  - use: Consumed by Five Fires
  - check: {Giant: {dead: true}, A.stronghold: {bowed: true}}
---
name: "The Spider's Strength: a Spider takes a bowed Personality's Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Spider}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [The Spider's Strength]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {play: The Spider's Strength, refused: true}
  - effect: [{bow: Giant}]
  - play: The Spider's Strength
  - check: {Hero: {force: 9}, Giant: {force: 0}}
---
name: "The Unicorn's Strength: a weaker enemy loses all his Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Unicorn}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [The Unicorn's Strength]}
  B: {play: [{card: Foe, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: The Unicorn's Strength, targets: [Guard], refused: true}
  - {play: The Unicorn's Strength, targets: [Foe]}
  - check: {Foe: {force: 0}}
---
name: "Turn the Tide: the enemy bows Personalities of his choice until the numbers are level"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Mine: {type: holding, gold: 5}
given:
  A: {play: [Hero, Mine], hand: [Turn the Tide]}
  B: {play: [Foe, Thug, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug, Giant]}}
  - play: Turn the Tide
  - {by: B, choose: Thug}
  - {by: B, choose: Foe}
  - check: {Thug: {bowed: true}, Foe: {bowed: true}, Giant: {bowed: false}}
---
name: "Turn the Tide: it cannot be played with level numbers"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Mine: {type: holding, gold: 5}
given:
  A: {play: [Hero, Mine], hand: [Turn the Tide]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Turn the Tide, refused: true}
  - check: {Foe: {bowed: false}}
---
name: "Versatile Army: with Cavalry and Infantry it is free"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Cavalry]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero, Friend], hand: [Versatile Army]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero, Friend]}
  - {by: B, defend: {1: [Giant]}}
  - {play: Versatile Army, targets: [Giant]}
  - choose: 2
  - check: {Giant: {bowed: true}, A.stronghold: {bowed: false}}
---
name: "Versatile Army: with Infantry alone it costs 3 Gold"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Versatile Army]}
when:
  - attack: {1: [Hero]}
  - effect: [{bow: Hero}]
  - {play: Versatile Army, at: 1}
  - choose: 1
  - check: {Hero: {bowed: false}, A.stronghold: {bowed: true}}
---
name: "Wedge: the unit can do nothing more, fights with double Force, and dies"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Goblin Chuckers]}], hand: [Wedge, Rout]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Wedge
  - {use: Goblin Chuckers, refused: true}
  - {play: Rout, targets: [Hero], refused: true}
then:
  Giant: {dead: true}
  Hero: {dead: true}
  A: {honor: 2}
  B: {honor: 0}
---
name: "Wounded in Battle: a Samurai at 0 Chi lives until the battle ends, and is wounded only once"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 9, personal_honor: 1, keywords: [Samurai]}
  Thug: {type: personality, force: 1}
given:
  A: {play: [Hero], hand: [{card: Wounded in Battle, as: one}, {card: Wounded in Battle, as: two}]}
  B: {play: [Foe, Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug]}}
  - {play: one, targets: [Foe]}
  - {play: two, targets: [Foe], refused: true}
  - {play: two, targets: [Thug]}
  - check: {Foe: {zone: play, chi: 0}, Thug: {dead: true}}
then:
  Hero: {dead: true}
  Foe: {dead: true}
---
name: "The Crab's Strength: one card in hand cannot pay both its cost and the action's own"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, clan: Crab}
  Foe: {type: personality, force: 2}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [The Crab's Strength]}
  B: {play: [{card: Foe, attached: [Menhari-gata]}], hand: [Scrap]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Crab's Strength
  - {by: B, use: Menhari-gata, refused: true}
  - check: {Hero: {force: 7}, Scrap: {zone: hand}}
---
name: "The Crab's Strength: an action that targets him twice pays once"
game: l5r
cards:
  Hero: {type: personality, force: 2, chi: 3, clan: Crab}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [The Crab's Strength]}
  B: {play: [Tsuruchi Kimita], hand: [Scrap]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Tsuruchi Kimita]}}
  - play: The Crab's Strength
  - {by: B, use: Tsuruchi Kimita, targets: [Hero]}
  - check: {Hero: {dead: true}, Scrap: {zone: discard}}
---
name: "The Crab's Strength: a Strategy cannot be discarded to pay for itself"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, clan: Crab}
  Foe: {type: personality, force: 2}
given:
  A: {play: [Hero], hand: [The Crab's Strength]}
  B: {play: [Foe], hand: [Block Supply Lines]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: The Crab's Strength
  - {by: B, play: Block Supply Lines, refused: true}
  - check: {Hero: {at: 1}}
---
name: "The Phoenix's Strength: it cannot be played without a Spell to attach"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, keywords: [Shugenja], clan: Phoenix}
  Foe: {type: personality, force: 2}
given:
  A: {play: [Mage], hand: [The Phoenix's Strength]}
  B: {play: [Foe]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Foe]}}
  - {play: The Phoenix's Strength, refused: true}
then:
  The Phoenix's Strength: {zone: hand}
