name: "Moshi Amika: she bows to shoot down 4 Force"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Moshi Amika]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Moshi Amika
  - check: {Ogre: {dead: true}, Moshi Amika: {bowed: true}}
---
name: "Moshi Euiko: a Spell gives her Fire, and she strengthens a shot"
game: l5r
cards:
  Brute: {type: personality, force: 5, chi: 2}
  Charm: {type: spell, gold_cost: 2, focus: 4}
given:
  A: {play: [{card: Moshi Euiko, attached: [Charm]}, Moshi Amika]}
  B: {play: [Brute]}
when:
  - attack: {1: [Moshi Amika]}
  - {by: B, defend: {1: [Brute]}}
  - use: Moshi Amika
  - {use: Moshi Euiko, respond: true}
  - check: {Brute: {dead: true}, Moshi Euiko: {keywords: [Fire]}}
---
name: "Tsuruchi Etsui - exp: his target cannot assign until he bows"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Runt: {type: personality, force: 1, chi: 1}
  Mine: {type: holding, gold: 2}
given:
  phase: dynasty
  A: {stronghold: {gold: 9}, provinces: [Tsuruchi Etsui - exp, Mine]}
  B: {play: [Giant, Runt]}
when:
  - recruit: Tsuruchi Etsui - exp
  - choose: Giant
  - {until: action, turn: B}
  - {by: B, attack: {1: [Giant]}, refused: true}
  - {by: B, effect: [{bow: Tsuruchi Etsui - exp}]}
  - {by: B, attack: {1: [Giant]}}
then:
  A: {provinces: 1}
---
name: "Tsuruchi Fuyu: an enemy who stays is easier to shoot"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Tsuruchi Fuyu, Moshi Amika]}
  B: {play: [Giant]}
when:
  - attack: {1: [Tsuruchi Fuyu, Moshi Amika]}
  - {by: B, defend: {1: [Giant]}}
  - use: Tsuruchi Fuyu
  - {by: B, choose: false}
  - use: Moshi Amika
  - check: {Giant: {dead: true}}
---
name: "Tsuruchi Fuyu: an enemy who leaves is dishonored"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Tsuruchi Fuyu]}
  B: {play: [Giant]}
when:
  - attack: {1: [Tsuruchi Fuyu]}
  - {by: B, defend: {1: [Giant]}}
  - use: Tsuruchi Fuyu
  - {by: B, choose: true}
  - check: {Giant: {at: home, dishonorable: true}}
---
name: "Tsuruchi Kansuke: against the dishonorable he shoots harder, at their base Force"
game: l5r
cards:
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Tsuruchi Kansuke]}
  B: {play: [{card: Brute, dishonorable: true, modify: {force: 3}}]}
when:
  - attack: {1: [Tsuruchi Kansuke]}
  - {by: B, defend: {1: [Brute]}}
  - use: Tsuruchi Kansuke
  - choose: true
  - check: {Brute: {dead: true}}
---
name: "Tsuruchi Kansuke: otherwise his strength is 3"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Tsuruchi Kansuke]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Tsuruchi Kansuke]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Tsuruchi Kansuke
  - check: {Ogre: {zone: play}, Tsuruchi Kansuke: {bowed: true}}
---
name: "Tsuruchi Kaya: he bows to shoot"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Tsuruchi Kaya]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Tsuruchi Kaya]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Tsuruchi Kaya
  - check: {Ogre: {dead: true}, Tsuruchi Kaya: {bowed: true}}
---
name: "Tsuruchi Kaya: he need not bow when he faces someone dishonorable"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Tsuruchi Kaya]}
  B: {play: [Ogre, {card: Runt, dishonorable: true}]}
when:
  - attack: {1: [Tsuruchi Kaya]}
  - {by: B, defend: {1: [Ogre, Runt]}}
  - {use: Tsuruchi Kaya, targets: [Ogre]}
  - check: {Ogre: {dead: true}, Tsuruchi Kaya: {bowed: false}}
---
name: "Tsuruchi Kimita: a target who stays is shot"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Brute: {type: personality, force: 5, chi: 2}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Tsuruchi Kimita]}
  B: {play: [Brute, {card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Tsuruchi Kimita]}
  - {by: B, defend: {1: [Brute, Foe]}}
  - {use: Tsuruchi Kimita, targets: [Foe], refused: true}
  - {use: Tsuruchi Kimita, targets: [Brute]}
  - {by: B, choose: false}
  - check: {Brute: {dead: true}}
---
name: "Tsuruchi Kimita: a target can flee in dishonor"
game: l5r
cards:
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Tsuruchi Kimita]}
  B: {play: [Brute]}
