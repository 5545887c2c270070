name: an optional trigger is declined without naming a target
game: neuroscape
given:
  A: {mainframe: Meltdown, ram: 2, play: [Admin, Scavenger], hand: [Firewall]}
when:
  - play: Firewall
then:
  Admin: {counters: {}}
---
name: the target of an optional trigger may come before the yes
game: neuroscape
given:
  A: {mainframe: Meltdown, ram: 2, play: [Admin, Scavenger], hand: [Firewall]}
when:
  - play: Firewall
  - choose: Admin
  - choose: true
then:
  Admin: {attack: 2}
---
name: the target of an optional trigger may come after the yes
game: neuroscape
given:
  A: {mainframe: Meltdown, ram: 2, play: [Admin, Scavenger], hand: [Firewall]}
when:
  - play: Firewall
  - choose: true
  - choose: Admin
then:
  Admin: {attack: 2}
---
name: naming the target of an optional trigger says yes
game: neuroscape
given:
  dice: [20]
  A: {play: [{card: Rogue Valkyrie, gear: [Flux Cannon]}]}
  B: {play: [Admin, Riot Police]}
when:
  - attack: [Rogue Valkyrie]
  - {by: B, block: {Admin: Rogue Valkyrie}}
  - choose: Riot Police
then:
  Riot Police: {zone: bin}
---
name: Meltdown can be declined after its target is named
game: neuroscape
given:
  A: {mainframe: Meltdown, ram: 2, play: [Admin, Scavenger], hand: [Firewall]}
when:
  - play: Firewall
  - choose: Admin
  - choose: false
then:
  Admin: {counters: {}}
---
name: two optional triggers take both targets first
game: neuroscape
given:
  A: {mainframe: Nexus, play: [Scrapper, Maximillion Gold]}
when:
  - {use: Maximillion Gold, ability: 1}
  - choose: Scrapper
  - choose: Scrapper
  - choose: true
  - choose: true
then:
  Scrapper: {attack: 3}
---
name: two optional triggers take a target and a yes each
game: neuroscape
given:
  A: {mainframe: Nexus, play: [Scrapper, Maximillion Gold]}
when:
  - {use: Maximillion Gold, ability: 1}
  - choose: Scrapper
  - choose: true
  - choose: Scrapper
  - choose: true
then:
  Scrapper: {attack: 3}
---
name: Setu Simulation is declined without naming a target
game: neuroscape
given:
  A: {play: [Setu Simulation, Admin], bin: [Seer, Psychic]}
when:
  - until: combat
then:
  A: {hand: 0, play: 2}
---
name: Setu Simulation takes the yes before the target
game: neuroscape
given:
  A: {play: [Setu Simulation, Admin, Coder], bin: [Seer, Psychic]}
when:
  - until: combat
  - choose: true
  - choose: Psychic
  - choose: Coder
then:
  A: {hand: [Psychic], purge: [Coder]}
---
name: Setu Simulation takes the target before the yes
game: neuroscape
given:
  A: {play: [Setu Simulation, Admin, Coder], bin: [Seer, Psychic]}
when:
  - until: combat
  - choose: Psychic
  - choose: true
  - choose: Coder
then:
  A: {hand: [Psychic], purge: [Coder]}
---
name: Metal Head's gear may be named by a choose
game: neuroscape
given:
  A: {ram: 3, play: [Metal Head]}
  B: {play: [{card: Riot Police, counters: {armor: 1}, gear: [Spectre 9mm]}]}
when:
  - {use: Metal Head, targets: [Riot Police]}
  - choose: Spectre 9mm
then:
  Metal Head: {gear: [Spectre 9mm]}
---
name: two targets may be left out where there are only two
game: neuroscape
given:
  A: {ram: 1, play: [Scavenger, Admin], hand: [Chain Amplifier]}
when:
  - play: Chain Amplifier
then:
  Admin: {attack: 2}
  Scavenger: {attack: 2}
---
name: a target picks the only mode that has one
game: neuroscape
given:
  A: {ram: 1, hand: [Antivirus]}
  B: {play: [{card: System Error, host: A}]}
