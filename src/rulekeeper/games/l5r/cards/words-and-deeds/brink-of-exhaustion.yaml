name: Brink of Exhaustion
game: l5r
type: strategy
keywords: [Unique]
gold_cost: 0
focus: 3
legal: [samurai, modern, open]
does:
  - Battle(
      Target(your & personality),
      Modify(target, chi, -3, until=end_of_game),
      Straighten(target),
      If(
        Is(target, in_play),
        Do(
          Lasting(
            Adjusts(When(uses, target, by=as_additional), 1),
            On(After(action_ends, by=an_action & as_additional & From(target)), Bow(target)),
            whilst=Is(target, unbowed)),
          AdditionalAction(cards=target, otherwise=Bow(target)))))
scenarios:
  - name: he repeats an ability and then bows
    cards:
      Hero: {type: personality, force: 3, chi: 5, personal_honor: 2, gold_cost: 5, keywords: [Samurai], does: ["Battle(Cost(Bow(self)), GainHonor(1))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Brink of Exhaustion], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Hero}
      - {play: Brink of Exhaustion, targets: [Hero]}
      - {use: Hero}
      - {check: {A: {honor: 2}, Hero: {chi: 2, bowed: true}}}
  - name: he stays unbowed for the action and bows after it
    cards:
      Hero: {type: personality, force: 3, chi: 5, personal_honor: 2, gold_cost: 5, keywords: [Samurai], does: [Battle(GainHonor(1))]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Brink of Exhaustion], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Brink of Exhaustion, targets: [Hero]}
      - {use: Hero}
      - {check: {A: {honor: 1}, Hero: {bowed: true}}}
  - name: he bows after an action that fails
    cards:
      Hero: {type: personality, force: 3, chi: 5, does: ['Battle(Target(enemy & personality), Cost(Bow(Some(your & holding))), Bow(target))']}
      Farm: {type: holding}
      Foe: {type: personality}
      Foil: {type: strategy, does: ['Reaction(After(targeted, your), Bow(others & holding))']}
    given:
      A: {hand: [Brink of Exhaustion], play: [Hero, Farm]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Brink of Exhaustion, targets: [Hero]}
      - {use: Hero}
      - {by: B, play: Foil, respond: true}
      - {check: {Hero: {bowed: true}, Foe: {bowed: false}}}
