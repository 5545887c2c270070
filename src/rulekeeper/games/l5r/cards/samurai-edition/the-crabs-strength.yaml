name: The Crab's Strength
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [samurai, modern, open]
notes: [corner-case]
# The extra cost is paid at the moment when he is targeted.
does:
  - Battle(
      TargetPerformer(opposed & "Crab Clan" & personality),
      Modify(performer, force, 4),
      Lasting(TargetingCost(performer, Discard(Some(in_hand & ~self)), others_action), until=end_of_battle))
scenarios:
  - name: the enemy must discard to target him, and cannot with an empty hand
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai], clan: Crab}
      Foe: {type: personality, force: 2, personal_honor: 1}
      Scrap: {type: strategy, focus: 3}
    given:
      A: {play: [Hero], hand: [The Crab's Strength]}
      B: {play: [{card: Foe, attached: [Daidoji Gunso, Goblin Chuckers]}], hand: [Scrap]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - play: The Crab's Strength
      - {by: B, use: Daidoji Gunso}
      - {by: B, use: Goblin Chuckers, refused: true}
      - check: {Hero: {force: 5}, Scrap: {zone: discard}}
  - name: one card in hand cannot pay both its cost and the action's own
    cards:
      Hero: {type: personality, force: 3, chi: 3, clan: Crab}
      Foe: {type: personality, force: 2}
      Scrap: {type: strategy, focus: 3}
    given:
      A: {play: [Hero], hand: [The Crab's Strength]}
      B: {play: [{card: Foe, attached: [Menhari-gata]}], hand: [Scrap]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - play: The Crab's Strength
      - {by: B, use: Menhari-gata, refused: true}
      - check: {Hero: {force: 7}, Scrap: {zone: hand}}
  - name: an action that targets him twice pays once
    cards:
      Hero: {type: personality, force: 2, chi: 3, clan: Crab}
      Scrap: {type: strategy, focus: 3}
    given:
      A: {play: [Hero], hand: [The Crab's Strength]}
      B: {play: [Tsuruchi Kimita], hand: [Scrap]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Tsuruchi Kimita]}}
      - play: The Crab's Strength
      - {by: B, use: Tsuruchi Kimita, targets: [Hero]}
      - check: {Hero: {dead: true}, Scrap: {zone: discard}}
  - name: a Strategy cannot be discarded to pay for itself
    cards:
      Hero: {type: personality, force: 3, chi: 3, clan: Crab}
      Foe: {type: personality, force: 2}
    given:
      A: {play: [Hero], hand: [The Crab's Strength]}
      B: {play: [Foe], hand: [Block Supply Lines]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - play: The Crab's Strength
      - {by: B, play: Block Supply Lines, refused: true}
      - check: {Hero: {at: 1}}
