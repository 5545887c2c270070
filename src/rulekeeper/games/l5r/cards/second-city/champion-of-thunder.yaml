name: Champion of Thunder
game: l5r
type: follower
keywords: [Cavalry, Storm Rider, Thunder]
force: 8
chi: 0
honor_requirement: 0
gold_cost: 12
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - CostsLess(1, PlaysClan("Mantis Clan"))
  - Reaction(After(targeted, UnitOf(self), by=others_action), Lasting(Immune(self, that_action), until=end_of_game))
  - Battle(Ranged(6))
scenarios:
  - name: a Mantis pays 11, and it shrugs off an action and shoots
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Champion of Thunder], stronghold: {gold: 11, clan: Mantis}, play: [Hero]}
      B: {hand: [Slay], play: [Foe]}
    when:
      - {play: Champion of Thunder, targets: [Hero]}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Slay, targets: [Champion of Thunder]}
      - {use: Champion of Thunder, ability: 1, respond: true}
      - {use: Champion of Thunder, ability: 2, targets: [Foe]}
      - {check: {Champion of Thunder: {zone: play}, Foe: {dead: true}}}
  - name: a lasting penalty from that action never touches it
    cards:
      Curse: {type: strategy, does: ["Battle(Target(personality), Lasting(Has(UnitOf(target), force, -1)))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Champion of Thunder]}]}
      B: {hand: [Curse], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Curse, targets: [Hero]}
      - {use: Champion of Thunder, ability: 1, respond: true}
      - {check: {Hero: {force: 2}, Champion of Thunder: {force: 8}}}
  - name: it is not given a keyword
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hex: {type: strategy, does: ['Open(Target(follower), Give(target, "Shadowlands", until=end_of_game))']}
      Probe: {type: strategy, does: ['Open(Target(follower & "Shadowlands"), Destroy(target))']}
    given:
      A: {hand: [Hex, Probe]}
      B: {play: [{card: Foe, attached: [Champion of Thunder]}]}
    when:
      - {play: Hex}
      - {by: B, use: Champion of Thunder, respond: true}
      - {play: Probe, refused: true}
