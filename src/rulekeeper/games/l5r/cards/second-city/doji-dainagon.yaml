name: Doji Dainagon
game: l5r
type: personality
keywords: [Courtier, Crane Clan, Imperial]
force: 1
chi: 3
honor_requirement: 6
gold_cost: 5
personal_honor: 3
legal: [celestial, emperor, ivory, twenty festivals, modern, open]
does:
  - LobbiesOpenly(Titled("Doji Dainagon"))
scenarios:
  - name: she lobbies in the other player's turn
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {honor: 5, play: [Doji Dainagon, Hero]}
    when:
      - {by: A, lobby: Hero, refused: true}
      - {by: A, lobby: Doji Dainagon}
    then: {A: {favor: true}}
  - name: she does not take an Open lobby away from others
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
    given:
      phase: events
      A: {honor: 5, provinces: [The Heart Speaks, null], play: [Doji Dainagon, Hero]}
    when:
      - {until: action, turn: B}
      - {by: A, lobby: Hero}
    then: {A: {favor: true}}
