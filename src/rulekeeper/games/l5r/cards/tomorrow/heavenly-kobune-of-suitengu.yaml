name: Heavenly Kobune of Suitengu
game: l5r
type: item
keywords: [Unique]
force: 1
chi: 0
gold_cost: 2
focus: 4
legal: [lotus, samurai, modern, open]
does:
  - AttachesOnlyTo(Keyword("Unicorn Clan", "Mantis Clan"))
  - Traits(
      HasKeyword(bearer & BaseKeyword("Naval", "Cavalry"), "Naval"),
      HasKeyword(bearer & BaseKeyword("Naval", "Cavalry"), "Cavalry"))
  - Battle(
      Let(group, bearer),
      If(Is(group, bowed & "Unicorn Clan"), MoveInOrOut(group, battlefield & ~current_battlefield)),
      Lasting(WillNot(When(straightens, group & ~opposed))))
scenarios:
  - name: a bowed Unicorn sails home and stays bowed
    cards:
      Trip: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality), Bow(target))"]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Unicorn Clan, Cavalry]}
    given:
      A: {play: [{card: Hero, attached: [Heavenly Kobune of Suitengu]}]}
      B: {hand: [Trip], play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Trip, targets: [Hero]}
      - {use: Heavenly Kobune of Suitengu, ability: 1}
      - {choose: 1}
      - {effect: [{straighten: Hero}]}
      - {check: {Hero: {at: home, bowed: true, keywords: [Naval]}}}
  - name: it serves no other clan
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Mantis Clan]}
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier]}
    given:
      A: {hand: [Heavenly Kobune of Suitengu], play: [Hero, Envoy]}
    when:
      - {play: Heavenly Kobune of Suitengu, targets: [Envoy], refused: true}
  - name: with no other battlefield he goes home
    cards:
      Foe: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Rider: {type: personality, keywords: [Unicorn Clan]}
    given:
      A: {play: [{card: Rider, attached: [Heavenly Kobune of Suitengu]}]}
      B: {provinces: 1, play: [Foe]}
    when:
      - {attack: {1: [Rider]}}
      - {by: B, defend: {1: [Foe]}}
      - {effect: [{bow: Rider}]}
      - {use: Heavenly Kobune of Suitengu}
      - {check: {Rider: {at: home}}}
