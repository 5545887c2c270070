name: Amethyst Datashard stops two sources of bioframe damage
game: neuroscape
given:
  turn: B
  A: {play: [Amethyst Datashard]}
  B: {play: [Rogue Valkyrie, Virtual Kid, Admin]}
when:
  - attack: [Rogue Valkyrie, Virtual Kid, Admin]
then:
  A: {health: {bioframe: 20, mainframe: 19}}
  Amethyst Datashard: {zone: purge}
---
name: Moonstone Datashard heals when you play a tarot
game: neuroscape
given:
  A: {ram: 3, play: [Moonstone Datashard], hand: [The Empress]}
when:
  - play: The Empress
then:
  A: {health: {mainframe: 21, bioframe: 21}}
---
name: Darkstone Datashard hurts the opponent when you play a tarot
game: neuroscape
given:
  A: {ram: 3, play: [Darkstone Datashard], hand: [The Empress]}
when:
  - play: The Empress
then:
  B: {health: {mainframe: 19}}
  A: {health: {mainframe: 20}}
---
name: Butterfly Effect doubles its Butterflies each turn
game: neuroscape
given:
  A: {ram: 3, hand: [Butterfly Effect]}
when:
  - play: Butterfly Effect
  - check: {A: {play: [Butterfly Effect, {card: Butterfly, attack: 0, defence: 1}]}}
  - {until: deploy, turn: A}
  - {until: deploy, turn: A}
then:
  A: {play: [Butterfly Effect, Butterfly, Butterfly, Butterfly, Butterfly]}
---
name: Third Eye needs a head port
game: neuroscape
given:
  A: {ram: 2, play: [Psychic, Unpaid Intern], hand: [Third Eye]}
when:
  - {play: Third Eye, targets: [Unpaid Intern], refused: true}
  - {play: Third Eye, targets: [Psychic]}
then:
  Psychic: {gear: [Third Eye]}
---
name: Zen Garden stops all damage until its fifth Netcheck
game: neuroscape
given:
  A: {play: [{card: Zen Garden, counters: {anicca: 3}}, Rogue Valkyrie]}
when:
  - attack: [Rogue Valkyrie]
  - check: {Zen Garden: {counters: {anicca: 4}}}
  - {until: combat, turn: B}
then:
  B: {health: {bioframe: 20}}
  Zen Garden: {zone: purge}
---
name: Setu Simulation trades a character for a binned Mystic
game: neuroscape
given:
  turn: B
  A: {play: [Setu Simulation]}
  B: {play: [Virtual Kid], bin: [Seer, Admin]}
when:
  - until: combat
  - choose: true
then:
  B: {hand: [Seer], purge: [Virtual Kid]}
---
name: The Spirit Realm raises the dead of each mainframe's faction while it lasts
game: neuroscape
given:
  A: {ram: 7, mainframe: Radiant, play: [Psychic, Moonstone Datashard], hand: [The Spirit Realm], bin: [Seer, Admin]}
  B: {mainframe: Gearhead, bin: [Rogue Valkyrie, Celestial Channeler]}
when:
  - play: The Spirit Realm
  - check:
      Seer: {zone: play, counters: {spirit: 1}}
      Rogue Valkyrie: {zone: play, controller: B, cost: 0}
      Admin: {zone: bin}
      Celestial Channeler: {zone: bin}
  - effect: [{destroy: The Spirit Realm}]
then:
  Seer: {zone: purge}
  Rogue Valkyrie: {zone: purge}
  Psychic: {zone: play}
