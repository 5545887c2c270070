name: Beiden Pass
game: l5r
type: region
keywords: [Mountain, Unique]
gold_cost: 0
legal: [imperial, jade, samurai, modern, open]
does:
  - SealsOff(this_province, personality)
scenarios:
  - name: nobody moves in or out
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
      Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
      Field: {type: holding, gold: 2, gold_cost: 2}
    given:
      A: {play: [Bushi]}
      B: {favor: true, provinces: [{region: Beiden Pass}, Field], play: [Peasant, Rival], hand: [Inexorable Defeat]}
    when:
      - {attack: {1: [Bushi]}}
      - {by: B, defend: {1: [Peasant]}}
      - {by: B, use: B, ability: favor-home}
      - {by: B, play: Inexorable Defeat, ability: 2, performer: Rival}
    then:
      Peasant: {dead: true}
      Bushi: {zone: play}
      Rival: {zone: play}
