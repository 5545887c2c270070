name: Shosuro Toson - exp2
game: l5r
type: personality
keywords: [Daimyo, Experienced 2, Loyal, Ninja, Scorpion Clan, Unique]
force: 4
chi: 4
honor_requirement: none
gold_cost: 9
personal_honor: 1
legal: [celestial, emperor, modern, open]
does:
  - Reaction(
      After(engages, provided=Is(self, here)),
      Discard(HeldBy(current_battlefield)),
      If(Happened(When(discarded, personality, by=this_action)), FirstAction(performer=self)))
scenarios:
  - name: a discarded Personality gives him the first action
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Rally: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Modify(performer, force, 1))"]}
    given:
      A: {hand: [Rally], play: [Shosuro Toson - exp2]}
      B: {provinces: [Recruit, null], play: [Foe]}
    when:
      - {attack: {1: [Shosuro Toson - exp2]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Shosuro Toson - exp2, respond: true}
      - {check: {Recruit: {zone: discard}, next: A}}
