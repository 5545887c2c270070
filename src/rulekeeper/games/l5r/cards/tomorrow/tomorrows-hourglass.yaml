name: Tomorrow's Hourglass
game: l5r
type: item
keywords: [Unique]
force: 0
chi: 0
gold_cost: 7
focus: 4
legal: [lotus, samurai, modern, open]
does:
  - AttachesOnlyTo("Ratling")
  - Limited(
      Search(~face_up & "Ratling" & personality, [dynasty, provinces], most=any_number),
      Banish(found | face_up & "Ratling" & personality & in_provinces),
      If(TimesThat(When(banished, by=this_action, detail=dynasty)) >= 3, Banish(Some(personality))))
scenarios:
  - name: three Ratlings from the deck take a Personality with them
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai, Ratling]}
      Shop: {type: holding, gold_cost: 4, gold: 3}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Ratling]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Tomorrow's Hourglass], stronghold: {gold: 7}, dynasty: [Recruit, {card: Recruit, as: two}, {card: Recruit, as: three}, Shop], play: [Ally, Hero]}
      B: {play: [Giant]}
    when:
      - {play: Tomorrow's Hourglass, targets: [Ally], refused: true}
      - {play: Tomorrow's Hourglass, targets: [Hero]}
      - {use: Tomorrow's Hourglass}
      - {choose: [Recruit, two, three]}
      - {choose: Giant}
    then: {Giant: {zone: removed}, three: {zone: removed}}
  - name: a face-up Ratling in a province cannot be missed, and is not one of the three
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Ratling]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Ratling]}
      Shop: {type: holding, gold_cost: 4, gold: 3}
    given:
      A:
        play: [{card: Hero, attached: [Tomorrow's Hourglass]}]
        dynasty: [Recruit, {card: Recruit, as: two}, Shop, Shop]
        provinces: [{card: Recruit, as: shown}]
      B: {provinces: [{card: Recruit, as: theirs}]}
    when:
      - {use: Tomorrow's Hourglass}
      - {choose: [Recruit, two]}
    then: {shown: {zone: removed}, two: {zone: removed}, theirs: {zone: provinces}, Hero: {zone: play}}
