name: Moto Xiao - exp
game: l5r
type: personality
keywords: [Cavalry, Commander, Experienced, Samurai, Unicorn Clan, Unique]
force: 6
chi: 4
honor_requirement: 4
gold_cost: 10
personal_honor: 3
legal: [celestial, emperor, modern, open]
does:
  - Has(follower & InArmyOf(self), force, 1)
  - Battle(Target(enemy & unattached), Destroy(target))
scenarios:
  - name: his army's Followers are stronger and he destroys
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Guard: {type: follower, force: 4, gold_cost: 4, focus: 2}
    given:
      A: {play: [Moto Xiao - exp, {card: Hero, attached: [Levy]}]}
      B: {play: [Giant, {card: Foe, attached: [Guard]}]}
    when:
      - {attack: {1: [Moto Xiao - exp, Hero]}}
      - {by: B, defend: {1: [Giant, Foe]}}
      - {use: Moto Xiao - exp, targets: [Giant]}
      - {check: {Giant: {dead: true}, Levy: {force: 2}, Guard: {force: 4}}}
