name: "Asako Meisuru: she straightens as many cards as she has Chi"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Asako Meisuru, modify: {chi: -2}}, {card: Hero, attached: [Levy]}, Ally]}
when:
  - attack: {1: [Asako Meisuru, Hero, Ally]}
  - effect: [{bow: [Hero, Levy, Ally]}]
  - {use: Asako Meisuru, targets: [Hero, Levy, Ally], refused: true}
  - {use: Asako Meisuru, targets: [Hero, Levy]}
  - check: {Hero: {bowed: false}, Levy: {bowed: false}, Ally: {bowed: true}}
---
name: "Asako Takakazu - exp: from home he attaches a Spell during a battle, paying for it"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Charm: {type: spell, gold_cost: 2, focus: 4}
given:
  A: {play: [Asako Takakazu - exp, Hero], hand: [Charm]}
when:
  - attack: {1: [Hero]}
  - use: Asako Takakazu - exp
  - check: {Asako Takakazu - exp: {attached: [Charm]}, A.stronghold: {bowed: true}}
then:
  cites: [ACT-9]
---
name: "Isawa Eitoku: with a Spell he assigns and fights while bowed"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Charm: {type: spell, gold_cost: 2, focus: 4}
given:
  A: {play: [{card: Isawa Eitoku, bowed: true, attached: [Charm]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Isawa Eitoku]}
  - {by: B, defend: {1: [Foe]}}
then:
  Foe: {dead: true}
---
name: "Isawa Eitoku: in an army, even bowed, he lets the Spell bow in his place"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [{card: Isawa Eitoku, bowed: true, attached: [Arrow of Purity]}]}
  B: {play: [Runt]}
when:
  - attack: {1: [Isawa Eitoku]}
  - {by: B, defend: {1: [Runt]}}
  - use: Arrow of Purity
  - {use: Isawa Eitoku, respond: true}
  - check: {Runt: {dead: true}, Arrow of Purity: {bowed: true}}
---
name: "Isawa Eitoku: at home he must bow himself"
game: l5r
given:
  A: {play: [{card: Isawa Eitoku, bowed: true, attached: [Walking the Way]}]}
when:
  - {use: Walking the Way, refused: true}
then:
  Walking the Way: {zone: play}
---
name: "Isawa Ochiai - exp: a Fire Shugenja beside her need not bow for a Fire action"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Pyromancer: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Shugenja, Fire]}
given:
  A: {play: [Isawa Ochiai - exp, {card: Pyromancer, attached: [The Fires that Cleanse]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Isawa Ochiai - exp, Pyromancer]}
  - {by: B, defend: {1: [Giant]}}
  - effect: [{bow: Pyromancer}]
  - use: The Fires that Cleanse
  - choose: true
  - check: {Giant: {dead: true}}
---
name: "Isawa Ochiai - exp: she duels an attacker, who stays bowed through his next Straighten Phase"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  turn: B
  A: {play: [Isawa Ochiai - exp]}
  B: {play: [Foe]}
when:
  - {by: A, use: Isawa Ochiai - exp, targets: [Foe]}
  - attack: {1: [Foe]}
  - check: {Foe: {bowed: true, at: 1}}
  - {until: action, turn: A}
  - {until: action, turn: B}
  - check: {Foe: {bowed: true}}
  - {until: action, turn: A}
  - {until: action, turn: B}
then:
  Foe: {bowed: false}
---
name: "Isawa Oharu: she straightens after her Spell, at a price in Chi"
game: l5r
cards:
  Mine: {type: holding, gold: 2}
given:
  A: {play: [{card: Isawa Oharu, attached: [Flight of Doves]}, Mine]}
when:
  - use: Flight of Doves
  - {use: Isawa Oharu, respond: true}
then:
  Isawa Oharu: {bowed: false, chi: 1}
---
name: "Isawa Oharu: performing another Shugenja's Spell is not enough"
game: l5r
cards:
  Runt: {type: personality, force: 1, chi: 1}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Isawa Oharu, {card: Priest, attached: [Arrow of Purity]}]}
  B: {play: [Runt]}
when:
  - attack: {1: [Isawa Oharu]}
  - {by: B, defend: {1: [Runt]}}
  - use: Arrow of Purity
  - {use: Isawa Oharu, refused: true, respond: true}
  - check: {Isawa Oharu: {chi: 2}, Runt: {dead: true}}
