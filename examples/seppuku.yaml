# "He is about to cost me 6 Honor. Can he commit seppuku on the other player's turn?"
# The `seppuku` step is the Reaction, taken while the step before it resolves.
name: Seppuku cuts a loss to 1
game: l5r
cards:
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  turn: B
  A: {honor: 12, play: [Envoy]}
when:
  - {effect: [{dishonor: Envoy}, {lose_honor: 6, player: A}], targets: [Envoy]}
  - {by: A, seppuku: Envoy}
then:
  Envoy: {dead: true, dishonorable: false}
  A: {honor: 11}
