name: Scavenger installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Scavenger]}
when:
  - use: Scavenger
then:
  A: {ram: {refreshed: 0, running: 3}}
  Scavenger: {running: true}
---
name: Cartographer finds an environment among three cards
game: neuroscape
given:
  A: {play: [Cartographer], deck: [Virtual Kid, The Amrita, Delete]}
when:
  - use: Cartographer
  - choose: The Amrita
then:
  A: {hand: [The Amrita], bin: 2}
---
name: Canyon Stalkers bite twice as hard on a marked character
game: neuroscape
given:
  A: {ram: 1, play: [Canyon Stalkers]}
  B: {play: [Riot Police]}
when:
  - {use: Canyon Stalkers, targets: [Riot Police]}
  - attack: [Canyon Stalkers]
  - {by: B, block: {Riot Police: Canyon Stalkers}}
then:
  Riot Police: {damage: 2, counters: {mark: 1}}
---
name: Sand Scorpion stings a running character
game: neuroscape
given:
  A: {play: [{card: Sand Scorpion, gear: [Spectre 9mm]}]}
  B: {play: [{card: Rogue Valkyrie, running: true}, Virtual Kid]}
when:
  - {use: Sand Scorpion, targets: [Virtual Kid], refused: true}
  - {use: Sand Scorpion, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {damage: 4}
---
name: Searcher of the Sky keeps one of two cards
game: neuroscape
given:
  A: {ram: 1, play: [Searcher of the Sky], deck: [Virtual Kid, Admin, Delete]}
when:
  - use: Searcher of the Sky
  - choose: Admin
then:
  A: {hand: [Admin], bin: [Virtual Kid], deck: [Delete]}
---
name: Badlands Sniper marks a character and shoots it a turn later
game: neuroscape
given:
  A: {play: [Badlands Sniper]}
  B: {play: [Jabberwocky]}
when:
  - {use: Badlands Sniper, ability: 2, refused: true}
  - {use: Badlands Sniper, ability: 1, targets: [Jabberwocky]}
  - {until: deploy, turn: A}
  - {use: Badlands Sniper, ability: 2}
then:
  Jabberwocky: {damage: 5}
---
name: Coyote Raiders destroy a RAM of the player whom they hit
game: neuroscape
given:
  A: {ram: 1, play: [Coyote Raiders]}
  B: {ram: 1}
when:
  - use: Coyote Raiders
  - attack: [Coyote Raiders]
then:
  B: {health: {mainframe: 19}, ram: {refreshed: 0, running: 0}, bin: 1}
---
name: Badlands Marauder destroys a RAM and installs one
game: neuroscape
given:
  A: {ram: 2, play: [Badlands Marauder]}
  B: {ram: 1}
when:
  - use: Badlands Marauder
  - attack: [Badlands Marauder]
then:
  B: {health: {mainframe: 17}, ram: {refreshed: 0, running: 0}}
  A: {ram: {refreshed: 0, running: 3}}
---
name: Dust Devil Vultures flee to the hand when an opponent targets them
game: neuroscape
given:
  A: {ram: 4, hand: [Delete]}
  B: {play: [Dust Devil Vultures]}
when:
  - play: Delete
  - {by: B, choose: true}
then:
  Dust Devil Vultures: {zone: hand}
  Delete: {zone: bin}
  B: {ram: {refreshed: 0, running: 3}}
---
name: Dust Devil Elites keep a small character from blocking
game: neuroscape
given:
  A: {ram: 2, play: [Dust Devil Elites]}
  B: {play: [Virtual Kid]}
when:
  - {use: Dust Devil Elites, targets: [Virtual Kid]}
  - attack: [Dust Devil Elites]
  - {by: B, block: {Virtual Kid: Dust Devil Elites}, refused: true}
then:
  B: {health: {mainframe: 13}}
---
name: Eclipse Dropship lands a Dustrunner for one turn
game: neuroscape
given:
  A: {play: [Eclipse Dropship], hand: [Dust Devil Elites, Virtual Kid]}
when:
  - use: Eclipse Dropship
  - check: {Dust Devil Elites: {zone: play, cost: 0}}
  - until: reset
then:
  Dust Devil Elites: {zone: hand}
  Eclipse Dropship: {keywords: [Mirage]}
---
name: Ashara, High Priestess adds a card to draws outside your Initialize phase
game: neuroscape
given:
  A: {play: ["Ashara, High Priestess"]}
when:
  - effect: [{draw: 2}]
  - check: {A: {hand: 3}}
  - {until: deploy, turn: A}
then:
  A: {hand: 5}
---
name: Ashara, High Priestess makes a Dustrunner environment trigger twice
game: neuroscape
given:
  A: {ram: 1, play: ["Ashara, High Priestess", The Amrita]}
when:
  - use: "Ashara, High Priestess"
  - until: combat
then:
  A: {health: {mainframe: 22, bioframe: 22}}
---
name: Aekani Priestess heals 3 of one kind
game: neuroscape
given:
  A: {ram: 1, play: [Aekani Priestess]}
when:
  - use: Aekani Priestess
  - choose: bioframe
then:
  A: {health: {mainframe: 20, bioframe: 23}}
---
name: Aekani Priestess heals 5 at The Amrita
game: neuroscape
given:
  A: {ram: 1, play: [Aekani Priestess]}
  B: {play: [The Amrita]}
when:
  - use: Aekani Priestess
  - choose: mainframe
then:
  A: {health: {mainframe: 25, bioframe: 20}}
---
name: Badlands Infantry grows with the length of its tether chain
game: neuroscape
given:
  A:
    play:
      - {card: Badlands Infantry, gear: [{card: Hot Wire, as: near}]}
      - {card: Virtual Kid, gear: [{card: Hot Wire, as: near}, {card: Hot Wire, as: far}]}
      - {card: Admin, gear: [{card: Hot Wire, as: far}]}
      - Unpaid Intern
then:
  Badlands Infantry: {attack: 3, defence: 3}
---
name: Priest of Mahkav sacrifices a character to rouse the Dustrunners
game: neuroscape
given:
  A: {ram: 1, play: [Priest of Mahkav, Dust Devil Initiate, Virtual Kid]}
when:
  - use: Priest of Mahkav
  - choose: Virtual Kid
then:
  Virtual Kid: {zone: bin}
  Dust Devil Initiate: {attack: 5, defence: 5}
  Priest of Mahkav: {attack: 4}
