name: Midnight Assault
game: l5r
type: event
legal: [celestial, modern, open]
does:
  - Resolves(Lasting(Negates(When(gains_honor, provided=During(attack))), until=NextTurn(begins)))
scenarios:
  - name: battles give no Honor
    cards:
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      phase: events
      A: {provinces: [Midnight Assault, null], hand: [Praise], play: [Hero]}
      B: {play: [Runt]}
    when:
      - {until: action}
      - {play: Praise}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Runt]}}
    then: {A: {honor: 2}}
  - name: a gain after the attack has ended stands
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Bard: {type: holding, does: ["On(After(attack_ends), GainHonor(2))"]}
    given:
      phase: events
      A: {provinces: [{card: Midnight Assault, face_down: true}], play: [Hero, Bard]}
    when:
      - {attack: {1: [Hero]}}
      - {until: dynasty}
    then: {A: {honor: 2}}
