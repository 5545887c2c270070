name: "Akuma no Oni - exp2: it costs 15 Honor and the rightmost province"
game: l5r
cards:
  Mine: {type: holding, gold: 2}
  Shrine: {type: holding, keywords: [Temple]}
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, provinces: [Akuma no Oni - exp2, Shrine, Mine]}
when:
  - recruit: Akuma no Oni - exp2
then:
  A: {honor: -15, provinces: 2}
  Mine: {zone: discard}
---
name: "Akuma no Oni - exp2: in the Action Phase it neither bows nor is targeted"
game: l5r
given:
  A: {play: [Akuma no Oni - exp2]}
  B: {play: [Chuda Rintaro]}
when:
  - {by: B, effect: [{bow: Akuma no Oni - exp2}]}
  - {by: B, use: Chuda Rintaro, targets: [Akuma no Oni - exp2], refused: true}
then:
  Akuma no Oni - exp2: {bowed: false}
---
name: "Akuma no Oni - exp2: once per game it takes a second province"
game: l5r
given:
  A: {play: [Akuma no Oni - exp2]}
when:
  - attack: {1: [Akuma no Oni - exp2]}
  - choose: B.province2
  - {until: action, turn: B}
  - check: {B: {provinces: 2}}
  - {until: action, turn: A}
  - attack: {1: [Akuma no Oni - exp2]}
then:
  B: {provinces: 1}
---
name: "Kiyomi: she earns Honor when anyone takes the Favor"
game: l5r
given:
  A: {play: [Kiyomi]}
when:
  - effect: [{take_favor: B}]
  - {use: Kiyomi, respond: true}
then:
  A: {honor: 1}
  Kiyomi: {bowed: true}
---
name: "Kobushi: recruiting costs 4 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Kobushi]}
when:
  - recruit: Kobushi
then:
  Kobushi: {zone: play}
  A: {honor: 6}
---
name: "Kobushi: he throws a Goblin at the enemy"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Brute: {type: personality, force: 5, chi: 2}
  Gobbo: {type: personality, force: 2, chi: 1, gold_cost: 9, keywords: [Goblin]}
given:
  A: {play: [Kobushi, Gobbo, Ally]}
  B: {play: [Brute]}
when:
  - attack: {1: [Kobushi, Gobbo, Ally]}
  - {by: B, defend: {1: [Brute]}}
  - {use: Kobushi, performer: Ally, refused: true}
  - {use: Kobushi, performer: Gobbo}
  - check: {Gobbo: {dead: true}, Brute: {dead: true}}
---
name: "Kodomo: she scouts without bowing"
game: l5r
given:
  A: {play: [Kodomo], hand: [Border Skirmish]}
when:
  - {play: Border Skirmish, targets: [B.province1]}
  - {use: Kodomo, respond: true}
then:
  Kodomo: {bowed: false}
  Border Skirmish: {zone: discard}
---
name: "Kodomo: she can scout while bowed, once in a turn"
game: l5r
given:
  A: {play: [{card: Kodomo, bowed: true}], hand: [{card: Border Skirmish, as: first}, {card: Border Skirmish, as: second}]}
when:
  - {play: first, targets: [B.province1]}
  - {use: Kodomo, respond: true}
  - {play: second, targets: [B.province2], refused: true}
then:
  A: {hand: 1}
---
name: "Kyoso no Oni: it costs 3 Honor and a Holding"
game: l5r
cards:
  Shrine: {type: holding, keywords: [Temple]}
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, play: [Shrine], provinces: [Kyoso no Oni]}
when:
  - recruit: Kyoso no Oni
then:
  A: {honor: -3}
  Shrine: {zone: discard}
---
name: "Kyoso no Oni: it carries nothing, and shoots with strength 7"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Kyoso no Oni], hand: [Sword, Levy]}
  B: {play: [{card: Giant, modify: {force: -1}}]}
when:
  - {play: Sword, refused: true}
  - {play: Levy, refused: true}
  - attack: {1: [Kyoso no Oni]}
  - {by: B, defend: {1: [Giant]}}
  - use: Kyoso no Oni
  - check: {Giant: {dead: true}}
