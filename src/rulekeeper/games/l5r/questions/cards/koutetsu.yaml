name: "Koutetsu Chikara: a Unicorn sends a smaller unit home bowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Unicorn}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero, Friend], hand: [Koutetsu Chikara]}
  B: {play: [Giant, {card: Foe, attached: [Guard]}]}
when:
  - {play: Koutetsu Chikara, targets: [Friend], refused: true}
  - {play: Koutetsu Chikara, targets: [Hero]}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Koutetsu Chikara, targets: [Giant], refused: true}
  - {use: Koutetsu Chikara, targets: [Foe]}
  - check: {Hero: {chi: 5}, Foe: {at: home, bowed: true}, Guard: {bowed: true}}
---
name: "Koutetsu Iyoku: a bowed Spider straightens to take all of an enemy's Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Spider}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Koutetsu Iyoku]}
  B: {play: [Giant]}
when:
  - play: Koutetsu Iyoku
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Koutetsu Iyoku, refused: true}
  - effect: [{bow: Hero}]
  - use: Koutetsu Iyoku
  - check: {Hero: {bowed: false, chi: 5}, Giant: {force: 0}}
---
name: "Koutetsu Kabe: a Crab bows a smaller unit"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [Koutetsu Kabe]}
  B: {play: [Giant, {card: Foe, attached: [Guard]}]}
when:
  - play: Koutetsu Kabe
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Koutetsu Kabe, targets: [Giant], refused: true}
  - {use: Koutetsu Kabe, targets: [Foe]}
  - check: {Foe: {at: 1, bowed: true}, Guard: {bowed: true}}
---
name: "Koutetsu Kyuui: it pays 3 Gold for a Spell, and for nothing else"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja], clan: Phoenix}
given:
  A: {play: [Mage], hand: [Koutetsu Kyuui, The Kami's Blessing, Fan of Command]}
when:
  - play: Koutetsu Kyuui
  - {play: Fan of Command, refused: true}
  - play: The Kami's Blessing
then:
  Koutetsu Kyuui: {bowed: true}
  The Kami's Blessing: {zone: play}
---
name: "Koutetsu Kyuui: defending earns 2 Honor, and attacking none"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Koutetsu Kyuui]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {until: action, turn: B}
  - check: {A: {honor: 0}}
  - effect: [{straighten: Hero}]
  - {by: B, attack: {1: [Foe]}}
  - {by: A, defend: {2: [Hero]}}
then:
  A: {honor: 2}
---
name: "Koutetsu Meiyo: it earns a Crane's Personal Honor, and bows for the Favor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crane}
given:
  A: {play: [Hero], hand: [Koutetsu Meiyo]}
  B: {honor: 10}
when:
  - play: Koutetsu Meiyo
  - use: Koutetsu Meiyo
then:
  A: {honor: 2, favor: true}
  Koutetsu Meiyo: {bowed: true}
  Hero: {chi: 5}
---
name: "Koutetsu Mukei: a Dragon grows by winning a duel, and it straightens a Ring"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Dragon}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, {card: Ring of Air, bowed: true}], hand: [Koutetsu Mukei]}
  B: {play: [Foe]}
when:
  - play: Koutetsu Mukei
  - use: Koutetsu Mukei
  - effect: [{duel: [Hero, Foe]}]
  - {by: B, strike: true}
then:
  Hero: {force: 7}
  Ring of Air: {bowed: false}
  Koutetsu Mukei: {bowed: true}
---
name: "Koutetsu Sessou: a Lion calls a defender out of his home, and earns 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Lion}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Koutetsu Sessou]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - {play: Koutetsu Sessou, targets: [Hero]}
  - attack: {1: [Hero]}
  - {use: Koutetsu Sessou, at: 1, targets: [Friend], refused: true}
  - {use: Koutetsu Sessou, at: 1, targets: [Foe]}
  - check: {Foe: {at: 1, bowed: false}, A: {honor: 2}, Hero: {keywords: [Tactician]}}
---
name: "Koutetsu Shinri: a Scorpion bows to shame one enemy away, and still beats the other"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Scorpion}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Koutetsu Shinri]}
  B: {play: [Giant, Foe]}
when:
  - play: Koutetsu Shinri
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Koutetsu Shinri, targets: [Giant]}
  - check: {Hero: {bowed: true}, Giant: {at: home, dishonorable: true}}
then:
  Foe: {dead: true}
  Hero: {zone: play}
---
name: "Koutetsu Unabara: it pays 3 Gold for an attachment, in battle only"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Mantis}
  Mine: {type: holding, gold: 4}
given:
  A: {play: [Hero, Mine], hand: [Koutetsu Unabara, Traveling Ronin]}
when:
  - play: Koutetsu Unabara
  - {play: Traveling Ronin, ability: 1, refused: true}
  - attack: {1: [Hero]}
  - {play: Traveling Ronin, ability: 1, at: 1}
  - check: {Hero: {keywords: [Naval], attached: 2}, Koutetsu Unabara: {bowed: true}}
---
name: "Koutetsu Meiyo: a dishonorable wearer is rehonored in place of the gain"
game: l5r
cards:
  Hero: {type: personality, clan: Crane, personal_honor: 3}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [Koutetsu Meiyo]}
when:
  - {play: Koutetsu Meiyo}
then:
  A: {honor: 0}
  Hero: {dishonorable: false}
