name: "Ashigaru Conscripts: they join only a Samurai, and bring a second draw in the End Phase"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Ashigaru Conscripts]}
when:
  - {play: Ashigaru Conscripts, targets: [Friend], refused: true}
  - {play: Ashigaru Conscripts, targets: [Hero]}
  - check: {A: {hand: 0}}
  - {until: action, turn: B}
then:
  A: {hand: 2}
---
name: "Ashigaru Conscripts: they shoot a Follower of 3 Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [{card: Hero, attached: [Ashigaru Conscripts]}]}
  B: {play: [{card: Foe, attached: [Guard]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {use: Ashigaru Conscripts, ability: 1}
  - check: {Guard: {zone: discard}, Ashigaru Conscripts: {bowed: true}}
---
name: "Ashigaru Conscripts: they weaken a province, so that 5 Force takes it"
game: l5r
cards:
  Hero: {type: personality, force: 5, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, attached: [Ashigaru Conscripts]}]}
when:
  - attack: {1: [Hero]}
  - {use: Ashigaru Conscripts, ability: 2, at: 1}
then:
  B: {provinces: 3}
---
name: "Ashigaru Spearmen: they offer a second draw once, in the next End Phase"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Ashigaru Spearmen]}
when:
  - play: Ashigaru Spearmen
  - {until: action, turn: B}
  - choose: true
  - check: {A: {hand: 2}}
  - {until: action, turn: A}
  - {until: action, turn: B}
then:
  A: {hand: 3}
---
name: "Ashigaru Spearmen: they shoot a Personality of 1 Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Thug: {type: personality, force: 1}
given:
  A: {play: [{card: Hero, attached: [Ashigaru Spearmen]}]}
  B: {play: [Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Thug]}}
  - use: Ashigaru Spearmen
  - check: {Thug: {dead: true}, Ashigaru Spearmen: {bowed: true}}
---
name: "Berserkers: they die after a win by exactly twice the enemy's Force"
game: l5r
cards:
  Hero: {type: personality, force: 8, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Berserkers]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Berserkers
  - check: {Berserkers: {force: 4}}
then:
  Giant: {dead: true}
  Berserkers: {zone: discard}
  Hero: {zone: play}
---
name: "Berserkers: they survive a win by more than twice the enemy's Force"
game: l5r
cards:
  Hero: {type: personality, force: 9, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Berserkers]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Berserkers
then:
  Berserkers: {zone: play}
---
name: "Borrowed Advisors: three clans straighten their unit, even while they are bowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Foe: {type: personality, force: 2, personal_honor: 1, clan: Lion}
  Thug: {type: personality, force: 1, clan: Crane}
given:
  A: {play: [{card: Hero, bowed: true, attached: [{card: Borrowed Advisors, bowed: true}]}]}
  B: {play: [Foe, Thug]}
when:
  - {use: Borrowed Advisors, targets: [Hero, Foe, Thug]}
then:
  Hero: {bowed: false}
  Borrowed Advisors: {bowed: false}
---
name: "Borrowed Advisors: two clans and an unaligned Personality are not enough"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
  Foe: {type: personality, force: 2, personal_honor: 1, clan: Lion}
  Thug: {type: personality, force: 1, clan: Lion}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, bowed: true, attached: [Borrowed Advisors]}]}
  B: {play: [Foe, Thug, Giant]}
when:
  - {use: Borrowed Advisors, refused: true}
then:
  Hero: {bowed: true}
---
name: "Brothers in Arms: they fetch a copy from the discard pile before the deck"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A:
    play: [Hero, Friend]
    hand: [{card: Brothers in Arms, as: first}]
    discard: [{card: Brothers in Arms, as: fallen}]
    fate: [{card: Brothers in Arms, as: distant}]
when:
  - {play: first, targets: [Friend], refused: true}
  - {play: first, targets: [Hero]}
  - {use: first, respond: true}
  - choose: fallen
then:
  fallen: {zone: hand}
  distant: {zone: fate}
---
name: "Brothers in Arms: with none discarded they search the deck, where the Experienced version counts"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [Brothers in Arms], fate: [Scrap, Brothers in Arms - exp]}
when:
  - play: Brothers in Arms
  - {use: Brothers in Arms, respond: true}
  - choose: Brothers in Arms - exp
