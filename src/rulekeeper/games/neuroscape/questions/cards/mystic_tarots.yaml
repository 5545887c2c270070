name: The Fool draws and then discards
game: neuroscape
given:
  A: {ram: 1, play: [Psychic], hand: [The Fool, Virtual Kid], deck: [Admin]}
when:
  - play: The Fool
  - choose: Virtual Kid
then:
  A: {hand: [Admin], bin: [The Fool, Virtual Kid]}
---
name: The Magician puts a program back on its cyberdeck
game: neuroscape
given:
  turn: B
  A: {ram: 1, play: [Psychic], hand: [The Magician]}
  B: {ram: 4, hand: [Delete]}
when:
  - play: Delete
  - {by: A, play: The Magician, respond: true}
  - check: {Delete: {zone: deck}}
  - effect: [{draw: 1}]
then:
  B: {hand: [Delete]}
  Psychic: {zone: play}
---
name: The High Priestess counters a character
game: neuroscape
given:
  turn: B
  A: {ram: 3, play: [Psychic], hand: [The High Priestess]}
  B: {ram: 1, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, play: The High Priestess, respond: true}
then:
  Virtual Kid: {zone: bin}
---
name: The High Priestess reversed counters a program
game: neuroscape
given:
  turn: B
  A: {ram: 3, play: ["Luna, the Sacred Moon"], hand: [The High Priestess]}
  B: {ram: 4, hand: [Delete]}
when:
  - play: Delete
  - {by: A, play: The High Priestess, reversed: true, respond: true}
then:
  "Luna, the Sacred Moon": {zone: play}
  Delete: {zone: bin}
---
name: The Empress draws and installs, and needs leave to be reversed
game: neuroscape
given:
  A: {ram: 3, play: [Psychic], hand: [The Empress]}
when:
  - {play: The Empress, reversed: true, refused: true}
  - play: The Empress
then:
  A: {hand: 1, ram: {refreshed: 0, running: 4}}
---
name: The Empress reversed installs two
game: neuroscape
given:
  A: {ram: 3, play: ["Luna, the Sacred Moon"], hand: [The Empress]}
when:
  - {play: The Empress, reversed: true}
then:
  A: {hand: 1, ram: {refreshed: 0, running: 5}}
