name: Hiruma Todori - exp3
game: l5r
type: personality
keywords: [Commander, Crab Clan, Daimyo, Experienced 3, Hero, Loyal, Samurai, Scout, Unique]
force: 5
chi: 4
honor_requirement: 2
gold_cost: 8
personal_honor: 2
legal: [celestial, modern, open]
does:
  - Battle(
      Provided(Is(self, here)),
      Target(your & personality),
      IfDone(Move(target, current_battlefield), If(Same(you, defender), Straighten(target))))
scenarios:
  - name: a defender arrives straightened
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [{card: Hero, bowed: true}, Hiruma Todori - exp3]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Hiruma Todori - exp3]}}
      - {by: A, use: Hiruma Todori - exp3, targets: [Hero]}
      - {check: {Hero: {at: 1, bowed: false}}}
  - name: at home he has no battlefield
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Hero, Hiruma Todori - exp3]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Hiruma Todori - exp3, targets: [Hiruma Todori - exp3], refused: true}
  - name: he must be at the current battlefield (BAT-3)
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Hero, Hiruma Todori - exp3]}
    when:
      - {attack: {1: [Hero], 2: [Hiruma Todori - exp3]}}
      - {use: Hiruma Todori - exp3, targets: [Hero], at: 1, refused: true}
