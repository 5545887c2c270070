name: Unshakable
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [lotus, samurai, modern, open]
does:
  - Battle(
      Performer(personality & "Tactician"),
      Target(strategy & in_discard),
      AdditionalAction(cards=target, otherwise=Banish(self | target)),
      Next(After(action_ends, by=an_action & From(target)), Banish(self | target)),
      keywords="Tactical")
scenarios:
  - name: a discarded card is played again and both leave the game
    cards:
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Tactician]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [Trip], hand: [Unshakable], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unshakable, targets: [Trip]}
      - {play: Trip, targets: [Foe]}
      - {check: {Foe: {bowed: true}, Trip: {zone: removed}, Unshakable: {zone: removed}}}
  - name: both are removed after an action that fails
    cards:
      Chief: {keywords: [Tactician], type: personality}
      Foe: {chi: 2, force: 2, gold_cost: 3, keywords: [Samurai], personal_honor: 1, type: personality}
      Foil: {does: ['Reaction(After(targeted, your), Bow(those_performers | that_source))'], type: strategy}
      Palm: {does: ['BattleOrOpen(Performer(shugenja), Target(others & personality), Cost(Bow(performer)), Destroy(target))'], keywords: [Dark Virtue], type: strategy}
      Priest: {chi: 3, force: 1, keywords: [Shugenja], personal_honor: 2, type: personality}
    given:
      A: {discard: [Palm], hand: [Unshakable], play: [Priest, Chief]}
      B: {hand: [Foil], play: [Foe]}
    when:
      - {attack: {1: [Priest, Chief]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unshakable, targets: [Palm]}
      - {performer: Priest, play: Palm, targets: [Foe]}
      - {by: B, play: Foil, respond: true}
    then: {Palm: {zone: removed}, Unshakable: {zone: removed}}
