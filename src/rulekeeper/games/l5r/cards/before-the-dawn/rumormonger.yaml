name: Rumormonger
game: l5r
type: follower
force: 0
chi: 0
honor_requirement: 0
gold_cost: 0
focus: 3
legal: [celestial, emperor, modern, open]
does:
  - Open(
      Target(personality & OfPlayerWith(dishonorable & personality)),
      Cost(Bow(self)),
      Penalize(target, force, Stat(target, personal_honor, printed=true)),
      keywords="Political")
scenarios:
  - name: a comrade's disgrace weakens a Personality
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Rumormonger]}]}
      B: {play: [{card: Runt, dishonorable: true}, Giant]}
    when:
      - {use: Rumormonger, targets: [Hero], refused: true}
      - {use: Rumormonger, targets: [Giant]}
    then: {Giant: {force: 4}, Rumormonger: {bowed: true}}
