name: Shiba Erena
game: l5r
type: personality
keywords: [Commander, Phoenix Clan, Samurai]
force: 4
chi: 4
honor_requirement: 4
gold_cost: 8
personal_honor: 3
legal: [samurai, modern, open]
does:
  - On(
      Enters(self),
      CreateBeside(["Phoenix Clan", "Shugenja", "Void"], self, force=2, chi=2, personal_honor=2))
scenarios:
  - name: a Shugenja comes with her
    given:
      A: {discard: [Shiba Erena]}
    when:
      - {effect: [{move: Shiba Erena, to: play}]}
    then: {created: {force: 2, personal_honor: 2, keywords: [Void, Shugenja, Phoenix Clan]}}
