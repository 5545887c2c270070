name: Torch's Flame Flickers
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [samurai, emperor, modern, open]
does:
  - Open(
      TargetPerformer(unbowed & "Scout" & personality),
      Target(province),
      NegateNextEffect(bows, your & personality & At(target), ~as_cost),
      keywords="Recon")
scenarios:
  - name: only the first bowing there fails
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Scout]}
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Torch's Flame Flickers], play: [Hero]}
      B: {hand: [Trip], play: [Foe]}
    when:
      - {play: Torch's Flame Flickers, targets: [Hero, B.province1]}
      - {attack: {1: [Hero]}}
      - {defend: {1: [Foe]}}
      - {by: B, play: Trip, targets: [Hero]}
      - {check: {Hero: {bowed: false}}}
      - {effect: [{bow: Hero}]}
      - {check: {Hero: {bowed: true}}}
  - name: a Scout Follower cannot perform it
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2}
      Levy: {type: follower, force: 1, keywords: [Scout]}
    given:
      A: {hand: [Torch's Flame Flickers], play: [{card: Hero, attached: [Levy]}]}
    when:
      - {play: Torch's Flame Flickers, refused: true}
  - name: one effect on two Personalities is negated for both
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Sleep: {does: [Battle(Bow(enemy & personality & here))], type: strategy}
      Spy: {chi: 3, force: 4, keywords: [Scout, Ninja, Kensai, Yojimbo, Monk], type: personality}
    given:
      A: {hand: [Torch's Flame Flickers], play: [Spy, Hero]}
      B: {hand: [Sleep], play: [Foe]}
    when:
      - {play: Torch's Flame Flickers, targets: [Spy, B.province1]}
      - {attack: {1: [Spy, Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Sleep}
      - {check: {Hero: {bowed: false}, Spy: {bowed: false}}}
