name: Wave Man
game: l5r
type: follower
keywords: [Ronin]
force: 2
chi: 0
honor_requirement: 1
gold_cost: 4
focus: 1
legal: [lotus, samurai, emperor, modern, open]
does:
  - AttachesOnlyTo("Samurai")
  - On(After(attack_ends), Straighten(UnitOf(self)))
scenarios:
  - name: he serves a Samurai and straightens the unit after an attack
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Wave Man], play: [Priest, Hero]}
    when:
      - {play: Wave Man, targets: [Priest], refused: true}
      - {play: Wave Man, targets: [Hero]}
      - {attack: {1: [Hero]}}
      - {until: dynasty}
    then: {Hero: {bowed: false}, Wave Man: {bowed: false}}
  - name: with no attack there is no Attack Phase
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, bowed: true, attached: [Wave Man]}]}
    when:
      - {until: dynasty}
    then: {Hero: {bowed: true}}
  - name: the unit is straight before an additional Attack Phase
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2}
    given:
      A: {play: [{card: Hero, attached: [Wave Man]}]}
      B: {stronghold: {gold: 10}, hand: [Retribution], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, play: Retribution, respond: true}
      - {by: B, attack: {1: [Foe]}}
      - {check: {Foe: {at: 1}, Hero: {bowed: false}}}
