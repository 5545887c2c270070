name: Daikoku's Guidance
game: l5r
type: celestial
keywords: [Fortune, Unique]
legal: [celestial, modern, open]
does:
  - On(
      Enters(self),
      Target(holding),
      Lasting(Adjusts(When(production, target), 1), until=end_of_game, whilst=Is(self, in_play)))
  - Limited(Target(holding & in_discard), Cost(Discard(self)), Bring(target, less=3))
scenarios:
  - name: a Holding makes more Gold while it lasts
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 7, keywords: [Samurai]}
      Farm: {type: holding, gold_cost: 2, gold: 2}
    given:
      phase: events
      A: {provinces: [{card: Daikoku's Guidance, face_down: true}, Recruit], play: [Farm]}
    when:
      - {until: dynasty}
      - {recruit: Recruit}
    then: {Recruit: {zone: play}}
  - name: it is discarded to bring back a Holding
    cards:
      Shop: {type: holding, gold_cost: 4, gold: 3}
    given:
      A: {discard: [Shop], stronghold: {gold: 1}, play: [Daikoku's Guidance]}
    when:
      - {use: Daikoku's Guidance, targets: [Shop]}
    then: {Shop: {zone: play, bowed: true}, Daikoku's Guidance: {zone: discard}}
  - name: the Gold that it adds is gone before the Holding is paid for
    cards:
      Farm: {type: holding, gold_cost: 2, gold: 2}
      Port: {type: holding, gold_cost: 7, gold: 2}
      Shop: {type: holding, gold_cost: 6, gold: 2}
    given:
      phase: straighten
      A: {stronghold: {gold: 1}, provinces: [Daikoku's Guidance], play: [Farm], discard: [Port, Shop]}
    when:
      - {until: action}
      - {use: Daikoku's Guidance, targets: [Port], refused: true}
      - {use: Daikoku's Guidance, targets: [Shop]}
    then: {Shop: {zone: play}, Port: {zone: discard}}
