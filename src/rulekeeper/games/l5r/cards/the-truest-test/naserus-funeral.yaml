name: Naseru's Funeral
game: l5r
type: event
keywords: [Imperial]
legal: [lotus, samurai, modern, open]
does:
  - Resolves(Lasting(EntryCost(Pay(5), dead, unwaivable=true), until=end_of_game))
scenarios:
  - name: raising the dead costs five
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Rite: {type: strategy, does: ["Open(Target(dead), Bring(target, waiving=true))"]}
    given:
      phase: events
      A: {discard: [{card: Recruit, dead: true}], hand: [Rite], stronghold: {gold: 5}, provinces: [Naseru's Funeral, null]}
    when:
      - {until: action}
      - {play: Rite}
    then: {Recruit: {zone: play}, A.stronghold: {bowed: true}}
  - name: 8 Gold will not do for a Gold Cost of 4 and the 5
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Rite: {type: strategy, does: ["Open(Target(dead), Bring(target))"]}
      Farm: {type: holding, gold: 3}
    given:
      phase: events
      A:
        stronghold: {gold: 5}
        play: [Farm]
        hand: [Rite]
        discard: [{card: Recruit, dead: true}]
        provinces: [Naseru's Funeral, null]
    when:
      - {until: action}
      - {play: Rite, refused: true}
  - name: the 5 are a payment of their own, so one source cannot serve both
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Rite: {type: strategy, does: ["Open(Target(dead), Bring(target))"]}
      Farm: {type: holding, gold: 1}
    given:
      phase: events
      A:
        stronghold: {gold: 8}
        play: [Farm]
        hand: [Rite]
        discard: [{card: Recruit, dead: true}]
        provinces: [Naseru's Funeral, null]
    when:
      - {until: action}
      - {play: Rite, refused: true}
  - name: 4 Gold and 5 Gold raise him
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Rite: {type: strategy, does: ["Open(Target(dead), Bring(target))"]}
      Farm: {type: holding, gold: 5}
    given:
      phase: events
      A:
        stronghold: {gold: 4}
        play: [Farm]
        hand: [Rite]
        discard: [{card: Recruit, dead: true}]
        provinces: [Naseru's Funeral, null]
    when:
      - {until: action}
      - {play: Rite}
    then: {Recruit: {zone: play}, A.stronghold: {bowed: true}, Farm: {bowed: true}}
