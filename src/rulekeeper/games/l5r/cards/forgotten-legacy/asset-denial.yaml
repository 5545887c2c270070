name: Asset Denial
game: l5r
type: strategy
keywords: [Ninja]
gold_cost: 0
focus: 1
legal: [celestial, emperor, modern, open]
does:
  - Open(Performer("Ninja" & personality), Target("Retainer"), Cost(Bow(performer)), Destroy(target))
  - Battle(
      Performer("Ninja" & personality & here & ~With(follower & ~"Ninja")),
      IfDone(MoveAway(performer), Straighten(UnitOf(performer))),
      Discard(Some(In(provinces, each_player))))
scenarios:
  - name: a Ninja kills a Retainer
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Ninja]}
      Mine: {type: holding, gold_cost: 2, gold: 2, keywords: [Retainer]}
    given:
      A: {hand: [Asset Denial], play: [Hero]}
      B: {play: [Mine]}
    when:
      - {play: Asset Denial, ability: 1, targets: [Mine]}
    then: {Mine: {zone: discard}, Hero: {bowed: true}}
  - name: or slips home and empties a province
    cards:
      Shop: {type: holding, gold_cost: 4, gold: 3}
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Ninja]}
    given:
      A: {hand: [Asset Denial], play: [Hero]}
      B: {provinces: [Shop, null], hand: [Trip], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Trip, targets: [Hero]}
      - {play: Asset Denial, ability: 2}
      - {choose: 1}
      - {choose: Shop}
      - {check: {Hero: {at: home, bowed: false}, Shop: {zone: discard}}}
  - name: with no other battlefield he goes home
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Spy: {chi: 3, force: 4, keywords: [Scout, Ninja, Kensai, Yojimbo, Monk], type: personality}
    given:
      A: {hand: [Asset Denial], play: [Spy]}
      B: {play: [Foe], provinces: [Hero]}
    when:
      - {attack: {1: [Spy]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Asset Denial}
      - {choose: Hero}
      - {check: {Spy: {at: home}}}
