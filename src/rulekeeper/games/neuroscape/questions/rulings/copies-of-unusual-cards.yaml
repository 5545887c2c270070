name: §18.19 the opponent's iconic character can be copied once
game: neuroscape
given:
  A: {ram: 10}
  B: {play: [{card: Metal Head, as: m}]}
when:
  - effect: [{copy: m, as: c}]
  - effect: [{copy: m, as: d}]
then:
  c: {iconic: true, controller: A, owner: A, committed: 5, keywords: [Stamina]}
  d: {zone: gone}
  A: {play: 1, ram: {refreshed: 5}}
  cites: ["§18.19"]
---
name: §18.12 a non-iconic copy hands that on
game: neuroscape
given:
  A: {ram: 10, play: [{card: Metal Head, as: m}]}
when:
  - effect: [{copy: m, as: c, base: {iconic: false}}, {copy: c, as: d}]
then:
  d: {iconic: false, committed: 5, zone: play}
  A: {play: 3, ram: 0}
  cites: ["§18.15", "§18.12", "§18.11"]
---
name: §5.5 a non-iconic copy does not keep the iconic card from being played
game: neuroscape
given:
  A: {ram: 10, hand: [{card: Metal Head, as: h}]}
  B: {play: [{card: Metal Head, as: m}]}
when:
  - effect: [{copy: m, as: c, base: {iconic: false}}]
  - play: h
then:
  h: {zone: play}
---
name: §5.5 an iconic copy keeps its namesake from being played or taken
game: neuroscape
given:
  A: {ram: 10, hand: [{card: Metal Head, as: h}]}
  B: {play: [{card: Metal Head, as: m}]}
when:
  - effect: [{copy: m, as: c}]
  - {play: h, refused: true}
  - effect: [{control: m}]
then:
  m: {controller: B}
  cites: ["§5.5"]
---
name: §18.22 a copy of Trustfund Baby installs the RAM that it then commits
game: neuroscape
given:
  A: {ram: 1, play: [{card: Trustfund Baby, as: m}]}
when:
  - effect: [{copy: m, as: c}]
then:
  c: {committed: 2}
  A: {ram: {refreshed: 0, running: 0}}
  cites: ["§18.22", "§18.17"]
---
name: §18.22 a copy's enter ability works for the copy's controller
game: neuroscape
given:
  A: {play: [{card: "Astra, Cosmic Kitty", as: m}]}
  B: {ram: 2}
when:
  - effect: [{copy: m, as: c, for: B}]
then:
  A: {hand: 0}
  B: {hand: 1, deck: 19}
  c: {owner: B, factions: [Mystic, Animal]}
---
name: §18.21 a copy of Venture Capitalist starts with one interest counter
game: neuroscape
given:
  A: {ram: 4, play: [{card: Venture Capitalist, as: m, counters: {interest: 8}}]}
when:
  - effect: [{copy: m, as: c}]
then:
  c: {counters: {interest: 1}}
  m: {counters: {interest: 8}}
  cites: ["§18.21"]
---
name: §18.14 copies of Blackout Boys have the name and the passive
game: neuroscape
given:
  A: {ram: 4, play: [{card: Blackout Boys, as: m}]}
when:
  - effect: [{copy: m, as: c}, {copy: c, as: d}]
then:
  m: {attack: 3}
  d: {attack: 3, base: {attack: 1}}
---
name: §18.16 a copy of Script Kiddie has CTRL+C, not the ability that replaced it
game: neuroscape
given:
  A: {ram: 6, play: [{card: Script Kiddie, as: m}, Admin, The Prodigy]}
when:
  - {use: m, targets: [Admin]}
  - effect: [{copy: m, as: c}]
  - {use: c, ability: CTRL+C, targets: [The Prodigy]}
  - {until: deploy, turn: A}
  - {use: c, ability: EMP Blast, targets: [B]}
  - {use: m, ability: upgrade}
then:
  B: {health: {mainframe: 16}}
  A: {ram: {refreshed: 0, running: 5}}
---
name: §18.20 a copy of Sinister Manager makes its own link
game: neuroscape
given:
  A: {ram: 9, play: [Metal Head, Jett Thorn], hand: [{card: Sinister Manager, as: m}]}
