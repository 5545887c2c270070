name: Twin Soul Temple
game: l5r
type: stronghold
keywords: [Phoenix Clan, Temple]
province_strength: 7
gold: 4
starting_honor: 6
legal: [celestial, modern, open]
does:
  - Battle(
      TargetPerformer(unbowed & samurai),
      Target(enemy & exposed),
      Cost(OneCostOf(Bow(Some(your & shugenja & anywhere, ref=chosen)), optional=true)),
      If(Stat(target, force) < Stat(performer, force) + Stat(chosen, chi), Destroy(target)))
scenarios:
  - name: a Shugenja at home adds his Chi
    cards:
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 6, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {stronghold: Twin Soul Temple, play: [Priest, Hero]}
      B: {play: [Giant]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Giant]}}
      - {use: Twin Soul Temple, targets: [Hero, Giant]}
      - {choose: true}
      - {check: {Giant: {dead: true}, Priest: {bowed: true}}}
  - name: alone he cannot kill an equal
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {stronghold: Twin Soul Temple, play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Twin Soul Temple, targets: [Hero, Foe]}
      - {check: {Foe: {zone: play}}}
