name: Mirumoto Mareshi - exp
game: l5r
type: personality
keywords: [Cavalry, Dragon Clan, Experienced, Hero, Naga, Samurai, Unique]
force: 4
chi: 4
honor_requirement: 2
gold_cost: 8
personal_honor: 2
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      Target(your & personality),
      Provided(Is(target, here) or Exists(enemy & here)),
      Cost(OneCostOf(Bow(Some(your & ring)), Discard(Some(ring & in_hand)))),
      Straighten(UnitOf(target)),
      MoveInOrOut(target, battlefield & Hosting(enemy) & ~PlaceOf(target)))
scenarios:
  - name: a Ring from the hand straightens a unit and sends it home
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Band: {type: ring}
    given:
      A: {play: [Mirumoto Mareshi - exp, Hero], hand: [Band]}
    when:
      - attack: {1: [Mirumoto Mareshi - exp, Hero]}
      - effect: [{bow: Hero}]
      - {use: Mirumoto Mareshi - exp, targets: [Hero]}
      - choose: 1
      - check: {Hero: {at: home, bowed: false}, Band: {zone: discard}}
  - name: bowing a Ring brings a unit to where the enemy is
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Band: {type: ring}
    given:
      A: {play: [Mirumoto Mareshi - exp, {card: Hero, bowed: true}, Band]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Mirumoto Mareshi - exp]}
      - {by: B, defend: {1: [Foe]}}
      - {use: Mirumoto Mareshi - exp, targets: [Hero]}
      - check: {Hero: {at: 1, bowed: false}, Band: {bowed: true}}
  - name: he needs a Ring
    given:
      A: {play: [Mirumoto Mareshi - exp]}
    when:
      - attack: {1: [Mirumoto Mareshi - exp]}
      - {use: Mirumoto Mareshi - exp, refused: true}
      - check: {Mirumoto Mareshi - exp: {at: 1}}
  - name: with no other enemy army the unit goes home
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
    given:
      A: {hand: [Ring of Air], play: [Mirumoto Mareshi - exp, Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Mirumoto Mareshi - exp, Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {effect: [{bow: Hero}]}
      - {targets: [Hero], use: Mirumoto Mareshi - exp}
      - {check: {Hero: {at: home}}}
