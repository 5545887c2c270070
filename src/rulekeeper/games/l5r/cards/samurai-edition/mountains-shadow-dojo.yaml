name: Mountain's Shadow Dojo
game: l5r
type: stronghold
keywords: [Crane Clan]
province_strength: 6
gold: 4
starting_honor: 6
legal: [samurai, modern, open]
does:
  - Battle(TargetPerformer("Crane Clan" & samurai), Ranged(3), MoveAway(performer), while_bowed=true)
scenarios:
  - name: a Crane Samurai shoots and moves on, with the Stronghold bowed
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Kakita: {type: personality, force: 2, clan: Crane, keywords: [Samurai]}
    given:
      A: {stronghold: {card: Mountain's Shadow Dojo, bowed: true}, play: [Kakita]}
      B: {play: [Bushi]}
    when:
      - {attack: {1: [Kakita]}}
      - {by: B, defend: {1: [Bushi]}}
      - {use: A.stronghold}
      - {choose: 2}
      - {choose: B.province3}
      - {check: {Kakita: {at: 3}}}
    then:
      Bushi: {dead: true}
  - name: another clan's Samurai cannot
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
    given:
      A: {stronghold: Mountain's Shadow Dojo, play: [Bushi]}
      B: {play: [Rival]}
    when:
      - {attack: {1: [Bushi]}}
      - {by: B, defend: {1: [Rival]}}
      - {use: A.stronghold, refused: true}
    then:
      Rival: {zone: play}
