name: Green Nightshade Blend
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - Limited(
      Target(personality),
      Target(personality & ~target, second_target),
      TransferTokens(target, second_target),
      Destroy((target | second_target) & WithToken("Fire") & WithToken("Poison") & WithToken("Sake")))
scenarios:
  - name: a moved token completes the deadly three
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Green Nightshade Blend], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {effect: [{tokens: Hero, add: {Poison: 1}}, {tokens: Foe, add: {Fire: 1, Sake: 1}}]}
      - {play: Green Nightshade Blend, targets: [Hero, Foe]}
      - {choose: true}
    then: {Foe: {dead: true}, Hero: {zone: play}}
  - name: the tokens go at once, though the first would kill
    cards:
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
    given:
      A: {hand: [Green Nightshade Blend], play: [{card: Giant, tokens: {-1F/-1C Poison: 2}}]}
      B: {play: [Runt]}
    when:
      - {play: Green Nightshade Blend, targets: [Giant, Runt]}
      - {choose: true}
      - {choose: true}
    then: {Runt: {dead: true}, Giant: {chi: 5}}
