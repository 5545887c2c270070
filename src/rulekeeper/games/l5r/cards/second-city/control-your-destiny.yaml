name: Control Your Destiny
game: l5r
type: spell
keywords: [Void]
gold_cost: 0
focus: 2
legal: [celestial, emperor, modern, open]
does:
  - Limited(
      Cost(Bow(bearer), unless=Is(bearer, "Void")),
      Either(Look(Top(3)), Look(Top(3, dynasty))),
      Choose(seen, least=0, most=2),
      ToBottom(chosen),
      Rearrange(seen & ~chosen))
scenarios:
  - name: cards are buried from the top three
    cards:
      Plan: {type: strategy, focus: 1}
      Ploy: {type: strategy, focus: 4}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {fate: [Plan, Ploy, Levy], play: [{card: Priest, attached: [Control Your Destiny]}]}
    when:
      - {use: Control Your Destiny}
      - {choose: 1}
      - {choose: [Plan, Ploy]}
      - {effect: [{draw: 1}]}
    then: {Levy: {zone: hand}, Priest: {bowed: true}}
