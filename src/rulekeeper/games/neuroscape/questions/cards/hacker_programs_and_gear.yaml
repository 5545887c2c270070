name: Blue Screen of Death destroys what rolls 10 or less
game: neuroscape
given:
  dice: [10, 11]
  A: {ram: 5, play: [Admin], hand: [Blue Screen of Death]}
  B: {play: [Virtual Kid, Unpaid Intern]}
when:
  - {play: Blue Screen of Death, targets: [B]}
then:
  B: {play: [Unpaid Intern], bin: [Virtual Kid]}
---
name: Overload Mk. I deals 2 to a character
game: neuroscape
given:
  A: {ram: 1, play: [Admin], hand: [Overload Mk. I]}
  B: {play: [Rogue Valkyrie]}
when:
  - {play: Overload Mk. I, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {damage: 2}
---
name: Overload Mk. II deals 4 to a player
game: neuroscape
given:
  A: {ram: 3, play: [Admin], hand: [Overload Mk. II]}
when:
  - {play: Overload Mk. II, targets: [B]}
then:
  B: {health: {mainframe: 16, bioframe: 20}}
---
name: System Error hurts its host on their Netcheck only
game: neuroscape
given:
  A: {ram: 4, play: [Admin], hand: [System Error]}
when:
  - {play: System Error, targets: [B]}
  - until: combat
  - check: {B: {health: {mainframe: 20}}}
  - {until: combat, turn: B}
then:
  B: {health: {mainframe: 18}}
  System Error: {host: B, controller: A}
---
name: Quantum Encryption stops all damage for one turn
game: neuroscape
given:
  A: {ram: 3, play: [Admin], hand: [Quantum Encryption]}
when:
  - play: Quantum Encryption
  - effect: [{damage: [A, B, Admin], amount: 3}]
  - {until: deploy, turn: B}
  - effect: [{damage: A, amount: 1}]
then:
  A: {health: {bioframe: 19}}
  B: {health: {bioframe: 20}}
  Admin: {zone: play}
---
name: The Net draws for whoever plays a program
game: neuroscape
given:
  turn: B
  A: {play: [The Net]}
  B: {ram: 4, hand: [Garbage Day, Virtual Kid]}
when:
  - play: Garbage Day
  - play: Virtual Kid
then:
  A: {hand: 0}
  B: {hand: 1}
---
name: The Grid lets the active player dig for a program
game: neuroscape
given:
  turn: B
  A: {play: [The Grid]}
  B: {deck: [Virtual Kid, Delete, Admin]}
when:
  - until: combat
  - choose: true
  - choose: Delete
then:
  B: {hand: [Delete], bin: 2}
---
name: Hackathon reboots your Hackers and refreshes nobody
game: neuroscape
given:
  A: {ram: 2, play: [{card: Admin, spent: true, running: true}, {card: Scrapper, spent: true}], hand: [Hackathon]}
when:
  - play: Hackathon
then:
  Admin: {spent: false, running: true}
  Scrapper: {spent: true}
---
name: Phishing discards the card of your choice
game: neuroscape
given:
  A: {ram: 2, play: [Admin], hand: [Phishing]}
  B: {hand: [Virtual Kid, Delete]}
when:
  - {play: Phishing, targets: [B]}
  - choose: Delete
then:
  B: {hand: [Virtual Kid], bin: [Delete]}
---
name: Binary Blast refreshes anyone, and strengthens a Hacker
game: neuroscape
given:
  A:
    ram: 2
    play: [{card: Admin, running: true}, {card: Virtual Kid, running: true}]
    hand: [{card: Binary Blast, as: first}, {card: Binary Blast, as: second}]
when:
  - {play: first, targets: [Admin]}
  - {play: second, targets: [Virtual Kid]}
then:
  Admin: {running: false, attack: 2}
  Virtual Kid: {running: false, counters: {}}
---
name: Hyperclock lends 3 RAM for a turn
game: neuroscape
given:
  A: {ram: 1, play: [Admin], hand: [Hyperclock]}
when:
  - play: Hyperclock
  - check: {A: {ram: {refreshed: 3, running: 1}, health: {mainframe: 17, bioframe: 17}}}
  - until: reset
  - choose: [RAM of A, RAM of A, running RAM of A]
then:
  A: {ram: {refreshed: 1, running: 0}, bin: 4}
---
name: Firewall stops two sources of mainframe damage
game: neuroscape
given:
  A: {play: [Firewall]}
when:
  - {by: B, effect: [{damage: A, amount: 5, type: mainframe}, {damage: A, amount: 1}]}
  - check: {Firewall: {counters: {breach: 1}}}
  - {by: B, effect: [{damage: A, amount: 5, type: mainframe}]}
then:
  A: {health: {mainframe: 20, bioframe: 19}}
  Firewall: {zone: purge}
---
name: Static Blast hits each character of one player
game: neuroscape
given:
  A: {ram: 2, play: [Admin], hand: [Static Blast]}
  B: {play: [Virtual Kid, Unpaid Intern]}
when:
  - {play: Static Blast, targets: [B]}
then:
  Virtual Kid: {damage: 1}
  Unpaid Intern: {zone: bin}
  Admin: {zone: play}
---
name: Cortex Crab steals a character for one turn
game: neuroscape
given:
  A: {ram: 3, play: [Admin], hand: [Cortex Crab]}
  B: {play: [{card: Faceless Oni, running: true, spent: true}]}
when:
  - {play: Cortex Crab, targets: [Faceless Oni]}
  - check: {Faceless Oni: {controller: A, running: false, spent: false, attack_type: mainframe}}
  - attack: [Faceless Oni]
  - {until: deploy, turn: B}
then:
  B: {health: {mainframe: 16}}
  Faceless Oni: {controller: B, attack_type: bioframe, committed: 4}
  Cortex Crab: {zone: bin}
---
name: Fatal Error 75 destroys its host's attackers
game: neuroscape
given:
  turn: B
  A: {ram: 3, play: [{card: Fatal Error 75, host: B}]}
  B: {play: [Rogue Valkyrie, Virtual Kid]}
when:
  - attack: [Rogue Valkyrie]
  - {by: A, use: Fatal Error 75, respond: true}
then:
  B: {play: [Virtual Kid], bin: [Rogue Valkyrie]}
  A: {health: {bioframe: 20}, bin: [Fatal Error 75], ram: {refreshed: 0, running: 3}}
---
name: Rubber Ducky copies a script with new targets
game: neuroscape
given:
  turn: B
  A: {play: [{card: Rubber Ducky, host: B}, Virtual Kid]}
  B: {ram: 4, play: [Unpaid Intern], hand: [Delete]}
when:
  - {play: Delete, targets: [Virtual Kid]}
  - {by: A, use: Rubber Ducky, respond: true}
  - {by: A, choose: Unpaid Intern}
then:
  A: {bin: [Rubber Ducky, Virtual Kid]}
  B: {bin: [Delete, Unpaid Intern]}
---
name: Memory Leak punishes a host with no refreshed RAM
game: neuroscape
given:
  turn: B
  A: {play: [{card: Memory Leak, host: B}]}
  B: {ram: 1, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, use: Memory Leak, respond: true}
then:
  B: {health: {mainframe: 16}}
---
name: Memory Leak does nothing while its host has refreshed RAM
game: neuroscape
given:
  turn: B
  A: {play: [{card: Memory Leak, host: B}]}
  B: {ram: 2, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, use: Memory Leak, respond: true}
then:
  B: {health: {mainframe: 20}}
  Memory Leak: {zone: bin}
---
name: Power Spike deals 3 for each attacker
game: neuroscape
given:
  turn: B
  A: {play: [{card: Power Spike, host: B}]}
  B: {play: [Rogue Valkyrie, Virtual Kid, Unpaid Intern]}
when:
  - attack: [Rogue Valkyrie, Virtual Kid]
  - {by: A, use: Power Spike, respond: true}
then:
  B: {health: {mainframe: 14}}
  A: {health: {bioframe: 16}}
---
name: Redirect turns an ability on another target
game: neuroscape
given:
  turn: B
  A: {ram: 2, play: [{card: Redirect, host: B}, Virtual Kid]}
  B: {ram: 1, play: [Rogue Valkyrie, Unpaid Intern]}
when:
  - {use: Rogue Valkyrie, targets: [Virtual Kid]}
  - {by: A, use: Redirect, respond: true}
  - {by: A, choose: Unpaid Intern}
then:
  Virtual Kid: {damage: 0}
  Unpaid Intern: {zone: bin}
