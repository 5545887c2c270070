name: Astonishing Resilience
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Reaction(
      After(destroyed, Keyword("Hero", "Berserker") & personality, by=others_effect, at=battlefield),
      FightsOnInDeath(that_card),
      keywords="Heroic")
scenarios:
  - name: a dead Hero still counts
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Astonishing Resilience], play: [Hero, Ally]}
      B: {hand: [Slay], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Slay, targets: [Hero]}
      - {play: Astonishing Resilience, respond: true}
    then: {Foe: {dead: true}, Ally: {zone: play}}
  - name: he is counted once, however often it is used
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
      Slay: {type: strategy, focus: 2, does: ['BattleOrOpen(Target(personality | attachment), Destroy(target))']}
    given:
      A: {hand: [{card: Astonishing Resilience, as: u1}, {card: Astonishing Resilience, as: u2}], play: [Hero, Ally]}
      B: {hand: [Slay], play: [{card: Giant, modify: {force: -3}}]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {by: B, play: Slay, targets: [Hero]}
      - {play: u1, respond: true}
      - {play: u2, respond: true}
    then: {Giant: {zone: play}, Ally: {dead: true}}
