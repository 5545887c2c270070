name: Order of Venom
game: l5r
type: follower
keywords: [Shadowlands]
force: 2
chi: 0
honor_requirement: 0
gold_cost: 3
focus: 2
legal: [samurai, celestial, modern, open]
does:
  - On(Enters(self), LoseHonor(2))
  - Reaction(
      After(announced, by="Kiho"),
      LoseHonor(1),
      Straighten(bearer),
      Next(After(action_ends, by=that_action), Bow(bearer), until=end_of_action))
scenarios:
  - name: it costs Honor, and its bearer stands during a Kiho
    cards:
      Probe: {type: strategy, keywords: [Kiho], does: ["Open(GainHonor(10 * Count(your & unbowed & personality)))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Order of Venom, Probe], play: [{card: Hero, bowed: true}]}
    when:
      - {play: Order of Venom, targets: [Hero]}
      - {play: Probe}
      - {use: Order of Venom, respond: true}
    then: {A: {honor: 7}, Hero: {bowed: true}}
  - name: he bows after a Kiho that fails
    cards:
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Foil: {does: ['Reaction(After(targeted, your), Bow(those_performers | that_source))'], type: strategy}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
      Palm: {does: ['Open(Performer(shugenja), Target(others & personality), Cost(Bow(performer)), Destroy(target))'], keywords: [Kiho], type: strategy}
      Priest: {chi: 3, force: 1, keywords: [Shugenja], personal_honor: 2, type: personality}
    given:
      A: {hand: [Palm], play: [Priest, {attached: [Order of Venom], card: Hero}]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {performer: Priest, play: Palm, targets: [Foe]}
      - {by: A, respond: true, use: Order of Venom}
      - {by: B, play: Foil, respond: true}
    then: {Hero: {bowed: true}}
