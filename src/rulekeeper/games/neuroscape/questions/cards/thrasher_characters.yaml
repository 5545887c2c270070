name: Roadie installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Roadie]}
when:
  - use: Roadie
then:
  A: {ram: {refreshed: 0, running: 3}}
  Roadie: {running: true}
---
name: Sinister Manager makes a star, and takes the star down with it
game: neuroscape
given:
  A: {ram: 3, play: [Roxy Riot], hand: [Sinister Manager]}
when:
  - play: Sinister Manager
  - check: {Roxy Riot: {attack: 9, defence: 6, keywords: [Overrun]}}
  - effect: [{move: Sinister Manager, to: hand}]
then:
  Roxy Riot: {zone: bin}
---
name: Groupie cheers an iconic Thrasher while it stays
game: neuroscape
given:
  A: {ram: 1, play: [Roxy Riot, Roadie], hand: [Groupie]}
when:
  - play: Groupie
  - check: {Roxy Riot: {attack: 7}}
  - effect: [{destroy: Groupie}]
then:
  Roxy Riot: {attack: 5}
---
name: Stage Diver leaps onto two characters
game: neuroscape
given:
  A: {play: [Stage Diver]}
  B: {play: [Virtual Kid, Admin]}
when:
  - {use: Stage Diver, targets: [Virtual Kid, Admin]}
then:
  Stage Diver: {zone: bin}
  Virtual Kid: {damage: 1}
  Admin: {zone: bin}
---
name: Frenzied Fan can be bought back from destruction
game: neuroscape
given:
  A: {play: [Frenzied Fan]}
when:
  - {by: B, effect: [{destroy: Frenzied Fan}]}
  - choose: true
then:
  Frenzied Fan: {zone: hand}
  A: {health: {mainframe: 18, bioframe: 18}}
---
name: Mosher hits everybody else and tires
game: neuroscape
given:
  A: {ram: 2, play: [Mosher, Virtual Kid]}
  B: {play: [Admin]}
when:
  - use: Mosher
then:
  Virtual Kid: {damage: 1}
  Admin: {zone: bin}
  Mosher: {damage: 0, counters: {"-1/-1": 1}}
---
name: Edward 40 Hands gains 4 attack for each second drink
game: neuroscape
given:
  A: {play: [{card: Edward 40 Hands, counters: {drink: 3}}]}
when:
  - check: {Edward 40 Hands: {attack: 4}}
  - until: combat
then:
  Edward 40 Hands: {attack: 8, counters: {drink: 4}}
---
name: Shredder feeds damage back
game: neuroscape
given:
  A: {play: [Rogue Valkyrie]}
  B: {play: [Shredder]}
when:
  - attack: [Rogue Valkyrie]
  - {by: B, block: {Shredder: Rogue Valkyrie}}
then:
  A: {health: {bioframe: 17}}
  Shredder: {zone: bin}
---
name: Skin Smasher strengthens your other Thrashers
game: neuroscape
given:
  A: {ram: 2, play: [Skin Smasher, Roadie, Virtual Kid]}
when:
  - use: Skin Smasher
then:
  Roadie: {attack: 2, defence: 2}
  Skin Smasher: {attack: 2}
  Virtual Kid: {attack: 1}
---
name: Nameless destroys a program
game: neuroscape
given:
  A: {ram: 3, play: [Nameless]}
  B: {play: [Max Gainz]}
when:
  - use: Nameless
then:
  Max Gainz: {zone: bin}
---
name: Vic Viper, Axe God lifts all Thrashers and withers the rest
game: neuroscape
given:
  A: {ram: 3, play: ["Vic Viper, Axe God", Virtual Kid]}
  B: {play: [Roadie, Admin]}
when:
  - use: "Vic Viper, Axe God"
then:
  "Vic Viper, Axe God": {attack: 7}
  Roadie: {attack: 3}
  Virtual Kid: {attack: 0, defence: 1}
  Admin: {zone: bin}
---
name: Xax Xanthos maddens all but the Thrashers
game: neuroscape
given:
  A: {ram: 2, play: [Xax Xanthos, Virtual Kid]}
  B: {play: [Roadie, Admin]}
when:
  - use: Xax Xanthos
then:
  Virtual Kid: {keywords: [Psychosis 10]}
  Admin: {keywords: [Psychosis 10]}
  Roadie: {keywords: []}
---
name: Roxy Riot vents her rage on a hit, and on whoever destroys her
game: neuroscape
given:
  A: {play: [{card: Roxy Riot, counters: {rage: 1}}]}
when:
  - attack: [Roxy Riot]
  - until: reset
  - check: {B: {health: {bioframe: 13}}}
  - {by: B, effect: [{destroy: Roxy Riot}]}
then:
  B: {health: {bioframe: 7}}
---
name: Jett Thorn destroys a running character
game: neuroscape
given:
  A: {ram: 1, play: [Jett Thorn]}
  B: {play: [{card: Rogue Valkyrie, running: true}, Virtual Kid]}
when:
  - {use: Jett Thorn, ability: 1}
then:
  B: {play: [Virtual Kid]}
---
name: Jett Thorn rouses your Thrashers
game: neuroscape
given:
  A: {ram: 3, play: [Jett Thorn, Roadie]}
  B: {play: [Shredder]}
when:
  - {use: Jett Thorn, ability: 2}
then:
  Jett Thorn: {attack: 9}
  Roadie: {attack: 3, keywords: [Overrun]}
  Shredder: {attack: 2}
