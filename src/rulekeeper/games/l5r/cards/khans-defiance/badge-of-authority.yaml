name: Badge of Authority
game: l5r
type: item
force: 0
chi: 0
gold_cost: 3
focus: 2
legal: [lotus, samurai, modern, open]
# The Personal Honor bonus applies wherever he is.
does:
  - Has(bearer, personal_honor, 1)
  - MayNot(When(targeted, bearer, by=others_action & "Battle", provided=Is(bearer, at_home)))
  - Reaction(
      After(targeted, your & personality, by="Political" & an_action),
      Let(chosen, that_card),
      Afterwards(IfDone(Bring(self & in_hand, onto=chosen, less=2), Rehonor(chosen))),
      zones=hand)
scenarios:
  - name: it comes cheaply to a Personality whom politics has dishonored
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {stronghold: {gold: 1}, play: [Hero], hand: [Badge of Authority]}
      B: {play: [{card: Foe, attached: [Court Invitation]}]}
    when:
      - {by: B, use: Court Invitation, targets: [Hero]}
      - {play: Badge of Authority, ability: 1, respond: true}
    then:
      Hero: {attached: [Badge of Authority], dishonorable: false, personal_honor: 3}
  - name: enemy Battle actions cannot reach its bearer at home
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Friend: {type: personality, force: 2, personal_honor: 1}
      Squire: {type: personality, force: 1}
      Foe: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {play: [Hero, {card: Friend, attached: [Badge of Authority]}, Squire]}
      B: {play: [{card: Foe, attached: [Chuda Hankyu]}]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, use: Chuda Hankyu, targets: [Friend], refused: true}
      - {by: B, use: Chuda Hankyu, targets: [Squire]}
      - check: {Squire: {dead: true}}
  - name: it does not attach once removed from the game
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Snub: {type: strategy, keywords: [Political], does: ['Open(Target(personality), Banish(In(hand, another_player)))']}
    given:
      A: {hand: [Badge of Authority], stronghold: {gold: 9}, play: [Hero]}
      B: {hand: [Snub]}
    when:
      - {by: B, play: Snub, targets: [Hero]}
      - {by: A, use: Badge of Authority, respond: true}
    then: {Badge of Authority: {zone: removed}}
  - name: its Reaction needs the Gold to attach it
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Snub: {type: strategy, keywords: [Political], does: ['Open(Target(personality), Dishonor(target))']}
    given:
      A: {hand: [Badge of Authority], stronghold: {gold: 0}, play: [Hero]}
      B: {hand: [Snub]}
    when:
      - {by: B, play: Snub, targets: [Hero]}
      - {by: A, use: Badge of Authority, respond: true, refused: true}
