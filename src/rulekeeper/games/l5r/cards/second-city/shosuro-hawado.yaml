name: Shosuro Hawado
game: l5r
type: personality
keywords: [Ninja, Scorpion Clan, Shadowspawn]
force: 4
chi: 2
honor_requirement: none
gold_cost: 7
personal_honor: 0
legal: [celestial, emperor, modern, open]
does:
  - Battle(
      Cost(Banish(Some(dynasty_card & In(discard, each_player)))),
      IfDone(MoveHomeOrToEnemy(self), Straighten(self)),
      while_bowed=true)
scenarios:
  - name: bowed she enters a battle straightened
    cards:
      Shop: {type: holding, gold_cost: 4, gold: 3}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {play: [{card: Shosuro Hawado, bowed: true}]}
      B: {discard: [Shop], play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, use: Shosuro Hawado}
      - {check: {Shosuro Hawado: {at: 1, bowed: false}, Shop: {zone: removed}}}
