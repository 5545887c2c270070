name: "Block Supply Lines: an attacking unit goes home bowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, attached: [Levy]}]}
  B: {play: [Foe], hand: [Block Supply Lines]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Block Supply Lines, targets: [Foe], refused: true}
  - {by: B, play: Block Supply Lines, targets: [Hero]}
  - check: {Hero: {at: home, bowed: true}, Levy: {bowed: true}}
---
name: "Countermove: a Tactician and an enemy both come from home, straightened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Tactician]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, bowed: true}, Friend], hand: [Countermove]}
  B: {play: [{card: Foe, bowed: true, attached: [{card: Levy, bowed: true}]}]}
when:
  - attack: {2: [Friend]}
  - {play: Countermove, at: 1}
  - check: {Hero: {at: 1, bowed: false}, Foe: {at: 1, bowed: false}, Levy: {bowed: false}}
---
name: "False Alliance: the Attacker is no ally"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [False Alliance]}
when:
  - attack: {1: [Hero]}
  - {play: False Alliance, at: 1, refused: true}
then:
  A: {honor: 0}
---
name: "Furious Assault: an enemy who flees goes home bowed, and cannot come back"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Furious Assault]}
  B: {play: [Giant], hand: [Unwavering Assault]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Furious Assault
  - {by: B, choose: true}
  - check: {Hero: {bowed: true}, A: {honor: -2}, Giant: {at: home, bowed: true}}
  - {by: B, play: Unwavering Assault}
  - check: {Giant: {at: home}}
then:
  Giant: {zone: play}
---
name: "Furious Assault: a Berserker need not bow, and an enemy who stays dies before resolution"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Berserker]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Furious Assault]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Furious Assault
  - check: {Hero: {bowed: false}, Giant: {zone: play}}
then:
  Giant: {dead: true}
  Hero: {zone: play}
  A: {honor: -2}
---
name: "Justly Earned Victory: it sends home a stronger enemy only if he has fewer attachments"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 6, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Levy: {type: follower, force: 1}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Hero, attached: [Levy]}], hand: [Justly Earned Victory]}
  B: {play: [Giant, {card: Foe, attached: [Charm]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {play: Justly Earned Victory, ability: 1, targets: [Foe], refused: true}
  - {play: Justly Earned Victory, ability: 1, targets: [Giant]}
  - check: {Giant: {at: home}}
---
name: "Justly Earned Victory: it negates the bonuses and penalties so far, but not later ones"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Hero, attached: [Charm]}], hand: [Justly Earned Victory, Shout of Defiance]}
  B: {play: [{card: Foe, attached: [Daidoji Gunso]}], hand: [Immobile Stance]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Immobile Stance}
  - {by: B, use: Daidoji Gunso, targets: [Hero]}
  - check: {Hero: {force: 2}, Foe: {force: 7}}
  - {play: Justly Earned Victory, ability: 2}
  - check: {Hero: {force: 4}, Foe: {force: 2}}
  - play: Shout of Defiance
  - check: {Hero: {force: 6}}
---
name: "Knife in the Darkness: both go home bowed, even against Courage"
game: l5r
cards:
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Ninja]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Friend], hand: [Knife in the Darkness]}
  B: {play: [Giant], hand: [Courage]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, play: Courage, ability: 1}
  - play: Knife in the Darkness
  - check: {Friend: {at: home, bowed: true}, Giant: {at: home, bowed: true}}
---
name: "Ordered Retreat: one unit straightens for each that went home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Squire: {type: personality, force: 1}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Levy: {type: follower, force: 1}
given:
  A:
    play: [Hero, Friend, {card: Squire, bowed: true, attached: [{card: Levy, bowed: true}]}, {card: Mage, bowed: true}]
    hand: [Ordered Retreat]
when:
  - attack: {1: [Hero, Friend]}
  - {play: Ordered Retreat, at: 1, targets: [Hero]}
  - choose: Squire
  - check: {Hero: {at: home}, Friend: {at: 1}, Squire: {bowed: false}, Levy: {bowed: false}, Mage: {bowed: true}}
