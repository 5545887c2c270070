name: Akodo Masao
game: l5r
type: personality
keywords: [Hero, Kensai, Lion Clan, Samurai]
force: 2
chi: 3
honor_requirement: 6
gold_cost: 6
personal_honor: 3
legal: [celestial, modern, open]
does:
  - Has(self, force, 3, provided=Is(self, attacking & ~With(attachment & ~"Weapon")))
scenarios:
  - name: a Weapon does not spoil his bonus
    cards:
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Akodo Masao, attached: [Blade]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Akodo Masao]}}
      - {by: B, defend: {1: [Foe]}}
      - {check: {Akodo Masao: {force: 6}}}
  - name: a Follower does
    cards:
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Akodo Masao, attached: [Levy]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Akodo Masao]}}
      - {by: B, defend: {1: [Foe]}}
      - {check: {Akodo Masao: {force: 2}}}
