# "I cannot pay for the copy. Is it still made?"
# It is, and it takes what RAM there is. At the next System Check the mainframe becomes Unstable,
# and each character is rolled for, oldest first.
name: A copy that its controller cannot afford
game: neuroscape
given:
  dice: [14, 6]
  A: {ram: 1, play: [{card: Rogue Valkyrie, as: model}]}
when:
  - effect: [{copy: model, as: double}]
  - check: {double: {zone: play, committed: 1}}
  - {until: deploy, turn: A}
then:
  model: {zone: play}
  double: {zone: gone}
