name: Shosuro Adeiko
game: l5r
type: personality
keywords: [Magistrate, Samurai, Scorpion Clan]
force: 3
chi: 4
honor_requirement: none
gold_cost: 7
personal_honor: 1
legal: [diamond, lotus, samurai, modern, open]
notes: [corner-case]
# A trait counts as resolved as soon as it has destroyed the Personality.
does:
  - Has(
      self,
      force,
      2,
      provided=Exists(personality & Opposing(self) & Below(personal_honor, Stat(self, personal_honor))))
  - Reaction(
      after_casualty,
      Target(personality),
      GiveToken(target, force=-3, chi=-1),
      If(Is(target, dishonorable), GiveToken(target, chi=-1)),
      zones=[play, discard])
scenarios:
  - name: she is stronger against an enemy of less Personal Honor
    cards:
      Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
    given:
      A: {play: [Shosuro Adeiko]}
      B: {play: [Rival]}
    when:
      - attack: {1: [Shosuro Adeiko]}
      - {by: B, defend: {1: [Rival]}}
      - check: {Shosuro Adeiko: {force: 3}}
      - effect: [{dishonor: Rival}]
      - check: {Shosuro Adeiko: {force: 5}}
  - name: her death in battle leaves a mark
    cards:
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Shosuro Adeiko]}
      B: {play: [Giant]}
    when:
      - attack: {1: [Shosuro Adeiko]}
      - {by: B, defend: {1: [Giant]}}
      - {use: Shosuro Adeiko, targets: [Giant], respond: true}
    then:
      Shosuro Adeiko: {dead: true}
      Giant: {force: 6, chi: 4}
  - name: a companion's death marks a dishonorable target twice
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Shosuro Adeiko, Ally]}
      B: {play: [{card: Giant, dishonorable: true}]}
    when:
      - {by: B, effect: [{destroy: Ally}]}
      - {use: Shosuro Adeiko, targets: [Giant], respond: true}
    then:
      Giant: {force: 6, chi: 3}
  - name: she answers a trait as well
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Shosuro Adeiko, Ally]}
      B: {play: [Giant]}
    when:
      - {by: B, effect: [{destroy: Ally}], kind: trait}
      - {use: Shosuro Adeiko, targets: [Giant], respond: true}
    then:
      Giant: {force: 6, chi: 4}
  - name: a death elsewhere does not trigger her
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Shosuro Adeiko, Ally]}
      B: {play: [Giant]}
    when:
      - attack: {1: [Ally]}
      - {by: B, effect: [{destroy: Ally}]}
      - {use: Shosuro Adeiko, targets: [Giant], respond: true, refused: true}
    then:
      Giant: {force: 9}
