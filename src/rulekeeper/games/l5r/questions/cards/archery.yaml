name: "Arrows from the Woods: one copy shoots, and another strengthens the shot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Hero], hand: [{card: Arrows from the Woods, as: first}, {card: Arrows from the Woods, as: second}]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Ogre]}}
  - play: first
  - {play: second, respond: true}
  - check: {Ogre: {dead: true}}
---
name: "Burn it Down: a shot at the province lowers its strength"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Shinjo Xushen - exp, Hero], hand: [Burn it Down]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shinjo Xushen - exp, Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Shinjo Xushen - exp, targets: [B.province1]}
  - {play: Burn it Down, respond: true}
then:
  B: {provinces: 3}
---
name: "Burn it Down: it does not answer an action without a Ranged Attack"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Matsu Youko], hand: [Burn it Down]}
  B: {play: [Foe]}
when:
  - attack: {1: [Matsu Youko]}
  - {by: B, defend: {1: [Foe]}}
  - use: Matsu Youko
  - {play: Burn it Down, refused: true, respond: true}
then:
  Burn it Down: {zone: hand}
---
name: "Concealed Archers: an archer shoots from home"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Hero, Moshi Amika], hand: [Concealed Archers]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Ogre]}}
  - {use: Moshi Amika, refused: true}
  - play: Concealed Archers
  - use: Moshi Amika
  - check: {Ogre: {dead: true}, A: {honor: -2}}
---
name: "Concealed Archers: a Naga's shot is stronger by 1"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Hero, {card: Moshi Amika, modify: {keywords: [Naga]}}], hand: [Concealed Archers]}
  B: {play: [Brute]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Brute]}}
  - play: Concealed Archers
  - use: Moshi Amika
  - check: {Brute: {dead: true}}
---
name: "Concealed Archers: the additional action must be a shot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Hero, Matsu Youko], hand: [Concealed Archers]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Ogre]}}
  - play: Concealed Archers
  - {use: Matsu Youko, refused: true}
  - check: {Ogre: {bowed: false}}
---
name: "Honor's Hope: the gift lasts, and a kill earns 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {play: [Hero], hand: [Honor's Hope]}
  B: {play: [Ally]}
when:
  - {by: A, play: Honor's Hope}
  - {until: action, turn: A}
  - {by: A, attack: {1: [Hero]}}
  - {by: B, defend: {1: [Ally]}}
  - {by: A, use: Hero}
  - check: {Ally: {dead: true}, Hero: {bowed: true}, A: {honor: 2}}
---
name: "Kami Unleashed: the Tattooed shoot without bowing"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Inked: {type: personality, force: 3, keywords: [Tattooed]}
given:
  A: {play: [Inked], hand: [Kami Unleashed]}
  B: {play: [Foe]}
when:
  - attack: {1: [Inked]}
  - {by: B, defend: {1: [Foe]}}
  - play: Kami Unleashed
  - check: {Foe: {dead: true}, Inked: {bowed: false}}
---
name: "Kami Unleashed: anyone else bows"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Hero], hand: [Kami Unleashed]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Kami Unleashed
  - check: {Foe: {dead: true}, Hero: {bowed: true}}
---
name: "No Hiding Place: a shot reaches the Defender's home"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Moshi Amika], hand: [No Hiding Place]}
  B: {play: [Giant, Foe]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Moshi Amika, targets: [Foe]}
  - {play: No Hiding Place, respond: true}
  - check: {Foe: {dead: true}}
---
name: "No Hiding Place: the shot is weaker by 1"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Moshi Amika], hand: [No Hiding Place]}
  B: {play: [Giant, Ogre]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Giant]}}
  - {use: Moshi Amika, targets: [Ogre]}
  - {play: No Hiding Place, respond: true}
  - check: {Ogre: {zone: play}}
---
name: "Outer Walls: an undefended province holds"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Giant, Ally]}
  B: {hand: [Outer Walls]}
when:
  - attack: {1: [Giant, Ally]}
  - {by: B, play: Outer Walls}
then:
  B: {provinces: 4}
---
name: "Outer Walls: a shot loses 2 strength"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Moshi Amika]}
  B: {play: [Foe], hand: [Outer Walls]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Foe]}}
  - use: Moshi Amika
  - {by: B, play: Outer Walls, respond: true}
  - check: {Foe: {zone: play}}
---
name: "The Arrow Knows the Way: a shot passes the Followers"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Moshi Amika], hand: [The Arrow Knows the Way]}
  B: {play: [{card: Foe, attached: [Guards]}]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Moshi Amika, targets: [Foe]}
  - {play: The Arrow Knows the Way, respond: true}
  - check: {Foe: {dead: true}}
---
name: "The Arrow Knows the Way: the archer needs 3 Chi"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Daigotsu Meguro], hand: [The Arrow Knows the Way]}
  B: {play: [{card: Runt, attached: [Guards]}]}
when:
  - attack: {1: [Daigotsu Meguro]}
  - {by: B, defend: {1: [Runt]}}
  - {use: Daigotsu Meguro, ability: 1}
  - {play: The Arrow Knows the Way, refused: true, respond: true}
  - check: {Runt: {zone: play}}
---
name: "The Cost of Pride: a shot at your card loses 3 strength"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Moshi Amika]}
  B: {play: [Ally], hand: [The Cost of Pride]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Ally]}}
  - use: Moshi Amika
  - {by: B, play: The Cost of Pride, respond: true}
  - check: {Ally: {zone: play}}
---
name: "The Cost of Pride: it bows someone whose Force has changed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Hero], hand: [The Cost of Pride]}
  B: {play: [{card: Foe, attached: [Sword]}, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: The Cost of Pride, targets: [Giant], refused: true}
  - {play: The Cost of Pride, targets: [Foe]}
  - choose: 1
  - check: {Foe: {bowed: true}}
---
name: "The Mantis's Strength: a Mantis Magistrate shoots with Chi plus 2"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Yoritomo Eriko, Hero], hand: [The Mantis's Strength]}
  B: {play: [Brute]}
when:
  - attack: {1: [Yoritomo Eriko, Hero]}
  - {by: B, defend: {1: [Brute]}}
  - {play: The Mantis's Strength, performer: Hero, refused: true}
  - play: The Mantis's Strength
  - check: {Brute: {dead: true}, Yoritomo Eriko: {bowed: false}}
---
name: "Concealed Archers: a Naga who holds his shot keeps no bonus for later"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3}
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Hero, {card: Moshi Amika, modify: {keywords: [Naga]}}, Ikoma Yasuko - exp], hand: [Concealed Archers]}
  B: {play: [Brute], hand: [Outer Walls]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Brute]}}
  - {play: Concealed Archers, targets: [Moshi Amika]}
  - {by: B, play: Outer Walls, ability: 1}
  - {use: Ikoma Yasuko - exp, targets: [Moshi Amika]}
  - use: Moshi Amika
  - check: {Brute: {zone: play}, Moshi Amika: {bowed: true}}
