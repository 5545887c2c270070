name: The Path Not Taken
game: l5r
type: strategy
gold_cost: 0
focus: 1
legal: [jade, samurai, modern, open]
notes: [corner-case]
# Only the copies that are then in hand gain the ability.
does:
  - Reaction(
      After(discarded, others & strategy, detail=hand),
      TargetPerformer(Keyword("Monk", "Shugenja") & personality),
      Cost(Bow(performer), ShuffleIn(self)),
      Lasting(
        HasKeyword(Titled("The Path Not Taken") & OwnedBy(you), "Kiho", anywhere=true, lacks=true),
        MayNot(When(acts, Titled("The Path Not Taken") & OwnedBy(you), by=an_action & printed_ability)),
        until=end_of_game),
      CopyForGood(
        that_card,
        Titled("The Path Not Taken") & OwnedBy(you) & in_hand,
        TargetPerformer(Keyword("Monk", "Shugenja") & personality, second_target),
        Cost(Bow(second_target))),
      keywords="Kiho")
scenarios:
  - name: every copy learns a discarded Strategy's ability, for the bowing of a Monk or Shugenja
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
      Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
    given:
      A: {play: [Acolyte, Priest], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
      B: {play: [Ally], hand: [Arrows from the Woods]}
    when:
      - {by: B, effect: [{move: Arrows from the Woods, to: discard}]}
      - {by: A, play: first, performer: Acolyte, respond: true}
      - {by: A, choose: 1}
      - attack: {1: [Priest]}
      - {by: B, defend: {1: [Ally]}}
      - play: second
      - check: {Ally: {dead: true}, Priest: {bowed: true}, first: {zone: fate}}
  - name: the copies lose their first ability
    cards:
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
      Priest: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Shugenja]}
      Plot: {type: strategy, focus: 1}
      Feint: {type: strategy, focus: 4}
    given:
      A: {play: [Acolyte, Priest], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
      B: {hand: [Plot, Feint]}
    when:
      - {by: B, effect: [{move: Plot, to: discard}]}
      - {by: A, play: first, performer: Acolyte, respond: true}
      - {by: B, effect: [{move: Feint, to: discard}]}
      - {by: A, play: second, refused: true, respond: true}
    then:
      second: {zone: hand}
      Priest: {bowed: false}
  - name: the copied ability is no Kiho
    cards:
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
    given:
      A: {play: [Acolyte, Michio], hand: [{card: The Path Not Taken, as: first}, {card: The Path Not Taken, as: second}]}
      B: {hand: [Sneak Attack]}
    when:
      - {by: B, effect: [{move: Sneak Attack, to: discard}]}
      - {by: A, play: first, performer: Acolyte, respond: true}
      - attack: {1: [Michio]}
      - {play: second, respond: true}
      - {use: Michio, refused: true, respond: true}
      - check: {Michio: {bowed: true}, second: {zone: discard}}
  - name: a Strategy that was played teaches nothing
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, keywords: [Monk]}
    given:
      A: {play: [Acolyte], hand: [The Path Not Taken]}
      B: {play: [Foe], hand: [Honor's Hope]}
    when:
      - {by: B, play: Honor's Hope}
      - {by: A, play: The Path Not Taken, refused: true, respond: true}
    then:
      The Path Not Taken: {zone: hand}
