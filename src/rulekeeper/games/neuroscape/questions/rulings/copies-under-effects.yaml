name: §18.16 Supersymmetry swaps a copy of a copy once only
game: neuroscape
given:
  A: {ram: 8, play: [{card: Rogue Valkyrie, as: m}, Supersymmetry]}
when:
  - effect: [{copy: m, as: c}, {copy: c, as: d}]
  - check: {d: {attack: 5, defence: 3, base: {attack: 3, defence: 5}}}
  - effect: [{destroy: Supersymmetry}]
then:
  d: {attack: 3, defence: 5}
  cites: ["§18.16"]
---
name: §16.2 a copy with no attack does not survive Supersymmetry
game: neuroscape
given:
  A: {ram: 4, play: [{card: Rogue Valkyrie, as: m}, Supersymmetry]}
when:
  - effect: [{copy: m, as: c, base: {attack: 0}}]
then:
  c: {zone: gone}
  A: {ram: {refreshed: 0, running: 4}, bin: 0}
  cites: ["§16.2"]
---
name: §18.16 what Synchronize gives is not copied
game: neuroscape
given:
  A:
    ram: 4
    play:
      - {card: Admin, as: m, gear: [{card: Synchronize, as: s}]}
      - {card: Rogue Valkyrie, gear: [{card: Synchronize, as: s}]}
when:
  - effect: [{copy: m, as: c}]
then:
  m: {attack: 3, defence: 5, gear: [Synchronize]}
  c: {attack: 1, defence: 1, gear: 0}
---
name: §18.16 Artificial Inflation raises a copy's cost, not its base
game: neuroscape
given:
  A: {ram: 6, play: [{card: Rogue Valkyrie, as: m}, {token: Drone}]}
  B: {play: [Artificial Inflation]}
when:
  - effect: [{copy: m, as: c}]
then:
  m: {committed: 5}
  Drone: {cost: 1, committed: 1}
  c: {cost: 5, committed: 5, base: {cost: 4}}
  A: {ram: {refreshed: 1, running: 0}}
---
name: §18.6 under The Singularity a copy commits its base cost, which then returns running
game: neuroscape
given:
  A: {ram: 6, play: [{card: Rogue Valkyrie, as: m}, The Singularity]}
when:
  - effect: [{copy: m, as: c}]
then:
  m: {committed: 0}
  c: {cost: 0, committed: 0, base: {cost: 4}}
  A: {ram: {refreshed: 2, running: 4}}
---
name: §18.5 a copy of a Spirit costs its printed RAM
game: neuroscape
given:
  A: {ram: 4, play: [{card: Seance Sisters, as: m, counters: {Spirit: 1}}]}
when:
  - effect: [{copy: m, as: c}]
  - check: {m: {cost: 0, committed: 0, attack: 2}, c: {cost: 3, committed: 3, counters: {}}}
  - effect: [{destroy: [m, c]}]
then:
  m: {zone: purge}
  c: {zone: gone}
  A: {ram: {refreshed: 1, running: 3}}
---
name: §18.18 a copy with a Spirit counter leaves nothing in the purge
game: neuroscape
given:
  A: {ram: 1, play: [Admin]}
when:
  - effect: [{copy: Admin, as: c}, {counters: c, add: {Spirit: 1}}]
  - check: {c: {committed: 0}}
  - effect: [{move: c, to: hand}]
then:
  c: {zone: gone}
  A: {purge: 0, hand: 0, ram: {running: 1}}
---
name: §18.8 an Invert counter is not copied
game: neuroscape
given:
  A: {ram: 4, play: [{card: Admin, as: m, counters: {invert: 1}}]}
when:
  - effect: [{copy: m, as: c}]
then:
  m: {attack_type: bioframe}
  c: {attack_type: mainframe}
---
name: §18.16 a copy takes neither the attack type nor the loan of Cortex Crab
game: neuroscape
given:
  A: {ram: 7, play: [Admin], hand: [Cortex Crab]}
  B: {play: [{card: Queen of Hearts, as: m, running: true, spent: true}]}
when:
  - {play: Cortex Crab, targets: [m]}
  - effect: [{copy: m, as: c, base: {iconic: false, cost: 2}}]
  - check: {m: {controller: A, attack_type: mainframe, running: false, spent: false}, c: {attack_type: bioframe}}
  - {until: deploy, turn: B}
then:
  m: {controller: B, committed: 5}
  c: {controller: A, committed: 2}
  Cortex Crab: {zone: bin}
---
name: §17.10 a stolen copy's RAM returns to its owner
game: neuroscape
given:
  A: {ram: 4, play: [{card: Rogue Valkyrie, as: m}]}
when:
  - effect: [{copy: m, as: c}]
  - {by: B, effect: [{control: c}]}
  - check: {c: {controller: B, owner: A, committed: 4}}
  - effect: [{destroy: c}]
then:
  A: {ram: {running: 4}}
  B: {ram: {refreshed: 0, running: 0}}
  cites: ["§17.10"]
---
name: §18.18 a copy that is force quit returns its RAM refreshed
game: neuroscape
given:
  A: {ram: 4, play: [{card: Rogue Valkyrie, as: m}]}
when:
  - effect: [{copy: m, as: c}]
  - {until: deploy, turn: B}
  - {by: A, force_quit: [c]}
then:
  c: {zone: gone}
  A: {ram: {refreshed: 4, running: 0}}
  cites: ["§18.18", "§6.4"]
---
name: §6.5 a copy replaces RAM that is destroyed
game: neuroscape
given:
  A: {ram: 5, play: [Rogue Valkyrie]}
when:
  - effect: [{copy: Rogue Valkyrie, as: c}]
  - {by: B, effect: [{destroy: RAM on c}]}
