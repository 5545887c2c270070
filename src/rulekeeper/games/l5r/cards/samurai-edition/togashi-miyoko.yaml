name: Togashi Miyoko
game: l5r
type: personality
keywords: [Defender of the Temples, Dragon Clan, Monk]
force: 1
chi: 2
honor_requirement: none
gold_cost: 4
personal_honor: 3
legal: [samurai, modern, open]
does:
  - Has(self, force, 3, provided=Exists("Temple"))
  - MayNot(When(assigns, self, at=attacking_army, provided=Exists("Temple")))
scenarios:
  - name: any Temple makes her stronger and keeps her from attacking
    cards:
      Shrine: {type: holding, keywords: [Temple]}
    given:
      A: {play: [Togashi Miyoko]}
      B: {play: [Shrine]}
    when:
      - {attack: {1: [Togashi Miyoko]}, refused: true}
    then:
      Togashi Miyoko: {force: 4}
  - name: she may still defend
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Shrine: {type: holding, keywords: [Temple]}
    given:
      turn: B
      A: {play: [Togashi Miyoko, Shrine]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Foe]}
      - {by: A, defend: {1: [Togashi Miyoko]}}
    then:
      Foe: {dead: true}
