name: "A Soldier's Spirit: a Dragon Samurai is rehonored, strengthened and earns 3 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [A Soldier's Spirit], stronghold: {clan: Dragon}}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: A Soldier's Spirit
  - check: {Hero: {dishonorable: false, force: 5}, A: {honor: 3}}
then:
  Foe: {dead: true}
---
name: "A Soldier's Spirit: he must be opposed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [A Soldier's Spirit]}
when:
  - attack: {1: [Hero]}
  - {play: A Soldier's Spirit, refused: true}
then:
  Hero: {force: 3}
---
name: "Arrival of the Obsidian Champion: the change lasts, and he frightens weak Followers"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
  Levy: {type: follower, force: 1}
  Guard: {type: follower, force: 5}
given:
  A: {play: [Giant, Hero], hand: [Arrival of the Obsidian Champion]}
  B: {play: [{card: Foe, attached: [Levy, Guard]}]}
when:
  - {play: Arrival of the Obsidian Champion, performer: Hero, refused: true}
  - play: Arrival of the Obsidian Champion
  - {until: action, turn: B}
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {1: [Giant]}}
  - {by: A, use: Giant, targets: [Foe]}
  - check: {Giant: {force: 10, chi: 2, dishonorable: true, keywords: [Shadowlands]}, Levy: {bowed: true}, Guard: {bowed: false}, A: {honor: -3}}
---
name: "Coward!: a Personality who stays home is shamed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: ["Coward!"]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Hero]}
  - {play: "Coward!", targets: [Foe]}
  - {by: B, choose: false}
  - choose: true
then:
  Foe: {bowed: false, dishonorable: true}
  B: {honor: -2}
  A: {hand: 2}
---
name: "Coward!: he may come and fight instead"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: ["Coward!"]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Hero]}
  - {play: "Coward!", targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {dishonorable: false}
  Hero: {dead: true}
  A: {hand: 0}
---
name: "Death Poem: honorable attackers gain Force, and the fallen die honorable"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero, {card: Ally, dishonorable: true}], hand: [Death Poem]}
  B: {play: [Giant]}
when:
  - play: Death Poem
  - attack: {1: [Hero, Ally]}
  - {by: B, defend: {1: [Giant]}}
  - check: {Hero: {force: 4}, Ally: {force: 2}, Giant: {force: 9}}
then:
  Ally: {dead: true, dishonorable: false}
  A: {honor: 0}
---
name: "Desperate Gambit: both die when they assign against each other"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hero], hand: [Desperate Gambit]}
  B: {play: [Foe, Giant]}
when:
  - {play: Desperate Gambit, targets: [Giant], refused: true}
  - {play: Desperate Gambit, targets: [Foe]}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
then:
  Hero: {dead: true, dishonorable: true}
  Foe: {dead: true}
  A: {honor: -2}
  B: {honor: 0}
---
name: "Doomed Intentions: a Personality dishonored by his own side is destroyed"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [Doomed Intentions]}
  B: {play: [Foe]}
when:
  - {by: B, effect: [{dishonor: Foe}]}
  - {play: Doomed Intentions, respond: true}
then:
  Foe: {dead: true}
---
name: "Doomed Intentions: a bowed defender arrives, straightens and acts at once"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [{card: Bayushi Maemi, bowed: true}], hand: [Doomed Intentions]}
  B: {play: [Foe]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, play: Doomed Intentions, targets: [Bayushi Maemi]}
  - {by: A, use: Bayushi Maemi, targets: [Foe]}
then:
  Foe: {dead: true}
  cites: [ACT-9]
---
name: "Draw Your Blade: it bows a card without attachments"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hero], hand: [Draw Your Blade]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Draw Your Blade, targets: [Foe], ability: 1, refused: true}
  - {play: Draw Your Blade, targets: [Levy], ability: 1}
  - check: {Levy: {bowed: true}, Hero: {dishonorable: false}}
