name: Meltdown gives one counter, and two at its second tier
game: neuroscape
given:
  A:
    ram: 6
    mainframe: Meltdown
    play: [Admin, Dust Devil Initiate]
    hand: [Hackathon, Coder, Scavenger, Moon Flower Cactus]
when:
  - play: Hackathon
  - choose: Admin
  - choose: true
  - play: Coder
  - play: Scavenger
  - play: Moon Flower Cactus
  - choose: Dust Devil Initiate
  - choose: true
then:
  Admin: {counters: {"+1/+1": 1}}
  Dust Devil Initiate: {counters: {"+1/+1": 2}}
---
name: Nexus strengthens a character for each RAM installed
game: neuroscape
given:
  A: {ram: 2, mainframe: Nexus, play: [Scrapper, Unpaid Intern]}
when:
  - use: Scrapper
  - choose: Unpaid Intern
  - choose: true
then:
  Unpaid Intern: {attack: 1, defence: 2}
---
name: Nexus gives twice as much at its second tier
game: neuroscape
given:
  A: {ram: 2, mainframe: Nexus, play: [Scrapper, Virtual Kid, Unpaid Intern, Riot Police]}
when:
  - use: Scrapper
  - choose: Unpaid Intern
  - choose: true
then:
  Unpaid Intern: {attack: 2, defence: 3}
---
name: Aurora divines once, however many are blocked
game: neuroscape
given:
  A: {mainframe: Aurora, play: [Psychic, Dust Devil Initiate]}
  B: {play: [Riot Police, Rogue Valkyrie]}
when:
  - attack: [Psychic, Dust Devil Initiate]
  - {by: B, block: {Riot Police: Psychic, Rogue Valkyrie: Dust Devil Initiate}}
then:
  A: {hand: 1, deck: 18}
---
name: Aurora divines for each at its second tier
game: neuroscape
given:
  A: {mainframe: Aurora, play: [Psychic, Dust Devil Initiate, Seer, Scavenger]}
  B: {play: [Riot Police, Rogue Valkyrie]}
when:
  - attack: [Psychic, Dust Devil Initiate]
  - {by: B, block: {Riot Police: Psychic, Rogue Valkyrie: Dust Devil Initiate}}
then:
  A: {hand: 2, deck: 16}
---
name: Savage gives Stamina and Feedback by the gear's faction
game: neuroscape
given:
  A: {mainframe: Savage, play: [{card: Roadie, gear: [Riot Blade]}, {card: Virtual Kid, gear: [Whammy Bar]}]}
then:
  Roadie: {keywords: [Stamina]}
  Virtual Kid: {keywords: [Feedback]}
---
name: Savage needs two persistents, not one of both factions
game: neuroscape
given:
  A: {mainframe: Savage, play: [Iron Maiden], hand: [Riot Blade], ram: 1}
when:
  - check: {Iron Maiden: {keywords: []}}
  - play: Riot Blade
then:
  Iron Maiden: {keywords: [Stamina]}
---
name: Spotlight pays for one kill a turn
game: neuroscape
given:
  A: {mainframe: Spotlight, play: [Roadie, Unpaid Intern]}
  B: {play: [Virtual Kid, Admin, Rogue Valkyrie]}
when:
  - effect: [{destroy: [Virtual Kid, Admin]}]
  - effect: [{destroy: Rogue Valkyrie}]
then:
  A: {ram: {refreshed: 0, running: 1}}
---
name: Spotlight pays for every kill at its second tier
game: neuroscape
given:
  A: {mainframe: Spotlight, play: [Roadie, Shredder, Unpaid Intern, Riot Police]}
  B: {play: [Virtual Kid, Admin]}
when:
  - effect: [{destroy: [Virtual Kid, Admin]}]
then:
  A: {ram: {refreshed: 0, running: 2}}
---
name: Aethernet replays a binned script for twice its cost
game: neuroscape
given:
  A: {ram: 6, mainframe: Aethernet, play: [Admin, Psychic], bin: [Overload Mk. II, Delete]}
when:
  - {play: Delete, targets: [Admin], refused: true}
  - {play: Overload Mk. II, targets: [B]}
then:
  B: {health: {mainframe: 16}}
  A: {ram: {refreshed: 0, running: 6}, purge: [Overload Mk. II]}
---
name: Aethernet asks only the base cost at its second tier
game: neuroscape
given:
  A: {ram: 3, mainframe: Aethernet, play: [Admin, Coder, Psychic, Seer], bin: [The Empress]}
when:
  - play: The Empress
then:
  A: {ram: {refreshed: 0, running: 4}, purge: [The Empress]}
