name: Unstoppable Cut
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [celestial, modern, open]
does:
  - Reaction(
      After(targeted, your & "Kensai" & personality, by=an_action),
      Performer(that_card),
      NegateMovement(performer, until=end_of_turn))
  - Battle(
      Performer(unbowed & "Kensai" & personality),
      Target(enemy & unattached, targets, most=2),
      Cost(Bow(Some("Weapon" & AttachedTo(performer), Count(targets)))),
      Bow(targets))
scenarios:
  - name: a Kensai stands firm
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Kensai]}
      Shove: {type: strategy, focus: 2, does: ["Battle(Target(personality), Move(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Unstoppable Cut], play: [Hero]}
      B: {hand: [Shove], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Shove, targets: [Hero]}
      - {play: Unstoppable Cut, respond: true}
      - {check: {Hero: {at: 1}}}
  - name: two Weapons bow two cards
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Kensai]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Axe: {type: item, keywords: [Weapon]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {hand: [Unstoppable Cut], play: [{card: Hero, attached: [Blade, Axe]}]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: Unstoppable Cut, targets: [Foe, Giant]}
      - {check: {Foe: {bowed: true}, Giant: {bowed: true}, Axe: {bowed: true}}}
  - name: one Weapon does not reach two cards
    cards:
      Hero: {type: personality, force: 3, keywords: [Kensai]}
      Blade: {type: item, keywords: [Weapon]}
      Foe: {type: personality}
      Giant: {type: personality}
    given:
      A: {hand: [Unstoppable Cut], play: [{card: Hero, attached: [Blade]}]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {play: Unstoppable Cut, targets: [Foe, Giant], refused: true}
      - {play: Unstoppable Cut, targets: [Foe]}
      - {check: {Foe: {bowed: true}, Giant: {bowed: false}, Blade: {bowed: true}}}
