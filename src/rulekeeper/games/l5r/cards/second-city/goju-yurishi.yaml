name: Goju Yurishi
game: l5r
type: personality
keywords: [Dragon Child, Ninja, Shadowlands, Spider Clan]
force: 4
chi: 3
honor_requirement: none
gold_cost: 7
personal_honor: 0
legal: [celestial, emperor, modern, open]
does:
  - On(Enters(self), LoseHonor(3))
  - Reaction(
      After(targeted, self, by=others_action & "Battle"),
      Move(self),
      If(not StillLegal(self), Lasting(Immune(self, that_action), until=end_of_game)))
scenarios:
  - name: he slips home and the blow misses
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [Goju Yurishi]}
      B: {hand: [Slay], play: [Foe]}
    when:
      - {effect: [{move: Goju Yurishi, to: play}]}
      - {attack: {1: [Goju Yurishi]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Slay, targets: [Goju Yurishi]}
      - {use: Goju Yurishi, respond: true}
      - {check: {Goju Yurishi: {at: home}, A: {honor: -3}}}
  - name: the action's delayed effects miss him too
    cards:
      Doom: {type: strategy, focus: 2, does: ["Battle(Target(personality), Next(Before(combat_ends), Destroy(target)))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Goju Yurishi]}
      B: {hand: [Doom], play: [Foe]}
    when:
      - {attack: {1: [Goju Yurishi]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Doom, targets: [Goju Yurishi]}
      - {use: Goju Yurishi, respond: true}
    then: {Goju Yurishi: {zone: play}}
  - name: an effect that outlasts the turn stays negated
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Hex: {type: strategy, does: ['Battle(Target(enemy & personality), Lasting(MayNot(When(assigns, target)), until=NextTurn(begins)))']}
    given:
      A: {hand: [Hex], play: [Ally]}
      B: {play: [Goju Yurishi]}
    when:
      - {attack: {1: [Ally]}}
      - {by: B, defend: {1: [Goju Yurishi]}}
      - {play: Hex}
      - {by: B, use: Goju Yurishi, respond: true}
      - {until: action, turn: B}
      - {by: B, attack: {1: [Goju Yurishi]}}
      - {check: {Goju Yurishi: {at: 1}}}
  - name: a challenge is negated too
    cards:
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
      Duel: {type: strategy, does: ['Battle(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, GainHonor(3, ControllerOf(winner))))']}
    given:
      A: {hand: [Duel], play: [Giant]}
      B: {play: [Goju Yurishi]}
    when:
      - {attack: {1: [Giant]}}
      - {by: B, defend: {1: [Goju Yurishi]}}
      - {play: Duel}
      - {by: B, use: Goju Yurishi, respond: true}
      - {check: {A: {honor: 0}}}
