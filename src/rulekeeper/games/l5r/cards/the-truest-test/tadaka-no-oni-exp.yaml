name: Tadaka no Oni - exp
game: l5r
type: personality
keywords: [Experienced Oni no Tadaka, Nonhuman, Oni, Shadowlands, Unbound, Unique]
force: 6
chi: 4
honor_requirement: none
gold_cost: 8
personal_honor: 0
legal: [lotus, samurai, modern, open]
does:
  - On(Enters(self), LoseHonor(3))
  - HasKeyword(your & shugenja, "Shadowlands")
  - Has(your & shugenja, force, 1)
  - Battle(
      TargetPerformer(shugenja & InArmyOf(self)),
      Cost(Bow(performer)),
      Target(enemy & personality),
      Lasting(Allows(When(counts_for, target, player=you, provided=Is(target, here))), until=end_of_battle))
scenarios:
  - name: it costs Honor and taints Shugenja
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {discard: [Tadaka no Oni - exp], play: [Priest]}
    when:
      - {effect: [{move: Tadaka no Oni - exp, to: play}]}
    then: {A: {honor: -3}, Priest: {force: 2, keywords: [Shadowlands]}}
  - name: an enemy's Force changes sides
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
      Foe: {type: personality, force: 12, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Tadaka no Oni - exp, Priest]}
      B: {play: [Giant, Foe]}
    when:
      - {attack: {1: [Tadaka no Oni - exp, Priest]}}
      - {by: B, defend: {1: [Giant, Foe]}}
      - {use: Tadaka no Oni - exp, targets: [Priest, Giant]}
    then: {Foe: {dead: true}, Tadaka no Oni - exp: {zone: play}}
  - name: until resolution he counts for his own army
    cards:
      Priest: {chi: 3, force: 1, keywords: [Shugenja], personal_honor: 2, type: personality}
      Titan: {force: 12, type: personality}
    given:
      A: {play: [Tadaka no Oni - exp, Priest]}
      B: {hand: [Final Duty], play: [Titan]}
    when:
      - {attack: {1: [Tadaka no Oni - exp, Priest]}}
      - {by: B, defend: {1: [Titan]}}
      - {targets: [Priest, Titan], use: Tadaka no Oni - exp}
      - {by: B, play: Final Duty, refused: true, targets: [Priest]}
