# "Who loses Honor when a stolen Personality dies dishonorable?"
# The binding rules and the official ones differ here, and the ruling names the switch.
# Add `rules: {honor: official}` for the official answer.
name: A stolen Personality dies dishonorable
game: l5r
cards:
  Turncoat: {type: personality, personal_honor: 2}
given:
  A: {honor: 10, play: [{card: Turncoat, owner: B, dishonorable: true}]}
  B: {honor: 10}
when:
  - effect: [{destroy: Turncoat}]
then:
  A: {honor: 10}
  B: {honor: 8}
