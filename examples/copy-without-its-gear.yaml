# "Does the copy get the Railgun?"
# With no `then`, the judge just answers.
name: A copy of an armed, wounded character
game: neuroscape
given:
  A:
    ram: 4 # the bank; the Valkyrie's own 4 RAM are committed on top of it
    play:
      - {card: Rogue Valkyrie, gear: [Railgun], damage: 2, running: true}
when:
  - effect: [{copy: Rogue Valkyrie, as: double}]