when:
  - attack: {1: [Tsuruchi Kimita]}
  - {by: B, defend: {1: [Brute]}}
  - {use: Tsuruchi Kimita, targets: [Brute]}
  - {by: B, choose: true}
  - check: {Brute: {zone: play, at: home, dishonorable: true}}
---
name: "Tsuruchi Mitsuzuka: a miss gives an additional action"
game: l5r
cards:
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Tsuruchi Mitsuzuka]}
  B: {play: [Brute]}
when:
  - attack: {1: [Tsuruchi Mitsuzuka]}
  - {by: B, defend: {1: [Brute]}}
  - use: Tsuruchi Mitsuzuka
  - check: {Brute: {zone: play}}
then:
  cites: [ACT-9]
---
name: "Tsuruchi Mitsuzuka: a hit destroys its target"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Tsuruchi Mitsuzuka]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Tsuruchi Mitsuzuka]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Tsuruchi Mitsuzuka
  - check: {Ogre: {dead: true}, Tsuruchi Mitsuzuka: {bowed: true}}
---
name: "Tsuruchi Mochisa: he shoots a dishonorable Personality past his Followers, with strength 4"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
  Levy: {type: follower, force: 1}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Tsuruchi Mochisa]}
  B: {play: [{card: Ogre, dishonorable: true, attached: [Levy]}, {card: Foe, attached: [Guards]}]}
when:
  - attack: {1: [Tsuruchi Mochisa]}
  - {by: B, defend: {1: [Ogre, Foe]}}
  - {use: Tsuruchi Mochisa, targets: [Foe], refused: true}
  - {use: Tsuruchi Mochisa, targets: [Ogre]}
  - check: {Ogre: {dead: true}}
---
name: "Tsuruchi Nobumoto - exp: he takes to horse, shoots and goes home"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Tsuruchi Nobumoto - exp]}
  B: {play: [Ogre]}
when:
  - {use: Tsuruchi Nobumoto - exp, ability: 1}
  - attack: {}
  - {by: B, defend: {1: [Ogre]}}
  - attack: {1: [Tsuruchi Nobumoto - exp]}
  - {use: Tsuruchi Nobumoto - exp, ability: naval, refused: true, respond: true}
  - {use: Tsuruchi Nobumoto - exp, ability: 2}
  - choose: true
  - check: {Ogre: {dead: true}, Tsuruchi Nobumoto - exp: {at: home, bowed: true}}
---
name: "Tsuruchi Okame - exp: he buys Force, and shoots with it unbowed while Honor is above its start"
game: l5r
cards:
  Brute: {type: personality, force: 5, chi: 2}
  Mine: {type: holding, gold: 2}
given:
  A: {honor: 1, play: [Tsuruchi Okame - exp, Mine]}
  B: {play: [Brute]}
when:
  - attack: {1: [Tsuruchi Okame - exp]}
  - {by: B, defend: {1: [Brute]}}
  - {use: Tsuruchi Okame - exp, ability: 1}
  - {use: Tsuruchi Okame - exp, ability: 1}
  - {use: Tsuruchi Okame - exp, ability: 1, refused: true}
  - {use: Tsuruchi Okame - exp, ability: 2}
  - check: {Brute: {dead: true}, Tsuruchi Okame - exp: {force: 5, bowed: false}}
---
name: "Tsuruchi Onaka: his accusation lasts for the turn"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Tsuruchi Onaka]}
  B: {play: [Foe, Giant]}
when:
  - {use: Tsuruchi Onaka, targets: [Giant], refused: true}
  - {use: Tsuruchi Onaka, targets: [Foe]}
  - check: {Foe: {dishonorable: true}}
  - {until: action, turn: B}
then:
  Foe: {dishonorable: false}
---
name: "Tsuruchi Onaka: the Scorpion cannot recruit him"
game: l5r
given:
  phase: dynasty
  A: {stronghold: {gold: 9, clan: Scorpion}, provinces: [Tsuruchi Onaka]}
when:
  - {recruit: Tsuruchi Onaka, refused: true}
