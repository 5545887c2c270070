name: Moto Chagatai - exp5
game: l5r
type: personality
keywords: [Cavalry, Clan Champion, Experienced 5, Loyal, Samurai, Tactician, The Khan, Unicorn Clan, Unique]
force: 9
chi: 5
honor_requirement: none
gold_cost: 15
personal_honor: 2
legal: [samurai, modern, open]
does:
  - Negates(
      When(bows, "Unicorn Clan" & personality & Beside(self), by=others_effect),
      NegateRest(bows, "Unicorn Clan" & personality & Beside(self)),
      once_per=phase)
  - Battle(
      Target(enemy & personality, targets, most=2),
      IfDone(Choose(targets, group, least=0, most=2, chooser=enemy_leader), Move(group)),
      If(Exists(personality & targets & Opposing(self)), Destroy(Some(targets, chooser=enemy_leader))))
scenarios:
  - name: only the first bowing of a phase is negated
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Unicorn Bushi: {type: personality, force: 1, chi: 3, personal_honor: 2, clan: Unicorn, keywords: [Samurai]}
    given:
      A: {play: [Moto Chagatai - exp5, Unicorn Bushi]}
      B: {play: [Foe]}
    when:
      - {by: B, effect: [{bow: Unicorn Bushi}], source: Foe}
      - check: {Unicorn Bushi: {bowed: false}}
      - {by: B, effect: [{bow: Unicorn Bushi}], source: Foe}
    then:
      Unicorn Bushi: {bowed: true}
  - name: if one target stays, the enemy gives up either
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Moto Chagatai - exp5]}
      B: {play: [Foe, Giant]}
    when:
      - attack: {1: [Moto Chagatai - exp5]}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {use: Moto Chagatai - exp5, targets: [Foe, Giant]}
      - {by: B, choose: [Foe]}
      - {by: B, choose: Foe}
      - check: {Foe: {dead: true}, Giant: {at: 1}}
  - name: if both go home, neither dies
    cards:
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
      Giant: {type: personality, force: 8, chi: 4, personal_honor: 4, gold_cost: 9}
    given:
      A: {play: [Moto Chagatai - exp5]}
      B: {play: [Foe, Giant]}
    when:
      - attack: {1: [Moto Chagatai - exp5]}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {use: Moto Chagatai - exp5, targets: [Foe, Giant]}
      - {by: B, choose: [Foe, Giant]}
      - check: {Foe: {at: home}, Giant: {at: home}}
  - name: one effect on two Personalities is negated for both
    cards:
      Rider: {keywords: [Unicorn Clan], type: personality}
      Sleep: {does: [Open(Bow(personality))], type: strategy}
    given:
      A: {play: [Moto Chagatai - exp5, Rider]}
      B: {hand: [Sleep]}
    when:
      - {by: B, play: Sleep}
    then: {Moto Chagatai - exp5: {bowed: false}, Rider: {bowed: false}}
