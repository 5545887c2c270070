name: Unstoppable Force
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [lotus, celestial, modern, open]
does:
  - Battle(
      Target(opposed & personality),
      Modify((personality | follower) & UnitOf(target), force, 1),
      NegateNextEffect(destroyed, UnitOf(target), TakenBy(another_player) & ~as_cost & ~battle_resolution))
scenarios:
  - name: the unit grows and survives once
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Unstoppable Force], play: [{card: Hero, attached: [Levy]}]}
      B: {hand: [Slay], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unstoppable Force, targets: [Hero]}
      - {by: B, play: Slay, targets: [Levy]}
      - {check: {Hero: {force: 4}, Levy: {force: 2}}}
      - {by: B, effect: [{destroy: Hero}]}
      - {check: {Hero: {dead: true}}}
  - name: one effect on several cards of the unit is negated for all
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Blade: {type: item, force: 1, keywords: [Weapon]}
      Levy: {type: follower, force: 1}
      Sleep: {type: strategy, does: [Battle(Destroy(enemy & attachment & here))]}
    given:
      A: {hand: [Unstoppable Force], play: [{card: Hero, attached: [Levy, Blade]}]}
      B: {hand: [Sleep], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unstoppable Force, targets: [Hero]}
      - {by: B, play: Sleep}
      - {check: {Levy: {zone: play}, Blade: {zone: play}}}
