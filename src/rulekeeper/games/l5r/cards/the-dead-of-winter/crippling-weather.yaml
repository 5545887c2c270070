name: Crippling Weather
game: l5r
type: strategy
keywords: [Winter]
gold_cost: 0
focus: 4
legal: [celestial, modern, open]
does:
  - Battle(
      Destroy(terrain),
      Lasting(
        MayNot(When([announced, enters_play], terrain & ~in_play)),
        On(After(action_ends), Bow(those_performers & personality)),
        until=end_of_battle))
scenarios:
  - name: Terrains end and performers tire
    cards:
      Mist: {type: strategy, keywords: [Terrain], does: [Terrain()]}
      Fog: {type: strategy, focus: 2, keywords: [Terrain], does: [Terrain()]}
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Crippling Weather], play: [Hero]}
      B: {hand: [Mist, Fog, Rally], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Fog}
      - {play: Crippling Weather}
      - {by: B, play: Mist, refused: true}
      - {by: B, play: Rally, targets: [Foe]}
      - {check: {Fog: {zone: discard}, Foe: {bowed: true}, Hero: {bowed: false}}}
  - name: the performer of an action that fails is bowed
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
      Foil: {type: strategy, does: ['Reaction(After(targeted, your), Bow(enemy & samurai))']}
      Palm: {type: strategy, does: ['Battle(Performer(shugenja), Target(others & personality), Cost(Bow(Some(your & samurai))), Destroy(target))']}
    given:
      A: {hand: [Crippling Weather, Palm], play: [Priest, Hero]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {attack: {1: [Priest, Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Crippling Weather}
      - {play: Palm, targets: [Foe]}
      - {by: B, play: Foil, respond: true}
      - {check: {Priest: {bowed: true}}}
