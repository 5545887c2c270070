name: "Akodo Ryozo: he can shoot with his Personal Honor"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Akodo Ryozo]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Akodo Ryozo]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Akodo Ryozo
  - choose: 2
  - check: {Ogre: {dead: true}}
---
name: "Akodo Ryozo: his Force alone is too little against 4 Force"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
given:
  A: {play: [Akodo Ryozo]}
  B: {play: [Ogre]}
when:
  - attack: {1: [Akodo Ryozo]}
  - {by: B, defend: {1: [Ogre]}}
  - use: Akodo Ryozo
  - choose: 1
  - check: {Ogre: {zone: play}}
---
name: "Akodo Seiichi: every weaker opposing unit bows"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [Akodo Seiichi]}
  B: {play: [Runt, Ally]}
when:
  - attack: {1: [Akodo Seiichi]}
  - {by: B, defend: {1: [Runt, Ally]}}
  - use: Akodo Seiichi
  - check: {Runt: {bowed: true}, Ally: {bowed: false}, Akodo Seiichi: {bowed: true}}
---
name: "Akodo Senichi: he dies in the place of a Lion Samurai in his army"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Lion Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Lion, keywords: [Samurai]}
given:
  A: {play: [Akodo Senichi, Lion Bushi]}
  B: {play: [Foe]}
when:
  - attack: {1: [Akodo Senichi, Lion Bushi]}
  - {by: B, defend: {1: [Foe]}}
  - check: {Akodo Senichi: {force: 4}}
  - {by: B, effect: [{destroy: Lion Bushi}], source: Foe}
  - {by: A, use: Akodo Senichi, respond: true}
  - check: {Akodo Senichi: {dead: true}, Lion Bushi: {zone: play}, A: {honor: 3}}
---
name: "Akodo Senzo: another Personality's ability works twice, but not three times"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
  Helm: {type: item, keywords: [Armor]}
given:
  A: {play: [Akodo Senzo, Matsu Robun]}
  B: {play: [{card: Foe, attached: [Levy, Sword, Helm]}]}
when:
  - attack: {1: [Akodo Senzo, Matsu Robun]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Matsu Robun, targets: [Levy]}
  - {use: Matsu Robun, targets: [Sword], refused: true}
  - {use: Akodo Senzo, targets: [Matsu Robun]}
  - {use: Matsu Robun, targets: [Sword]}
  - {use: Matsu Robun, refused: true}
  - check: {Foe: {attached: [Helm]}}
---
name: "Akodo Terumoto: he bows an opposing card, and not one of his own"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Akodo Terumoto, Ally]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Akodo Terumoto, Ally]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Akodo Terumoto, targets: [Ally], refused: true}
  - {use: Akodo Terumoto, targets: [Levy]}
  - check: {Levy: {bowed: true}, Foe: {bowed: false}}
---
name: "Akodo Tsudoken: while bowed he straightens a whole unit"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Akodo Tsudoken, bowed: true}, {card: Hero, bowed: true, attached: [{card: Levy, bowed: true}]}]}
when:
  - {use: Akodo Tsudoken, targets: [Hero]}
then:
  Hero: {bowed: false}
  Levy: {bowed: false}
---
name: "Ikoma Akiyama: only the honorably dead count, and only in attack"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [Ikoma Akiyama], discard: [{card: Hero, dead: true}, {card: Ally, dead: true, dishonorable: true}, Runt]}
when:
  - check: {Ikoma Akiyama: {force: 3}}
  - attack: {1: [Ikoma Akiyama]}
  - check: {Ikoma Akiyama: {force: 4}}
---
name: "Ikoma Yasuko - exp: from home she pulls in an enemy, who straightens"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Ikoma Yasuko - exp, Giant]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Giant]}
  - {use: Ikoma Yasuko - exp, targets: [Foe]}
  - check: {Foe: {at: 1, bowed: false}}
---
name: "Ikoma Yasuko - exp: she cannot act from another battlefield"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Ikoma Yasuko - exp, Giant]}
  B: {play: [Foe]}
when:
  - attack: {1: [Giant], 2: [Ikoma Yasuko - exp]}
  - {use: Ikoma Yasuko - exp, at: 1, targets: [Foe], refused: true}
