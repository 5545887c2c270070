name: Stim Pack lets a character attack without running
game: neuroscape
given:
  A: {ram: 1, play: [Virtual Kid], hand: [Stim Pack]}
when:
  - play: Stim Pack
  - attack: [Virtual Kid]
then:
  Virtual Kid: {running: false, defence: 3}
  B: {health: {bioframe: 18}}
---
name: Time refreshes and reboots
game: neuroscape
given:
  A: {ram: 3, play: [{card: Admin, running: true, spent: true}], hand: [Time]}
when:
  - play: Time
then:
  Admin: {running: false, spent: false}
---
name: Claritex wards off Psychosis until your next System Check
game: neuroscape
given:
  dice: [1]
  A: {ram: 1, play: [{card: Rogue Valkyrie, gear: [Knux]}], hand: [Claritex]}
when:
  - play: Claritex
  - attack: [Rogue Valkyrie]
  - {until: deploy, turn: A}
  - attack: [Rogue Valkyrie]
then:
  B: {health: {bioframe: 13}}
  A: {health: {bioframe: 13}}
---
name: Megaroids, Kiwi Krush is harder on a character that is not Cybernetic
game: neuroscape
given:
  A:
    ram: 4
    play: [Virtual Kid, Admin]
    hand: [{card: "Megaroids, Kiwi Krush", as: first}, {card: "Megaroids, Kiwi Krush", as: second}]
when:
  - {play: first, targets: [Virtual Kid]}
  - {play: second, targets: [Admin]}
then:
  Virtual Kid: {attack: 5, defence: 6, keywords: [Psychosis 5]}
  Admin: {attack: 5, keywords: [Psychosis 10]}
---
name: Redline trades defence and sanity for attack
game: neuroscape
given:
  A: {ram: 4, play: [Virtual Kid, Riot Police], hand: [{card: Redline, as: first}, {card: Redline, as: second}]}
when:
  - {play: first, targets: [Virtual Kid]}
  - {play: second, targets: [Riot Police]}
then:
  Virtual Kid: {attack: 8, defence: 1, keywords: [Psychosis 8]}
  Riot Police: {defence: 4, keywords: [Psychosis 13]}
---
name: Flux Cannon passes a hit on to another character
game: neuroscape
given:
  dice: [5]
  A: {play: [{card: Rogue Valkyrie, gear: [Flux Cannon]}]}
  B: {play: [Virtual Kid, Jabberwocky]}
when:
  - attack: [Rogue Valkyrie]
  - {by: B, block: {Virtual Kid: Rogue Valkyrie}}
  - choose: Jabberwocky
  - choose: true
then:
  Virtual Kid: {zone: bin}
  Jabberwocky: {damage: 5}
  Rogue Valkyrie: {keywords: [Psychosis 5]}
---
name: Spinal Splitter copies even an iconic host
game: neuroscape
given:
  dice: [10, 10, 10]
  A: {ram: 10, play: [{card: Metal Head, as: host, gear: [Spinal Splitter]}]}
when:
  - attack: [host]
  - {until: deploy, turn: B}
then:
  B: {health: {bioframe: 2}}
  A: {play: 1, ram: {refreshed: 0, running: 10}}
  host: {keywords: [Stamina, Psychosis 10]}
---
name: Railgun adds 5 attack
game: neuroscape
given:
  A: {ram: 3, play: [Rogue Valkyrie], hand: [Railgun]}
when:
  - play: Railgun
then:
  Rogue Valkyrie: {attack: 8, defence: 5}
  A: {ram: {refreshed: 0, running: 3}}
---
name: Riot Blade gives its host a 1-damage ability
game: neuroscape
given:
  A: {ram: 1, play: [{card: Virtual Kid, gear: [Riot Blade]}]}
when:
  - {use: Virtual Kid, targets: [B]}
then:
  B: {health: {bioframe: 19}}
  Virtual Kid: {running: true, spent: true}
---
name: Drive Saw counts every Cybernetic that you control, itself too
game: neuroscape
given:
  A: {play: [{card: Rogue Valkyrie, gear: [Drive Saw]}, Virtual Kid]}
  B: {play: [Scrapper]}
then:
  Rogue Valkyrie: {attack: 9, keywords: [Psychosis 10]}
---
name: Knux lets its host duel
game: neuroscape
given:
  dice: [5]
  A: {ram: 3, play: [{card: Rogue Valkyrie, gear: [Knux]}]}
  B: {play: [Riot Police]}
when:
  - {use: Rogue Valkyrie, ability: Pummel, targets: [Riot Police]}
then:
  Riot Police: {zone: bin}
  Rogue Valkyrie: {attack: 7, damage: 1, keywords: [Psychosis 5]}
---
name: Snatcher trades a RAM of theirs for one of yours
game: neuroscape
given:
  dice: [20]
  A: {play: [{card: Rogue Valkyrie, gear: [Snatcher]}]}
  B: {ram: 2}
when:
  - attack: [Rogue Valkyrie]
then:
  B: {health: {bioframe: 17}, ram: {refreshed: 1, running: 0}, bin: [Basic RAM]}
  A: {ram: {refreshed: 0, running: 1}}
  Rogue Valkyrie: {keywords: [Psychosis 5]}
---
name: Cloaking Field hides its host from both players' targets
game: neuroscape
given:
  A: {ram: 4, play: [{card: Virtual Kid, gear: [Cloaking Field]}, Admin], hand: [Delete]}
when:
  - {play: Delete, targets: [Virtual Kid], refused: true}
then:
  Virtual Kid: {keywords: [Cloaked]}
  cites: ["§19.cloaked"]
---
name: Codebreaker lets its host destroy a program
game: neuroscape
given:
  dice: [5]
  A: {play: [{card: Faceless Oni, gear: [Codebreaker]}]}
  B: {play: [Firewall]}
when:
  - {use: Faceless Oni, ability: Brain Blast}
then:
  Firewall: {zone: bin}
  Faceless Oni: {keywords: [Psychosis 5]}
---
name: Black Market lets the active player dig for gear
game: neuroscape
given:
  A: {play: [Black Market], deck: [Virtual Kid, Railgun, Admin]}
when:
  - until: combat
  - choose: true
  - choose: Railgun
then:
  A: {hand: [Railgun], bin: 2}
---
name: Max Gainz gives Stamina to both sides
game: neuroscape
given:
  A: {play: [Max Gainz, Virtual Kid]}
  B: {play: [Admin]}
when:
  - attack: [Virtual Kid]
then:
  Virtual Kid: {running: false}
  Admin: {keywords: [Stamina]}
