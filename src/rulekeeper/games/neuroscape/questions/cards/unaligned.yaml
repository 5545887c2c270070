name: B.O.B. blows up everybody
game: neuroscape
given:
  A: {ram: 3, play: [B.O.B., Rogue Valkyrie]}
  B: {play: [Virtual Kid]}
when:
  - use: B.O.B.
then:
  A: {health: {mainframe: 16, bioframe: 16}, bin: [B.O.B.]}
  B: {health: {mainframe: 16, bioframe: 16}, bin: [Virtual Kid]}
  Rogue Valkyrie: {damage: 4}
---
name: The Singularity does away with RAM
game: neuroscape
given:
  A: {ram: 8, play: [Rogue Valkyrie], hand: [The Singularity]}
  B: {play: [Riot Police]}
when:
  - play: The Singularity
  - {use: Rogue Valkyrie, targets: [Riot Police]}
then:
  A: {ram: {refreshed: 0, running: 0}, bin: 12}
  Rogue Valkyrie: {cost: 0, committed: 0}
  Riot Police: {damage: 2, cost: 2}
---
name: The Singularity plays two cards for nothing
game: neuroscape
given:
  A: {play: [The Singularity], hand: ["Boonyen, Wardriver", Garbage Day, Virtual Kid]}
when:
  - {play: "Boonyen, Wardriver", free: true, refused: true}
  - use: The Singularity
  - {play: "Boonyen, Wardriver", free: true}
  - {play: Garbage Day, free: true}
  - {play: Virtual Kid, free: true, refused: true}
then:
  A: {play: [The Singularity, "Boonyen, Wardriver"], hand: [Virtual Kid]}
---
name: Project Archangel fights only once it has Armor
game: neuroscape
given:
  A: {play: [Project Archangel]}
when:
  - {attack: [Project Archangel], refused: true}
  - {until: deploy, turn: A}
  - attack: [Project Archangel]
then:
  Project Archangel: {counters: {armor: 1}}
  B: {health: {bioframe: 10}}
---
name: Project Archangel destroys all else and is purged
game: neuroscape
given:
  A: {ram: 5, play: [Project Archangel, Virtual Kid]}
  B: {play: [Rogue Valkyrie, Firewall]}
when:
  - use: Project Archangel
  - check: {A: {play: [Project Archangel]}, B: {play: []}}
  - until: reset
then:
  Project Archangel: {zone: purge}
---
name: Short Circuit destroys cyberware, but no weapon
game: neuroscape
given:
  A: {ram: 1, hand: [Short Circuit]}
  B: {play: [{card: Rogue Valkyrie, gear: [Railgun, Knux]}]}
when:
  - {play: Short Circuit, targets: [Railgun], refused: true}
  - {play: Short Circuit, targets: [Knux]}
then:
  Rogue Valkyrie: {gear: [Railgun]}
---
name: Déjà Vu buys an extra turn
game: neuroscape
given:
  A: {ram: 6, hand: [Déjà Vu]}
when:
  - play: Déjà Vu
  - until: deploy
  - check: {A: {hand: 2}, B: {hand: 0}}
  - until: deploy
then:
  A: {health: {mainframe: 17, bioframe: 17}, purge: [Déjà Vu]}
  B: {hand: 2}
---
name: Neural Disruptor forces its host into a risky attack
game: neuroscape
given:
  turn: B
  dice: [14]
  B: {play: [{card: Rogue Valkyrie, gear: [{card: Neural Disruptor, owner: A}]}]}
when:
  - until: reset
then:
  B: {health: {bioframe: 17}}
  A: {health: {bioframe: 20}}
---
name: Antivirus destroys a program on your mainframe
game: neuroscape
given:
  A: {ram: 1, hand: [Antivirus]}
  B: {play: [{card: System Error, host: A}, Firewall]}
when:
  - {play: Antivirus, mode: 1}
then:
  B: {play: [Firewall]}
---
name: Antivirus clears your mainframe's counters
game: neuroscape
given:
  A: {ram: 1, counters: {corruption: 3}, hand: [Antivirus]}
when:
  - {play: Antivirus, mode: 1, refused: true}
  - {play: Antivirus, mode: 2}
then:
  A: {counters: {}}
---
name: Terminate destroys a face-down trojan
game: neuroscape
given:
  A: {ram: 2, hand: [Terminate]}
  B: {play: [{card: Power Spike, host: A}]}
when:
  - play: Terminate
then:
  B: {bin: [Power Spike]}
---
name: Delete destroys a character
game: neuroscape
given:
  A: {ram: 4, hand: [Delete]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Delete
then:
  B: {bin: [Rogue Valkyrie], ram: {refreshed: 0, running: 4}}
---
name: Solar Flare clears the table
game: neuroscape
given:
  A: {ram: 6, play: [Virtual Kid, Max Gainz], hand: [Solar Flare]}
  B: {play: [{card: Rogue Valkyrie, gear: [Railgun]}, Firewall]}
when:
  - play: Solar Flare
then:
  A: {play: []}
  B: {play: [], bin: 3}
---
name: Garbage Day purges both bins
game: neuroscape
given:
  A: {ram: 3, hand: [Garbage Day], bin: [Virtual Kid]}
  B: {bin: [Rogue Valkyrie]}
when:
  - play: Garbage Day
then:
  A: {bin: [Garbage Day], purge: [Virtual Kid]}
  B: {purge: [Rogue Valkyrie]}
---
name: Spectre 9mm adds 2 attack
game: neuroscape
given:
  A: {ram: 1, play: [Virtual Kid], hand: [Spectre 9mm]}
when:
  - play: Spectre 9mm
then:
  Virtual Kid: {attack: 3, defence: 2}
---
name: Simulated Solace hurts its host and draws them a card
game: neuroscape
given:
  A: {ram: 2, hand: [Simulated Solace]}
when:
  - {play: Simulated Solace, targets: [B]}
  - {until: initialize, turn: B}
then:
  B: {health: {mainframe: 18, bioframe: 18}, hand: 1}
---
name: Crossfade trades a RAM for a card
game: neuroscape
given:
  turn: B
  A: {play: [Crossfade]}
  B: {ram: 2}
when:
  - until: combat
  - choose: true
then:
  B: {ram: {refreshed: 1, running: 0}, hand: 1}
---
name: Supersymmetry swaps base attack and base defence
game: neuroscape
given:
  A: {ram: 2, play: [{card: Rogue Valkyrie, gear: [Spectre 9mm]}], hand: [Supersymmetry]}
  B: {play: [Unpaid Intern]}
when:
  - play: Supersymmetry
then:
  Rogue Valkyrie: {attack: 7, defence: 3}
  Unpaid Intern: {zone: bin}
---
name: Multiverse makes room for more environments while it lasts
game: neuroscape
given:
  A: {ram: 4, play: [Max Gainz], hand: [Multiverse, Mosh Pit]}
when:
  - play: Multiverse
  - play: Mosh Pit
  - check: {A: {play: 3}}
  - effect: [{destroy: Multiverse}]
then:
  A: {purge: [Max Gainz, Mosh Pit], bin: [Multiverse]}
---
name: Acid Rain falls on everybody at each Netcheck
game: neuroscape
given:
  turn: B
  A: {play: [Acid Rain, Virtual Kid]}
  B: {play: [Admin]}
when:
  - until: combat
then:
  Virtual Kid: {damage: 1}
  Admin: {zone: bin}
