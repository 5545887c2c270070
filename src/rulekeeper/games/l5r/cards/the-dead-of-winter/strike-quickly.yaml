name: Strike Quickly
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [celestial, modern, open]
does:
  - Battle(
      Provided(Same(you, defender)),
      Performer(unbowed & personality),
      Move(performer, current_battlefield),
      AdditionalAction(only=printed_ability, cards=performer, otherwise=Move(performer)),
      Lasting(
        On(After(action_ends, by="Battle" & From(performer)), Move(performer)),
        until=end_of_battle,
        once=true,
        whilst=not Happened(When(moves, performer, by=this_action, at=home))))
scenarios:
  - name: he comes, shoots and goes
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], does: [Battle(Ranged(3))]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      turn: B
      A: {hand: [Strike Quickly], play: [Hero]}
      B: {play: [Foe, Giant]}
    when:
      - {by: B, attack: {1: [Foe, Giant]}}
      - {by: A, play: Strike Quickly, targets: [Hero]}
      - {by: A, use: Hero, targets: [Foe]}
      - {check: {Foe: {dead: true}, Hero: {at: home}}}
  - name: he goes home after an action that fails
    cards:
      Bully: {does: ['Battle(Target(enemy), Cost(Bow(self)), Bow(target))'], type: personality}
      Foil: {does: ['Reaction(After(targeted, your), Bow(those_performers | that_source))'], type: strategy}
      Giant: {chi: 5, force: 7, gold_cost: 10, keywords: [Samurai], personal_honor: 3, type: personality}
    given:
      A: {hand: [Strike Quickly], play: [Bully]}
      B: {hand: [Foil], play: [Giant]}
      turn: B
    when:
      - {attack: {1: [Giant]}}
      - {by: A, play: Strike Quickly}
      - {by: A, targets: [Giant], use: Bully}
      - {by: B, play: Foil, respond: true}
    then: {Bully: {zone: play}}
