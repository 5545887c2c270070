name: The Perfect Moment
game: l5r
type: strategy
gold_cost: 0
focus: 4
legal: [celestial, emperor, modern, open]
does:
  - Reaction(
      After(attack_ends, another_player),
      AdditionalAttack(
        WillNot(
          When(
            province_destroyed,
            others & province,
            provided=Happened(When(province_destroyed, player=defender), phase))),
        Rooted(your & personality & ~Keyword("Paragon", "Battle Maiden"))))
scenarios:
  - name: Paragons counterattack and take one province at most
    cards:
      Hero: {type: personality, force: 9, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Paragon]}
      Ally: {type: personality, force: 9, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Battle Maiden]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      turn: B
      A: {hand: [The Perfect Moment], play: [Hero, Ally, Priest]}
      B: {play: [Runt]}
    when:
      - {by: B, attack: {1: [Runt]}}
      - {by: A, play: The Perfect Moment, respond: true}
      - {by: A, attack: {1: [Priest]}, refused: true}
      - {by: A, attack: {1: [Hero], 2: [Ally]}}
    then: {B: {provinces: 3}}
  - name: it answers an additional Attack Phase too
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Maiden: {type: personality, force: 2, keywords: [Battle Maiden]}
      Raid: {type: strategy, does: ["Limited(AdditionalAttack())"]}
    given:
      A: {hand: [Raid], play: [Hero]}
      B: {stronghold: {gold: 10}, hand: [The Perfect Moment], play: [Maiden]}
    when:
      - {play: Raid}
      - {attack: {1: [Hero]}}
      - {by: B, play: The Perfect Moment, respond: true}
      - {by: B, attack: {1: [Maiden]}}
      - {check: {Maiden: {at: 1}}}