when:
  - {play: Antivirus, targets: [System Error]}
then:
  System Error: {zone: bin}
---
name: a mode may be a number, and an attack type its initials
game: neuroscape
given:
  A: {mainframe: WNDRTECH, ram: 3, play: [{card: White Knight, as: knight}, White Knight, Red Knight], hand: [Eat Me]}
when:
  - play: Eat Me
  - choose: 2
  - choose: MF
then:
  Bishop: {attack: 4, attack_type: mainframe, token: true}
---
name: an ability to copy may be named
game: neuroscape
given:
  A: {ram: 6, play: [Script Kiddie, {card: "Nova, the White Rabbit", as: nova}]}
when:
  - {use: Script Kiddie, targets: [nova]}
  - choose: Lucidity
  - {until: deploy, turn: A}
  - use: Script Kiddie
then:
  A: {hand: 3}
---
name: an enter trigger's target may be among the targets of the play
game: neuroscape
given:
  A: {ram: 9, play: [Metal Head, Jett Thorn], hand: [Groupie]}
when:
  - {play: Groupie, targets: [Metal Head]}
then:
  Metal Head: {attack: 8}
---
name: a copied script's target may follow the script
game: neuroscape
given:
  turn: B
  A: {play: [{card: Rubber Ducky, host: B}, Coder]}
  B: {ram: 5, play: [Admin], hand: [Overload MK. II]}
when:
  - {play: Overload MK. II, targets: [A]}
  - {by: A, use: Rubber Ducky, targets: [Overload MK. II, B], respond: true}
then:
  A: {health: {mainframe: 16}}
  B: {health: {mainframe: 16}}
---
name: a tether's name serves as its label
game: neuroscape
given:
  A: {play: [{card: Admin, gear: [Synchronize]}, {card: Rogue Valkyrie, gear: [Synchronize, Gigadyne Amp]}]}
then:
  Admin: {attack: 6, defence: 5}
  Synchronize: {zone: play}
---
name: a small letter is a label and not a player
game: neuroscape
given:
  A: {play: [{card: Admin, as: a}, {token: Pawn, attack_type: MF}]}
when:
  - effect: [{destroy: a}, {damage: B, amount: 2, type: MF}]
then:
  a: {zone: bin}
  B: {health: {mainframe: 18}}
  Pawn: {attack_type: mainframe}
---
name: a label says who gets the last RAM
game: neuroscape
given:
  A: {ram: 6, play: [Unpaid Intern], hand: [Artificial Inflation]}
  B: {ram: 1, play: [Admin, Coder]}
when:
  - play: Artificial Inflation
  - {by: B, choose: Coder}
then:
  Coder: {committed: 2}
  Admin: {committed: 1}
---
name: Basic RAM may be called RAM
game: neuroscape
given:
  A: {ram: 3, hand: [Download More RAM], bin: [{card: Basic RAM, as: mosher}, {card: RAM, as: link}]}
when:
  - {play: Download More RAM, targets: [mosher, link]}
then:
  A: {ram: {running: 5}}
---
name: gear may stand for its host in using an ability
game: neuroscape
given:
  A: {ram: 3, play: [{card: Admin, gear: [Riot Blade]}]}
when:
  - {use: Riot Blade, targets: [B]}
then:
  Admin: {running: true, spent: true}
  Riot Blade: {running: false}
  B: {health: {bioframe: 19}}
  cites: ["§11.6"]
---
name: a copy's exceptions may be any base characteristics
game: neuroscape
given:
  A: {ram: 9, play: [{card: Admin, as: model}]}
when:
  - {effect: [{copy: model, as: double, base: {attack_type: bioframe, factions: [Corpo], keywords: [Stealth, Psychosis 5], defense: 4, ports: {head: 3}}}, {copy: double, as: second}]}
then:
  second:
    attack_type: bioframe
    factions: [corpo]
    keywords: [psychosis 5, STEALTH]
    defense: 4
    ports: {head: 3}
    base: {defense: 4}