then:
  A: {hand: [Brothers in Arms - exp]}
---
name: "Brothers in Arms - exp: every copy can bow an enemy card that has no attachments"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
  Guard: {type: follower, force: 3}
given:
  A: {play: [{card: Hero, attached: [Brothers in Arms, Brothers in Arms - exp]}]}
  B: {play: [{card: Foe, attached: [Guard]}, Thug]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Thug]}}
  - {use: Brothers in Arms - exp, targets: [Foe], refused: true}
  - {use: Brothers in Arms - exp, targets: [Guard]}
  - {use: Brothers in Arms, ability: 2, targets: [Thug]}
  - check: {Guard: {bowed: true}, Thug: {bowed: true}, Brothers in Arms: {bowed: true}}
---
name: "Corrupt Adjunct: its Personality is dishonored, and tainted for good"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Corrupt Adjunct]}
when:
  - play: Corrupt Adjunct
  - effect: [{destroy: Corrupt Adjunct}]
  - {until: action, turn: B}
then:
  Hero: {dishonorable: true, keywords: [Shadowlands]}
---
name: "Daidoji Gunso: a card left with no Force dies, and a stronger one is only weakened"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [{card: Daidoji Gunso, as: one}, {card: Daidoji Gunso, as: two}]}]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {use: one, targets: [Foe]}
  - {use: two, targets: [Giant]}
  - check: {Foe: {dead: true}, Giant: {force: 4, zone: play}}
---
name: "Diplomatic Apprentice: a Crane player gets it for 3 Gold, and it bows in place of a lobbyist"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 5, stronghold: {gold: 3, clan: Crane}, play: [Hero], hand: [Diplomatic Apprentice]}
when:
  - play: Diplomatic Apprentice
  - lobby: Hero
  - choose: true
then:
  A: {favor: true}
  Hero: {bowed: false}
  Diplomatic Apprentice: {bowed: true}
---
name: "Diplomatic Apprentice: other clans pay 5 Gold, and it pays for Political actions only"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A:
    stronghold: {gold: 4, clan: Crab}
    play: [{card: Hero, attached: [Mikado Invitation, Diplomatic Apprentice]}]
    hand: [{card: Diplomatic Apprentice, as: second}]
  B: {play: [Foe]}
when:
  - {play: second, refused: true}
  - {use: Mikado Invitation, targets: [Foe]}
then:
  Hero: {bowed: true}
  Diplomatic Apprentice: {bowed: false}
---
name: "Goblin Chuckers: they cost 2 Honor, and shoot a Personality of 2 Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero], hand: [Goblin Chuckers]}
  B: {play: [Foe]}
when:
  - play: Goblin Chuckers
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - use: Goblin Chuckers
then:
  A: {honor: -2}
  Foe: {dead: true}
---
name: "Imperial Magistrates: they take away their Personality's Chi in Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Imperial Magistrates]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Imperial Magistrates
  - check: {Giant: {force: 3, dishonorable: false}}
---
name: "Imperial Magistrates: under a Magistrate they also dishonor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Magistrate]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Hero, attached: [Imperial Magistrates]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Imperial Magistrates
  - check: {Giant: {force: 3, dishonorable: true}}
---
name: "Kobune Scout: an enemy Terrain costs its player two cards"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero, Friend], hand: [Kobune Scout]}
  B: {play: [Foe], hand: [Circle of Steel, Scrap, Trifle]}
when:
  - {play: Kobune Scout, targets: [Friend], refused: true}
  - {play: Kobune Scout, targets: [Hero]}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, play: Circle of Steel}
  - check: {B: {hand: 0}, Scrap: {zone: discard}, Trifle: {zone: discard}}
---
name: "Lion's Pride: it follows only a Tactician"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 2, keywords: [Tactician]}
  Mine: {type: holding, gold: 5}
given:
  A: {play: [Hero, Friend, Mine], hand: [Lion's Pride]}
when:
  - {play: Lion's Pride, targets: [Hero], refused: true}
  - {play: Lion's Pride, targets: [Friend]}
then:
  Friend: {attached: [Lion's Pride]}
