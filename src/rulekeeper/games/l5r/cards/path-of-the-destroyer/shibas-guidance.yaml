name: Shiba's Guidance
game: l5r
type: celestial
keywords: [Kami, Unique]
legal: [celestial, modern, open]
does:
  - Has("Phoenix Clan" & personality & OfPlayerWith(shugenja), force, 1)
  - BattleOrOpen(
      Provided(PlaysClan("Phoenix Clan")),
      Target(your & dead & honorable & "Phoenix Clan"),
      Cost(Discard(self)),
      BringHomeOrHere(target))
scenarios:
  - name: a Phoenix is stronger beside a Shugenja, and the honorable dead return
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai, Phoenix Clan]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Phoenix Clan]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {stronghold: {clan: Phoenix}, discard: [{card: Recruit, dead: true}], play: [Priest, Hero, Shiba's Guidance]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {check: {Hero: {force: 4}}}
      - {use: Shiba's Guidance, targets: [Recruit]}
      - {choose: 2}
      - {check: {Recruit: {at: 1}, A.stronghold: {bowed: false}}}
  - name: a Unique Personality who cannot enter is no target
    cards:
      Uni: {type: personality, keywords: [Phoenix Clan, Unique]}
    given:
      A: {stronghold: {clan: Phoenix}, play: [Shiba's Guidance, Uni], discard: [{card: Uni, as: u2, dead: true}]}
    when:
      - {use: Shiba's Guidance, targets: [u2], refused: true}