---
name: The Emperor returns two characters
game: neuroscape
given:
  A: {ram: 3, play: [Psychic], hand: [The Emperor]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - {play: The Emperor, targets: [Virtual Kid, Rogue Valkyrie]}
then:
  B: {hand: [Virtual Kid, Rogue Valkyrie], ram: {refreshed: 0, running: 5}}
---
name: The Emperor reversed returns two programs
game: neuroscape
given:
  A: {ram: 3, play: ["Luna, the Sacred Moon"], hand: [The Emperor]}
  B: {play: [Firewall, Max Gainz]}
when:
  - {play: The Emperor, reversed: true, targets: [Firewall, Max Gainz]}
then:
  B: {hand: [Firewall, Max Gainz]}
---
name: The Hierophant is bought off with 1 RAM
game: neuroscape
given:
  turn: B
  A: {ram: 1, play: [Psychic], hand: [The Hierophant]}
  B: {ram: 2, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, play: The Hierophant, respond: true}
  - choose: true
then:
  Virtual Kid: {zone: play}
  B: {ram: {refreshed: 0, running: 1}}
---
name: The Hierophant reversed asks for 3
game: neuroscape
given:
  turn: B
  A: {ram: 1, play: ["Luna, the Sacred Moon"], hand: [The Hierophant]}
  B: {ram: 3, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, play: The Hierophant, reversed: true, respond: true}
then:
  Virtual Kid: {zone: bin}
  B: {ram: {refreshed: 2, running: 1}}
---
name: The Lovers bind two characters for good
game: neuroscape
given:
  A: {ram: 3, play: [Psychic], hand: [The Lovers]}
  B: {play: [Rogue Valkyrie]}
when:
  - {play: The Lovers, targets: [Psychic, Rogue Valkyrie]}
  - {until: deploy, turn: B}
  - check: {Rogue Valkyrie: {attack: 5}, Psychic: {counters: {"+1/+1": 2}}}
  - effect: [{destroy: Psychic}]
then:
  Rogue Valkyrie: {zone: bin}
---
name: The Chariot redirects a program
game: neuroscape
given:
  turn: B
  A: {ram: 2, play: [Psychic], hand: [The Chariot]}
  B: {ram: 4, play: [Virtual Kid], hand: [Delete]}
when:
  - {play: Delete, targets: [Psychic]}
  - {by: A, play: The Chariot, respond: true}
then:
  Virtual Kid: {zone: bin}
  Psychic: {zone: play}
---
name: The Chariot reversed redirects an ability
game: neuroscape
given:
  turn: B
  A: {ram: 2, play: ["Luna, the Sacred Moon"], hand: [The Chariot]}
  B: {ram: 2, play: [Omnis Deathbringer]}
when:
  - {use: Omnis Deathbringer, targets: [A]}
  - {by: A, play: The Chariot, reversed: true, respond: true}
then:
  A: {health: {bioframe: 20}}
  B: {health: {bioframe: 16}}
---
name: Strength gives +2/+2, or reversed takes it
game: neuroscape
given:
  A: {ram: 2, play: ["Luna, the Sacred Moon"], hand: [{card: Strength, as: upright}, {card: Strength, as: turned}]}
  B: {play: [Virtual Kid]}
when:
  - {play: upright, targets: ["Luna, the Sacred Moon"]}
  - {play: turned, reversed: true, targets: [Virtual Kid]}
then:
  "Luna, the Sacred Moon": {attack: 5, defence: 8}
  Virtual Kid: {zone: bin}
---
name: The Hermit returns a character to the hand, or reversed to the cyberdeck
game: neuroscape
given:
  A: {ram: 4, play: ["Luna, the Sacred Moon"], hand: [{card: The Hermit, as: upright}, {card: The Hermit, as: turned}]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - {play: upright, targets: [Virtual Kid]}
  - {play: turned, reversed: true, targets: [Rogue Valkyrie]}
  - check: {B: {hand: [Virtual Kid]}}
  - {by: B, effect: [{draw: 1}]}
then:
  B: {hand: [Virtual Kid, Rogue Valkyrie]}
---
name: Wheel of Fortune installs on a right guess only
game: neuroscape
given:
  A:
    ram: 4
    play: [Psychic]
    hand: [{card: Wheel of Fortune, as: wrong}, {card: Wheel of Fortune, as: right}]
    deck: [Rogue Valkyrie]
when:
  - play: wrong
  - choose: 3
  - play: right
  - choose: 4
then:
  A: {ram: {refreshed: 0, running: 5}, deck: [Rogue Valkyrie]}
---
name: Wheel of Fortune reversed draws two
game: neuroscape
given:
  A: {ram: 2, play: ["Luna, the Sacred Moon"], hand: [Wheel of Fortune], deck: [Rogue Valkyrie, Virtual Kid, Admin]}
when:
  - {play: Wheel of Fortune, reversed: true}
  - choose: 4
then:
  A: {hand: [Rogue Valkyrie, Virtual Kid], ram: {refreshed: 0, running: 2}}
---
name: Justice sends half of each hit back
game: neuroscape
given:
  turn: B
  A: {ram: 4, play: [Psychic], hand: [Justice]}
  B: {play: [Jabberwocky, Rogue Valkyrie]}
when:
  - attack: [Jabberwocky, Rogue Valkyrie]
  - {by: A, play: Justice, targets: [A], respond: true}
then:
  A: {health: {mainframe: 15, bioframe: 18}}
  B: {health: {mainframe: 15, bioframe: 20}}
---
name: The Hanged Man counters a card at the price of a Mystic
game: neuroscape
given:
  turn: B
  A: {ram: 3, play: [Psychic], hand: [The Hanged Man]}
  B: {ram: 1, hand: [Virtual Kid]}
when:
  - play: Virtual Kid
  - {by: A, play: The Hanged Man, respond: true}
then:
  Virtual Kid: {zone: bin}
  Psychic: {zone: bin}
---
name: Death leaves a Revenant behind
game: neuroscape
given:
  A: {ram: 4, play: [Psychic], hand: [Death]}
  B: {play: [Rogue Valkyrie]}
when:
  - {play: Death, targets: [Rogue Valkyrie]}
then:
  B: {play: [{card: Revenant, attack: 2, defence: 2, attack_type: mainframe}], bin: [Rogue Valkyrie]}
---
name: Temperance saves a character, or reversed a program
game: neuroscape
given:
  A:
    ram: 2
    play: ["Luna, the Sacred Moon", Firewall]
    hand: [{card: Temperance, as: upright}, {card: Temperance, as: turned}]
when:
  - play: upright
  - {play: turned, reversed: true}
  - {by: B, effect: [{destroy: ["Luna, the Sacred Moon", Firewall]}, {damage: "Luna, the Sacred Moon", amount: 9}]}
  - {until: deploy, turn: B}
then:
  "Luna, the Sacred Moon": {zone: play, damage: 0}
  Firewall: {zone: play}
---
name: The Devil forces a maddened attack
game: neuroscape
given:
  turn: B
  dice: [9]
  A: {ram: 3, play: [Psychic], hand: [The Devil]}
  B: {play: [Rogue Valkyrie]}
when:
  - until: combat
  - {by: A, play: The Devil, targets: [Rogue Valkyrie]}
  - {attack: [], refused: true}
  - until: reset
then:
  B: {health: {bioframe: 17}}
  A: {health: {bioframe: 20}}
---
name: The Devil reversed gives 15 Psychosis
game: neuroscape
given:
  A: {ram: 3, play: ["Luna, the Sacred Moon"], hand: [The Devil]}
  B: {play: [Rogue Valkyrie]}
when:
  - {play: The Devil, reversed: true, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {keywords: [Psychosis 15]}
---
name: The Tower lets the opponent split four cards
game: neuroscape
given:
  A: {ram: 3, play: [Psychic], hand: [The Tower], deck: [Virtual Kid, Admin, Delete, Rogue Valkyrie, Unpaid Intern]}
when:
  - play: The Tower
  - {by: B, choose: [Delete]}
  - choose: 2
then:
  A: {hand: [Virtual Kid, Admin, Rogue Valkyrie], bin: [Delete, The Tower], deck: [Unpaid Intern]}
---
name: The Star keeps one of three cards
game: neuroscape
given:
  A: {ram: 2, play: [Psychic], hand: [The Star], deck: [Virtual Kid, Admin, Delete, Rogue Valkyrie]}
when:
  - play: The Star
  - choose: Delete
then:
  A: {hand: [Delete], deck: [Rogue Valkyrie]}
---
name: The Moon runs a character for each tarot of the turn
game: neuroscape
given:
  A: {ram: 6, play: [Psychic], hand: [The Empress, Admin, The Moon]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - play: The Empress
  - play: Admin
  - {play: The Moon, targets: [Virtual Kid, Rogue Valkyrie]}
then:
  Virtual Kid: {running: true}
  Rogue Valkyrie: {running: true}
  Admin: {running: false}
---
name: The Moon reversed counts every card
game: neuroscape
given:
  A: {ram: 3, play: ["Luna, the Sacred Moon"], hand: [Admin, The Moon]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - play: Admin
  - {play: The Moon, reversed: true, targets: [Virtual Kid, Rogue Valkyrie]}
then:
  Virtual Kid: {running: true}
  Rogue Valkyrie: {running: true}
---
name: The Sun fetches a tarot, or reversed any program
game: neuroscape
given:
  A:
    ram: 4
    play: ["Luna, the Sacred Moon"]
    hand: [{card: The Sun, as: upright}, {card: The Sun, as: turned}]
    deck: [Virtual Kid, The Fool, Delete]
when:
  - play: upright
  - choose: The Fool
  - {play: turned, reversed: true}
  - choose: Delete
then:
  A: {hand: [The Fool, Delete]}
---
name: Judgement avenges a character
game: neuroscape
given:
  A: {ram: 4, play: [Psychic], hand: [Judgement]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Judgement
  - {by: B, effect: [{destroy: Psychic}]}
then:
  Rogue Valkyrie: {zone: bin}
---
name: Judgement reversed takes a program in revenge
game: neuroscape
given:
  A: {ram: 4, play: ["Luna, the Sacred Moon"], hand: [Judgement]}
  B: {play: [Rogue Valkyrie, Firewall]}
when:
  - {play: Judgement, reversed: true}
  - {by: B, effect: [{destroy: "Luna, the Sacred Moon"}]}
then:
  B: {play: [Rogue Valkyrie]}
---
name: The World fetches an environment
game: neuroscape
given:
  A: {ram: 3, play: [Psychic], hand: [The World], deck: [Virtual Kid, Zen Garden]}
when:
  - play: The World
  - choose: Zen Garden
then:
  A: {hand: [Zen Garden]}
