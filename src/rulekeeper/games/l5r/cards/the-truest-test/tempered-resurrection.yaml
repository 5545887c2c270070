name: Tempered Resurrection
game: l5r
type: spell
gold_cost: 2
focus: 4
legal: [lotus, samurai, modern, open]
notes: [corner-case]
# The dead Personality is picked on announcing. The target is paid for at the lower price, but his Gold Cost itself
# drops only once he is in play.
does:
  - Open(
      Choose(dead & honorable & OwnedBy(you), least=0, most=1),
      Target(face_up & personality & in_provinces),
      Cost(Bow(bearer), unless=Is(bearer, "Fire")),
      Banish(chosen),
      Bring(target, less=Stat(chosen, gold_cost)),
      Penalize(target, gold_cost, Stat(chosen, gold_cost)),
      keywords="Fire")
scenarios:
  - name: a dead Personality pays for a new one
    cards:
      New: {type: personality, gold_cost: 10}
      Old: {type: personality, gold_cost: 7}
      Priest: {type: personality, force: 1, chi: 4, personal_honor: 2, gold_cost: 4, keywords: [Shugenja]}
    given:
      A: {provinces: [New], discard: [{card: Old, dead: true}], play: [{card: Priest, attached: [Tempered Resurrection]}]}
    when:
      - {use: Tempered Resurrection}
    then: {New: {zone: play, gold_cost: 3}, Old: {zone: removed}, Priest: {bowed: true}}
  - name: a discount that needs its Shugenja unbowed does not count
    cards:
      Priest: {type: personality, keywords: [Shugenja], does: ['Adjusts(When(price, personality, provided=Is(self, unbowed)), -1)']}
      Recruit: {type: personality, gold_cost: 5}
    given:
      A: {provinces: [Recruit], play: [{card: Priest, attached: [Tempered Resurrection]}]}
    when:
      - {use: Tempered Resurrection, targets: [Recruit], refused: true}
