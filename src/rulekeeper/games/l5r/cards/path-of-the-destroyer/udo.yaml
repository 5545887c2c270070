name: Udo
game: l5r
type: personality
keywords: [Artisan, Master Chef, Shadowlands, Shugenja, Spider Clan]
force: 4
chi: 3
honor_requirement: none
gold_cost: 8
personal_honor: 0
legal: [celestial, modern, open]
does:
  - On(Enters(self), LoseHonor(4))
  - Reaction(
      AfterActionWhere(When(destroyed, follower | personality)),
      CreateBeside(["Shadowlands", "Undead"], self, force=2, chi=2),
      keywords="Maho")
scenarios:
  - name: he costs Honor
    given:
      A: {discard: [Udo]}
    when:
      - {effect: [{move: Udo, to: play}]}
    then: {A: {honor: -4}}
  - name: a killing raises the dead beside him
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Slay], play: [Udo]}
      B: {play: [Foe, Runt]}
    when:
      - {attack: {1: [Udo]}}
      - {by: B, defend: {1: [Foe, Runt]}}
      - {play: Slay, targets: [Runt]}
      - {use: Udo, respond: true}
      - {check: {created: {at: 1, force: 2, keywords: [Undead]}}}
  - name: or at home
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {hand: [Slay], play: [Udo]}
      B: {play: [Runt]}
    when:
      - {play: Slay, targets: [Runt]}
      - {use: Udo, respond: true}
    then: {created: {at: home}}
