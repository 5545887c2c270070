name: "A Terrible Oath: its bearer loses Chi each time he straightens"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Mage, bowed: true, attached: [A Terrible Oath]}]}
when:
  - effect: [{straighten: Mage}]
  - {use: A Terrible Oath, refused: true}
then:
  Mage: {chi: 2}
---
name: "A Terrible Oath: two die to empower the rest, and 40 Honor no longer wins"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {honor: 45, play: [{card: Mage, attached: [A Terrible Oath]}, Hero, Friend]}
when:
  - use: A Terrible Oath
  - {until: action, turn: B}
  - {until: action, turn: A}
then:
  Mage: {dead: true}
  Hero: {dead: true}
  Friend: {force: 4, chi: 1, keywords: [Shadowlands]}
  winner: none
...
---
name: "Arrow of Purity: from home it lets a Personality shoot with his Personal Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1}
given:
  A: {play: [Hero, {card: Mage, attached: [Arrow of Purity]}]}
  B: {play: [Foe]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
  - use: Arrow of Purity
  - check: {Foe: {dead: true}, Mage: {bowed: true}, Hero: {bowed: false}}
---
name: "Castle of Water: from home it saves an undefended province"
game: l5r
cards:
  Hero: {type: personality, force: 10, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Hero]}
  B: {play: [{card: Mage, attached: [Castle of Water]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, use: Castle of Water, at: 1}
then:
  B: {provinces: 4}
  Castle of Water: {bowed: true}
---
name: "Companion Spirit: it creates a rider with the Shugenja's figures"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja], gold_cost: 6}
given:
  A: {play: [{card: Mage, attached: [Companion Spirit]}]}
when:
  - use: Companion Spirit
then:
  A: {play: [{card: Mage, bowed: true}, {force: 2, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai, Cavalry, Spirit]}]}
  Companion Spirit: {zone: discard}
---
name: "Companion Spirit: a Nonhuman cannot cast it"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja, Nonhuman]}
given:
  A: {play: [{card: Mage, attached: [Companion Spirit]}]}
when:
  - {use: Companion Spirit, refused: true}
then:
  Mage: {bowed: false}
---
name: "Consumed by Five Fires: it destroys a unit of fewer cards"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Charm: {type: item, force: 1, chi: 0}
given:
  A: {play: [{card: Mage, attached: [Consumed by Five Fires]}]}
  B: {play: [Giant, {card: Foe, attached: [Charm]}]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Consumed by Five Fires, targets: [Foe], refused: true}
  - {use: Consumed by Five Fires, targets: [Giant]}
  - check: {Giant: {dead: true}, Consumed by Five Fires: {bowed: true}}
---
name: "Earth Becomes Sky: it crushes a Personality, and his Follower cannot act"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Mage, attached: [Earth Becomes Sky]}]}
  B: {play: [{card: Giant, attached: [Goblin Chuckers]}]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Giant]}}
  - use: Earth Becomes Sky
  - {by: B, use: Goblin Chuckers, refused: true}
  - check: {Giant: {force: 1, chi: 2}}
---
name: "Essence of Gaki-do: two Shugenja at home send two Spirits, who last for one battle"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Shugenja]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [Hero, {card: Mage, attached: [Essence of Gaki-do]}, Friend]}
  B: {play: [Giant]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant]}}
  - use: Essence of Gaki-do
  - choose: Friend
  - check: {A: {play: 5}, Mage: {bowed: true}, Friend: {bowed: true}}
then:
  Giant: {dead: true}
  A: {play: 3}
---
name: "Essence of Gaki-do: it cannot be cast from another battlefield"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [Hero, {card: Mage, attached: [Essence of Gaki-do]}]}
when:
  - attack: {1: [Hero], 2: [Mage]}
  - {use: Essence of Gaki-do, at: 1, refused: true}
then:
  A: {play: 2}
---
name: "Essence of Water: the Defender's own Personality is no ally"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Thug: {type: personality, force: 1}
given:
  A: {play: [{card: Mage, attached: [Essence of Water]}]}
  B: {play: [Thug]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Thug]}}
  - {use: Essence of Water, refused: true}
  - check: {Thug: {at: 1}}
---
name: "Flight of Doves: a Holding's ability earns 1 more Honor, on later turns too"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Mage, attached: [Flight of Doves]}, Kabuki Theater Troupe]}
when:
  - use: Flight of Doves
  - check: {Mage: {bowed: true}, Flight of Doves: {zone: discard}}
  - {until: action, turn: B}
  - {until: action, turn: A}
  - use: Kabuki Theater Troupe
  - check: {A: {honor: 2}}
  - {effect: [{gain_honor: 2}], source: Mage}
then:
  A: {honor: 4}
---
name: "Hunger of the Earth: a Samurai dies to take a cheaper unit with him"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1, gold_cost: 4}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3, gold_cost: 4}
  Levy: {type: follower, force: 1, gold_cost: 1}
given:
  A: {play: [Hero, {card: Mage, attached: [Hunger of the Earth]}]}
  B: {play: [Giant, {card: Foe, attached: [Levy]}]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Giant, Foe]}}
  - {use: Hunger of the Earth, targets: [Foe], refused: true}
  - {use: Hunger of the Earth, targets: [Giant]}
then:
  Hero: {dead: true}
  Giant: {dead: true}
  Hunger of the Earth: {zone: discard}
  A: {honor: 2}
---
name: "Perfect Attunement: it destroys an enemy of exactly the Shugenja's Force"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1}
  Thug: {type: personality, force: 1}
