name: Yobanjin Fortress
game: l5r
type: holding
gold_cost: 2
gold: 2
legal: [diamond, lotus, samurai, modern, open]
does:
  - Battle(
      Cost(Bow(self)),
      Create(personality, "Yobanjin", force=1, chi=1, at=current_battlefield),
      AfterTwoActions(Banish(created)),
      Next(After(battle_ends), Banish(created)))
scenarios:
  - name: the Yobanjin stays for two more actions
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Yobanjin Fortress, Bushi, Ring of Air, Ring of Earth]}
    when:
      - {attack: {1: [Bushi]}}
      - {use: Yobanjin Fortress}
      - {use: Ring of Air, targets: [Bushi]}
      - {check: {A: {play: 5}}}
      - {use: Ring of Earth, targets: [1]}
      - {choose: 1}
      - {check: {A: {play: 4}}}
    then:
      Bushi: {zone: play}
  - name: he fights, and leaves when the battle ends
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Yobanjin Fortress, Bushi]}
      B: {play: [{card: Bushi, as: foe}]}
    when:
      - {attack: {1: [Bushi]}}
      - {by: B, defend: {1: [foe]}}
      - {use: Yobanjin Fortress}
    then:
      foe: {dead: true}
      A: {play: [Yobanjin Fortress, Bushi]}
