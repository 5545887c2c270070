name: The Field of the Winds
game: l5r
type: stronghold
keywords: [Unicorn Clan]
province_strength: 7
gold: 5
starting_honor: 4
legal: [celestial, modern, open]
notes: [corner-case]
# The Follower must be at the current battlefield, so its unit cannot be moved there.
does:
  - Battle(
      Performer("Cavalry" & follower),
      Target(personality & Opposing(performer)),
      Cost(Bow(performer)),
      Choose(BearerOf(performer) | target),
      MoveHomeOrTo(
        chosen,
        battlefield & ~current_battlefield & Hosting(personality & ~ControlledBy(ControllerOf(chosen)))),
      while_bowed=true)
scenarios:
  - name: a Cavalry Follower bows to send an enemy home
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1, keywords: [Cavalry]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {stronghold: The Field of the Winds, play: [{card: Hero, attached: [Levy]}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: The Field of the Winds, targets: [Foe]}
      - {choose: Foe}
      - {check: {Levy: {bowed: true}, Foe: {at: home}}}