---
name: "Draw Your Blade: dishonor pays for bowing any card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hero], hand: [Draw Your Blade]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Draw Your Blade, targets: [Foe], ability: 2}
  - check: {Foe: {bowed: true}, Hero: {dishonorable: true}}
---
name: "Forest Cleansing: a dishonorable Personality bows and a province lies open"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Ally], hand: [Forest Cleansing]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {play: Forest Cleansing, targets: [Foe, B.province1]}
  - attack: {1: [Ally]}
then:
  Foe: {bowed: true}
  B: {provinces: 3}
---
name: "Frenzy: a Crab gains 3 Force and loses his Followers as the turn ends"
game: l5r
cards:
  Crab: {type: personality, force: 5, chi: 3, personal_honor: 1, clan: Crab}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Crab, attached: [Levy]}], hand: [Frenzy]}
when:
  - attack: {1: [Crab]}
  - play: Frenzy
  - check: {Crab: {force: 8, dishonorable: true, attached: 1}}
  - {until: action, turn: B}
then:
  Crab: {attached: 0}
  A: {honor: -2}
---
name: "Kanshi: a player who persists is disgraced"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Hero], hand: [Kanshi]}
  B: {play: [Foe], honor: 5}
when:
  - {by: B, lobby: Foe}
  - {by: A, play: Kanshi, respond: true}
  - {by: B, choose: false}
then:
  Hero: {dead: true}
  Foe: {dishonorable: true}
  B: {honor: 0, favor: true}
---
name: "Kanshi: he may give up the action's effects instead"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Hero], hand: [Kanshi]}
  B: {play: [Foe], honor: 5}
when:
  - {by: B, lobby: Foe}
  - {by: A, play: Kanshi, respond: true}
  - {by: B, choose: true}
then:
  Hero: {dead: true}
  Foe: {dishonorable: false, bowed: true}
  B: {honor: 5, favor: false}
---
name: "Kanshi: a dishonorable protester dies honorable, and a Lobby that goes ahead dishonors its performer"
game: l5r
cards:
  Protester: {type: personality, force: 1, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 2, personal_honor: 2}
given:
  A: {play: [Envoy], honor: 5}
  B: {play: [{card: Protester, dishonorable: true}], hand: [Kanshi]}
when:
  - {lobby: Envoy}
  - {by: B, play: Kanshi, respond: true}
then:
  Protester: {zone: discard, dishonorable: false}
  Envoy: {dishonorable: true}
  A: {favor: true, honor: 0}
  B: {honor: 0}
---
name: "Odori Dance: it clears the tokens of an Artisan and a Samurai"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Dancer: {type: personality, force: 0, chi: 2, personal_honor: 2, keywords: [Artisan]}
given:
  A: {play: [{card: Dancer, tokens: {+1F Oath: 1}}], hand: [Odori Dance]}
  B: {play: [{card: Foe, tokens: {+1F Oath: 2}}]}
when:
  - {play: Odori Dance, targets: [Foe], ability: 1}
then:
  Dancer: {force: 0, bowed: false}
  Foe: {force: 4}
---
name: "Odori Dance: an Artisan bows to rehonor a Samurai"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Dancer: {type: personality, force: 0, chi: 2, personal_honor: 2, keywords: [Artisan]}
given:
  A: {play: [Dancer, {card: Hero, dishonorable: true}], hand: [Odori Dance]}
when:
  - {play: Odori Dance, targets: [Hero]}
then:
  Hero: {dishonorable: false}
  Dancer: {bowed: true}
---
name: "Onnotangu's Memory: a dishonorable fighter bows and costs 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Onnotangu's Memory]}
  B: {play: [{card: Foe, dishonorable: true}, Rival]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Rival]}}
  - {play: Onnotangu's Memory, targets: [Rival], refused: true}
  - {play: Onnotangu's Memory, targets: [Foe]}
  - check: {Foe: {bowed: true}, B: {honor: -2}}
