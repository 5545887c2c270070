name: "Rapid Deployment: two defending units arrive straightened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, keywords: [Samurai]}
  Thug: {type: personality, force: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero]}
  B: {play: [Foe, {card: Thug, bowed: true}, {card: Giant, bowed: true}], hand: [Rapid Deployment]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Rapid Deployment, targets: [Thug, Giant]}
  - check: {Thug: {at: 1, bowed: false}, Giant: {at: 1, bowed: false}}
---
name: "Rapid Deployment: attacking units arrive as they are"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Squire: {type: personality, force: 1}
given:
  A: {play: [Hero, {card: Friend, bowed: true}, Squire], hand: [Rapid Deployment]}
when:
  - attack: {1: [Hero]}
  - {play: Rapid Deployment, at: 1, targets: [Friend, Squire]}
  - check: {Friend: {at: 1, bowed: true}, Squire: {at: 1}}
---
name: "Refugees: an absent Defender sends an attacker home, who may hire a Follower"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hero, {card: Friend, attached: [Levy]}]}
  B: {hand: [Refugees]}
when:
  - attack: {1: [Hero, Friend]}
  - {by: B, play: Refugees, at: 1, targets: [Friend], refused: true}
  - {by: B, play: Refugees, at: 1, targets: [Hero]}
  - choose: true
  - check: {Hero: {at: home, bowed: true, attached: [{force: 1, keywords: [Ashigaru]}]}, A.stronghold: {bowed: true}}
---
name: "Refugees: the Attacker needs a unit at the battlefield"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Refugees]}
  B: {play: [Foe]}
when:
  - attack: {2: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Refugees, at: 1, refused: true}
  - check: {Foe: {at: 1}}
---
name: "Reinforce the Gates: it cancels an action taken ahead of the Defender"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Deathly Aura, Shout of Defiance]}
  B: {play: [Foe], hand: [Reinforce the Gates]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Deathly Aura, respond: true}
  - play: Shout of Defiance
  - {by: B, play: Reinforce the Gates, ability: 1, respond: true}
  - check: {Hero: {force: 3}, Shout of Defiance: {zone: discard}}
---
name: "Reinforce the Gates: it is too late once the Defender has passed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Shout of Defiance]}
  B: {play: [Foe], hand: [Reinforce the Gates]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Shout of Defiance
  - {by: B, play: Reinforce the Gates, ability: 1, respond: true, refused: true}
  - check: {Hero: {force: 5}}
---
name: "Reinforce the Gates: an unopposed attacker is sent to meet the defenders"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero]}
  B: {play: [Giant], hand: [Reinforce the Gates]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {3: [Giant]}}
  - {by: B, play: Reinforce the Gates, ability: 2, at: 1}
  - check: {Hero: {at: 3}}
then:
  Hero: {dead: true}
---
name: "Resumed Hostilities: an enemy loses an ability, and the drawn card can be played at once"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Resumed Hostilities], fate: [Shout of Defiance]}
  B: {play: [Tsuruchi Mochisa]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Tsuruchi Mochisa]}}
  - play: Resumed Hostilities
  - play: Shout of Defiance
  - {by: B, use: Tsuruchi Mochisa, refused: true}
  - check: {Hero: {force: 5}}
---
name: "Resumed Hostilities: against an enemy with no abilities it only draws"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Resumed Hostilities]}
  B: {play: [Foe], hand: [Block Supply Lines]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Resumed Hostilities
  - {by: B, play: Block Supply Lines}
  - check: {A: {hand: 1}, Hero: {at: home}}
---
name: "Rout: a unit goes home, and loses the attachment that you choose"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [Rout]}
  B: {play: [{card: Foe, attached: [Levy, Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Rout, targets: [Foe]}
  - choose: Guard
  - check: {Foe: {at: home, bowed: false, attached: [Levy]}}
---
name: "Shout of Challenge: after a Heroic action it calls a unit from home, straightened and stronger"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, {card: Friend, bowed: true}], hand: [Shout of Challenge, Shout of Defiance]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Shout of Challenge, targets: [Friend], refused: true}
  - play: Shout of Defiance
  - {play: Shout of Challenge, targets: [Friend]}
  - check: {Friend: {at: 1, bowed: false, force: 3}}
---
name: "Stay Your Blade: an opposed Samurai goes home bowed for three cards"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Stay Your Blade]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Stay Your Blade
  - check: {Hero: {at: home, bowed: true}, A: {hand: 3}}
---
name: "Stay Your Blade: an unopposed Samurai cannot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Stay Your Blade]}
when:
  - attack: {1: [Hero]}
  - {play: Stay Your Blade, at: 1, refused: true}
then:
  A: {hand: 1}
---
name: "The Height of Courage: it negates one action's movement, and not the next"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [The Height of Courage]}
  B: {play: [Foe], hand: [Block Supply Lines, Rout]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Block Supply Lines}
  - {play: The Height of Courage, ability: 1, respond: true}
  - check: {Hero: {at: 1, bowed: false}}
  - {by: B, play: Rout, targets: [Hero]}
  - check: {Hero: {at: home}}
---
name: "The Height of Courage: a Personality and each of his Followers gain 1 Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 3}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Hero, attached: [Levy, Guard, Charm]}], hand: [The Height of Courage]}
when:
  - attack: {1: [Hero]}
  - {play: The Height of Courage, ability: 2, at: 1}
  - check: {Hero: {force: 5}, Levy: {force: 2}, Guard: {force: 4}}
---
name: "The Lion's Strength: an enemy is brought straightened, and a comrade as he is"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Lion}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A:
    play: [Hero, {card: Friend, bowed: true}]
    hand: [{card: The Lion's Strength, as: one}, {card: The Lion's Strength, as: two}]
  B: {play: [Foe, {card: Thug, bowed: true}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: one, targets: [Thug]}
  - {play: two, targets: [Friend]}
  - check: {Thug: {at: 1, bowed: false}, Friend: {at: 1, bowed: true}}
---
name: "Unwavering Assault: a Samurai comes from home to an empty side, his unit straightened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hero]}
  B: {play: [{card: Giant, bowed: true, attached: [{card: Levy, bowed: true}]}], hand: [Unwavering Assault]}
when:
  - attack: {1: [Hero]}
  - {by: B, play: Unwavering Assault, at: 1}
then:
  Levy: {bowed: false}
  Hero: {dead: true}
