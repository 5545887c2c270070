# "This Follower brings me Honor. What if its bearer is dishonorable?"
name: An attachment rehonors its bearer
game: l5r
rules: {edition: samurai}
cards:
  Ronin: {type: personality, personal_honor: 1}
given:
  A: {honor: 3, play: [{card: Ronin, dishonorable: true}], hand: [Sparrow Clan Aide]}
when:
  - {play: Sparrow Clan Aide, targets: [Ronin]}
then:
  Ronin: {dishonorable: false}
  A: {honor: 3}
