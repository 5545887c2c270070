# Two characters block one. The attacker divides its damage, and this scenario does not say how,
# so the judge names the choice. Add the last line to settle it.
name: Two blockers
game: neuroscape
given:
  A: {play: [Rogue Valkyrie]}
  B: {play: [Dust Devil Initiate, Virtual Kid]}
when:
  - attack: [Rogue Valkyrie]
  - {by: B, block: {Dust Devil Initiate: Rogue Valkyrie, Virtual Kid: Rogue Valkyrie}}
# - choose: {Dust Devil Initiate: 2, Virtual Kid: 1}
