name: Sword Saint Shrine
game: l5r
type: holding
keywords: [Temple]
gold_cost: 3
gold: 2
legal: [samurai, modern, open]
does:
  - Produce(
      2,
      provided=PayingFor("Kensai" & personality),
      then=Do(
        Let(chosen, that_card),
        Next(After(enters_play, chosen), May(Bring(Some(in_hand & "Weapon"), onto=chosen, less=4)))))
scenarios:
  - name: a Kensai it paid for is armed cheaply
    cards:
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 2, keywords: [Kensai]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
    given:
      phase: dynasty
      A: {provinces: [Recruit], hand: [Blade], stronghold: {gold: 0}, play: [Sword Saint Shrine]}
    when:
      - {recruit: Recruit}
      - {choose: true}
    then: {Recruit: {attached: [Blade]}}
