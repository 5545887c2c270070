name: "Crude Trap: an enemy with no attachments dies"
game: l5r
cards:
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Scout]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Friend], hand: [Crude Trap]}
  B: {play: [Giant]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Giant]}}
  - play: Crude Trap
  - check: {Giant: {dead: true}, Friend: {bowed: true}}
---
name: "Crude Trap: an enemy with an attachment and as much Chi is only bowed"
game: l5r
cards:
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Scout]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [Friend], hand: [Crude Trap]}
  B: {play: [{card: Foe, attached: [Charm]}]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Foe]}}
  - play: Crude Trap
  - check: {Foe: {zone: play, bowed: true}}
---
name: "Desperate Rush: Personal Honor takes away Force, and a card left with none dies"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [{card: Desperate Rush, as: one}, {card: Desperate Rush, as: two}]}
  B: {play: [Foe, {card: Giant, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: one, targets: [Giant], refused: true}
  - {play: one, targets: [Guard]}
  - {play: two, targets: [Foe]}
  - check: {Guard: {force: 1}, Foe: {dead: true}}
---
name: "Dissent: an army of two clans has two cards bowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, clan: Crab}
  Thug: {type: personality, force: 1, clan: Lion}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, clan: Lion}
  Guard: {type: follower, force: 3}
given:
  A: {play: [Hero], hand: [Dissent]}
  B: {play: [{card: Foe, attached: [Guard]}, Giant, Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant, Thug]}}
  - {play: Dissent, targets: [Foe, Giant], refused: true}
  - {play: Dissent, targets: [Guard, Giant]}
  - check: {Guard: {bowed: true}, Giant: {bowed: true}, Thug: {bowed: false}}
---
name: "Greater Sacrifice: Personal Honor counts only above the starting Family Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 5, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Greater Sacrifice]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Greater Sacrifice, refused: true}
  - effect: [{gain_honor: 1}]
  - play: Greater Sacrifice
then:
  Hero: {dead: true}
  Foe: {dead: true}
---
name: "Immobile Stance: outnumbered, he cannot be killed by a card, and his win becomes a tie"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A: {play: [Hero], hand: [Immobile Stance]}
  B: {play: [{card: Mage, attached: [The Fires that Cleanse]}, Foe, Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Mage, Foe, Thug]}}
  - play: Immobile Stance
  - {by: B, use: The Fires that Cleanse}
  - check: {Hero: {zone: play, force: 8}}
then:
  Hero: {dead: true}
  Foe: {dead: true}
  A: {honor: 2}
  B: {honor: 1}
---
name: "Immobile Stance: one against one, a card can kill him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Immobile Stance]}
  B: {play: [{card: Mage, attached: [The Fires that Cleanse]}, Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Mage, Foe]}}
  - play: Immobile Stance
  - {by: B, use: The Fires that Cleanse}
then:
  Hero: {dead: true}
  Foe: {zone: play}
---
name: "Inner Fire: he straightens, but his player can no longer bow, choose or target him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Koutetsu Shinri, Oni-Daikyu]}], hand: [Inner Fire, Shout of Defiance, Wedge]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - effect: [{bow: Hero}]
  - play: Inner Fire
  - {use: Koutetsu Shinri, refused: true}
  - {play: Shout of Defiance, refused: true}
  - {play: Wedge, refused: true}
  - {use: Oni-Daikyu, ability: 1}
  - check: {Hero: {bowed: false}, Foe: {dead: true}}
---
name: "Peasant Vengeance: a Follower bows to kill an enemy with no attachments"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Levy: {type: follower, force: 1}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Hero, attached: [Levy]}], hand: [Peasant Vengeance]}
  B: {play: [Giant, {card: Foe, attached: [Charm]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {play: Peasant Vengeance, targets: [Foe], refused: true}
  - {play: Peasant Vengeance, targets: [Giant]}
  - check: {Giant: {dead: true}, Levy: {bowed: true}}
---
name: "Righteous Fury: the enemy's Force falls to his Personal Honor, which a Scorpion also gains"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Magistrate], clan: Scorpion}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Righteous Fury]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Righteous Fury
  - check: {Giant: {force: 3}, Hero: {force: 6}}
---
name: "Righteous Fury: it never raises Force, and other clans gain nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Magistrate]}
  Foe: {type: personality, force: 2, personal_honor: 4}
given:
  A: {play: [Hero], hand: [Righteous Fury]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Righteous Fury
  - check: {Foe: {force: 2}, Hero: {force: 3}}
---
name: "Shinjo's Courage: it is free for a Unicorn player, and a kill earns Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Levy: {type: follower, force: 1}
given:
  A: {stronghold: {gold: 0, clan: Unicorn}, play: [Hero], hand: [Shinjo's Courage]}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Shinjo's Courage
  - check: {Levy: {zone: discard}, A: {honor: 2}}
---
name: "Shinjo's Courage: a card that already had no Force survives"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Thug: {type: personality, force: 0}
given:
  A: {play: [Hero], hand: [Shinjo's Courage]}
  B: {play: [Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Thug]}}
  - play: Shinjo's Courage
  - check: {Thug: {zone: play}, A: {honor: 0}, A.stronghold: {bowed: true}}
---
name: "Shout of Defiance: an opposed Hero gains 3 Force"
game: l5r
cards:
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Hero]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Friend], hand: [Shout of Defiance]}
  B: {play: [Foe]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Foe]}}
  - play: Shout of Defiance
  - check: {Friend: {force: 5}}
---
name: "Shout of Defiance: anyone else, unopposed, gains 1 Force"
game: l5r
cards:
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Friend], hand: [Shout of Defiance]}
when:
  - attack: {1: [Friend]}
  - {play: Shout of Defiance, at: 1}
  - check: {Friend: {force: 3}}
---
name: "Shout of Victory: after one other Shout it bows a weaker enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Shout of Defiance, Shout of Victory]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {play: Shout of Victory, refused: true}
  - play: Shout of Defiance
  - play: Shout of Victory
  - check: {Hero: {force: 8}, Giant: {zone: play, bowed: true}}
---
name: "Shout of Victory: after two different Shouts it kills"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero, Friend], hand: [Shout of Defiance, Shout of Challenge, Shout of Victory]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Shout of Defiance
  - {play: Shout of Challenge, targets: [Friend]}
  - {play: Shout of Victory, performer: Hero}
  - check: {Giant: {dead: true}}
---
name: "Standing Fast: two units that together cost less are bowed, and their free cards die"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, gold_cost: 2}
  Thug: {type: personality, force: 1, gold_cost: 2}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, gold_cost: 3}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Hero], hand: [Standing Fast]}
  B: {play: [{card: Foe, attached: [Levy]}, Thug, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug, Giant]}}
  - {play: Standing Fast, targets: [Foe, Giant], refused: true}
  - {play: Standing Fast, targets: [Foe, Thug]}
  - check: {Foe: {bowed: true}, Thug: {bowed: true}, Levy: {zone: discard}}
---
name: "Superior Strategist: it plays a Battle Strategy straight from the deck"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Tactician]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Superior Strategist], fate: [Perfection, Rout]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Superior Strategist
  - choose: Rout
  - {play: Rout, targets: [Giant]}
  - check: {Giant: {at: home}, Rout: {zone: discard}}
---
name: "Superior Strategist: a Strategy that is found and not played is discarded"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Tactician]}
given:
  A: {play: [Hero], hand: [Superior Strategist], fate: [Perfection, Rout]}
when:
  - attack: {1: [Hero]}
  - {play: Superior Strategist, at: 1}
  - choose: Rout
then:
  Rout: {zone: discard}
  A: {hand: 0}
