name: Test of the Emerald Champion
game: l5r
type: event
legal: [imperial, jade, gold, lotus, samurai, modern, open]
does:
  - Resolves(
      IfDone(
        Target(your & personality),
        Target(others & personality, second_target, least=0, most=1, chooser=each_other_player)),
      Challenge(target, second_target, Do(GainHonor(3, ControllerOf(winner)), Destroy(loser))),
      If(Is(target, ~loser), Do(Banish(target), GainProvince())))
scenarios:
  - name: the winner gains Honor and a province, and leaves the game
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
    given:
      phase: events
      A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
      B: {play: [Peasant]}
    when:
      - {until: action}
      - {by: B, choose: Peasant}
    then:
      A: {honor: 3, provinces: 2}
      Bushi: {zone: removed}
      Peasant: {dead: true}
  - name: a challenger who loses gains nothing
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
    given:
      phase: events
      A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
      B: {play: [Giant]}
    when:
      - {until: action}
      - {by: B, choose: Giant}
    then:
      A: {honor: 0, provinces: 1}
      B: {honor: 3}
      Bushi: {dead: true}
  - name: an unanswered challenge still gives the province
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
    given:
      phase: events
      A: {provinces: [Test of the Emerald Champion], play: [Bushi]}
      B: {play: [Giant]}
    when:
      - {until: action}
      - {by: B, choose: false}
    then:
      A: {honor: 0, provinces: 2}
      Bushi: {zone: removed}
