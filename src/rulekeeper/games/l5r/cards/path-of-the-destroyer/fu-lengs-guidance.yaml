name: Fu Leng's Guidance
game: l5r
type: celestial
keywords: [Kami, Unique]
legal: [celestial, modern, open]
does:
  - Has("Shadowlands" & opposed, force, 1)
  - Reaction(
      After(resolves, provided=in_battle),
      Provided(PlaysClan("Spider Clan")),
      Cost(Discard(self)),
      Choose(dead & Those(When(destroyed, others & personality, by=that_action))),
      IfDone(
        Bring(chosen, at=current_battlefield, free=true, any_honor=true),
        Give(chosen, "Shadowlands", "Undead", until=end_of_game)))
scenarios:
  - name: a slain enemy rises in your army
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Shadowlands]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai], honor_requirement: 10}
    given:
      A: {stronghold: {clan: Spider}, hand: [Slay], play: [Hero, Fu Leng's Guidance]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {check: {Hero: {force: 4}}}
      - {play: Slay, targets: [Giant]}
      - {use: Fu Leng's Guidance, respond: true}
      - {check: {Giant: {controller: A, at: 1, keywords: [Undead, Shadowlands]}, Fu Leng's Guidance: {zone: discard}}}
  - name: his controller counts, not his owner
    cards:
      Ally: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Giant: {chi: 5, force: 7, gold_cost: 10, keywords: [Samurai], personal_honor: 3, type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Slay: {does: ['BattleOrOpen(Target(personality | attachment), Destroy(target))'], focus: 2, type: strategy}
    given:
      A: {hand: [Slay], play: [Fu Leng's Guidance, Hero, Ally], stronghold: {clan: Spider}}
      B: {play: [{card: Giant, owner: A}]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {play: Slay, targets: [Giant]}
      - {respond: true, use: Fu Leng's Guidance}
      - {check: {Giant: {zone: play}}}
