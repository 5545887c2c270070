name: Isawa Tokiko
game: l5r
type: personality
keywords: [Hero, Phoenix Clan, Shugenja, Void]
force: 1
chi: 4
honor_requirement: 6
gold_cost: 7
personal_honor: 3
legal: [lotus, samurai, modern, open]
does:
  - Reaction(
      Enters(self),
      CreateBeside(["Samurai", "Yojimbo"], self, force=2, chi=2, personal_honor=2))
scenarios:
  - name: a bodyguard comes with her
    given:
      A: {discard: [Isawa Tokiko]}
    when:
      - {effect: [{move: Isawa Tokiko, to: play}]}
      - {use: Isawa Tokiko, respond: true}
    then: {created: {force: 2, personal_honor: 2, at: home, keywords: [Yojimbo]}}
