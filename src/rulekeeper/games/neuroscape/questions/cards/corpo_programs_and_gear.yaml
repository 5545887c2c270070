name: Download More RAM brings RAM back from the bin
game: neuroscape
given:
  A: {ram: 3, hand: [Download More RAM], bin: [{card: Basic RAM, as: first}, {card: Basic RAM, as: second}]}
when:
  - {play: Download More RAM, targets: [first, second]}
then:
  A: {ram: {refreshed: 0, running: 5}, bin: [Download More RAM]}
---
name: Generational Wealth pays out on a 9, but not on an 8
game: neuroscape
given:
  dice: [8, 9]
  A: {play: [Generational Wealth]}
when:
  - {until: deploy, turn: A}
  - check: {A: {ram: {refreshed: 0, running: 0}}}
  - until: combat
then:
  A: {ram: {refreshed: 0, running: 1}}
---
name: Market Manipulation installs a RAM for each point of Corpo synergy
game: neuroscape
given:
  A: {ram: 4, play: [Unpaid Intern, Riot Police, Virtual Kid], hand: [Market Manipulation]}
when:
  - play: Market Manipulation
then:
  A: {ram: {refreshed: 0, running: 6}}
---
name: Genocide destroys a faction, at a price
game: neuroscape
given:
  A: {ram: 5, play: [Unpaid Intern, Scrapper], hand: [Genocide]}
  B: {play: [Virtual Kid, Rogue Valkyrie, Admin]}
when:
  - play: Genocide
  - choose: Cybernetic
then:
  A: {play: [Unpaid Intern], health: {mainframe: 17, bioframe: 17}}
  B: {play: [Admin]}
---
name: Tax Evasion refreshes the RAM of what an opponent destroys
game: neuroscape
given:
  A: {play: [Tax Evasion, Rogue Valkyrie, Virtual Kid]}
when:
  - {by: B, effect: [{destroy: Rogue Valkyrie}]}
  - effect: [{destroy: Virtual Kid}]
then:
  A: {ram: {refreshed: 4, running: 1}}
---
name: Artificial Inflation taxes non-Corpo cards in hand and in play
game: neuroscape
given:
  A: {ram: 4, play: [Virtual Kid, Riot Police], hand: [Artificial Inflation, Admin]}
  B: {ram: 1, play: [Dust Devil Initiate]}
when:
  - effect: [{move: Artificial Inflation, to: play}]
  - play: Admin
then:
  Virtual Kid: {cost: 2, committed: 2}
  Riot Police: {cost: 2}
  Admin: {committed: 2}
  Dust Devil Initiate: {committed: 3}
  A: {ram: {refreshed: 1, running: 0}}
---
name: Bailout replaces a loss
game: neuroscape
given:
  A: {ram: 5, play: [Unpaid Intern], hand: [Bailout]}
when:
  - play: Bailout
  - {by: B, effect: [{damage: A, amount: 25}]}
  - choose: [running RAM of A, running RAM of A]
then:
  winner: none
  A: {health: {mainframe: 1, bioframe: 1}, ram: {refreshed: 3, running: 0}}
---
name: Insurance Policy pays out for a Corpo that an opponent destroys
game: neuroscape
given:
  A: {play: [Insurance Policy, Unpaid Intern, Virtual Kid]}
when:
  - {by: B, effect: [{destroy: [Unpaid Intern, Virtual Kid]}]}
then:
  A: {ram: {refreshed: 0, running: 2}}
---
name: Propaganda turns a program on its player
game: neuroscape
given:
  turn: B
  A: {ram: 4, play: [Unpaid Intern], hand: [Propaganda]}
  B: {ram: 3, play: [Admin], hand: [Overload Mk. II]}
when:
  - {play: Overload Mk. II, targets: [A]}
  - {by: A, play: Propaganda, respond: true}
  - {by: A, choose: B}
then:
  A: {health: {mainframe: 20}}
  B: {health: {mainframe: 16}}
---
name: Oil Spill weakens everybody and installs two RAM
game: neuroscape
given:
  A: {ram: 5, play: [Riot Police], hand: [Oil Spill]}
  B: {play: [Admin]}
when:
  - play: Oil Spill
then:
  Riot Police: {attack: 0, defence: 4}
  Admin: {zone: bin}
  A: {ram: {refreshed: 0, running: 7}}
---
name: A-Z Glass draws a card as it enters
game: neuroscape
given:
  A: {ram: 2, play: [Virtual Kid], hand: [A-Z Glass]}
when:
  - play: A-Z Glass
then:
  A: {hand: 1}
  Virtual Kid: {gear: [A-Z Glass]}
---
name: A-Z Optics sees through Stealth and Cloaked
game: neuroscape
given:
  A: {play: [{card: Virtual Kid, gear: [A-Z Optics]}]}
  B: {play: [{card: Rogue Valkyrie, gear: [Cloaking Field]}]}
when:
  - effect: [{modify: Rogue Valkyrie, keywords: [Cloaked]}]
then:
  Virtual Kid: {keywords: [Vision]}
  Rogue Valkyrie: {keywords: []}
---
name: Sneakerhead shields its host for the turn that it enters
game: neuroscape
given:
  turn: B
  A: {ram: 3, play: [Virtual Kid], hand: [Sneakerhead]}
  B: {ram: 3, play: [Admin], hand: [Overload Mk. II]}
when:
  - {play: Overload Mk. II, targets: [Virtual Kid]}
  - {by: A, play: Sneakerhead, respond: true}
  - check: {Virtual Kid: {damage: 0, defence: 4}}
  - {until: deploy, turn: A}
  - effect: [{damage: Virtual Kid, amount: 1}]
then:
  Virtual Kid: {damage: 1}
---
name: Chronos Maestro lets its host install two RAM
game: neuroscape
given:
  A: {play: [{card: Virtual Kid, gear: [Chronos Maestro]}]}
when:
  - use: Virtual Kid
then:
  A: {ram: {refreshed: 0, running: 2}}
  Virtual Kid: {running: true}
---
name: Yacht Party sells the next Corpo character for 2 RAM
game: neuroscape
given:
  A: {ram: 2, play: [Yacht Party], deck: [Virtual Kid, Market Manipulation, Riot Police, Unpaid Intern]}
when:
  - until: combat
  - choose: true
then:
  A: {hand: [Riot Police], deck: [Virtual Kid, Market Manipulation, Unpaid Intern], ram: {refreshed: 0, running: 2}}
---
name: Boardroom counts a Corpo character twice
game: neuroscape
given:
  A: {play: [Boardroom, Virtual Kid]}
  B: {play: [Unpaid Intern]}
when:
  - until: combat
  - {by: B, choose: true}
then:
  B: {ram: {refreshed: 0, running: 1}}
  A: {ram: {refreshed: 0, running: 0}}
---
name: Boardroom gives nothing on a tie
game: neuroscape
given:
  A: {play: [Boardroom, Virtual Kid, Admin]}
  B: {play: [Unpaid Intern]}
when:
  - until: combat
then:
  B: {ram: {refreshed: 0, running: 0}}
  A: {ram: {refreshed: 0, running: 0}}
