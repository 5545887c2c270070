name: Razor of the Dawn Castle
game: l5r
type: stronghold
keywords: [Crab Clan]
province_strength: 8
gold: 4
starting_honor: 3
legal: [samurai, modern, open]
does:
  - Instead(
      When(destroyed, your & samurai, by=others_effect),
      Do(Let(chosen, that_card), Delay(After(turn_ends), Destroy(chosen))),
      optional=true,
      once_per=turn)
scenarios:
  - name: one Samurai a turn lives until that turn ends
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
      Field: {type: holding, gold: 2, gold_cost: 2}
    given:
      turn: B
      A: {stronghold: Razor of the Dawn Castle, play: [Bushi, Rider]}
      B: {play: [Field]}
    when:
      - {effect: [{destroy: Bushi}], source: Field}
      - {by: A, choose: true}
      - {effect: [{destroy: Rider}], source: Field}
      - {check: {Bushi: {zone: play}, Rider: {dead: true}}}
      - {until: action, turn: A}
    then:
      Bushi: {dead: true}
  - name: a destruction just before the turn's end still comes
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Doom: {type: strategy, does: ['Open(Target(personality), Next(Before(turn_ends), Destroy(target)))']}
    given:
      A: {hand: [Doom]}
      B: {stronghold: Razor of the Dawn Castle, play: [Foe]}
    when:
      - {play: Doom, targets: [Foe]}
      - {until: action, turn: B}
      - {by: B, choose: true}
    then: {Foe: {dead: true}}
