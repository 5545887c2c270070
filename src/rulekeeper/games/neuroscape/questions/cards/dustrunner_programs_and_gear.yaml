name: Dust to Dust destroys a RAM and a character
game: neuroscape
given:
  A: {ram: 5, play: [Dust Devil Initiate], hand: [Dust to Dust]}
  B: {ram: 2, play: [Virtual Kid]}
when:
  - {play: Dust to Dust, targets: [RAM of B, Virtual Kid]}
then:
  B: {ram: {refreshed: 1, running: 1}, bin: [Basic RAM, Virtual Kid]}
---
name: Savage Duststorm runs all but the Dustrunners
game: neuroscape
given:
  A: {ram: 3, play: [Dust Devil Initiate, Admin], hand: [Savage Duststorm]}
  B: {play: [Virtual Kid]}
when:
  - play: Savage Duststorm
then:
  Dust Devil Initiate: {running: false}
  Admin: {running: true}
  Virtual Kid: {running: true}
---
name: Growing Unrest hurts its host for each RAM installed
game: neuroscape
given:
  turn: B
  A: {play: [{card: Growing Unrest, host: B}]}
  B: {play: [Maximillion Gold]}
when:
  - {use: Maximillion Gold, ability: 1}
then:
  B: {health: {mainframe: 18}}
---
name: Comb the Desert draws a card for each Dustrunner run
game: neuroscape
given:
  A: {ram: 2, play: [Dust Devil Initiate, Scavenger, Cartographer], hand: [Comb the Desert]}
when:
  - {play: Comb the Desert, x: 2}
  - choose: [Dust Devil Initiate, Cartographer]
then:
  A: {hand: 2}
  Scavenger: {running: false}
  Dust Devil Initiate: {running: true}
---
name: Moon Flower Cactus draws two cards
game: neuroscape
given:
  A: {ram: 2, play: [Dust Devil Initiate], hand: [Moon Flower Cactus]}
when:
  - play: Moon Flower Cactus
then:
  A: {hand: 2, deck: 18}
---
name: Mirage returns a Dustrunner of yours
game: neuroscape
given:
  A: {ram: 1, play: [Dust Devil Initiate, Virtual Kid], hand: [Mirage]}
when:
  - {play: Mirage, targets: [Virtual Kid], refused: true}
  - {play: Mirage, targets: [Dust Devil Initiate]}
then:
  A: {hand: [Dust Devil Initiate], ram: {refreshed: 0, running: 3}}
---
name: EMP Grenade destroys a RAM
game: neuroscape
given:
  A: {ram: 2, play: [Dust Devil Initiate], hand: [EMP Grenade]}
  B: {ram: {refreshed: 1, running: 1}}
when:
  - {play: EMP Grenade, targets: [running RAM of B]}
then:
  B: {ram: {refreshed: 1, running: 0}, bin: 1}
---
name: Enhance reorders the top of the opponent's cyberdeck
game: neuroscape
given:
  A: {ram: 1, play: [Dust Devil Initiate], hand: [Enhance]}
  B: {deck: [Virtual Kid, Admin, Delete, Rogue Valkyrie, Unpaid Intern, Riot Police]}
when:
  - play: Enhance
  - choose: [Unpaid Intern, Delete, Virtual Kid, Admin]
  - {until: deploy, turn: B}
then:
  B: {hand: [Unpaid Intern, Delete]}
---
name: Aekani Bloodletter makes the character that it hits bleed
game: neuroscape
given:
  A: {play: [{card: Dust Devil Initiate, gear: [Aekani Bloodletter]}]}
  B: {play: [Riot Police]}
when:
  - attack: [Dust Devil Initiate]
  - {by: B, block: {Riot Police: Dust Devil Initiate}}
then:
  Riot Police: {counters: {bleed: 2}}
---
name: Dust Devil Glaive is deadlier on a Dust Devil
game: neuroscape
given:
  A: {play: [{card: Dust Devil Initiate, gear: [Dust Devil Glaive]}, {card: Rogue Valkyrie, gear: [Dust Devil Glaive]}]}
then:
  Dust Devil Initiate: {attack: 8}
  Rogue Valkyrie: {attack: 5}
---
name: The Amrita heals the active player for their Dustrunners
game: neuroscape
given:
  turn: B
  A: {play: [The Amrita, Cartographer]}
  B: {play: [Dust Devil Initiate, Scavenger, Virtual Kid]}
when:
  - until: combat
then:
  B: {health: {mainframe: 22, bioframe: 22}}
  A: {health: {mainframe: 20}}
---
name: The Pulse adds 1 for each Dustrunner that attacks
game: neuroscape
given:
  A: {play: [Dust Devil Initiate, Virtual Kid]}
  B: {play: [The Pulse]}
when:
  - attack: [Dust Devil Initiate, Virtual Kid]
then:
  B: {health: {mainframe: 17, bioframe: 19}}
---
name: Synchronize shares the best base attack and the best base defence
game: neuroscape
given:
  A: {ram: 1, play: [{card: Dust Devil Elites, counters: {"+1/+1": 1}}, Riot Police], hand: [Synchronize]}
when:
  - {play: Synchronize, targets: [Dust Devil Elites, Riot Police]}
then:
  Riot Police: {attack: 7, defence: 5}
  Dust Devil Elites: {attack: 8, defence: 6}
---
name: Chain Amplifier strengthens its chain, and follows a host to the hand
game: neuroscape
given:
  A: {ram: 1, play: [Dust Devil Initiate, Virtual Kid], hand: [Chain Amplifier]}
when:
  - {play: Chain Amplifier, targets: [Dust Devil Initiate, Virtual Kid]}
  - check: {Virtual Kid: {attack: 2, defence: 3}, Dust Devil Initiate: {attack: 3}}
  - effect: [{move: Virtual Kid, to: hand}]
then:
  A: {hand: [Virtual Kid, Chain Amplifier]}
  Dust Devil Initiate: {attack: 2, gear: []}
---
name: Hot Wire gives its chain Overrun
game: neuroscape
given:
  A: {ram: 2, play: [Dust Devil Initiate, Virtual Kid, Admin], hand: [Hot Wire]}
when:
  - {play: Hot Wire, targets: [Dust Devil Initiate, Virtual Kid]}
then:
  Dust Devil Initiate: {keywords: [Overrun]}
  Virtual Kid: {keywords: [Overrun]}
  Admin: {keywords: []}
