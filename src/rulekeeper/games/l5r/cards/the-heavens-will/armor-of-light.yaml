name: Armor of Light
game: l5r
type: item
keywords: [Armor, Unique]
force: 4
chi: 0
gold_cost: 6
focus: 2
legal: [samurai, modern, open]
does:
  - AttachesOnlyTo("Samurai")
  - Reaction(
      Before(resolves, by=others_action & Causing(When(bows, Was(follower | item), by=as_cost))),
      Let(chosen, bearer),
      Lasting(Immune(chosen, that_action), until=end_of_game))
scenarios:
  - name: only a Samurai wears it, safe from what a Follower bows for
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1, does: ["Battle(Target(enemy & personality), Cost(Bow(self)), Destroy(target), GainHonor(1))"]}
    given:
      A: {hand: [Armor of Light], stronghold: {gold: 6}, play: [Hero, Priest]}
      B: {play: [{card: Foe, attached: [Levy]}]}
    when:
      - {play: Armor of Light, targets: [Priest], refused: true}
      - {play: Armor of Light, targets: [Hero]}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, use: Levy}
      - {use: Armor of Light, respond: true}
      - {check: {Hero: {zone: play}, B: {honor: 1}}}
