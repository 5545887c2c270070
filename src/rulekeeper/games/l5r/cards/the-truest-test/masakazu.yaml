name: Masakazu
game: l5r
type: personality
keywords: [Advisor from the Shogun, Bully, Hero, Loyal, Phoenix Clan, Samurai, Unique, Yojimbo]
force: 7
chi: 2
honor_requirement: none
gold_cost: 9
personal_honor: 1
legal: [lotus, samurai, modern, open]
does:
  - MayNot(When(keeps_changes, Duelist(each_player), by=From(item), least=1, provided=Dueling(self)))
  - Reaction(
      Before(challenges, other=your & (shugenja & Beside(self) | Titled("Isawa Ochiai"))),
      StandIn(self),
      May(Lasting(DuelsWith(self, Stat(self, force)), until=end_of_action)),
      while_bowed=true)
scenarios:
  - name: he steps in and duels with Force, and Items count for nothing
    cards:
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Foe: {type: personality, force: 3, chi: 6, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Charm: {type: item, chi: 3}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {play: [{card: Masakazu, bowed: true}, Priest]}
      B: {hand: [Duel], play: [{card: Foe, attached: [Charm]}]}
    when:
      - {by: B, play: Duel, targets: [Foe, Priest]}
      - {use: Masakazu, respond: true}
      - {choose: true}
      - {strike: true}
    then: {Foe: {dead: true}, Priest: {zone: play}, Masakazu: {zone: play}}
  - name: a token is no Item, and counts in his duel
    cards:
      Foe: {type: personality, force: 3, chi: 1, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
    given:
      A: {play: [Masakazu]}
      B: {hand: [Duel], play: [{card: Foe, tokens: {+2C Oath: 1}}]}
    when:
      - {by: B, play: Duel, targets: [Foe, Masakazu]}
      - {strike: true}
    then: {Foe: {zone: play}, Masakazu: {dead: true}}
