name: Soul Jar
game: l5r
type: item
force: 0
chi: 0
gold_cost: 5
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Instead(When(straightens, bearer, by=the_rulebook, provided=During(straighten)), Nothing(), optional=true)
  - Limited(
      Cost(Bow(bearer)),
      Target(your & dead),
      LoseHonor(3),
      IfDone(
        Bring(target, waiving=true),
        Do(GiveToken(target, force=2, chi=-1), SetStat(target, personal_honor, 0, until=end_of_game))),
      Let(group, bearer),
      Next(After([straightens, leaves_play], group), Destroy(target), until=end_of_game))
scenarios:
  - name: the raised one lasts while the bearer stays bowed
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [{card: Recruit, dead: true}], honor: 5, play: [{card: Hero, attached: [Soul Jar]}]}
    when:
      - {use: Soul Jar}
      - {until: action, turn: B}
      - {until: action, turn: A}
      - {choose: true}
      - {check: {Recruit: {zone: play, force: 4, chi: 1, personal_honor: 0}, Hero: {bowed: true}, A: {honor: 2}}}
      - {effect: [{straighten: Hero}]}
    then: {Recruit: {dead: true}}
  - name: he keeps his Personal Honor if he fails to enter play
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
    given:
      A: {discard: [{card: Ally, dead: true}], play: [{attached: [Soul Jar], card: Hero}]}
    when:
      - {targets: [Ally], use: Soul Jar}
    then: {Ally: {personal_honor: 1, zone: discard}}
