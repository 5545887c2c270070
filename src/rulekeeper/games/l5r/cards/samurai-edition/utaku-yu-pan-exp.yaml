name: Utaku Yu-Pan - exp
game: l5r
type: personality
keywords: [Battle Maiden, Cavalry, Experienced, Samurai, Unicorn Clan, Unique]
force: 4
chi: 4
honor_requirement: 4
gold_cost: 8
personal_honor: 4
legal: [lotus, samurai, modern, open]
notes: [corner-case]
# A province whose battle is over does not count as adjacent.
does:
  - Has(your & attacking & "Battle Maiden" & personality, force, 1)
  - Battle(
      TargetPerformer(personality & InArmyOf(self) & NoLess(personal_honor, 3)),
      Target(personality & Opposing(self)),
      Cost(Bow(performer)),
      If(
        Exists(battlefield & AdjacentTo(PlaceOf(target))),
        Move(target, Some(battlefield & AdjacentTo(PlaceOf(target)))),
        Move(target)),
      times=any_number)
scenarios:
  - name: attacking Battle Maidens gain Force, and enemies are pushed next door
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
      Maiden: {type: personality, force: 2, personal_honor: 3, keywords: [Battle Maiden]}
    given:
      A: {play: [Utaku Yu-Pan - exp, Maiden, Hero]}
      B: {play: [Foe, Giant]}
    when:
      - attack: {1: [Utaku Yu-Pan - exp, Maiden, Hero]}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {use: Utaku Yu-Pan - exp, performer: Hero, targets: [Foe], refused: true}
      - {use: Utaku Yu-Pan - exp, performer: Maiden, targets: [Foe]}
      - {use: Utaku Yu-Pan - exp, targets: [Giant]}
      - check: {Foe: {at: 2}, Giant: {at: 2}, Maiden: {force: 3, bowed: true}}
  - name: with no battlefield next door the enemy goes home
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
    given:
      A: {play: [Utaku Yu-Pan - exp]}
      B: {play: [Foe], provinces: 1}
    when:
      - attack: {1: [Utaku Yu-Pan - exp]}
      - {by: B, defend: {1: [Foe]}}
      - use: Utaku Yu-Pan - exp
      - check: {Foe: {at: home}}
  - name: a Follower with the Battle Maiden keyword does not count
    cards:
      Hero: {type: personality, force: 3, chi: 3}
      Foe: {type: personality, force: 3, chi: 3}
      Retinue: {type: follower, force: 0, keywords: [Battle Maiden]}
    given:
      A: {play: [Utaku Yu-Pan - exp, {card: Hero, attached: [Retinue]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero, Utaku Yu-Pan - exp]}}
      - {by: B, defend: {1: [Foe]}}
      - {check: {Retinue: {force: 0}}}
