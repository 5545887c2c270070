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
      Cost(Bow(Some("Weapon" & AttachedTo(performer), most=2, ref=chosen))),
      Target(enemy & unattached),
      Bow(target),
      If(
        Count(chosen) == 2,
        Do(Target(enemy & unattached & ~target, second_target, least=0, most=1), Bow(second_target))))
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
      - {play: Unstoppable Cut, targets: [Foe]}
      - {choose: [Blade, Axe]}
      - {choose: Giant}
      - {check: {Foe: {bowed: true}, Giant: {bowed: true}, Axe: {bowed: true}}}
