name: Psychic installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Psychic]}
when:
  - use: Psychic
then:
  A: {ram: {refreshed: 0, running: 3}}
  Psychic: {running: true}
---
name: Seer keeps one of two cards
game: neuroscape
given:
  A: {ram: 1, play: [Seer], deck: [Virtual Kid, Admin, Delete]}
when:
  - use: Seer
  - choose: Virtual Kid
then:
  A: {hand: [Virtual Kid], bin: [Admin]}
---
name: Celestial Channeler grows with a tarot and drains what it deals
game: neuroscape
given:
  A: {ram: 3, play: [Celestial Channeler], hand: [The Empress]}
when:
  - play: The Empress
  - attack: [Celestial Channeler]
then:
  B: {health: {mainframe: 18}}
  A: {health: {mainframe: 22}}
---
name: Astral Projector grows with a tarot and gains Stealth
game: neuroscape
given:
  A: {ram: 5, play: [Astral Projector], hand: [The Empress]}
when:
  - play: The Empress
  - use: Astral Projector
then:
  Astral Projector: {attack: 3, defence: 3, keywords: [Stealth]}
---
name: Spirit Guide makes a Dreamwalker for each tarot
game: neuroscape
given:
  A: {ram: 3, play: [Spirit Guide], hand: [The Empress]}
when:
  - play: The Empress
then:
  Dreamwalker: {token: true, attack: 0, defence: 1, attack_type: mainframe, controller: A}
---
name: Reanimator raises a Mystic until the turn ends
game: neuroscape
given:
  A: {ram: 2, play: [Reanimator], bin: [Seer, Virtual Kid]}
when:
  - use: Reanimator
  - check: {Seer: {zone: play, cost: 0, counters: {spirit: 1}}}
  - until: reset
then:
  Seer: {zone: purge}
---
name: Astra, Cosmic Kitty draws a card as it enters
game: neuroscape
given:
  A: {ram: 2, hand: ["Astra, Cosmic Kitty"]}
when:
  - play: "Astra, Cosmic Kitty"
then:
  A: {hand: 1}
---
name: The Oracle plays the top card, and keeps one of three
game: neuroscape
given:
  A: {ram: 3, play: [The Oracle], deck: [Virtual Kid, Admin, Delete, Rogue Valkyrie]}
when:
  - {play: Admin, refused: true}
  - play: Virtual Kid
  - use: The Oracle
  - choose: Delete
then:
  A: {play: [The Oracle, Virtual Kid], hand: [Delete], bin: [Admin, Rogue Valkyrie]}
---
name: Seance Sisters grow with each other Mystic of yours
game: neuroscape
given:
  A: {play: [Seance Sisters, Psychic, Moonstone Datashard, Virtual Kid]}
  B: {play: [Seer]}
then:
  Seance Sisters: {attack: 3, defence: 3}
---
name: Trixie, Techno Queen draws for a tarot
game: neuroscape
given:
  A: {ram: 3, play: ["Trixie, Techno Queen"], hand: [The Empress]}
when:
  - play: The Empress
then:
  A: {hand: 2}
---
name: Trixie, Techno Queen makes one drug free
game: neuroscape
given:
  A: {ram: 1, play: ["Trixie, Techno Queen"], hand: [Mad Honey, Time]}
when:
  - use: "Trixie, Techno Queen"
  - play: Mad Honey
  - {play: Time, refused: true}
then:
  Mad Honey: {zone: bin}
---
name: Mind Delver borrows a character for a turn
game: neuroscape
given:
  A: {ram: 1, play: [Mind Delver]}
  B: {play: [{card: Rogue Valkyrie, running: true, spent: true}]}
when:
  - use: Mind Delver
  - check: {Rogue Valkyrie: {controller: A, spent: false}}
  - attack: [Rogue Valkyrie]
  - {until: deploy, turn: B}
then:
  B: {health: {bioframe: 17}}
  Rogue Valkyrie: {controller: B}
---
name: Luna, the Sacred Moon heals for each binned tarot, and allows reversing
game: neuroscape
given:
  A: {ram: 4, play: ["Luna, the Sacred Moon"], hand: [Strength], bin: [The Fool, Delete]}
when:
  - {play: Strength, reversed: true}
  - use: "Luna, the Sacred Moon"
then:
  A: {health: {mainframe: 22, bioframe: 22}}
  "Luna, the Sacred Moon": {attack: 1}
---
name: Luna, the Sacred Moon heals twice as much beside Lilith
game: neuroscape
given:
  A: {ram: 3, play: ["Luna, the Sacred Moon", "Lilith, the Dark Moon"], bin: [The Fool, Death]}
when:
  - use: "Luna, the Sacred Moon"
then:
  A: {health: {mainframe: 24, bioframe: 24}}
---
name: Lilith, the Dark Moon hurts for each binned tarot, and allows reversing
game: neuroscape
given:
  A: {ram: 4, play: ["Lilith, the Dark Moon"], hand: [Strength], bin: [The Fool, Delete]}
when:
  - {play: Strength, reversed: true}
  - {use: "Lilith, the Dark Moon", targets: [B]}
then:
  B: {health: {mainframe: 18}}
  "Lilith, the Dark Moon": {attack: 4}
---
name: Lilith, the Dark Moon hurts twice as much beside Luna
game: neuroscape
given:
  A: {ram: 3, play: ["Lilith, the Dark Moon", "Luna, the Sacred Moon"], bin: [The Fool, Death]}
when:
  - {use: "Lilith, the Dark Moon", targets: [B]}
then:
  B: {health: {mainframe: 16}}