then:
  Foe: {zone: play}
---
name: "Ikoma Yasuko - exp: she dies for another Lion"
game: l5r
cards:
  Lion Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Lion, keywords: [Samurai]}
given:
  A: {play: [Ikoma Yasuko - exp, Lion Bushi]}
when:
  - effect: [{destroy: Lion Bushi}]
  - {use: Ikoma Yasuko - exp, respond: true}
then:
  Ikoma Yasuko - exp: {dead: true}
  Lion Bushi: {zone: play}
---
name: "Kitsu Iwao: he copies a dead Personality's ability for the turn"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Kitsu Iwao, Hero], discard: [{card: Matsu Yufu, dead: true}]}
when:
  - {use: Kitsu Iwao, targets: [Matsu Yufu]}
  - {use: Kitsu Iwao, ability: 2, targets: [Hero]}
  - check: {Hero: {keywords: [Tactician]}}
  - {until: action, turn: B}
  - {by: A, use: Kitsu Iwao, ability: 2, refused: true}
---
name: "Kitsu Iwao: the Unique and the merely discarded cannot be copied"
game: l5r
given:
  A: {play: [Kitsu Iwao], discard: [{card: Akodo Tsudoken, dead: true}, Matsu Yufu]}
when:
  - {use: Kitsu Iwao, refused: true}
then:
  Kitsu Iwao: {zone: play}
---
name: "Kitsu Iwao: an ability that copies is not copied"
game: l5r
given:
  A: {play: [{card: Kitsu Iwao, as: living}], discard: [{card: Kitsu Iwao, dead: true}, {card: Matsu Yufu, dead: true}]}
when:
  - {use: living, targets: [Kitsu Iwao]}
  - {use: living, ability: 2, refused: true}
then:
  living: {zone: play}
---
name: "Kitsu Katsuko: a shamed Lion becomes honorably dead, and a Samurai gains Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Lion Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Lion, keywords: [Samurai]}
given:
  A: {play: [Kitsu Katsuko, Hero], discard: [{card: Lion Bushi, dead: true, dishonorable: true}]}
when:
  - {use: Kitsu Katsuko, targets: [Lion Bushi, Hero]}
  - choose: 2
then:
  Lion Bushi: {dead: true, dishonorable: false}
  Hero: {force: 6}
---
name: "Matsu Aoiko - exp: she calls in a second Lion, and can then destroy a Personality with 1 Chi"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Runt: {type: personality, force: 1, chi: 1}
  Lion Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Lion, keywords: [Samurai]}
given:
  A: {play: [Matsu Aoiko - exp, Lion Bushi]}
  B: {play: [Runt, Foe]}
when:
  - attack: {1: [Matsu Aoiko - exp]}
  - {by: B, defend: {1: [Runt, Foe]}}
  - {use: Matsu Aoiko - exp, ability: 1, refused: true}
  - {use: Matsu Aoiko - exp, ability: 2, targets: [Lion Bushi]}
  - {use: Matsu Aoiko - exp, ability: 1, targets: [Foe], refused: true}
  - {use: Matsu Aoiko - exp, ability: 1, targets: [Runt]}
  - check: {Runt: {dead: true}, Lion Bushi: {at: 1}}
---
name: "Matsu Benika: she makes two cats, which strengthen her at a battlefield"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Matsu Benika, Hero]}
when:
  - {use: Matsu Benika, targets: [Matsu Benika, Hero]}
  - check: {Matsu Benika: {force: 3, attached: 1}, Hero: {attached: 1}, A.stronghold: {bowed: true}}
  - attack: {1: [Matsu Benika, Hero]}
  - check: {Matsu Benika: {force: 5}}
---
name: "Matsu Bunka: an opposed attack earns 3 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Matsu Bunka]}
  B: {play: [Foe]}
when:
  - attack: {1: [Matsu Bunka]}
  - {by: B, defend: {1: [Foe]}}
  - {by: A, use: Matsu Bunka, respond: true}
then:
  A: {honor: 3}
---
name: "Matsu Bunka: an unopposed one earns nothing"
game: l5r
given:
  A: {play: [Matsu Bunka]}
