name: In Time of War
game: l5r
type: event
legal: [imperial, gold, diamond, samurai, modern, open]
does:
  - Resolves(
      Lasting(Caps(When(honor_after_gain), PlayerStat(honor_at_turn_start, that_player) + 5), until=end_of_game))
scenarios:
  - name: Honor stops 5 above where the turn began
    given:
      phase: events
      A: {honor: 10, provinces: [In Time of War]}
    when:
      - {until: action}
      - {effect: [{lose_honor: 2}, {gain_honor: 9}, {gain_honor: 8, player: B}]}
      - {check: {A: {honor: 15}, B: {honor: 5}}}
      - {until: action, turn: B}
      - {by: B, effect: [{gain_honor: 3}]}
    then:
      B: {honor: 8}
  - name: the limit starts afresh in the other player's turn too
    given:
      phase: events
      A: {honor: 10, provinces: [In Time of War]}
    when:
      - {until: action}
      - {effect: [{gain_honor: 9}]}
      - {until: action, turn: B}
      - {by: B, effect: [{gain_honor: 9, player: A}]}
    then:
      A: {honor: 20}
