name: "Badge of Authority: it comes cheaply to a Personality whom politics has dishonored"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {stronghold: {gold: 1}, play: [Hero], hand: [Badge of Authority]}
  B: {play: [{card: Foe, attached: [Court Invitation]}]}
when:
  - {by: B, use: Court Invitation, targets: [Hero]}
  - {play: Badge of Authority, ability: 1, respond: true}
then:
  Hero: {attached: [Badge of Authority], dishonorable: false, personal_honor: 3}
---
name: "Badge of Authority: enemy Battle actions cannot reach its bearer at home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Squire: {type: personality, force: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, {card: Friend, attached: [Badge of Authority]}, Squire]}
  B: {play: [{card: Foe, attached: [Chuda Hankyu]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: Chuda Hankyu, targets: [Friend], refused: true}
  - {by: B, use: Chuda Hankyu, targets: [Squire]}
  - check: {Squire: {dead: true}}
---
name: "Blade of Guile: it rehonors, then keeps its bearer honorable at 0 Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Blade of Guile]}
when:
  - play: Blade of Guile
  - {use: Blade of Guile, respond: true}
  - {by: B, effect: [{dishonor: Hero}]}
then:
  Hero: {dishonorable: false, personal_honor: 0}
---
name: "Blade of Hubris: it rewards a turn of fighting, and punishes a turn at home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Blade of Hubris]}]}
when:
  - attack: {1: [Hero]}
  - {until: action, turn: B}
  - check: {A: {honor: 1}, Hero: {force: 6}}
  - {until: action, turn: A}
  - {until: action, turn: B}
then:
  A: {honor: 0}
  Hero: {force: 6}
---
name: "Blessed Tessen: it is free for a Courtier, and earns 2 Honor when an enemy targets him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Courtier]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {stronghold: {gold: 0}, play: [Hero, Friend], hand: [Blessed Tessen]}
  B: {play: [{card: Foe, attached: [Court Invitation]}]}
when:
  - {play: Blessed Tessen, targets: [Hero], refused: true}
  - {play: Blessed Tessen, targets: [Friend]}
  - {by: B, use: Court Invitation, targets: [Friend]}
  - {use: Blessed Tessen, respond: true}
  - choose: true
then:
  A: {honor: 2}
  Blessed Tessen: {bowed: true}
---
name: "Brand of Cowardice: both go home, and the enemy is dishonored"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Magistrate]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero, Friend], hand: [Brand of Cowardice]}
  B: {play: [Giant]}
when:
  - {play: Brand of Cowardice, targets: [Hero], refused: true}
  - {play: Brand of Cowardice, targets: [Friend]}
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Giant]}}
  - use: Brand of Cowardice
  - check: {A: {honor: -2}, Friend: {at: home}, Giant: {at: home, dishonorable: true}}
---
name: "Ceremonial Armor: it is cheaper for a costly Personality, and blunts shots at his unit"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, gold_cost: 9}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {stronghold: {gold: 3}, play: [Hero, {card: Friend, attached: [Levy]}], hand: [Ceremonial Armor]}
  B: {play: [{card: Foe, attached: [Goblin Chuckers]}]}
when:
  - {play: Ceremonial Armor, targets: [Hero], refused: true}
  - {play: Ceremonial Armor, targets: [Friend]}
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: Goblin Chuckers}
  - check: {Levy: {zone: play}, Friend: {force: 5}}
---
name: "Chuda Hankyu: it kills at home, for dishonor and 3 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Chuda Hankyu]}]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Hero]}
  - {use: Chuda Hankyu, at: 1, targets: [Giant], refused: true}
  - {use: Chuda Hankyu, at: 1, targets: [Foe]}
then:
  Foe: {dead: true}
  Hero: {dishonorable: true, attached: []}
  A: {honor: -3}
---
name: "Court Invitation: a guest who bows earns the host 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A: {play: [{card: Hero, attached: [Court Invitation]}]}
  B: {play: [Foe, {card: Thug, bowed: true}]}
when:
  - {use: Court Invitation, targets: [Thug], refused: true}
  - {use: Court Invitation, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: true, dishonorable: false}
  A: {honor: 2}
  Court Invitation: {zone: discard}
---
name: "Court Invitation: a guest who declines is dishonored"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Court Invitation]}]}
  B: {play: [Foe]}
when:
  - {use: Court Invitation, targets: [Foe]}
then:
  Foe: {bowed: false, dishonorable: true}
  A: {honor: 0}
---
name: "Customized Armor: it holds Chi at 4, blunts a shot, and rehonors in battle"
game: l5r
cards:
  Squire: {type: personality, force: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Squire, dishonorable: true, attached: [Customized Armor]}]}
  B: {play: [{card: Foe, attached: [Ashigaru Conscripts]}]}
when:
  - attack: {1: [Squire]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: Ashigaru Conscripts, ability: 1}
  - use: Customized Armor
  - check: {Squire: {zone: play, chi: 4, dishonorable: false}}
---
name: "Daruma: a Crab gets it for 2 Gold"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, clan: Crab}
given:
  A: {stronghold: {gold: 2}, play: [Hero, Friend], hand: [Daruma]}
