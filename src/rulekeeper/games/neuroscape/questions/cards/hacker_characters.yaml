name: Hex, Codemancer discounts only the first Hacker program of your turn
game: neuroscape
given:
  A: {ram: 1, play: ["Hex, Codemancer"], hand: [Overload Mk. II, Overload Mk. I]}
when:
  - {play: Overload Mk. II, targets: [B]}
  - check: {A: {ram: {refreshed: 1, running: 0}}}
  - {play: Overload Mk. I, targets: [B]}
then:
  A: {ram: {refreshed: 0, running: 1}}
  B: {health: {mainframe: 14}}
---
name: Hex, Codemancer discounts a trojan, but nothing on the opponent's turn
game: neuroscape
given:
  A: {play: ["Hex, Codemancer"], hand: [Memory Leak, Overload Mk. I]}
when:
  - {play: Memory Leak, targets: [B]}
  - {until: combat, turn: B}
  - {by: A, play: Overload Mk. I, targets: [B], refused: true}
then:
  Memory Leak: {zone: play}
---
name: Hex, Codemancer deals twice your Hacker synergy
game: neuroscape
given:
  A: {ram: 2, play: ["Hex, Codemancer", Admin, The Grid]}
when:
  - {use: "Hex, Codemancer", targets: [B]}
then:
  B: {health: {mainframe: 14}}
  "Hex, Codemancer": {running: false, spent: true}
---
name: Admin installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Admin]}
when:
  - use: Admin
then:
  A: {ram: {refreshed: 0, running: 3}}
  Admin: {running: true}
---
name: Coder finds a Hacker program among three cards
game: neuroscape
given:
  A: {ram: 2, play: [Coder], deck: [Delete, Overload Mk. I, Admin, Virtual Kid]}
when:
  - use: Coder
  - choose: Overload Mk. I
then:
  A: {hand: [Overload Mk. I], bin: [Delete, Admin], deck: [Virtual Kid]}
---
name: Script Kiddie takes one of two abilities, with its cost
game: neuroscape
given:
  A: {ram: 1, play: [Script Kiddie, "Nova, the White Rabbit"]}
when:
  - {use: Script Kiddie, targets: ["Nova, the White Rabbit"]}
  - choose: Lucidity
  - {until: deploy, turn: A}
  - use: Script Kiddie
then:
  A: {hand: 3, ram: {refreshed: 0, running: 1}}
  Script Kiddie: {running: true}
---
name: Deep Diver lets a binned Hacker script be played once more
game: neuroscape
given:
  A: {ram: 2, play: [Deep Diver], bin: [Overload Mk. I]}
when:
  - {play: Overload Mk. I, targets: [B], refused: true}
  - use: Deep Diver
  - {play: Overload Mk. I, targets: [B]}
then:
  B: {health: {mainframe: 18}}
  Overload Mk. I: {zone: purge}
  A: {ram: {refreshed: 0, running: 2}}
---
name: Digital Spectre slips past a blocker and adds 2 to its hit
game: neuroscape
given:
  A: {ram: 2, play: [Digital Spectre]}
  B: {play: [Virtual Kid]}
when:
  - use: Digital Spectre
  - attack: [Digital Spectre]
  - {by: B, block: {Virtual Kid: Digital Spectre}, refused: true}
then:
  B: {health: {mainframe: 17}}
---
name: Black Hat corrupts the opponent's mainframe
game: neuroscape
given:
  A: {ram: 2, play: [Black Hat]}
when:
  - use: Black Hat
  - {until: combat, turn: B}
then:
  B: {counters: {corruption: 1}, health: {mainframe: 19}}
  A: {health: {mainframe: 20}}
---
name: Phantom OS fetches a virus and is purged
game: neuroscape
given:
  A: {ram: 1, play: [Phantom OS], deck: [Admin, System Error]}
when:
  - use: Phantom OS
  - choose: System Error
then:
  A: {hand: [System Error], purge: [Phantom OS], ram: {refreshed: 0, running: 3}}
---
name: Anima Proxy counts the programs on the target's mainframe
game: neuroscape
given:
  A: {ram: 1, play: [Anima Proxy, {card: Memory Leak, host: B}, Tax Evasion]}
  B: {play: [Insurance Policy]}
when:
  - {use: Anima Proxy, targets: [B]}
then:
  B: {health: {mainframe: 18}}
---
name: Tagger strengthens another Hacker
game: neuroscape
given:
  A: {play: [Tagger, Admin, Virtual Kid]}
when:
  - {use: Tagger, targets: [Tagger], refused: true}
  - {use: Tagger, targets: [Admin]}
then:
  Admin: {counters: {"+1/+1": 1}, attack: 2, defence: 2}
---
name: Serial Killer makes the oldest action resolve first
game: neuroscape
given:
  A: {ram: 2, play: [Serial Killer], hand: [Overload Mk. I]}
  B: {ram: 3, play: [Admin], hand: [Quantum Encryption]}
when:
  - {play: Overload Mk. I, targets: [B]}
  - {by: B, play: Quantum Encryption, respond: true}
  - {use: Serial Killer, targets: [Overload Mk. I], respond: true}
then:
  B: {health: {mainframe: 18}}
---
name: The Prodigy deals your Hacker synergy
game: neuroscape
given:
  A: {ram: 2, play: [The Prodigy, Admin, Virtual Kid]}
when:
  - {use: The Prodigy, targets: [B]}
then:
  B: {health: {mainframe: 18}}
---
name: Nova, the White Rabbit draws a card
game: neuroscape
given:
  A: {ram: 1, play: ["Nova, the White Rabbit"]}
when:
  - {use: "Nova, the White Rabbit", ability: 1}
then:
  A: {hand: 1}
  "Nova, the White Rabbit": {running: true}
---
name: Nova, the White Rabbit fetches a Wonderland card and is purged
game: neuroscape
given:
  A: {ram: 2, play: ["Nova, the White Rabbit"], deck: [Virtual Kid, White Knight]}
when:
  - {use: "Nova, the White Rabbit", ability: Past Life}
  - choose: White Knight
then:
  A: {hand: [White Knight], purge: ["Nova, the White Rabbit"]}