then:
  Tsuruchi Onaka: {zone: provinces}
---
name: "Tsuruchi Onaka: the Scorpion cannot take him"
game: l5r
given:
  A: {stronghold: {clan: Scorpion}}
  B: {play: [Tsuruchi Onaka]}
when:
  - effect: [{control: Tsuruchi Onaka}]
then:
  Tsuruchi Onaka: {controller: B}
---
name: "Yoritomo Kazuma: he dishonors an enemy whose Personal Honor is below his Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Maiden: {type: personality, force: 2, personal_honor: 3, keywords: [Battle Maiden]}
given:
  A: {play: [Yoritomo Kazuma]}
  B: {play: [Foe, Maiden]}
when:
  - attack: {1: [Yoritomo Kazuma]}
  - {by: B, defend: {1: [Foe, Maiden]}}
  - {use: Yoritomo Kazuma, targets: [Maiden], refused: true}
  - {use: Yoritomo Kazuma, targets: [Foe]}
  - check: {Foe: {dishonorable: true}}
---
name: "Yoritomo Naizen - exp2: a Mantis who bows as a cost straightens, once in the battle"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Yoritomo Naizen - exp2, Moshi Amika], hand: [Kami Unleashed]}
  B: {play: [Giant]}
when:
  - attack: {1: [Yoritomo Naizen - exp2, Moshi Amika]}
  - {by: B, defend: {1: [Giant]}}
  - use: Moshi Amika
  - check: {Moshi Amika: {bowed: false}}
  - {play: Kami Unleashed, performer: Moshi Amika}
  - check: {Moshi Amika: {bowed: true}}
---
name: "Yoritomo Naizen - exp2: bowed at home, he joins a battle and straightens"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  turn: B
  A: {play: [{card: Yoritomo Naizen - exp2, bowed: true}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, use: Yoritomo Naizen - exp2, targets: [Yoritomo Naizen - exp2]}
  - check: {Yoritomo Naizen - exp2: {at: 1, bowed: false}}
---
name: "Yoritomo Okitsugu: Followers that assign to the scouted province can shoot, as he does"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Yoritomo Okitsugu, {card: Hero, attached: [Levy]}]}
  B: {play: [Foe, Ally]}
when:
  - {use: Yoritomo Okitsugu, ability: 2, targets: [B.province1]}
  - attack: {1: [Yoritomo Okitsugu, Hero]}
  - {by: B, defend: {1: [Foe, Ally]}}
  - {use: Levy, targets: [Foe]}
  - {use: Yoritomo Okitsugu, ability: 1}
  - check: {Foe: {dead: true}, Ally: {dead: true}, Levy: {bowed: true}}
---
name: "Yoritomo Okitsugu: Followers at another province cannot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Yoritomo Okitsugu, {card: Hero, attached: [Levy]}]}
  B: {play: [Foe]}
when:
  - {use: Yoritomo Okitsugu, ability: 2, targets: [B.province2]}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Levy, refused: true}
then:
  Levy: {zone: play}
---
name: "Yoritomo Sachina: she bows someone more honorable, whose controller may dishonor him"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Yoritomo Sachina]}
  B: {play: [Giant, Foe]}
when:
  - {use: Yoritomo Sachina, targets: [Foe], refused: true}
  - {use: Yoritomo Sachina, targets: [Giant]}
  - {by: B, choose: true}
then:
  Giant: {bowed: true, dishonorable: true}
  Yoritomo Sachina: {bowed: true}
---
name: "Yoritomo Tadame: he makes Gold in a Combat Segment"
game: l5r
given:
  A: {stronghold: {gold: 0}, play: [Yoritomo Tadame, Tsuruchi Okame - exp]}
when:
  - attack: {1: [Tsuruchi Okame - exp]}
  - {use: Tsuruchi Okame - exp, ability: 1}
  - check: {Tsuruchi Okame - exp: {force: 4}, Yoritomo Tadame: {bowed: false}}
---
name: "Yoritomo Tadame: he makes none in the Action Phase"
game: l5r
cards:
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Charm: {type: spell, gold_cost: 2, focus: 4}
given:
  A: {stronghold: {gold: 0}, play: [Yoritomo Tadame, Priest], hand: [Charm]}
when:
  - {play: Charm, targets: [Priest], refused: true}
then:
  Charm: {zone: hand}