when:
  - {play: Daruma, targets: [Hero], refused: true}
  - {play: Daruma, targets: [Friend]}
then:
  Friend: {force: 5}
---
name: "Emerald Champion's Mempo: it is free for the Champion, and brings him straightened to face an enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Emerald Champion]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  turn: B
  A: {stronghold: {gold: 0}, play: [{card: Hero, bowed: true}], hand: [Emerald Champion's Mempo]}
  B: {play: [Foe]}
when:
  - {until: action, turn: A}
  - {by: A, play: Emerald Champion's Mempo}
  - effect: [{bow: Hero}]
  - {until: action, turn: B}
  - {by: B, attack: {2: [Foe]}}
  - {by: A, use: Emerald Champion's Mempo, at: 1, refused: true}
  - {by: A, use: Emerald Champion's Mempo, at: 2}
  - check: {Hero: {at: 2, bowed: false}, Emerald Champion's Mempo: {bowed: true}}
---
name: "Fan of Command: its bearer can use Tactical Advantage"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [{card: Hero, attached: [Fan of Command]}], hand: [Scrap]}
when:
  - attack: {1: [Hero]}
  - {use: Hero, ability: tactical, at: 1}
  - check: {Hero: {force: 6, keywords: [Tactician]}}
---
name: "Hachiwari: once focused, it attaches free to the surviving duelist"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Hachiwari]}
  B: {play: [Foe]}
when:
  - effect: [{duel: [Foe, Hero]}]
  - focus: Hachiwari
  - {by: B, strike: true}
  - choose: Hero
then:
  Hero: {attached: [Hachiwari]}
  A.stronghold: {bowed: false}
---
name: "Hachiwari: if the duelist dies, it goes to another Personality"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 9, personal_honor: 3}
given:
  A: {play: [Hero, Friend], hand: [Hachiwari]}
  B: {play: [Giant], hand: [Warrior Challenge]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, play: Warrior Challenge}
  - focus: Hachiwari
  - {by: B, strike: true}
  - choose: Friend
then:
  Hero: {dead: true}
  Friend: {attached: [Hachiwari]}
---
name: "Ide Jiao's Hat: its bearer takes dishonor to dishonor and bow an enemy with no attachments"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Hero, attached: [Ide Jiao's Hat]}]}
  B: {play: [Giant, {card: Foe, attached: [Charm]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Ide Jiao's Hat, targets: [Foe], refused: true}
  - {use: Ide Jiao's Hat, targets: [Giant]}
  - check: {Hero: {dishonorable: true, keywords: [Magistrate]}, Giant: {dishonorable: true, bowed: true}}
---
name: "Blessed Tessen: a bearer whom the action dishonors was honorable when he performed, so the gain stands"
game: l5r
cards:
  Hero: {type: personality, personal_honor: 2}
given:
  turn: B
  A: {play: [{card: Hero, attached: [Blessed Tessen]}]}
  B: {play: [Tsuruchi Onaka]}
when:
  - {use: Tsuruchi Onaka, targets: [Hero]}
  - {by: A, use: Blessed Tessen, respond: true}
then:
  Hero: {dishonorable: true}
  A: {honor: 2}
---
name: "Blessed Tessen: a dishonorable bearer is rehonored in place of the gain"
game: l5r
cards:
  Hero: {type: personality, personal_honor: 2}
given:
  turn: B
  A: {play: [{card: Hero, dishonorable: true, attached: [Blessed Tessen]}]}
  B: {play: [Kitsuki Ryushi]}
when:
  - {use: Kitsuki Ryushi}
  - {by: A, use: Blessed Tessen, respond: true}
then:
  Hero: {dishonorable: false, bowed: true}
  A: {honor: 0}
---
name: "Court Invitation: a dishonorable bearer performs it, and is rehonored in place of the gain"
game: l5r
cards:
  Hero: {type: personality, personal_honor: 2}
  Foe: {type: personality, personal_honor: 1}
given:
  A: {play: [{card: Hero, dishonorable: true, attached: [Court Invitation]}]}
  B: {play: [Foe]}
when:
  - {use: Court Invitation, targets: [Foe]}
  - {by: B, choose: true}
then:
  Hero: {dishonorable: false}
  Foe: {bowed: true}
  A: {honor: 0}
---
name: "Chuda Hankyu: its bearer may commit seppuku to cut the loss, although the Item is gone"
game: l5r
cards:
  Hero: {type: personality, force: 3, personal_honor: 2}
  Foe: {type: personality, force: 2}
given:
  A: {play: [{card: Hero, attached: [Chuda Hankyu]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {use: Chuda Hankyu, targets: [Foe]}
  - seppuku: Hero
then:
  Hero: {dead: true, dishonorable: false}
  Foe: {dead: true}
  A: {honor: -1}
---
name: "Blade of Guile: its bearer cannot pay a cost of being dishonored"
game: l5r
cards:
  Hero: {type: personality, personal_honor: 3}
  Foe: {type: personality, personal_honor: 2}
given:
  A: {play: [{card: Hero, attached: [Blade of Guile, Ide Jiao's Hat]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Ide Jiao's Hat, refused: true}
then:
  Foe: {dishonorable: false}
