name: False Trail
game: l5r
type: strategy
gold_cost: 2
focus: 2
legal: [diamond, lotus, samurai, twenty festivals, onyx, modern, open]
# The Personality may be in an army at any battlefield, not only the current one.
does:
  - FocusEffect(If(Is(last_battle_strategy, in_discard), ToHand(last_battle_strategy)))
  - Battle(
      Target(others & personality & At(battlefield)),
      Target(battlefield & ~PlaceOf(target), second_target),
      Move(target, second_target))
scenarios:
  - name: focused, it recovers your last Battle Strategy
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
    given:
      A: {play: [Hero], hand: [False Trail, Draw Your Blade, Proper Deference]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {play: Draw Your Blade, targets: [Foe], ability: 1}
      - {play: Proper Deference, targets: [Foe]}
      - effect: [{duel: [Foe, Hero]}]
      - focus: False Trail
    then:
      A: {hand: [Proper Deference]}
  - name: an enemy is sent to another battlefield
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
      Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
    given:
      A: {play: [Hero], hand: [False Trail]}
      B: {play: [Foe, Rival]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {play: False Trail, targets: [Rival, B.province2], refused: true}
      - {play: False Trail, targets: [Foe, B.province2]}
      - check: {Foe: {at: 2}}
    then:
      Hero: {zone: play}
  - name: the battlefield may not be one whose battle is over
    rules: {edition: samurai}
    cards:
      Hero: {type: personality, force: 3}
      Ally: {type: personality, force: 3}
      Foe: {type: personality, force: 4}
    given:
      A: {play: [Hero, Ally], hand: [False Trail]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Ally], 2: [Hero]}
      - {by: B, defend: {2: [Foe]}}
      - {play: False Trail, targets: [Foe, B.province1], at: 2, refused: true}
      - check: {Foe: {at: 2}}
