name: Essence of Undeath
game: l5r
type: spell
keywords: [Maho]
gold_cost: 2
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - BattleOrOpen(
      Target(your & dead),
      Cost(Destroy(self)),
      BringBeside(target, bearer),
      Give(target, "Shadowlands", "Undead", until=end_of_game),
      LoseHonor(2))
scenarios:
  - name: a dead man rises beside the caster
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [{card: Recruit, dead: true}], play: [{card: Priest, attached: [Essence of Undeath]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Priest]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Essence of Undeath, targets: [Recruit]}
      - {check: {Recruit: {at: 1, keywords: [Shadowlands, Undead]}, A: {honor: -2}}}
  - name: it cannot be announced without the Gold
    cards:
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {play: [{card: Priest, attached: [Essence of Undeath]}], discard: [{card: Giant, dead: true}]}
    when:
      - {use: Essence of Undeath, targets: [Giant], refused: true}
