name: Shame Never Dies
game: l5r
type: strategy
keywords: [Political]
gold_cost: 0
focus: 1
legal: [celestial, modern, open]
notes: [corner-case]
# A Personality who moved home is judged dishonorable or not after the action, not as he moved.
does:
  - Reaction(
      After(resolves, by=an_action),
      Choose(
        Those(When(destroyed, dishonorable, by=that_action, at=province | battlefield)) | dishonorable & at_home & Those(When(moves, by=that_action, origin=battlefield))),
      TargetPerformer(courtier),
      Cost(Bow(performer), unless=Is(performer, "Scorpion Clan")),
      LoseHonor(3, OwnerOf(chosen)))
scenarios:
  - name: a dishonorable retreat costs his owner
    cards:
      Shove: {type: strategy, focus: 2, does: ["Battle(Target(personality), Move(target))"]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Shame Never Dies, Shove], play: [Envoy, Hero]}
      B: {play: [{card: Foe, dishonorable: true}]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Shove, targets: [Foe]}
      - {play: Shame Never Dies, respond: true}
      - {check: {Envoy: {bowed: true}, B: {honor: -3}}}
  - name: so does his death
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier, Scorpion Clan]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Shame Never Dies, Slay], play: [Envoy, Hero]}
      B: {play: [{card: Foe, dishonorable: true}]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Slay, targets: [Foe]}
      - {play: Shame Never Dies, respond: true}
      - {check: {Envoy: {bowed: false}, B: {honor: -5}}}
