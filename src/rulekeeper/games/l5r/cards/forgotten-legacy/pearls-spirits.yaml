name: "Pearls & Spirits"
game: l5r
type: strategy
keywords: [Pearl]
gold_cost: 0
focus: 4
legal: [celestial, emperor, modern, open]
does:
  - Battle(
      Performer(shugenja),
      Cost(Bow(performer)),
      Cost(Destroy(performer), unless=Is(performer, "Nonhuman")),
      Ranged(Stat(performer, force, last_known=true) + Stat(performer, chi, last_known=true)))
  - Battle(
      Performer(shugenja),
      Cost(Bow(performer)),
      RangedEither(Stat(performer, force), Stat(performer, chi)))
scenarios:
  - name: a human dies for the greater shot
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 5, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: ["Pearls & Spirits"], play: [Priest, Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Priest, Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: "Pearls & Spirits", ability: 1, targets: [Foe]}
      - {check: {Priest: {dead: true}, Foe: {dead: true}}}
  - name: the lesser shot only bows him
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: ["Pearls & Spirits"], play: [Priest]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Priest]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: "Pearls & Spirits", ability: 2, targets: [Foe]}
      - {choose: 2}
      - {check: {Priest: {bowed: true}, Foe: {dead: true}}}
