name: Bayushi Muhito - exp2
game: l5r
type: personality
keywords: [Champion of Rei, Duelist, Experienced 2, Ninja, Samurai, Scorpion Clan, Unique, Yojimbo]
force: 5
chi: 4
honor_requirement: none
gold_cost: 10
personal_honor: 1
legal: [celestial, modern, open]
does:
  - Reaction(
      After(resolves, by=others_action & "Battle"),
      Relocate(self))
  - Battle(Target(enemy & personality), Penalize(target, chi, 2 * Tokens(target, "Poison")))
scenarios:
  - name: poison saps Chi, and he slips away
    cards:
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {play: [Bayushi Muhito - exp2]}
      B: {hand: [Praise], play: [Giant]}
    when:
      - {attack: {1: [Bayushi Muhito - exp2]}}
      - {by: B, defend: {1: [Giant]}}
      - {effect: [{tokens: Giant, add: {Poison: 2}}]}
      - {use: Bayushi Muhito - exp2, ability: 2, targets: [Giant]}
      - {by: B, play: Praise}
      - {use: Bayushi Muhito - exp2, ability: 1, respond: true}
      - {choose: 1}
      - {check: {Giant: {chi: 1}, Bayushi Muhito - exp2: {at: home}}}
  - name: from home he must go to a battlefield
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Rally: {does: ['BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))'], focus: 2, type: strategy}
    given:
      A: {play: [Bayushi Muhito - exp2, Hero]}
      B: {hand: [Rally], play: [Foe], provinces: 1}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Rally}
      - {by: A, respond: true, use: Bayushi Muhito - exp2}
      - {check: {Bayushi Muhito - exp2: {at: 1}}}
