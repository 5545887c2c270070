# "My dishonored samurai just won a battle; what happens?"
# Cards can be made up on the spot, when only their figures matter.
name: A dishonored samurai wins a battle
game: l5r
cards:
  Hero: {type: personality, force: 5, personal_honor: 3, keywords: [Samurai]}
  Bandit: {type: personality, force: 2}
given:
  A: {honor: 6, play: [{card: Hero, dishonorable: true}]}
  B: {play: [Bandit]}
when:
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Bandit]}}
then:
  Hero: {dishonorable: false}
  A: {honor: 6}