when:
  - play: m
  - choose: Metal Head
  - effect: [{copy: m, as: c}]
  - choose: Jett Thorn
  - check: {Jett Thorn: {attack: 11}}
  - effect: [{destroy: c}]
then:
  Jett Thorn: {zone: bin}
  Metal Head: {attack: 10, keywords: [Stamina, Overrun]}
---
name: §18.22 a copy pays no additional cost and is not played
game: neuroscape
given:
  A: {ram: 9, mainframe: Coyote, play: [{card: Scavenger, as: s}, Scavenger, Scavenger, Scavenger]}
  B: {play: [{card: "Xandra, Hive Queen", as: x}]}
when:
  - effect: [{copy: x, as: c}, {copy: s}]
then:
  c: {zone: play}
  A: {hand: 0, play: 6}
---
name: §18.3 a copy has the abilities that its model has lost
game: neuroscape
given:
  A: {ram: 6, play: [{card: "Boonyen, Wardriver", as: m}]}
when:
  - effect: [{modify: m, lose_abilities: true}, {copy: m, as: c}]
then:
  m: {keywords: []}
  c: {keywords: [Overrun]}
---
name: §18.14 a copy that has just left play gives its last base
game: neuroscape
given:
  A: {ram: 4, play: [{card: Rogue Valkyrie, as: m}]}
when:
  - effect: [{copy: m, as: c, base: {attack: 9, cost: 1}}]
  - effect: [{destroy: c}, {copy: c, as: d}]
then:
  d: {zone: play, attack: 9, committed: 1}
---
name: §18.14 a copy of a Butterfly is a Butterfly token
game: neuroscape
given:
  A: {play: [Butterfly Effect, {token: Butterfly, as: m}]}
when:
  - effect: [{copy: m, base: {attack: 2}}]
  - {until: deploy, turn: A}
then:
  A: {play: 5}
---
name: §18.14 a copy of a Rook counts for Checkmate
game: neuroscape
given:
  A: {play: ["Alice, Dreamwalker", {token: Pawn}, {token: Bishop}]}
  B: {play: [{token: Rook, attack_type: mainframe}]}
when:
  - effect: [{copy: Rook, as: c}]
  - {use: "Alice, Dreamwalker", ability: Checkmate}
then:
  winner: A
---
name: §18.14 a copy is a token to Hive Dynamics
game: neuroscape
given:
  A: {mainframe: Hive Dynamics, ram: 2, play: [{card: Nanobot Swarm, as: m}, Nanobot Harvester, {token: Drone}]}
when:
  - effect: [{copy: m, as: c}]
  - check: {c: {attack: 3}}
  - {by: B, effect: [{destroy: c}]}
  - check: {A: {play: 3}}
  - {by: B, effect: [{destroy: [m, Nanobot Harvester]}]}
then:
  A: {play: [Drone, Drone]}
---
name: §18.22 a copy of The Singularity destroys its controller's RAM
game: neuroscape
given:
  A: {ram: 9, play: [Admin]}
  B: {play: [{card: The Singularity, as: m}]}
when:
  - effect: [{copy: m, as: c}]
then:
  c: {cost: 0, committed: 0}
  A: {ram: {refreshed: 0, running: 0}, bin: 10}
---
name: §18.2 a copy of Hex gives its own discount
game: neuroscape
given:
  A: {ram: 5, hand: [System Error]}
  B: {play: [{card: "Hex, Codemancer", as: m}]}
when:
  - effect: [{copy: m}]
  - {play: System Error, targets: [B]}
then:
  System Error: {zone: play, host: B, controller: A}
  A: {ram: {refreshed: 0, running: 1}}
---
name: §18.6 committing the last refreshed RAM to a copy wakes Debt Collector
game: neuroscape
given:
  A: {ram: 1, play: [Admin]}
  B: {play: [Debt Collector]}
when:
  - effect: [{copy: Admin, as: c}]
then:
  A: {health: {bioframe: 18}}
---
name: §18.17 copies made together share out the RAM
game: neuroscape
given:
  A: {ram: 3, play: [Rogue Valkyrie, Coder]}
when:
  - effect: [{copy: [Rogue Valkyrie, Coder], as: [big, small]}]
  - choose: {big: 2, small: 1}
then:
  big: {committed: 2}
  small: {committed: 1}
  cites: ["§18.17"]
