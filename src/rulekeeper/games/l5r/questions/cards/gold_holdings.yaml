name: "Barley Farm: its Reaction and its bowing make 2 Gold together"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Barley Farm], provinces: [Field, Mill]}
when:
  - {recruit: Mill, refused: true}
  - {recruit: Field}
then:
  Field: {zone: play}
  Barley Farm: {bowed: true}
---
name: "Castle Walls: two of them make 6 Gold, and one alone 2"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Castle Walls, {card: Castle Walls, as: outer, bowed: true}], provinces: [Rival, Mill]}
  phase: dynasty
when:
  - {recruit: Mill, refused: true}
  - {effect: [{straighten: outer}]}
  - {recruit: Rival}
then:
  Rival: {zone: play}
---
name: "Castle Walls: the defenders of a last province are stronger"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  turn: B
  A: {provinces: 1, play: [Castle Walls, {card: Bushi, attached: [Spearmen]}]}
  B: {play: [Rival]}
when:
  - {check: {Bushi: {force: 3}}}
  - {attack: {1: [Rival]}}
  - {by: A, defend: {1: [Bushi]}}
  - {check: {Bushi: {force: 5}, Spearmen: {force: 4}, Rival: {force: 4}}}
then:
  Bushi: {force: 3}
---
name: "Castle Walls: the third Gold comes even if the other Castle bows after it"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {stronghold: {gold: 0}, play: [Castle Walls, Castle Barracks], provinces: [Bushi]}
when:
  - {recruit: Bushi}
then:
  Bushi: {zone: play}
---
name: "Copper Mine: the third Gold is for a Lion player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Lion}, play: [Copper Mine], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Copper Mine, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Famous Bazaar: its province refills face up"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {provinces: [Famous Bazaar], dynasty: [Peasant]}
when:
  - {recruit: Famous Bazaar}
then:
  A: {provinces: [{card: Peasant, face_down: false}]}
---
name: "Fortified Camp: 3 Gold for an attachment only"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Fortified Camp, Bushi], hand: [Sword], provinces: [Mill]}
when:
  - {play: Sword}
  - {effect: [{straighten: Fortified Camp}]}
  - {recruit: Mill, refused: true}
then:
  Bushi: {attached: [Sword]}
---
name: "Fortified Camp: a dead Personality's Item is bought again for another"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  turn: B
  A: {play: [Fortified Camp, {card: Bushi, attached: [Sword]}, Peasant]}
when:
  - {effect: [{destroy: Bushi}]}
  - {by: A, use: Fortified Camp, respond: true}
then:
  Peasant: {attached: [Sword], force: 2}
  A.stronghold: {bowed: true}
---
name: "Geisha House: the third Gold is for a Scorpion player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Scorpion}, play: [Geisha House], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Geisha House, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Gold Mine: the third Gold is for a Dragon player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Dragon}, play: [Gold Mine], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Gold Mine, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Iron Mine: the third Gold is for a Crab player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Crab}, play: [Iron Mine], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Iron Mine, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Kobune Port: the third Gold is for a Mantis player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Mantis}, play: [Kobune Port], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Kobune Port, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Marketplace: the third Gold is for a Crane player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Crane}, play: [Marketplace], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Marketplace, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Private Trader: 3 Gold for a Strategy only"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {stronghold: {gold: 1}, play: [Private Trader], hand: [Hired Killer], provinces: [Secluded Village]}
  B: {play: [Peasant]}
when:
  - {play: Hired Killer}
  - {effect: [{straighten: [Private Trader, A.stronghold]}]}
  - {recruit: Secluded Village, refused: true}
then:
  Peasant: {dead: true}
---
name: "Rich Coffers: it straightens in the opponent's turn too"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [{card: Rich Coffers, bowed: true}, {card: Field, bowed: true}]}
when:
  - {until: action, turn: B}
then:
  Rich Coffers: {bowed: false}
  Field: {bowed: true}
---
name: "Secluded Village: 4 Gold for a Personality, for the second player only"
game: l5r
cards:
  Recruit: {type: personality, gold_cost: 4}
given:
  A: {stronghold: {gold: 0}, play: [Secluded Village], provinces: [Recruit]}
  B: {stronghold: {gold: 0}, play: [{card: Secluded Village, as: their village}], provinces: [{card: Recruit, as: their recruit}]}
when:
  - {recruit: Recruit, refused: true}
  - {until: action, turn: B}
  - {by: B, recruit: their recruit}
then:
  Recruit: {zone: provinces}
  their recruit: {zone: play}
---
name: "Secluded Waystation: it grows by one token a turn"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Secluded Waystation], provinces: [Field, Mill]}
when:
  - {recruit: Mill, refused: true}
  - {recruit: Field}
  - {effect: [{straighten: Secluded Waystation}]}
  - {recruit: Mill}
then:
  Secluded Waystation: {tokens: {Wealth: 1}}
  Mill: {zone: play}
---
name: "Shinomen Marsh: the third Gold is for a Spider player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Spider}, play: [Shinomen Marsh], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Shinomen Marsh, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Silver Mine: the third Gold is for a Phoenix player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Phoenix}, play: [Silver Mine], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Silver Mine, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Stables: the third Gold is for a Unicorn player only"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0, clan: Unicorn}, play: [Stables], provinces: [Mill]}
  B: {stronghold: {gold: 0}, play: [{card: Stables, as: theirs}], provinces: [{card: Mill, as: their mill}]}
when:
  - {recruit: Mill}
  - {until: action, turn: B}
  - {by: B, recruit: their mill, refused: true}
then:
  Mill: {zone: play}
  their mill: {zone: provinces}
---
name: "Supply Outpost: the Personality whom it pays for gets an attachment for 3 less"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Supply Outpost], provinces: [Peasant], hand: [Sword]}
when:
  - {recruit: Peasant}
  - {choose: Sword}
then:
  Peasant: {attached: [Sword]}
---
name: "Supply Smugglers: 3 Gold for a Holding only"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Supply Smugglers], provinces: [Peasant, Mill]}
when:
  - {recruit: Peasant, refused: true}
  - {recruit: Mill}
then:
  Mill: {zone: play}