---
name: "Kyoso no Oni - exp3: a sacrifice on arrival destroys someone who costs no more"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Gobbo: {type: personality, force: 2, chi: 1, gold_cost: 9, keywords: [Goblin]}
given:
  phase: dynasty
  A: {stronghold: {gold: 20}, play: [Gobbo], provinces: [Kyoso no Oni - exp3]}
  B: {play: [Giant]}
when:
  - recruit: Kyoso no Oni - exp3
  - choose: Gobbo
  - choose: Giant
then:
  A: {honor: -8}
  Gobbo: {dead: true}
  Giant: {dead: true}
---
name: "Kyoso no Oni - exp3: a Ring is destroyed together with a Shadowlands Personality"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
  Band: {type: ring}
given:
  A: {play: [Kyoso no Oni - exp3, Ogre, Ally]}
  B: {play: [Band]}
when:
  - {use: Kyoso no Oni - exp3, targets: [Band, Ally], refused: true}
  - {use: Kyoso no Oni - exp3, targets: [Band, Ogre]}
then:
  Band: {zone: discard}
  Ogre: {dead: true}
---
name: "Obsidian Dragon: the honorable are weak before it, but keep 1 Chi, and the Unique are spared"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Obsidian Dragon], hand: [Sword]}
  B: {play: [Giant, Akodo Ryozo]}
when:
  - {play: Sword, refused: true}
  - attack: {1: [Obsidian Dragon]}
  - {by: B, defend: {1: [Giant, Akodo Ryozo]}}
  - check: {Giant: {force: 4, chi: 1}, Akodo Ryozo: {force: 3, chi: 4}}
---
name: "Omoni - exp2: recruiting costs 5 Honor"
game: l5r
given:
  phase: dynasty
  A: {honor: 10, stronghold: {gold: 20, clan: Spider}, provinces: [Omoni - exp2]}
when:
  - recruit: Omoni - exp2
then:
  Omoni - exp2: {zone: play}
  A: {honor: 5}
---
name: "Omoni - exp2: he bows weak Followers, and trades one Goblin for another at his side"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Gobbo: {type: personality, force: 2, chi: 1, gold_cost: 9, keywords: [Goblin]}
  Levy: {type: follower, force: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Omoni - exp2, Pokku], discard: [Gobbo]}
  B: {play: [{card: Foe, attached: [Levy, Guards]}]}
when:
  - attack: {1: [Omoni - exp2]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Omoni - exp2, ability: 1}
  - {use: Omoni - exp2, ability: 2}
  - choose: Pokku
  - check: {Levy: {bowed: true}, Guards: {bowed: false}, Gobbo: {zone: play, at: 1}, Pokku: {dead: true}}
---
name: "Omoni - exp2: if he gives up himself, the Goblin arrives where he stood"
game: l5r
cards:
  Hero: {type: personality, force: 3}
given:
  A: {play: [Omoni - exp2, Hero], discard: [Pokku]}
when:
  - attack: {1: [Omoni - exp2, Hero]}
  - {use: Omoni - exp2, ability: 2, at: 1}
  - check: {Pokku: {zone: play, at: 1}}
---
name: "Otomo Ouga: his seppuku cuts a loss that involved another Personality"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Otomo Ouga, Ally]}
when:
  - {by: B, effect: [{lose_honor: 5, player: A}], targets: [Ally]}
  - {by: A, use: Otomo Ouga, respond: true}
then:
  A: {honor: -1}
  Otomo Ouga: {dead: true}
---
name: "Otomo Ouga: he cannot answer a loss that involved nobody"
game: l5r
given:
  A: {play: [Otomo Ouga]}
when:
  - {by: B, effect: [{lose_honor: 5, player: A}]}
  - {by: A, use: Otomo Ouga, refused: true, respond: true}
then:
  A: {honor: -5}
---
name: "Otomo Ouga: he dies honorable to cut the loss from a curse that another performed"
game: l5r
cards:
  Mage: {type: personality, keywords: [Shugenja], personal_honor: 1}
  Foe: {type: personality}
given:
  A: {play: [{card: Otomo Ouga, dishonorable: true}, Mage], hand: [Hateful Curse]}
  B: {play: [Foe]}
when:
  - {play: Hateful Curse, targets: [Foe]}
  - {use: Otomo Ouga, respond: true}
then:
  A: {honor: -1}
  Otomo Ouga: {dead: true, dishonorable: false}
