name: Firestarter adds 1 damage to a Hacker script
game: neuroscape
given:
  A: {ram: 2, mainframe: Firestarter, play: [Admin, Coder], hand: [Hackathon]}
when:
  - play: Hackathon
  - choose: B
then:
  B: {health: {mainframe: 19}}
---
name: Firestarter adds 2 at its second tier
game: neuroscape
given:
  A: {ram: 2, mainframe: Firestarter, play: [Admin, Admin, Coder, Coder], hand: [Hackathon]}
when:
  - play: Hackathon
  - choose: B
then:
  B: {health: {mainframe: 18}}
---
name: Deepnet deals 2 when you play a protocol
game: neuroscape
given:
  A: {ram: 3, mainframe: Deepnet, play: [Admin, Coder], hand: [Tax Evasion]}
when:
  - play: Tax Evasion
  - choose: B
then:
  B: {health: {mainframe: 18}}
  A: {hand: 0}
---
name: Deepnet also draws at its second tier
game: neuroscape
given:
  A: {ram: 2, mainframe: Deepnet, play: [Admin, Admin, Coder, Coder], hand: [Memory Leak]}
when:
  - {play: Memory Leak, targets: [B]}
  - choose: B
then:
  B: {health: {mainframe: 18}}
  A: {hand: 1}
---
name: Synthetix rewards cyberware, and more at its second tier
game: neuroscape
given:
  A: {ram: 2, mainframe: Synthetix, play: [{card: Virtual Kid, gear: [Riot Blade]}], hand: [Scrapper, Lug Nut]}
when:
  - check: {Virtual Kid: {attack: 2, defence: 3}}
  - play: Scrapper
  - play: Lug Nut
then:
  Virtual Kid: {attack: 3, defence: 3}
  Scrapper: {attack: 1}
---
name: Gearhead calms Psychosis by 5, and then by 10
game: neuroscape
given:
  A: {ram: 2, mainframe: Gearhead, play: [{card: Rogue Valkyrie, gear: [Drive Saw]}], hand: [Scrapper, Virtual Kid]}
when:
  - check: {Rogue Valkyrie: {keywords: [Psychosis 5]}}
  - play: Scrapper
  - play: Virtual Kid
then:
  Rogue Valkyrie: {keywords: []}
---
name: A-Z Luxureon refreshes new RAM, and at its second tier installs more
game: neuroscape
given:
  A: {mainframe: A-Z Luxureon, play: [Maximillion Gold, Unpaid Intern, Unpaid Intern, Riot Police]}
when:
  - {use: Maximillion Gold, ability: 1}
  - check: {A: {ram: {refreshed: 2, running: 0}}}
  - {until: initialize, turn: A}
then:
  A: {ram: {refreshed: 3, running: 0}}
---
name: Omnis Blood Diamond trades health for RAM
game: neuroscape
given:
  A: {mainframe: Omnis Blood Diamond, play: [Unpaid Intern, Riot Police]}
when:
  - until: combat
then:
  A: {health: {mainframe: 19, bioframe: 19}, ram: {refreshed: 0, running: 1}}
---
name: Omnis Blood Diamond trades twice as much at its second tier
game: neuroscape
given:
  A: {mainframe: Omnis Blood Diamond, play: [Unpaid Intern, Unpaid Intern, Riot Police, Riot Police]}
when:
  - until: combat
then:
  A: {health: {mainframe: 18, bioframe: 18}, ram: {refreshed: 2, running: 0}}
---
name: Coyote draws for a tether, and at its second tier for a Dustrunner
game: neuroscape
given:
  A:
    ram: 3
    mainframe: Coyote
    play: [Dust Devil Initiate, Scavenger]
    hand: [Chain Amplifier, Cartographer, Canyon Stalkers]
when:
  - {play: Chain Amplifier, targets: [Dust Devil Initiate, Scavenger]}
  - play: Cartographer
  - check: {A: {hand: 2}}
  - play: Canyon Stalkers
then:
  A: {hand: 2}
---
name: Sidewinder gives Mirage, and at its second tier calls for two blockers
game: neuroscape
given:
  A: {mainframe: Sidewinder, play: [Dust Devil Initiate, Scavenger, Cartographer, Canyon Stalkers]}
  B: {play: [Riot Police, Unpaid Intern]}
