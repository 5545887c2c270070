name: United
game: l5r
type: strategy
gold_cost: 0
focus: 4
legal: [samurai, celestial, modern, open]
does:
  - BattleOrOpen(
      TargetPerformer(personality & ~"Shadowlands", least=5, together=NoneShare(clan, performer)),
      Modify(performer, force, 4),
      Lasting(Negates(When(moves, performer, by=others_action, at=home))))
scenarios:
  - name: five of different clans grow and hold their ground
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crab Clan]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Lion Clan]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja, Crane Clan]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, gold_cost: 4, keywords: [Monk]}
      Shove: {type: strategy, focus: 2, does: ["Battle(Target(personality), Move(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [United], play: [Hero, Ally, Priest, Envoy, Acolyte]}
      B: {hand: [Shove], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally, Priest, Envoy, Acolyte]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: United, targets: [Hero, Ally, Priest, Envoy, Acolyte]}
      - {by: B, play: Shove, targets: [Hero]}
      - {check: {Hero: {at: 1, force: 7}, Envoy: {force: 4}}}
  - name: the five are found in a crowd of one clan
    cards:
      Guard: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crab Clan]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crab Clan]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Lion Clan]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja, Crane Clan]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, gold_cost: 4, keywords: [Monk]}
    given:
      A:
        hand: [United]
        play: [Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard,
          Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard, Guard, Hero, Ally, Priest, Envoy, Acolyte]
    when:
      - {play: United, targets: [Hero, Ally, Priest, Envoy, Acolyte]}
      - {check: {Hero: {force: 7}, Envoy: {force: 4}}}
  - name: two of one clan will not do
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Crab Clan]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Crab Clan]}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
      Acolyte: {type: personality, force: 2, chi: 3, personal_honor: 1, gold_cost: 4, keywords: [Monk]}
    given:
      A: {hand: [United], play: [Hero, Ally, Priest, Envoy, Acolyte]}
    when:
      - {play: United, targets: [Hero, Ally, Priest, Envoy, Acolyte], refused: true}
