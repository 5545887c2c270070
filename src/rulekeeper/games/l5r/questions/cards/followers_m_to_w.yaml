name: "Mantis Detachment: a province that held is weaker for good, and the unit straightens"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Mantis Detachment]}]}
when:
  - attack: {1: [Hero]}
  - until: dynasty
  - {use: Mantis Detachment, respond: true}
  - check: {Hero: {bowed: false}, Mantis Detachment: {bowed: false}, B: {provinces: 4}}
  - {until: action, turn: B}
  - {until: action, turn: A}
  - effect: [{modify: Hero, force: 1}]
  - attack: {1: [Hero]}
then:
  B: {provinces: 3}
---
name: "Mantis Detachment: it does nothing after the province falls"
game: l5r
cards:
  Hero: {type: personality, force: 6, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Mantis Detachment]}]}
when:
  - attack: {1: [Hero]}
  - until: dynasty
  - {use: Mantis Detachment, respond: true, refused: true}
then:
  B: {provinces: 3}
  Hero: {bowed: true}
---
name: "Morale Officer: it gives itself up to destroy a Region"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Mine: {type: holding, gold: 5}
  Marsh: {type: region}
given:
  A: {play: [Hero, Friend], hand: [Morale Officer]}
  B: {provinces: [{card: Mine, region: Marsh}]}
when:
  - {play: Morale Officer, targets: [Friend], refused: true}
  - {play: Morale Officer, targets: [Hero]}
  - use: Morale Officer
then:
  Marsh: {zone: discard}
  Morale Officer: {zone: discard}
---
name: "Ogre Warriors: they cannot be shot at"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Goblin Chuckers]}]}
  B: {play: [{card: Foe, attached: [Ogre Warriors]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Goblin Chuckers, refused: true}
  - check: {Goblin Chuckers: {bowed: false}}
---
name: "Righteous Doshin: two clans in the army add 2 to its Force and to its shot"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Friend: {type: personality, force: 2, personal_honor: 1, clan: Lion}
  Foe: {type: personality, force: 4, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Righteous Doshin]}, Friend]}
  B: {play: [Foe]}
when:
  - check: {Righteous Doshin: {force: 2}}
  - attack: {1: [Hero, Friend]}
  - {by: B, defend: {1: [Foe]}}
  - use: Righteous Doshin
  - check: {Righteous Doshin: {force: 4, bowed: false}, Foe: {dead: true}}
---
name: "Righteous Doshin: an unaligned or a Nonhuman comrade gives no bonus"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Friend: {type: personality, force: 2, personal_honor: 1, clan: Lion, keywords: [Nonhuman]}
  Squire: {type: personality, force: 1}
  Foe: {type: personality, force: 3, personal_honor: 1}
given:
  A: {play: [{card: Hero, attached: [Righteous Doshin]}, Friend, Squire]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero, Friend, Squire]}
  - {by: B, defend: {1: [Foe]}}
  - use: Righteous Doshin
  - check: {Righteous Doshin: {force: 2}, Foe: {zone: play}}
---
name: "Sparrow Clan Aide: it earns 1 Honor, and bows a Personality of lower Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Sparrow Clan Aide]}
  B: {play: [Foe, Giant]}
when:
  - play: Sparrow Clan Aide
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: Sparrow Clan Aide, targets: [Giant], refused: true}
  - {use: Sparrow Clan Aide, targets: [Foe]}
  - choose: 1
  - check: {A: {honor: 1}, Foe: {bowed: true}}
---
name: "Tactical Advisors: both players discard, and the enemy's card gives the Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [{card: Hero, attached: [Tactical Advisors]}], hand: [Trifle]}
  B: {play: [Foe], hand: [Scrap]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - use: Tactical Advisors
  - check: {Hero: {force: 6}, A: {hand: 0}, B: {hand: 0}}
---
name: "Tactical Advisors: they need an enemy to face"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [{card: Hero, attached: [Tactical Advisors]}], hand: [Trifle]}
when:
  - attack: {1: [Hero]}
  - {use: Tactical Advisors, at: 1, refused: true}
then:
  Trifle: {zone: hand}
---
name: "Traveling Ronin: he joins in mid-battle for 7 Gold, and may leave as the turn ends"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Mine: {type: holding, gold: 5}
given:
  A: {play: [Hero, Mine], hand: [Traveling Ronin]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {play: Traveling Ronin, ability: 1}
  - check: {Hero: {attached: [Traveling Ronin]}, Mine: {bowed: true}, A.stronghold: {bowed: true}}
  - {until: action, turn: B}
  - choose: true
then:
  Traveling Ronin: {zone: hand}
---
name: "Traveling Ronin: he does not come without his Gold"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Traveling Ronin]}
when:
  - {play: Traveling Ronin, ability: 1, refused: true}
