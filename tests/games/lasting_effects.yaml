name: A change that is given ends with the turn
game: neuroscape
cards: {Hero: {type: character, attack: 1, defence: 3}}
given:
  A: {play: [Hero]}
  lasting: [{card: Redline, effect: 1, targets: Hero}, {modify: Hero, attack: 1}]
when:
  - check: {Hero: {attack: 9, defence: 2}}
  - {until: deploy, turn: B}
then: {Hero: {attack: 1, defence: 3}}
---
name: A replacement that is given still replaces
game: neuroscape
given:
  lasting: [{card: Quantum Encryption, by: B}]
when:
  - effect: [{damage: B, amount: 5}]
then: {B: {health: {bioframe: 20}}}
---
name: A delayed trigger that is given fires for its source
game: neuroscape
given:
  A: {play: [Lasersaw Berserker]}
  lasting: [{card: Lasersaw Berserker, effect: 2, source: Lasersaw Berserker}]
when:
  - {until: deploy, turn: B}
then: {Lasersaw Berserker: {zone: bin}}
---
name: Control that is given for a turn goes back to the owner
game: neuroscape
cards: {Hero: {type: character, cost: 2}}
given:
  A: {play: [{card: Hero, owner: B}]}
  lasting: [{card: Mind Delver, targets: Hero}]
when:
  - check: {Hero: {controller: A}}
  - {until: deploy, turn: B}
then: {Hero: {controller: B}}
---
name: A change that lasts while its source stays ends with the source
game: neuroscape
cards: {Hero: {type: character, attack: 1}}
given:
  A: {play: [Hero, Groupie]}
  lasting: [{card: Groupie, source: Groupie, targets: Hero}]
when:
  - check: {Hero: {attack: 3}}
  - effect: [destroy: Groupie]
then: {Hero: {attack: 1}}
---
name: A card whose cost was set to 0 stays so in later turns
game: neuroscape
cards: {Hero: {type: character, cost: 4}}
given:
  A: {play: [{card: Hero, costless: true}]}
when:
  - {until: deploy, turn: B}
then: {Hero: {cost: 0, committed: 0}}
---
name: A delayed effect that is given waits for its target
game: l5r
cards: {Hero: {type: personality, force: 3}}
given:
  turn: B
  B: {play: [Hero]}
  lasting: [{card: Selfless Politics, by: A, targets: Hero}]
when:
  - attack: {1: [Hero]}
then: {A: {honor: 2}, Hero: {dishonorable: true}}
---
name: A delayed gain rehonors a performer who was dishonorable when the action was taken (REH-6)
game: l5r
cards: {Hero: {type: personality}}
given:
  A: {play: [{card: Asahina Beniha, dishonorable: true}]}
  B: {play: [Hero]}
  lasting: [{card: Asahina Beniha, performer: Asahina Beniha, dishonorable: Asahina Beniha, targets: Hero}]
when:
  - effect: [destroy: Hero]
then: {A: {honor: 0}, Asahina Beniha: {dishonorable: false}}
---
name: Changes that are given end each at its own time
game: l5r
cards: {Hero: {type: personality, force: 1, keywords: [Cavalry]}}
given:
  A: {play: [Hero]}
  lasting:
    - {modify: Hero, force: 1}
    - {modify: Hero, force: 2, until: turn +1 ends}
    - {modify: Hero, force: 4, until: never}
when:
  - check: {Hero: {force: 8}}
  - {until: action, turn: B}
  - check: {Hero: {force: 7}}
  - {until: action, turn: A}
then: {Hero: {force: 5}}
---
name: A protection that is given stops one destruction
game: l5r
cards: {Hero: {type: personality}}
given:
  A: {play: [Hero]}
  lasting: [protect: Hero]
when:
  - effect: [destroy: Hero]
  - check: {Hero: {zone: play}}
  - effect: [destroy: Hero]
then: {Hero: {dead: true}}
---
name: An ability that is given as used cannot be used again this turn
game: l5r
cards: {Hero: {type: personality}}
given:
  A: {play: [{card: Asahina Beniha, used: [1]}]}
  B: {play: [Hero]}
when:
  - {use: Asahina Beniha, targets: [Hero], refused: true}
then: {cites: [ACT-3]}
