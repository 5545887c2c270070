name: Hiruma Shotoku
game: l5r
type: personality
keywords: [Crab Clan, Samurai, Scout]
force: 2
chi: 2
honor_requirement: 4
gold_cost: 5
personal_honor: 2
legal: [lotus, samurai, modern, open]
does:
  - Limited(
      Target(province),
      Lasting(
        WillNot(
          When(
            bows,
            your & in_unit,
            by=battle_resolution,
            provided=Same(you, attacker) and Is(current_battlefield, target) and Uncontested(target)))),
      keywords="Recon")
scenarios:
  - name: an unopposed attacker stays unbowed
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
    given:
      A: {play: [Hero, Ally, Hiruma Shotoku]}
    when:
      - {use: Hiruma Shotoku, targets: [B.province1]}
      - {attack: {1: [Hero], 2: [Ally]}}
    then: {Hero: {bowed: false}, Ally: {bowed: true}}
  - name: a unit that changes sides there is an enemy unit
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Praise: {type: strategy, focus: 2, does: [BattleOrOpen(GainHonor(2))]}
    given:
      A: {play: [Hiruma Shotoku, Hero, Ally], hand: [Praise]}
    when:
      - {use: Hiruma Shotoku, targets: [B.province1]}
      - {attack: {1: [Hero, Ally]}}
      - {play: Praise}
      - {by: B, effect: [{control: Ally}]}
    then: {Hero: {bowed: true}}
