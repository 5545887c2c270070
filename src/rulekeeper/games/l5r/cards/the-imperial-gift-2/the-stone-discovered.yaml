name: The Stone Discovered
game: l5r
type: event
legal: [celestial, modern, open]
does:
  - Resolves(May(ToHand(Some(attachment & in_discard))))
scenarios:
  - name: an Item comes back
    cards:
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Plan: {type: strategy, focus: 1}
    given:
      phase: events
      A: {discard: [Blade, Plan], provinces: [The Stone Discovered, null]}
    when:
      - {until: action}
      - {choose: true}
    then: {Blade: {zone: hand}}
