name: Wall of Death forces a brawl on its second Netcheck
game: neuroscape
given:
  A: {play: [{card: Wall of Death, counters: {mosh: 1}}, Roadie]}
  B: {play: [Riot Police]}
when:
  - {attack: [], refused: true}
  - attack: [Roadie]
  - {by: B, block: {}, refused: true}
  - {by: B, block: {Riot Police: Roadie}}
then:
  Wall of Death: {zone: purge}
  Riot Police: {damage: 3}
  Roadie: {defence: 3, damage: 1}
---
name: Death Metal destroys a character
game: neuroscape
given:
  A: {ram: 2, play: [Roadie], hand: [Death Metal]}
  B: {play: [Jabberwocky]}
when:
  - {play: Death Metal, targets: [Jabberwocky]}
then:
  Jabberwocky: {zone: bin}
---
name: Beatdown costs you the victim's attack
game: neuroscape
given:
  A: {ram: 1, play: [Roadie], hand: [Beatdown]}
  B: {play: [{card: Rogue Valkyrie, gear: [Spectre 9mm]}]}
when:
  - {play: Beatdown, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {zone: bin}
  A: {health: {mainframe: 15, bioframe: 15}}
---
name: Trample destroys a small blocker only
game: neuroscape
given:
  A: {ram: 1, play: [Roadie], hand: [Trample]}
  B: {play: [Virtual Kid, Admin]}
when:
  - attack: [Roadie]
  - {by: B, block: {Virtual Kid: Roadie}}
  - {play: Trample, targets: [Admin], refused: true}
  - {play: Trample, targets: [Virtual Kid]}
then:
  B: {play: [Admin], health: {bioframe: 19}}
---
name: Rush the Stage turns health into attack
game: neuroscape
given:
  A: {ram: 5, play: [Roadie, Shredder], hand: [Rush the Stage]}
when:
  - {play: Rush the Stage, x: 6, targets: [Roadie]}
  - attack: [Roadie]
  - until: reset
then:
  A: {health: {mainframe: 14, bioframe: 14}}
  B: {health: {bioframe: 13}}
  Roadie: {zone: bin}
---
name: Plasma Shackle withers its host on its controller's Netcheck
game: neuroscape
given:
  A: {ram: 2, hand: [Plasma Shackle]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Plasma Shackle
  - {until: combat, turn: B}
then:
  Rogue Valkyrie: {counters: {"-1/-1": 1}, keywords: [Psychosis 8]}
  Plasma Shackle: {controller: A}
---
name: Siphon Gauntlet drains bioframe health
game: neuroscape
given:
  A: {play: [{card: Rogue Valkyrie, gear: [Siphon Gauntlet]}]}
when:
  - attack: [Rogue Valkyrie]
then:
  A: {health: {bioframe: 23}}
  B: {health: {bioframe: 17}}
---
name: Battle Axe cuts each blocker before the fight
game: neuroscape
given:
  A: {play: [{card: Virtual Kid, gear: [Battle Axe]}]}
  B: {play: [Admin, Psychic]}
when:
  - attack: [Virtual Kid]
  - {by: B, block: {Admin: Virtual Kid, Psychic: Virtual Kid}}
then:
  B: {play: [], health: {bioframe: 16}}
  Virtual Kid: {damage: 0}
---
name: Gigadyne Amp doubles base attack, but no bonus
game: neuroscape
given:
  A: {play: [{card: Rogue Valkyrie, gear: [Gigadyne Amp, Spectre 9mm], counters: {"+1/+1": 1}}]}
then:
  Rogue Valkyrie: {attack: 9, defence: 6}
---
name: Demon Shard scars its host to strike three characters
game: neuroscape
given:
  A: {ram: 3, play: [{card: Rogue Valkyrie, gear: [Demon Shard]}]}
  B: {play: [Jabberwocky, Riot Police, Virtual Kid]}
when:
  - {use: Rogue Valkyrie, ability: 2, targets: [Jabberwocky, Riot Police, Virtual Kid]}
then:
  Rogue Valkyrie: {counters: {"-1/-1": 2}}
  Jabberwocky: {damage: 6}
  B: {bin: [Riot Police, Virtual Kid]}
---
name: Brainshredder cannot be shaken off
game: neuroscape
given:
  A: {play: [{card: Virtual Kid, gear: [{card: Brainshredder, owner: B}]}]}
when:
  - {force_quit: [Virtual Kid], refused: true}
then:
  Virtual Kid: {keywords: [Psychosis 15]}
---
name: Brainshredder empowers Xax Xanthos
game: neuroscape
given:
  A: {play: [{card: Xax Xanthos, gear: [Brainshredder]}]}
when:
  - attack: [Xax Xanthos]
then:
  B: {health: {bioframe: 14}}
---
name: Overdriver doubles Psychosis and forbids force quitting
game: neuroscape
given:
  A: {play: [{card: Rogue Valkyrie, gear: [{card: Overdriver, owner: B}, Knux]}]}
when:
  - {force_quit: [Rogue Valkyrie], refused: true}
then:
  Rogue Valkyrie: {keywords: [Psychosis 10]}
---
name: Whammy Bar lets its host destroy a running character
game: neuroscape
given:
  A: {ram: 2, play: [{card: Virtual Kid, gear: [Whammy Bar]}]}
  B: {play: [{card: Rogue Valkyrie, running: true}]}
when:
  - use: Virtual Kid
then:
  Rogue Valkyrie: {zone: bin}
---
name: Death Wish makes bioframe damage deadly to all but Thrashers
game: neuroscape
given:
  A: {play: [Death Wish, Xax Xanthos, Rogue Valkyrie, Riot Police]}
when:
  - effect: [{damage: [Xax Xanthos, Rogue Valkyrie], amount: 1}, {damage: Riot Police, amount: 1, type: mainframe}]
then:
  A: {bin: [Rogue Valkyrie]}
---
name: Mosh Pit overrides Firewall, which still gets its counter
game: neuroscape
given:
  A: {play: [Mosh Pit, Firewall]}
when:
  - {by: B, effect: [{damage: A, amount: 3, type: mainframe}]}
then:
  A: {health: {mainframe: 17}}
  Firewall: {counters: {breach: 1}}