then:
  Traveling Ronin: {zone: hand}
---
name: "Untested Scouts: at the scouted province a Terrain comes before the Defender can act"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Untested Scouts, Circle of Steel]}
  B: {play: [Foe], hand: [Block Supply Lines]}
when:
  - {play: Untested Scouts, targets: [Friend], refused: true}
  - {play: Untested Scouts, targets: [Hero]}
  - {use: Untested Scouts, targets: [B.province1]}
  - check: {Untested Scouts: {force: 2}}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - play: Circle of Steel
  - check: {Untested Scouts: {force: 3}}
  - {by: B, play: Block Supply Lines}
  - check: {Circle of Steel: {zone: play}, Hero: {at: home}}
---
name: "Wako: they raid a Holding, and their Force rises to its Gold"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Naval]}
  Mine: {type: holding, gold: 5}
  Shrine: {type: holding}
given:
  A: {play: [Hero], hand: [Wako]}
  B: {play: [Mine, Shrine]}
when:
  - play: Wako
  - attack: {1: [Hero]}
  - {use: Wako, at: 1, targets: [Shrine], refused: true}
  - {use: Wako, at: 1, targets: [Mine]}
  - check: {Wako: {force: 5}, Mine: {bowed: true}}
---
name: "Wako: a Holding with two amounts counts for the higher"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Wako]}]}
  B: {stronghold: {clan: Lion}, play: [Copper Mine]}
when:
  - attack: {1: [Hero]}
  - {use: Wako, at: 1}
  - check: {Wako: {force: 3}}
---
name: "Wako: they need a Naval Personality on their side"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Wako]}
when:
  - {play: Wako, refused: true}
then:
  Wako: {zone: hand}
---
name: "Wandering Budoka: a card for each player who has lost a province, and 2 Force for each of yours"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {provinces: 2, play: [Hero], hand: [Wandering Budoka]}
  B: {provinces: 3}
when:
  - play: Wandering Budoka
then:
  A: {hand: 2}
  Wandering Budoka: {force: 6}
---
name: "Wandering Budoka: while every province stands it brings nothing"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Wandering Budoka]}
when:
  - play: Wandering Budoka
then:
  A: {hand: 0}
  Wandering Budoka: {force: 2}
---
name: "Wandering Scout: it straightens itself once a turn"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [{card: Wandering Scout, bowed: true}]}]}
when:
  - attack: {1: [Hero]}
  - {use: Wandering Scout, at: 1}
  - check: {Wandering Scout: {bowed: false}}
  - effect: [{bow: Wandering Scout}]
  - {use: Wandering Scout, at: 1, refused: true}
---
name: "Wardens: they join a new recruit from the hand, and earn 2 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
  Mine: {type: holding, gold: 5}
given:
  A: {play: [Mine], provinces: [Hero], hand: [Wardens]}
when:
  - recruit: Hero
  - {play: Wardens, ability: 1, respond: true}
then:
  Hero: {attached: [Wardens]}
  A: {honor: 2}
  Mine: {bowed: true}
---
name: "Wardens: they do not join a recruit who earns Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 4, keywords: [Samurai], clan: Crab}
  Mine: {type: holding, gold: 5}
given:
  A: {stronghold: {clan: Crab}, play: [Mine], provinces: [Hero], hand: [Wardens]}
when:
  - {recruit: Hero, proclaim: true}
  - {play: Wardens, ability: 1, respond: true, refused: true}
then:
  Wardens: {zone: hand}
  A: {honor: 2}
---
name: "Wardens: they blunt a shot at their unit, and weaken an enemy"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Wardens]}]}
  B: {play: [{card: Giant, attached: [Ashigaru Conscripts]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - {by: B, use: Ashigaru Conscripts, ability: 1}
  - {use: Wardens, ability: 2}
  - check: {Wardens: {zone: play}, Giant: {force: 3}}
---
name: "Wretched Mercenary: it dishonors its Personality, and returns to the hand after dying"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Wretched Mercenary]}
when:
  - play: Wretched Mercenary
  - effect: [{modify: Wretched Mercenary, gold_cost: -2}]
  - check: {Hero: {dishonorable: true}, Wretched Mercenary: {gold_cost: 1}}
  - effect: [{destroy: Wretched Mercenary}]
  - {use: Wretched Mercenary, respond: true}
  - check: {Wretched Mercenary: {zone: discard}}
  - {until: action, turn: B}
then:
  Wretched Mercenary: {zone: hand}
