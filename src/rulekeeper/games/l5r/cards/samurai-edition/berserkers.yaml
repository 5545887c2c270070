name: Berserkers
game: l5r
type: follower
keywords: [Berserker]
force: 2
chi: 0
honor_requirement: 0
gold_cost: 4
focus: 1
legal: [imperial, lotus, samurai, celestial, twenty festivals, onyx, shattered empire, modern, open]
notes: [corner-case]
# It asks whether its present bearer saw the resolution, which differs if it is transferred between then and the end.
does:
  - Battle(
      Modify(self, force, 2),
      Next(
        After(battle_ends),
        If(
          TookPart(bearer)
            and TotalOf(When(totals_force, you), battle) <= 2 * TotalOf(When(totals_force, another_player), battle),
          Destroy(self))),
      per=battle)
scenarios:
  - name: they die after a win by exactly twice the enemy's Force
    cards:
      Hero: {type: personality, force: 8, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
    given:
      A: {play: [{card: Hero, attached: [Berserkers]}]}
      B: {play: [Giant]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Giant]}}
      - use: Berserkers
      - check: {Berserkers: {force: 4}}
    then:
      Giant: {dead: true}
      Berserkers: {zone: discard}
      Hero: {zone: play}
  - name: they survive a win by more than twice the enemy's Force
    cards:
      Hero: {type: personality, force: 9, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
    given:
      A: {play: [{card: Hero, attached: [Berserkers]}]}
      B: {play: [Giant]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Giant]}}
      - use: Berserkers
    then:
      Berserkers: {zone: play}
