name: Borrowed Advisors
game: l5r
type: follower
force: 2
chi: 0
honor_requirement: 0
gold_cost: 3
focus: 1
legal: [samurai, modern, open]
notes: [third-player]
does:
  - BattleOrOpen(
      Target(personality & aligned & ~Sharing(clan, targets), targets, least=3),
      Straighten(UnitOf(self)),
      while_bowed=true)
scenarios:
  - name: three clans straighten their unit, even while they are bowed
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
  - name: two clans and an unaligned Personality are not enough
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