---
name: "Isawa Umeko: she shoots with her Personal Honor"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Isawa Umeko]}
  B: {play: [Ally]}
when:
  - attack: {1: [Isawa Umeko]}
  - {by: B, defend: {1: [Ally]}}
  - use: Isawa Umeko
  - check: {Ally: {dead: true}, Isawa Umeko: {bowed: true}}
---
name: "Shiba Aikune - exp3: alone, he is stronger and cannot be bowed or moved by the opponent"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
given:
  A: {play: [Shiba Aikune - exp3]}
  B: {play: [Foe]}
when:
  - attack: {1: [Shiba Aikune - exp3]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, effect: [{bow: Shiba Aikune - exp3}, {send_home: Shiba Aikune - exp3}], source: Foe}
  - check: {Shiba Aikune - exp3: {force: 9, bowed: false, at: 1}}
---
name: "Shiba Aikune - exp3: he gives up a companion to destroy two enemies"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [Shiba Aikune - exp3, Ally]}
  B: {play: [Foe, Giant, Runt]}
when:
  - attack: {1: [Shiba Aikune - exp3, Ally]}
  - {by: B, defend: {1: [Foe, Giant, Runt]}}
  - check: {Shiba Aikune - exp3: {force: 6}}
  - {use: Shiba Aikune - exp3, targets: [Foe, Giant]}
  - choose: Ally
  - check: {Foe: {dead: true}, Giant: {dead: true}, Ally: {dead: true}}
  - {use: Shiba Aikune - exp3, refused: true}
---
name: "Shiba Fugimori: a Shugenja gains the Force of the enemy that bows"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Shiba Fugimori, Priest]}
  B: {play: [Giant, {card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Shiba Fugimori, Priest]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Shiba Fugimori, targets: [Priest, Foe], refused: true}
  - {use: Shiba Fugimori, targets: [Priest, Giant]}
  - check: {Priest: {force: 9}, Giant: {bowed: true}}
---
name: "Shiba Ikku: a Spell from the hand takes the place of a focused card"
game: l5r
cards:
  Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
  Charm: {type: spell, gold_cost: 2, focus: 4}
  Plot: {type: strategy, focus: 1}
given:
  A: {play: [Shiba Ikku], hand: [Charm], fate: [Plot]}
  B: {play: [Giant]}
when:
  - effect: [{duel: [Shiba Ikku, Giant]}]
  - focus: Plot
  - {use: Shiba Ikku, respond: true}
then:
  A: {hand: [Plot], discard: [Charm]}
---
name: "Shiba Miiko: each Shugenja with her strengthens everyone there"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Pyromancer: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Shugenja, Fire]}
given:
  A: {play: [Shiba Miiko, Priest, Pyromancer, Hero]}
when:
  - check: {Hero: {force: 5}}
  - attack: {1: [Shiba Miiko, Priest]}
  - check: {Shiba Miiko: {force: 3}, Priest: {force: 2}, Hero: {force: 3}}
---
name: "Shiba Ningen - exp2: when the named card is shown, three Samurai serve until your next turn"
game: l5r
cards:
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Shiba Ningen - exp2], hand: [Plot, Feint]}
when:
  - use: Shiba Ningen - exp2
  - choose: Plot
  - check: {A: {play: 4}}
  - {until: action, turn: B}
  - check: {A: {play: 4}}
  - {until: action, turn: A}
then:
  A: {play: 1}
---
name: "Shiba Ningen - exp2: nothing comes if the opponent picks other cards"
game: l5r
cards:
  Levy: {type: follower, force: 1}
  Plot: {type: strategy, focus: 1}
  Feint: {type: strategy, focus: 4}
given:
  A: {play: [Shiba Ningen - exp2], hand: [Plot, Feint, Levy]}
when:
  - use: Shiba Ningen - exp2
  - choose: Plot
  - {by: B, choose: [Feint, Levy]}
then:
  A: {play: 1}
---
name: "Shiba Shigenobu: with one Imperial he dishonors only someone without Personal Honor"
game: l5r
cards:
  Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
  Runt: {type: personality, force: 1, chi: 1}
given:
  A: {play: [Shiba Shigenobu]}
  B: {play: [Runt, Foe]}
when:
  - {use: Shiba Shigenobu, targets: [Foe], refused: true}
  - {use: Shiba Shigenobu, targets: [Runt]}
then:
  Runt: {dishonorable: true}
  A: {honor: 1}
