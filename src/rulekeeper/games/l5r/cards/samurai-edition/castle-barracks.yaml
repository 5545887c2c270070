name: Castle Barracks
game: l5r
type: holding
keywords: [Castle]
gold_cost: 2
gold: 2
legal: [lotus, samurai, modern, open]
does:
  - Produce(3, provided=PayingFor(follower))
  - Battle(
      Provided(PlaysClan("Crab Clan") or (Same(you, defender) and on_last_province)),
      Target(your & personality),
      Choose(follower & in_discard),
      AttachWaivingIf(Is(target, defending & opposed), chosen, target))
scenarios:
  - name: a Crab defender gets a discarded Follower for nothing
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
      Guards: {type: follower, force: 3, gold_cost: 5}
    given:
      turn: B
      A: {stronghold: {clan: Crab, gold: 0}, play: [Castle Barracks, Bushi], discard: [Guards]}
      B: {play: [Rival]}
    when:
      - {attack: {1: [Rival]}}
      - {by: A, defend: {1: [Bushi]}}
      - {by: A, use: Castle Barracks}
    then:
      Bushi: {attached: [Guards]}
      Castle Barracks: {bowed: false}
      Rival: {dead: true}
  - name: a Crab attacker pays, and it makes 3 Gold for the Follower
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Guards: {type: follower, force: 3, gold_cost: 5}
    given:
      A: {stronghold: {clan: Crab, gold: 2}, play: [Castle Barracks, Bushi], discard: [Guards]}
    when:
      - {attack: {1: [Bushi]}}
      - {use: Castle Barracks}
    then:
      Bushi: {attached: [Guards]}
      Castle Barracks: {bowed: true}
  - name: another clan cannot use it with provinces to spare
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
      Guards: {type: follower, force: 3, gold_cost: 5}
    given:
      turn: B
      A: {play: [Castle Barracks, Bushi], discard: [Guards]}
      B: {play: [Rival]}
    when:
      - {attack: {1: [Rival]}}
      - {by: A, defend: {1: [Bushi]}}
      - {by: A, use: Castle Barracks, refused: true}
    then:
      Guards: {zone: discard}
  - name: a Crab attacker who cannot pay for any Follower cannot use it
    cards:
      Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Guards: {type: follower, force: 3, gold_cost: 5}
    given:
      A: {stronghold: {clan: Crab, gold: 1}, play: [Castle Barracks, Bushi], discard: [Guards]}
    when:
      - {attack: {1: [Bushi]}}
      - {use: Castle Barracks, refused: true}
