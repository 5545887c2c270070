# "Why can he not lobby?"
# With `refused`, the move must be illegal, and the ruling gives the rule that forbids it.
name: A dishonorable Personality cannot lobby
game: l5r
cards:
  Chamberlain: {type: personality, personal_honor: 4}
given:
  A: {honor: 9, play: [{card: Chamberlain, dishonorable: true}]}
  B: {honor: 2}
when:
  - {lobby: Chamberlain, refused: true}
  - effect: [{rehonor: Chamberlain}]
  - lobby: Chamberlain
then:
  A: {favor: true}