when:
  - attack: {1: [Matsu Bunka]}
  - {use: Matsu Bunka, refused: true, respond: true}
then:
  A: {honor: 0}
---
name: "Matsu Fumiyo: a weaker unit goes home bowed"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Brute: {type: personality, force: 5, chi: 2}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Matsu Fumiyo]}
  B: {play: [{card: Foe, attached: [Levy]}, Brute]}
when:
  - attack: {1: [Matsu Fumiyo]}
  - {by: B, defend: {1: [Foe, Brute]}}
  - {use: Matsu Fumiyo, targets: [Brute], refused: true}
  - {use: Matsu Fumiyo, targets: [Foe]}
  - check: {Foe: {at: home, bowed: true}, Levy: {bowed: true}, A: {honor: 1}, Matsu Fumiyo: {force: 5}}
---
name: "Matsu Kasei: from home he brings himself to a battle"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  turn: B
  A: {play: [Matsu Kasei]}
  B: {play: [Foe]}
when:
  - attack: {1: [Foe]}
  - {by: A, use: Matsu Kasei, targets: [Matsu Kasei]}
then:
  Foe: {dead: true}
---
name: "Matsu Kasei: an enemy is brought in straightened"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Matsu Kasei, Ally]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - attack: {1: [Matsu Kasei]}
  - {use: Matsu Kasei, targets: [Foe]}
  - check: {Foe: {at: 1, bowed: false}}
---
name: "Matsu Kasei: a friend does not move where there is no enemy"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Matsu Kasei, {card: Ally, bowed: true}]}
when:
  - attack: {1: [Matsu Kasei]}
  - {use: Matsu Kasei, targets: [Ally]}
  - check: {Ally: {at: home, bowed: true}}
---
name: "Matsu Nishijo: an enemy loses Force equal to his Personal Honor"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Matsu Nishijo]}
  B: {play: [Giant]}
when:
  - attack: {1: [Matsu Nishijo]}
  - {by: B, defend: {1: [Giant]}}
  - use: Matsu Nishijo
  - check: {Giant: {force: 4}, Matsu Nishijo: {force: 5}, A: {honor: 1}}
---
name: "Matsu Robun: he destroys an enemy attachment, not his own"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Guards: {type: follower, force: 5, gold_cost: 7}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [{card: Matsu Robun, attached: [Sword]}]}
  B: {play: [{card: Foe, attached: [Guards]}]}
when:
  - attack: {1: [Matsu Robun]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Matsu Robun, targets: [Sword], refused: true}
  - use: Matsu Robun
  - check: {Guards: {zone: discard}}
---
name: "Matsu Yoshino - exp2: attacking Lions add their Personal Honor, and he destroys a Personality and an attachment"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Lion Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Lion, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Matsu Yoshino - exp2, Lion Bushi]}
  B: {play: [Giant, {card: Foe, attached: [Levy]}]}
when:
  - check: {Lion Bushi: {force: 1}}
  - attack: {1: [Matsu Yoshino - exp2, Lion Bushi]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Matsu Yoshino - exp2, targets: [Foe], refused: true}
  - {use: Matsu Yoshino - exp2, targets: [Giant, Levy]}
  - check: {Matsu Yoshino - exp2: {force: 9}, Lion Bushi: {force: 3}, Giant: {dead: true}, Levy: {zone: discard}}
---
name: "Matsu Youko: Followers shield their Personality from her"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Guards: {type: follower, force: 5, gold_cost: 7}
given:
  A: {play: [Matsu Youko]}
  B: {play: [{card: Foe, attached: [Guards]}]}
when:
  - attack: {1: [Matsu Youko]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Matsu Youko, targets: [Foe], refused: true}
  - {use: Matsu Youko, targets: [Guards]}
  - check: {Guards: {bowed: true}}
---
name: "Matsu Yufu: only a Samurai becomes a Tactician"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Matsu Yufu, Hero, Ally]}
when:
  - {use: Matsu Yufu, targets: [Ally], refused: true}
  - {use: Matsu Yufu, targets: [Hero]}
then:
  Hero: {keywords: [Tactician]}
