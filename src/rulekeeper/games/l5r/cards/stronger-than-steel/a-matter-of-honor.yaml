name: A Matter of Honor
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [samurai, modern, open]
# A dash is compared as an Honor Requirement of 0, like any stat that a card lacks.
does:
  - Open(
      Target(personality & UpTo(honor_requirement, FamilyHonor() - 5)),
      Next(
        After(resolves, by=an_action & From(strategy) & HavingTargeted(card, you) & PerformedBy(target)),
        Do(Dishonor(target), Draw())),
      keywords="Political")
scenarios:
  - name: the target is dishonored for acting against your card
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Trip: {type: strategy, does: ["Open(Performer(personality), Target(personality), Bow(target))"]}
      Noble: {type: personality, force: 1, chi: 2, personal_honor: 3, honor_requirement: 6}
      Commoner: {type: personality, force: 1, chi: 2, personal_honor: 1, honor_requirement: 5}
    given:
      A: {play: [Ally], hand: [A Matter of Honor], honor: 10}
      B: {play: [Noble, Commoner], hand: [{card: Trip, as: first}, {card: Trip, as: second}]}
    when:
      - {play: A Matter of Honor, targets: [Noble], refused: true}
      - {play: A Matter of Honor, targets: [Commoner]}
      - {by: B, play: first, performer: Commoner, targets: [Noble]}
      - check: {Commoner: {dishonorable: false}}
      - {by: B, play: second, performer: Commoner, targets: [Ally]}
    then:
      Commoner: {dishonorable: true}
      A: {hand: 1}
  - name: a dash is compared as 0
    cards:
      Ronin: {type: personality, force: 1, chi: 2, honor_requirement: none}
    given:
      A: {hand: [A Matter of Honor], honor: 4}
      B: {play: [Ronin]}
    when:
      - {play: A Matter of Honor, targets: [Ronin], refused: true}
      - {effect: [{gain_honor: 1}]}
      - {play: A Matter of Honor, targets: [Ronin]}
    then:
      A Matter of Honor: {zone: discard}
  - name: a Personality's own ability is no action card
    rules: {edition: samurai}
    cards:
      Bully: {does: ['Open(Target(personality), Bow(target))'], type: personality}
      Hero: {chi: 3, force: 3, gold_cost: 5, keywords: [Samurai], personal_honor: 2, type: personality}
    given:
      A: {hand: [A Matter of Honor], honor: 10, play: [Hero]}
      B: {play: [Bully]}
      turn: B
    when:
      - {by: A, play: A Matter of Honor, targets: [Bully]}
      - {by: B, targets: [Hero], use: Bully}
    then: {Bully: {dishonorable: false}}
