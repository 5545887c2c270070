name: Kamalakar
game: l5r
type: personality
keywords: [Cavalry, Courtier, Gaijin, Kshatriya, Tactician, Unique]
force: 4
chi: 4
honor_requirement: 0
gold_cost: 10
personal_honor: 3
legal: [celestial, emperor, modern, open]
does:
  - On(After(targeted, self, by=an_action & "Political"), NegateAction(), once_per=turn)
  - Battle(MoveHomeOrToEnemy(self))
scenarios:
  - name: the first politics fail, and he slips into battle
    cards:
      Insult: {type: strategy, focus: 2, does: ['BattleOrOpen(Target(personality), Dishonor(target), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [Kamalakar]}
      B: {hand: [Insult], play: [Foe]}
    when:
      - {by: B, play: Insult, targets: [Kamalakar]}
      - {by: B, attack: {1: [Foe]}}
      - {by: A, use: Kamalakar}
      - {check: {Kamalakar: {dishonorable: false, at: 1}}}
  - name: from outside he can only come to this battle
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Kamalakar, Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {2: [Foe]}}
      - {use: Kamalakar, at: 1}
      - {check: {Kamalakar: {at: home}}}