when:
  - attack: [Dust Devil Initiate]
  - {by: B, block: {Riot Police: Dust Devil Initiate}, refused: true}
  - {by: B, block: {Riot Police: Dust Devil Initiate, Unpaid Intern: Dust Devil Initiate}}
  - choose: {Riot Police: 2}
then:
  Riot Police: {damage: 2}
  Scavenger: {keywords: [Mirage]}
---
name: Radiant sifts your top card, and at its second tier allows reversing
game: neuroscape
given:
  A: {ram: 3, mainframe: Radiant, play: [Psychic, Psychic, Seer, Seer], hand: [The Empress], deck: [Virtual Kid, Admin]}
when:
  - {play: The Empress, reversed: true}
  - choose: true
then:
  A: {hand: [Admin], bin: [Virtual Kid, The Empress], ram: {refreshed: 0, running: 5}}
---
name: Eclipse makes Dreamwalkers, and at its second tier strengthens all
game: neuroscape
given:
  A: {ram: 3, mainframe: Eclipse, play: [Psychic, Psychic, Seer, Seer], hand: [The Empress]}
  B: {play: [{token: Dreamwalker, as: theirs}]}
when:
  - play: The Empress
then:
  A: {play: [Psychic, Psychic, Seer, Seer, {card: Dreamwalker, attack: 1, defence: 2}]}
  theirs: {attack: 1}
---
name: Headbanger cheers each kill, and more at its second tier
game: neuroscape
given:
  A: {ram: 3, mainframe: Headbanger, play: [Roadie, Shredder], hand: [Groupie, Skin Smasher]}
  B: {play: [Virtual Kid, Admin]}
when:
  - effect: [{destroy: Virtual Kid}]
  - check: {Roadie: {attack: 2}}
  - play: Groupie
  - play: Skin Smasher
  - effect: [{destroy: Admin}]
then:
  Roadie: {attack: 4, defence: 4}
  Groupie: {attack: 2}
---
name: Berserker strengthens an attacking Thrasher
game: neuroscape
given:
  A: {mainframe: Berserker, play: [Roadie, Shredder, Virtual Kid]}
when:
  - attack: [Roadie, Virtual Kid]
then:
  B: {health: {bioframe: 17}}
  Roadie: {keywords: []}
---
name: Berserker adds Overrun at its second tier
game: neuroscape
given:
  A: {mainframe: Berserker, play: [Roadie, Shredder, Groupie, Mosher]}
when:
  - attack: [Roadie]
then:
  Roadie: {attack: 2, keywords: [Overrun]}
---
name: Hive Dynamics makes one Drone for Nanobots lost together
game: neuroscape
given:
  A: {mainframe: Hive Dynamics, play: [Nanobot Harvester, Nanobot Messenger, Nanobot Swarm]}
when:
  - {by: B, effect: [{destroy: [Nanobot Harvester, Nanobot Messenger]}]}
then:
  A: {play: [Nanobot Swarm, Drone]}
---
name: Hive Dynamics strengthens Nanobots at its second tier
game: neuroscape
given:
  A:
    mainframe: Hive Dynamics
    play:
      - Nanobot Harvester
      - Nanobot Messenger
      - Nanobot Messenger
      - Nanobot Messenger
      - Nanobot Messenger
      - token: Drone
then:
  Nanobot Harvester: {attack: 2, defence: 2}
---
name: WNDRTECH makes a Pawn
game: neuroscape
given:
  A: {ram: 3, mainframe: WNDRTECH, play: [White Knight], hand: [Through the Looking Glass]}
when:
  - play: Through the Looking Glass
  - choose: bioframe
then:
  Pawn: {attack: 0, defence: 1, attack_type: bioframe}
---
name: WNDRTECH may make a Rook at its third tier
game: neuroscape
given:
  A:
    ram: 3
    mainframe: WNDRTECH
    play: [White Knight, White Knight, Red Knight, Red Knight, Big Kat]
    hand: [Drink Me]
when:
  - play: Drink Me
  - choose: Rook
  - choose: mainframe
then:
  Rook: {attack: 5, defence: 5, attack_type: mainframe}