given:
  A: {play: [{card: Mage, attached: [Perfect Attunement]}]}
  B: {play: [Foe, Thug]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Foe, Thug]}}
  - {use: Perfect Attunement, targets: [Thug], refused: true}
  - {use: Perfect Attunement, targets: [Foe]}
  - check: {Foe: {dead: true}, Mage: {bowed: true, attached: []}}
---
name: "Purge the Weak: 1 Chi buys a second Battle action before the enemy can act"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Mage, attached: [Purge the Weak]}], hand: [Shout of Defiance, Rout]}
  B: {play: [Giant]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Giant]}}
  - play: Shout of Defiance
  - {use: Purge the Weak, respond: true}
  - {play: Rout, targets: [Giant]}
  - {until: action, turn: B}
then:
  Mage: {chi: 2, zone: play}
---
name: "Purge the Weak: after a Limited action the extra one must be Limited too"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Mine: {type: holding, gold: 1}
given:
  A: {play: [Hero, {card: Mage, attached: [Purge the Weak]}, Mine], hand: [Fan of Command, Perfection, Honesty]}
when:
  - {play: Fan of Command, targets: [Hero]}
  - {use: Purge the Weak, respond: true}
  - {play: Honesty, ability: 1, refused: true}
  - play: Perfection
then:
  Mage: {chi: 2}
  Hero: {force: 5}
---
name: "Strength of the Forge: its Shugenja bows for 2 Gold"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {stronghold: {gold: 0}, play: [{card: Mage, attached: [Strength of the Forge]}], hand: [Shinjo Horsebow]}
when:
  - play: Shinjo Horsebow
then:
  Mage: {bowed: true, attached: 2}
---
name: "Strength of the Forge: it is never cheaper than 2 Gold"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {stronghold: {gold: 1}, play: [Mage], hand: [Strength of the Forge]}
when:
  - effect: [{modify: Strength of the Forge, gold_cost: -1}]
  - {play: Strength of the Forge, refused: true}
then:
  Mage: {attached: []}
---
name: "The End is Near: five Shugenja of five elements destroy every Personality"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja, Void]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
  Wind: {type: personality, keywords: [Shugenja, Air]}
  Stone: {type: personality, keywords: [Shugenja, Earth]}
  Flame: {type: personality, keywords: [Shugenja, Fire]}
  Wave: {type: personality, keywords: [Shugenja, Water]}
given:
  A: {play: [{card: Mage, attached: [The End is Near]}, Wind, Stone, Flame, Wave]}
  B: {play: [Giant]}
when:
  - use: The End is Near
  - choose: [Wind, Stone, Flame, Wave]
then:
  A: {play: []}
  Giant: {dead: true}
---
name: "The End is Near: a Shugenja whose only element another has too will not do"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja, Void, Water]}
  Wind: {type: personality, keywords: [Shugenja, Air]}
  Stone: {type: personality, keywords: [Shugenja, Earth]}
  Flame: {type: personality, keywords: [Shugenja, Fire]}
  Wave: {type: personality, keywords: [Shugenja, Water]}
given:
  A: {play: [{card: Mage, attached: [The End is Near]}, Wind, Stone, Flame, Wave]}
when:
  - {use: The End is Near, refused: true}
then:
  A: {play: 5}
---
name: "The Fires that Cleanse: an unbowed Shugenja dies to kill any enemy"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Mage, attached: [The Fires that Cleanse]}]}
  B: {play: [Giant]}
when:
  - attack: {1: [Mage]}
  - {by: B, defend: {1: [Giant]}}
  - effect: [{bow: Mage}]
  - {use: The Fires that Cleanse, refused: true}
  - effect: [{straighten: Mage}]
  - use: The Fires that Cleanse
then:
  Mage: {dead: true}
  Giant: {dead: true}
---
name: "The Kami's Blessing: the Shugenja adds his Chi to his Force"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Mage, attached: [The Kami's Blessing]}]}
when:
  - {use: The Kami's Blessing, ability: 1}
then:
  Mage: {force: 5, bowed: false}
  The Kami's Blessing: {bowed: true}
---
name: "The Kami's Blessing: two Samurai gain the Shugenja's Chi in Force"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Friend: {type: personality, force: 2, personal_honor: 1, keywords: [Samurai]}
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
given:
  A: {play: [{card: Mage, attached: [The Kami's Blessing]}, Hero, Friend]}
when:
  - attack: {1: [Mage, Hero, Friend]}
  - {use: The Kami's Blessing, ability: 2, at: 1, targets: [Mage], refused: true}
  - {use: The Kami's Blessing, ability: 2, at: 1, targets: [Hero, Friend]}
  - check: {Hero: {force: 6}, Friend: {force: 5}}
---
name: "Touch of Death: it kills a bowed Personality of no more Chi"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Foe: {type: personality, force: 2, personal_honor: 1, chi: 3}
  Thug: {type: personality, force: 1}
  Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
given:
  A: {play: [{card: Mage, attached: [Touch of Death]}]}
  B: {play: [{card: Foe, bowed: true}, {card: Giant, bowed: true}, Thug]}
when:
  - {use: Touch of Death, targets: [Giant], refused: true}
  - {use: Touch of Death, targets: [Thug], refused: true}
  - {use: Touch of Death, targets: [Foe]}
then:
  Foe: {dead: true}
  Mage: {bowed: true, attached: []}
---
name: "Walking the Way: it fetches any Fate card"
game: l5r
cards:
  Mage: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Shugenja]}
  Scrap: {type: strategy, focus: 3}
  Trifle: {type: strategy, focus: 1}
given:
  A: {play: [{card: Mage, attached: [Walking the Way]}], fate: [Trifle, Scrap]}
when:
  - use: Walking the Way
  - choose: Scrap
then:
  A: {hand: [Scrap]}
  Mage: {bowed: true, attached: []}
