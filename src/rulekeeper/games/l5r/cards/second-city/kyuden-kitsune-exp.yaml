name: Kyuden Kitsune - exp
game: l5r
type: stronghold
keywords: [Experienced, Forest, Mantis Clan]
province_strength: 7
gold: 4
starting_honor: 4
legal: [celestial, emperor, modern, open]
notes: [later-wording]
does:
  - Negates(
      When(moves, ControlledBy(attacker), by=others_action, at=your & province),
      Lasting(Negates(When(moves, ControlledBy(attacker), by=that_action, at=your & province)), until=end_of_action),
      once_per=battle)
  - Limited(Target(your & "Forest"), Cost(Bow(target)), GainHonor(1))
scenarios:
  - name: only the first move into the attack is negated
    cards:
      Call: {type: strategy, does: ["Battle(Target(your & personality), Move(target, current_battlefield))"]}
      Summon: {type: strategy, focus: 2, does: ["Battle(Target(your & personality), Move(target, current_battlefield))"]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {stronghold: Kyuden Kitsune - exp, play: [Hero]}
      B: {hand: [Call, Summon], play: [Runt, Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Hero]}}
      - {by: B, play: Summon, targets: [Runt]}
      - {check: {Runt: {at: home}}}
      - {by: B, play: Call, targets: [Runt]}
      - {check: {Runt: {at: 1}}}
  - name: a Forest bows for Honor
    cards:
      Farm: {type: holding, gold_cost: 2, gold: 2, keywords: [Forest]}
    given:
      A: {stronghold: Kyuden Kitsune - exp, play: [Farm]}
    when:
      - {use: Kyuden Kitsune - exp, targets: [Farm]}
    then: {A: {honor: 1}, Farm: {bowed: true}}
  - name: a bowed Forest cannot pay the cost
    cards:
      Grove: {type: holding, keywords: [Forest]}
    given:
      A: {stronghold: Kyuden Kitsune - exp, play: [{card: Grove, bowed: true}]}
    when:
      - {use: Kyuden Kitsune - exp, targets: [Grove], refused: true}
  - name: one movement of two units is negated for both
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Spy: {type: personality, force: 4, chi: 3, keywords: [Scout, Ninja, Kensai, Yojimbo, Monk]}
      March: {type: strategy, does: ['Battle(Move(your & personality & at_home, current_battlefield))']}
    given:
      A: {hand: [March], play: [Hero, Ally, Spy]}
      B: {stronghold: Kyuden Kitsune - exp}
    when:
      - {attack: {1: [Spy]}}
      - {play: March}
      - {check: {Hero: {at: home}, Ally: {at: home}}}
