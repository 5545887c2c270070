name: Mirumoto Chojiro
game: l5r
type: personality
keywords: [Dragon Clan, Duelist, Samurai]
force: 3
chi: 4
honor_requirement: 0
gold_cost: 7
personal_honor: 2
legal: [lotus, samurai, modern, open]
does:
  - Reaction(After(enters_duel, self), Switch(Some(In(pool)), Some(in_hand)))
scenarios:
  - name: he trades a card of his focus pool for one in hand
    cards:
      Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
      Levy: {type: follower, force: 1}
      Sword: {type: item, force: 1, keywords: [Weapon]}
      Plot: {type: strategy, focus: 1}
      Feint: {type: strategy, focus: 4}
    given:
      A: {play: [Mirumoto Chojiro], hand: [Feint], fate: [Plot, Levy, Sword]}
      B: {play: [Giant]}
    when:
      - effect: [{duel: [Mirumoto Chojiro, Giant]}]
      - {use: Mirumoto Chojiro, respond: true}
      - choose: Plot
      - focus: Feint
    then:
      A: {hand: [Plot], discard: [Feint]}
