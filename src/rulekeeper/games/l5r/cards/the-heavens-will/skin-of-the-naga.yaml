name: Skin of the Naga
game: l5r
type: item
keywords: [Unique]
force: 1
chi: 0
gold_cost: 4
focus: 1
legal: [samurai, modern, open]
does:
  - Traits(HasKeyword(bearer, "Nonhuman"), HasKeyword(bearer, "Naga"))
  - IgnoresPenalties(bearer, force)
  - IgnoresPenalties(bearer, chi)
scenarios:
  - name: its wearer is a Naga who takes no penalties
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Skin of the Naga]}]}
    when:
      - {effect: [{modify: Hero, force: -2, chi: -1}]}
    then: {Hero: {force: 4, chi: 3, keywords: [Naga, Nonhuman]}}
  - name: a penalty that it negated does not come back when it is gone
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, attached: [Skin of the Naga]}]}
    when:
      - {effect: [{modify: Hero, force: -2}]}
      - {effect: [{destroy: Skin of the Naga}]}
    then: {Hero: {force: 3}}
  - name: tokens' penalties, old and new, count only once it is gone
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [{card: Hero, tokens: {-1F/-1C Rot: 1}}], hand: [Skin of the Naga]}
    when:
      - {play: Skin of the Naga, targets: [Hero]}
      - {check: {Hero: {force: 4, chi: 3}}}
      - {effect: [{tokens: Hero, add: {+2F/-1C Fever: 1}}]}
      - {check: {Hero: {force: 6, chi: 3}}}
      - {effect: [{destroy: Skin of the Naga}]}
    then: {Hero: {force: 4, chi: 1}}