then:
  c: {committed: 4}
  A: {ram: 0, bin: 1}
---
name: §18.5 a copy of Mad Hatter's guest costs its printed RAM, and outlasts him
game: neuroscape
given:
  A: {ram: 8, play: [Mad Hatter], deck: [Jabberwocky, Admin]}
when:
  - use: Mad Hatter
  - effect: [{copy: Jabberwocky, as: c, base: {iconic: false}}]
  - effect: [{destroy: Mad Hatter}]
then:
  Jabberwocky: {zone: bin}
  c: {zone: play, committed: 6, counters: {}}
---
name: §18.23 Spinal Splitter copies an iconic attacker with Stamina
game: neuroscape
given:
  dice: [10, 10, 10]
  A: {ram: 10, play: [{card: Metal Head, as: h, gear: [Spinal Splitter]}, {card: "Ed, Card Counter", as: ed}]}
when:
  - attack: [h]
then:
  h: {running: false, keywords: [Stamina, Psychosis 10]}
  ed: {counters: {"+1/+1": 3}}
  B: {health: {bioframe: 2}}
  A:
    play:
      - {token: false, iconic: true, running: false}
      - {card: Metal Head, iconic: false, running: true}
      - {iconic: false, token: true}
      - "Ed, Card Counter"
---
name: §18.23 Spinal Splitter's Psychosis adds up from attack to attack
game: neuroscape
given:
  dice: [10, 10, 10, 10, 19, 10, 10]
  A: {ram: 8, play: [{card: Rogue Valkyrie, as: h, gear: [Spinal Splitter]}]}
when:
  - attack: [h]
  - {until: deploy, turn: A}
  - attack: [h]
then:
  h: {keywords: [Psychosis 20]}
  B: {health: {bioframe: 5}}
  A: {health: {bioframe: 17}}
---
name: §18.23 Gearhead spares the copies their rolls, and The Pulse ignores them
game: neuroscape
given:
  A:
    mainframe: Gearhead
    ram: 8
    play: [{card: Dust Devil Elites, as: h, gear: [Spinal Splitter]}, Virtual Kid, Virtual Kid, Virtual Kid, The Pulse]
  B: {health: {mainframe: 30}}
when:
  - attack: [h]
then:
  B: {health: {mainframe: 8}}
---
name: §18.23 a host that fails its first check makes no copies
game: neuroscape
given:
  dice: [4]
  A: {ram: 8, play: [{card: Rogue Valkyrie, as: h, gear: [Spinal Splitter, Flux Cannon]}]}
when:
  - attack: [h]
then:
  A: {play: 1, health: {bioframe: 15}, ram: 8}
  h: {running: true}
---
name: §18.12 Spinal Splitter hands on a copy's changed base
game: neuroscape
given:
  dice: [10, 10, 10]
  A: {ram: 6, play: [{card: Rogue Valkyrie, as: m}], hand: [Spinal Splitter]}
when:
  - effect: [{copy: m, as: c, base: {cost: 1, attack: 2}}]
  - {play: Spinal Splitter, targets: [c]}
  - attack: [c]
  - {until: deploy, turn: B}
then:
  c: {zone: play}
  B: {health: {bioframe: 14}}
  A: {play: 2, ram: {running: 5}}
---
name: §18.24 a copied script has X of 0
game: neuroscape
given:
  turn: B
  A: {play: [{card: Rubber Ducky, host: B}, Roadie, Shredder]}
  B: {ram: 5, play: [{card: Mosher, as: r}, Skin Smasher], hand: [Rush the Stage]}
when:
  - {play: Rush the Stage, x: 4, targets: [r]}
  - {by: A, use: Rubber Ducky, respond: true}
  - {by: A, choose: Skin Smasher}
  - {until: deploy, turn: A}
then:
  Skin Smasher: {zone: bin}
  r: {zone: bin}
  A: {health: {mainframe: 20}, bin: [Rubber Ducky]}
  B: {health: {mainframe: 16, bioframe: 16}}
---
name: §18.24 a copied script that cannot be played vanishes
game: neuroscape
given:
  turn: B
  A: {play: [{card: Rubber Ducky, host: B}]}
  B: {ram: 5, play: [Admin], hand: [Overload MK. II]}
when:
  - {play: Overload MK. II, targets: [A]}
  - {by: A, use: Rubber Ducky, targets: [Overload MK. II], respond: true}
then:
  A: {health: {mainframe: 16}}
  B: {health: {mainframe: 20}}
  cites: ["§18.24"]
---
name: §18.24 a copied script is played, and so triggers Firestarter
game: neuroscape
given:
  turn: B
  A: {mainframe: Firestarter, play: [{card: Rubber Ducky, host: B}, Coder, Tagger]}
  B: {ram: 5, play: [Admin], hand: [Overload MK. II]}
when:
  - {play: Overload MK. II, targets: [A]}
  - {by: A, use: Rubber Ducky, respond: true}
  - {by: A, choose: B}
  - {by: A, choose: Admin}
then:
  Admin: {zone: bin}
  B: {health: {mainframe: 16}}
---
name: §8.10 a copy of Déjà Vu gives the older of two extra turns
game: neuroscape
given:
  turn: B
  A: {play: [{card: Rubber Ducky, host: B}]}
  B: {ram: 6, hand: [Deja Vu]}
when:
  - play: Déjà Vu
  - {by: A, use: Rubber Ducky, respond: true}
  - until: deploy
  - check: {B: {hand: 2}, A: {hand: 0}}
  - until: deploy
  - until: deploy
then:
  A: {hand: 4, health: {mainframe: 17}, purge: 0}
  B: {purge: 1, hand: 2}
