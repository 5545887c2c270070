name: Hachigoro
game: l5r
type: personality
keywords: [Samurai, Shadowlands, Spider Clan, Undead]
force: 3
chi: 3
honor_requirement: none
gold_cost: 6
personal_honor: 0
legal: [celestial, modern, open]
does:
  - On(Enters(self), LoseHonor(3))
  - Battle(
      Provided(Is(self, dead)),
      If(
        PlaysClan("Lion Clan", who=enemy_leader),
        Bring(self, at=current_battlefield, waiving=true),
        Bring(self, at=current_battlefield, less=2)),
      zones=discard)
scenarios:
  - name: he rises free against the Lion
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {discard: [{card: Hachigoro, dead: true}], stronghold: {gold: 0}, play: [Hero]}
      B: {stronghold: {clan: Lion}, play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Hachigoro}
      - {check: {Hachigoro: {at: 1}, A: {honor: -3}}}
  - name: against another clan his player must be able to pay for him
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {stronghold: {gold: 0}, play: [Hero], discard: [{card: Hachigoro, dead: true}]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Hachigoro, refused: true}
