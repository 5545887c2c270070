name: "Hida Daizu: he comes back honorable after his first death only"
game: l5r
given:
  A: {play: [{card: Hida Daizu, dishonorable: true}]}
when:
  - effect: [{destroy: Hida Daizu}]
  - choose: true
  - check: {Hida Daizu: {zone: play, dishonorable: false}}
  - effect: [{destroy: Hida Daizu}]
then:
  Hida Daizu: {dead: true}
---
name: "Hida Daizu - exp: he spends Chi to save a Crab from the opponent's action, but not from his own side's"
game: l5r
cards:
  Crab Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Crab, keywords: [Samurai]}
given:
  A: {play: [Hida Daizu - exp, Crab Bushi]}
when:
  - {by: B, effect: [{destroy: Crab Bushi}]}
  - {by: A, use: Hida Daizu - exp, respond: true}
  - check: {Crab Bushi: {zone: play}}
  - {until: action, turn: B}
  - {by: A, effect: [{destroy: Crab Bushi}]}
  - {by: A, use: Hida Daizu - exp, refused: true, respond: true}
then:
  Hida Daizu - exp: {chi: 2}
  Crab Bushi: {dead: true}
---
name: "Hida Genichi: he bows a weaker unit that assigns against him"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hida Genichi]}
  B: {play: [{card: Runt, attached: [Levy]}]}
when:
  - attack: {1: [Hida Genichi]}
  - {by: B, defend: {1: [Runt]}}
  - {by: A, use: Hida Genichi, respond: true}
  - check: {Runt: {bowed: true}, Levy: {bowed: true}}
---
name: "Hida Genichi: a unit of equal Force is safe"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hida Genichi]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Hida Genichi]}
  - {by: B, defend: {1: [Foe]}}
  - {by: A, use: Hida Genichi, refused: true, respond: true}
  - check: {Foe: {bowed: false}}
---
name: "Hida Hiyao: a Heroic Strategy straightens two Personalities"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Plot: {type: strategy, focus: 1}
  Deed: {type: strategy, keywords: [Heroic]}
given:
  A: {play: [Hida Hiyao, Hero, Ally], hand: [Deed, Plot]}
when:
  - attack: {1: [Hida Hiyao, Hero, Ally]}
  - effect: [{bow: [Hero, Ally]}]
  - {use: Hida Hiyao, targets: [Hero, Ally]}
  - check: {Hero: {bowed: false}, Ally: {bowed: false}, A: {hand: [Plot]}}
---
name: "Hida Hiyao: another Strategy will not pay"
game: l5r
cards:
  Plot: {type: strategy, focus: 1}
given:
  A: {play: [Hida Hiyao], hand: [Plot]}
when:
  - attack: {1: [Hida Hiyao]}
  - {use: Hida Hiyao, refused: true}
then:
  A: {hand: 1}
---
name: "Hida Kuon - exp5: Crabs beside him keep 2 Force and Chi, and straighten with him"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Crab Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Crab, keywords: [Samurai]}
given:
  A: {play: [{card: Hida Kuon - exp5, bowed: true}, {card: Crab Bushi, bowed: true}, {card: Runt, bowed: true}]}
when:
  - effect: [{modify: Crab Bushi, chi: -5}]
  - use: Hida Kuon - exp5
then:
  Hida Kuon - exp5: {bowed: false}
  Crab Bushi: {force: 2, chi: 2, bowed: false}
  Runt: {force: 1, bowed: true}
---
name: "Hida Rikyu - exp: he bows only a weaker card without attachments, and destroys an attachment"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [Hida Rikyu - exp]}
  B: {play: [{card: Foe, attached: [Sword]}, Giant]}
when:
  - attack: {1: [Hida Rikyu - exp]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Hida Rikyu - exp, ability: 1, refused: true}
  - {use: Hida Rikyu - exp, ability: 2, targets: [Sword]}
  - {use: Hida Rikyu - exp, ability: 1, targets: [Foe]}
  - check: {Sword: {zone: discard}, Foe: {bowed: true}}
---
name: "Hida Sozen - exp: the opponent's action cannot destroy him, but a trait can"
game: l5r
given:
  A: {play: [Hida Sozen - exp]}
when:
  - {by: B, effect: [{destroy: Hida Sozen - exp}]}
  - check: {Hida Sozen - exp: {zone: play}}
  - {by: B, effect: [{destroy: Hida Sozen - exp}], kind: trait}
then:
  Hida Sozen - exp: {dead: true}
---
name: "Hida Sozen - exp2: he survives an action, and joins a battle where there are enemies"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Hida Sozen - exp2]}
  B: {play: [Foe]}
  turn: B
