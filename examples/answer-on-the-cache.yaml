# "Can I save my character in response?"
# A step with `respond` is taken in the swift check that follows the step before it.
name: The Hermit answers a Delete
game: neuroscape
given:
  A: {ram: 6, hand: [Delete]}
  B: {ram: 2, play: [Seance Sisters, Virtual Kid], hand: [The Hermit]}
when:
  - {play: Delete, targets: [Virtual Kid]}
  - {by: B, play: The Hermit, targets: [Virtual Kid], respond: true}
then:
  Virtual Kid: {zone: hand}
  Delete: {zone: bin}
