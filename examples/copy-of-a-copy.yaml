# "I copy a copy; what does it cost?"
# The first copy is made with an exception: it is a 1/1 that costs 1. That exception is part of its base,
# so it is handed on. The counters that it gains afterwards are not.
name: A copy of a changed copy
game: neuroscape
given:
  A:
    ram: 4
    play: [{card: Rogue Valkyrie, as: model}]
when:
  - effect: [{copy: model, as: first, base: {cost: 1, attack: 1, defence: 1}}]
  - effect: [{counters: first, add: {"+1/+1": 2}}]
  - effect: [{copy: first, as: second}]
then:
  second: {cost: 1, attack: 1, defence: 1, counters: {}, committed: 1}
  A: {ram: 2}
