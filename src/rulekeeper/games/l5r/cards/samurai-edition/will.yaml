name: Will
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [lotus, samurai, celestial, onyx, shattered empire, modern, open]
does:
  - Battle(
      Provided(Exists(enemy & here)),
      TargetPerformer(dead & samurai),
      Bring(performer, at=current_battlefield, less=2, any_honor=true),
      keywords="Dark Virtue")
scenarios:
  - name: a dead Samurai returns to the battle for 2 Gold less, whatever his Honor Requirement
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai], honor_requirement: 10}
      Friend: {type: personality, force: 2, personal_honor: 1}
      Foe: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {play: [Friend], hand: [Will], discard: [{card: Hero, dead: true}]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Friend]}
      - {by: B, defend: {1: [Foe]}}
      - play: Will
      - check: {Hero: {zone: play, at: 1}, A.stronghold: {bowed: true}}
  - name: it needs an enemy unit
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Friend: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {play: [Friend], hand: [Will], discard: [{card: Hero, dead: true}]}
    when:
      - attack: {1: [Friend]}
      - {play: Will, at: 1, refused: true}
    then:
      Hero: {dead: true}
  - name: a player who may act while absent needs no unit of his own
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
      Beacon: {type: holding, does: ["Allows(When(acts_absent, player=you))"]}
    given:
      turn: B
      A: {play: [Beacon], hand: [Will], discard: [{card: Hero, dead: true}]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Foe]}
      - {by: A, play: Will}
      - check: {Hero: {zone: play, at: 1}}
