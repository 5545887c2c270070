name: Nanobot Swarm grows with your other Nanobot characters
game: neuroscape
given:
  A: {play: [Nanobot Swarm, Nanobot Harvester, {token: Drone}, The Hive]}
  B: {play: [Nanobot Messenger]}
then:
  Nanobot Swarm: {attack: 2, defence: 1}
---
name: Nanobot Harvester installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Nanobot Harvester]}
when:
  - use: Nanobot Harvester
then:
  A: {ram: {refreshed: 0, running: 3}}
  Nanobot Harvester: {running: true}
---
name: Nanobot Messenger fetches Xandra and is purged
game: neuroscape
given:
  A: {ram: 2, play: [Nanobot Messenger], deck: [Virtual Kid, "Xandra, Hive Queen"]}
when:
  - use: Nanobot Messenger
  - choose: "Xandra, Hive Queen"
then:
  A: {hand: ["Xandra, Hive Queen"], purge: [Nanobot Messenger]}
---
name: Xandra, Hive Queen needs two Nanobots to run
game: neuroscape
given:
  A: {ram: 4, play: [Nanobot Harvester], hand: ["Xandra, Hive Queen", Nanobot Messenger]}
when:
  - {play: "Xandra, Hive Queen", refused: true}
  - play: Nanobot Messenger
  - play: "Xandra, Hive Queen"
then:
  "Xandra, Hive Queen": {zone: play, running: false}
  Nanobot Harvester: {running: true}
  Nanobot Messenger: {running: true}
---
name: Xandra, Hive Queen hurls Nanobots, at their attack just before
game: neuroscape
given:
  A: {play: ["Xandra, Hive Queen", Nanobot Swarm, Nanobot Harvester, Nanobot Messenger]}
  B: {play: [Jabberwocky]}
when:
  - {use: "Xandra, Hive Queen", targets: [Jabberwocky]}
  - choose: [Nanobot Swarm, Nanobot Harvester]
then:
  Jabberwocky: {damage: 4}
  A: {play: ["Xandra, Hive Queen", Nanobot Messenger]}
---
name: Mad Honey strengthens your Nanobots
game: neuroscape
given:
  A: {ram: 3, play: [Nanobot Harvester, Virtual Kid], hand: [Mad Honey]}
when:
  - play: Mad Honey
then:
  Nanobot Harvester: {attack: 2, defence: 2, keywords: [Overrun]}
  Virtual Kid: {attack: 1}
---
name: The Hive gives the active player a Drone
game: neuroscape
given:
  turn: B
  A: {play: [The Hive]}
when:
  - until: combat
then:
  Drone: {controller: B, attack: 1, defence: 1, attack_type: bioframe, factions: [Nanobot]}
