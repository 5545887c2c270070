name: "Honesty: it earns Personal Honor at 9 Family Honor, and only 1 above that"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 9, play: [Hero], hand: [{card: Honesty, as: one}, {card: Honesty, as: two}]}
when:
  - {play: one, ability: 1}
  - check: {A: {honor: 11}}
  - {play: two, ability: 1}
then:
  A: {honor: 12}
---
name: "Honesty: a Samurai who kept out of politics straightens after the phase"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, bowed: true}], hand: [Honesty]}
when:
  - {play: Honesty, ability: 2}
  - check: {Hero: {bowed: true}}
  - until: dynasty
then:
  Hero: {bowed: false}
---
name: "Honesty: a Samurai who lobbied stays bowed"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 1, play: [Hero], hand: [Honesty]}
when:
  - lobby: Hero
  - {play: Honesty, ability: 2}
  - until: dynasty
then:
  Hero: {bowed: true}
---
name: "Honor: it stands in for a Favor that you lack, and bars the Samurai from politics"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {honor: 1, play: [Hero], hand: [Honor, Scrap], fate: [Trifle]}
when:
  - {use: A, ability: favor-draw}
  - {play: Honor, respond: true}
  - {lobby: Hero, refused: true}
then:
  A: {hand: [Trifle], favor: false}
---
name: "Honor: its player keeps the Favor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1, keywords: [Samurai]}
given:
  A: {play: [Hero]}
  B: {favor: true, play: [Foe], hand: [Honor]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - {by: B, use: B, ability: favor-home}
  - {by: B, play: Honor, respond: true}
  - check: {Hero: {at: home}, B: {favor: true}}
---
name: "Insight: it plays a Battle Strategy from the top of the enemy's deck"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero], hand: [Insight]}
  B: {play: [Giant], fate: [Scrap, Trifle, Rout]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Insight
  - choose: 2
  - {play: Rout, targets: [Giant]}
then:
  Giant: {at: home}
  B: {discard: [Rout]}
---
name: "Insight: it rearranges the top three cards"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
  Charm: {type: item, force: 1, chi: 0}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero], hand: [Insight], fate: [Scrap, Trifle, Levy, Charm]}
when:
  - attack: {1: [Hero]}
  - {play: Insight, at: 1}
  - choose: 1
  - choose: true
  - choose: Levy
  - choose: Scrap
  - effect: [{draw: 2}]
then:
  A: {hand: [Levy, Scrap]}
---
name: "Knowledge: both go home, and at most two cards are drawn"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [Knowledge]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - play: Knowledge
  - check: {A: {hand: 2}, Hero: {at: home}, Giant: {at: home}}
---
name: "Perfection: a Samurai keeps the token"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Perfection]}
when:
  - {play: Perfection, performer: Friend, refused: true}
  - play: Perfection
  - {until: action, turn: B}
then:
  Hero: {force: 5, chi: 4}
---
name: "Sincerity: a right guess draws the guesser a card"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Scrap: {type: strategy, focus: 3}
given:
  A: {play: [Hero], hand: [Sincerity, Scrap]}
when:
  - play: Sincerity
  - {by: B, choose: 1}
then:
  A: {honor: 0, hand: [Scrap]}
  B: {hand: 1}
  Hero: {bowed: true}
---
name: "Sincerity: a wrong guess earns 3 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [Hero], hand: [Sincerity, Trifle]}
when:
  - play: Sincerity
  - {by: B, choose: 1}
then:
  A: {honor: 3}
  B: {hand: 0}
---
name: "Sincerity: it needs another card in the hand"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Sincerity]}
when:
  - {play: Sincerity, refused: true}
then:
  Hero: {bowed: false}
---
name: "Strength: the Samurai's unit survives a lost battle"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3}
  Levy: {type: follower, force: 1}
given:
  A: {play: [{card: Hero, attached: [Levy]}, Friend], hand: [Strength]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero, Friend]}
  - {by: B, defend: {1: [Giant]}}
  - play: Strength
then:
  Hero: {zone: play, force: 5, attached: [Levy]}
  Friend: {dead: true}
  B: {honor: 2}
---
name: "True Strength: it bows a less honorable enemy, and earns his Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero], hand: [True Strength]}
  B: {play: [Foe, Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe, Giant]}}
  - {play: True Strength, ability: 1, targets: [Giant], refused: true}
  - {play: True Strength, ability: 1, targets: [Foe]}
  - check: {Hero: {bowed: true}, Foe: {bowed: true}, A: {honor: 1}}
---
name: "True Strength: a Dark Virtue costs its player a Personality, who dies dishonorable"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, Friend], hand: [Perfection]}
  B: {hand: [True Strength]}
when:
  - play: Perfection
  - {by: B, play: True Strength, ability: 2, respond: true}
  - choose: Friend
then:
  Friend: {dead: true, dishonorable: true}
  A: {honor: -1}
---
name: "Will: a dead Samurai returns to the battle for 2 Gold less, whatever his Honor Requirement"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai], honor_requirement: 10}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Friend], hand: [Will], discard: [{card: Hero, dead: true}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Friend]}
  - {by: B, defend: {1: [Foe]}}
  - play: Will
  - check: {Hero: {zone: play, at: 1}, A.stronghold: {bowed: true}}
---
name: "Will: it needs an opposed unit"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Friend], hand: [Will], discard: [{card: Hero, dead: true}]}
when:
  - attack: {1: [Friend]}
  - {play: Will, at: 1, refused: true}
then:
  Hero: {dead: true}
---
name: "Insight: its Samurai performs it, so it can be the first action that Deathly Aura gives him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, keywords: [Samurai]}
given:
  A: {play: [Hero], hand: [Deathly Aura, Insight, Outer Walls]}
when:
  - attack: {1: [Hero]}
  - {play: Deathly Aura, respond: true}
  - {play: Outer Walls, refused: true}
  - play: Insight
  - choose: 1
then:
  Insight: {zone: discard}
---
name: "Honesty: a dishonorable performer is rehonored in place of the gain"
game: l5r
cards:
  Hero: {type: personality, personal_honor: 3, keywords: [Samurai]}
given:
  A: {honor: 4, play: [{card: Hero, dishonorable: true}], hand: [Honesty]}
when:
  - {play: Honesty, ability: 1}
then:
  Hero: {dishonorable: false}
  A: {honor: 4}
