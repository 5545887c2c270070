name: Wako
game: l5r
type: follower
keywords: [Naval, Pirate]
force: 2
chi: 0
honor_requirement: 0
gold_cost: 3
focus: 3
legal: [diamond, lotus, samurai, modern, open]
notes: [corner-case]
# A Holding's highest amount counts even if its condition is not met.
does:
  - MayNot(When(enters_play, self, provided=NoneOf(your & "Naval" & personality)))
  - Battle(
      Target(ControlledBy(defender) & holding & Where(Stat(it, most_gold, highest) >= 1)),
      RaiseTo(self, force, Stat(target, most_gold, highest)),
      Bow(target),
      per=battle)
scenarios:
  - name: they raid a Holding, and their Force rises to its Gold
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Naval]}
      Mine: {type: holding, gold: 5}
      Shrine: {type: holding}
    given:
      A: {play: [Hero], hand: [Wako]}
      B: {play: [Mine, Shrine]}
    when:
      - play: Wako
      - attack: {1: [Hero]}
      - {use: Wako, at: 1, targets: [Shrine], refused: true}
      - {use: Wako, at: 1, targets: [Mine]}
      - check: {Wako: {force: 5}, Mine: {bowed: true}}
  - name: a Holding with two amounts counts for the higher
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Wako]}]}
      B: {stronghold: {clan: Lion}, play: [Copper Mine]}
    when:
      - attack: {1: [Hero]}
      - {use: Wako, at: 1}
      - check: {Wako: {force: 3}}
  - name: they need a Naval Personality on their side
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Hero], hand: [Wako]}
    when:
      - {play: Wako, refused: true}
    then:
      Wako: {zone: hand}