when:
  - effect: [{destroy: Hida Sozen - exp2}]
  - attack: {2: [Foe]}
  - {by: A, use: Hida Sozen - exp2, at: 1, refused: true}
  - {by: A, use: Hida Sozen - exp2, at: 2}
then:
  Foe: {dead: true}
  Hida Sozen - exp2: {zone: play}
---
name: "Hida Takuji: he wins with 12 Force, and dies after the battle"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
given:
  A: {play: [Hida Takuji]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hida Takuji]}
  - {by: B, defend: {1: [Giant]}}
  - use: Hida Takuji
  - check: {Hida Takuji: {force: 12}}
then:
  Giant: {dead: true}
  Hida Takuji: {dead: true}
  A: {honor: 2}
---
name: "Hida Takuji: unopposed, he cannot rage"
game: l5r
given:
  A: {play: [Hida Takuji]}
when:
  - attack: {1: [Hida Takuji]}
  - {use: Hida Takuji, refused: true}
then:
  Hida Takuji: {zone: play}
---
name: "Hiruma Tama: cards bow after their Battle actions at the chosen province, and not elsewhere"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Brute: {type: personality, force: 5, chi: 2}
given:
  A: {play: [Hiruma Tama, Yoritomo Okitsugu, Shinjo Xushen - exp]}
  B: {play: [Giant, Brute]}
when:
  - {use: Hiruma Tama, targets: [B.province1]}
  - attack: {1: [Yoritomo Okitsugu], 2: [Shinjo Xushen - exp]}
  - {by: B, defend: {1: [Giant], 2: [Brute]}}
  - {use: Yoritomo Okitsugu, at: 1}
  - check: {Yoritomo Okitsugu: {bowed: true}, Hiruma Tama: {bowed: true}}
  - {use: Shinjo Xushen - exp, at: 2}
  - check: {Shinjo Xushen - exp: {bowed: false}}
---
name: "Kaiu Hisayuki: a bonus from another card grows, but a penalty and his own Item do not"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Sword: {type: item, force: 1, keywords: [Weapon]}
given:
  A: {play: [{card: Kaiu Hisayuki, attached: [Sword]}, Ally]}
when:
  - {effect: [{modify: Kaiu Hisayuki, force: 2}], source: Ally}
  - check: {Kaiu Hisayuki: {force: 7}}
  - {effect: [{modify: Kaiu Hisayuki, force: -2}], source: Ally}
then:
  Kaiu Hisayuki: {force: 5}
---
name: "Kaiu Hisayuki: a continuous bonus grows too"
game: l5r
cards:
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Kaiu Hisayuki, Shiba Miiko, Priest]}
then:
  Kaiu Hisayuki: {force: 5}
---
name: "Kaiu Jurobei: he has 7 Force in defence, and changes a card when outmatched"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
given:
  turn: B
  A: {play: [Kaiu Jurobei], hand: [Plot], fate: [Feint]}
  B: {play: [Giant]}
when:
  - attack: {1: [Giant]}
  - {by: A, defend: {1: [Kaiu Jurobei]}}
  - {by: A, use: Kaiu Jurobei}
  - check: {Kaiu Jurobei: {force: 7}, A: {hand: [Feint]}}
---
name: "Kaiu Jurobei: attacking a Shadowlands card gives the bonus, and a weaker enemy allows no draw"
game: l5r
cards:
  Ogre: {type: personality, force: 4, chi: 2, keywords: [Shadowlands, Nonhuman]}
  Plot: {type: strategy, focus: 1}
given:
  A: {play: [Kaiu Jurobei], hand: [Plot]}
  B: {play: [Ogre]}
when:
  - check: {Kaiu Jurobei: {force: 4}}
  - attack: {1: [Kaiu Jurobei]}
  - {by: B, defend: {1: [Ogre]}}
  - check: {Kaiu Jurobei: {force: 7}}
  - {use: Kaiu Jurobei, refused: true}
---
name: "Kaiu Sadao: he lowers the province by the size of his army"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [Kaiu Sadao, Hero]}
when:
  - attack: {1: [Kaiu Sadao, Hero]}
  - {use: Kaiu Sadao, respond: true}
  - choose: 2
then:
  B: {provinces: 3}
---
name: "Kaiu Hisayuki: a token's bonus does not grow"
game: l5r
given:
  A: {play: [Kaiu Hisayuki], hand: [Perfection]}
when:
  - play: Perfection
then:
  Kaiu Hisayuki: {force: 5}
---
name: "Hida Daizu: a dishonorable death costs his Personal Honor although he comes back"
game: l5r
given:
  A: {honor: 5, play: [{card: Hida Daizu, dishonorable: true}]}
when:
  - effect: [{destroy: Hida Daizu}]
  - choose: true
then:
  Hida Daizu: {zone: play, dishonorable: false}
  A: {honor: 4}
