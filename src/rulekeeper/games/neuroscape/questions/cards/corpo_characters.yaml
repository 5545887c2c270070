name: Executive installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Executive]}
when:
  - use: Executive
then:
  A: {ram: {refreshed: 0, running: 3}}
  Executive: {running: true}
---
name: Trustfund Baby installs a RAM as it enters
game: neuroscape
given:
  A: {ram: 2, hand: [Trustfund Baby]}
when:
  - play: Trustfund Baby
then:
  A: {ram: {refreshed: 0, running: 1}}
  Trustfund Baby: {committed: 2}
---
name: Seeker Drones blow themselves up
game: neuroscape
given:
  A: {play: [Seeker Drones]}
when:
  - {use: Seeker Drones, targets: [B]}
then:
  B: {health: {bioframe: 18}}
  Seeker Drones: {zone: bin}
---
name: Seeker Drones deal nothing if Armor saves them
game: neuroscape
given:
  A: {play: [{card: Seeker Drones, counters: {armor: 1}}]}
when:
  - {use: Seeker Drones, targets: [B]}
then:
  B: {health: {bioframe: 20}}
  Seeker Drones: {zone: play, counters: {}}
---
name: Arms Dealer finds gear among three cards
game: neuroscape
given:
  A: {ram: 1, play: [Arms Dealer], deck: [Virtual Kid, Admin, Railgun]}
when:
  - use: Arms Dealer
  - choose: Railgun
then:
  A: {hand: [Railgun], bin: [Virtual Kid, Admin]}
---
name: ACPD Drones run a character
game: neuroscape
given:
  A: {ram: 1, play: [ACPD Drones]}
  B: {play: [Virtual Kid]}
when:
  - {use: ACPD Drones, targets: [Virtual Kid]}
then:
  Virtual Kid: {running: true, spent: false}
---
name: Riot Police call in another Riot Police
game: neuroscape
given:
  A: {ram: 3, play: [{card: Riot Police, as: first}], deck: [Virtual Kid, {card: Riot Police, as: backup}]}
when:
  - use: first
  - choose: backup
then:
  backup: {zone: hand}
---
name: Boardroom Shark finishes off a damaged character
game: neuroscape
given:
  A: {ram: 2, play: [Boardroom Shark]}
  B: {play: [Rogue Valkyrie, Virtual Kid]}
when:
  - effect: [{damage: Rogue Valkyrie, amount: 1}]
  - {use: Boardroom Shark, targets: [Virtual Kid], refused: true}
  - {use: Boardroom Shark, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {zone: bin}
---
name: Yes Man counters a program that targets an action
game: neuroscape
given:
  A: {ram: 3, play: [Yes Man], hand: [Virtual Kid]}
  B: {ram: 3, play: [Psychic], hand: [The High Priestess]}
when:
  - play: Virtual Kid
  - {by: B, play: The High Priestess, respond: true}
  - {use: Yes Man, respond: true}
then:
  Virtual Kid: {zone: play}
  The High Priestess: {zone: bin}
  Yes Man: {counters: {"-1/-1": 1}}
---
name: Venture Capitalist doubles her interest and cashes it in
game: neuroscape
given:
  A: {ram: 4, hand: [Venture Capitalist]}
when:
  - play: Venture Capitalist
  - check: {Venture Capitalist: {counters: {interest: 1}}}
  - {until: deploy, turn: A}
  - use: Venture Capitalist
then:
  A: {ram: {refreshed: 0, running: 2}}
  Venture Capitalist: {counters: {}}
---
name: Gokudo Silencer cuts a tether
game: neuroscape
given:
  A: {play: [Gokudo Silencer]}
  B: {play: [{card: Virtual Kid, gear: [Chain Amplifier]}, {card: Admin, gear: [Chain Amplifier]}]}
when:
  - {use: Gokudo Silencer, ability: 1}
then:
  B: {bin: [Chain Amplifier]}
  Virtual Kid: {attack: 1}
---
name: Gokudo Silencer makes a character bleed
game: neuroscape
given:
  A: {ram: 1, play: [Gokudo Silencer]}
  B: {play: [Rogue Valkyrie]}
when:
  - {use: Gokudo Silencer, ability: 2, targets: [Rogue Valkyrie]}
  - {until: combat, turn: B}
then:
  Rogue Valkyrie: {counters: {bleed: 1, "-1/-1": 1}, defence: 4}
---
name: Debt Collector bills an opponent who uses their last refreshed RAM
game: neuroscape
given:
  turn: B
  A: {play: [Debt Collector]}
  B: {ram: 2, hand: [Virtual Kid, Admin]}
when:
  - play: Virtual Kid
  - check: {B: {health: {bioframe: 20}}}
  - play: Admin
then:
  B: {health: {bioframe: 18}}
---
name: Ed, Card Counter grows with each of your rolls
game: neuroscape
given:
  dice: [1]
  A: {play: ["Ed, Card Counter", Generational Wealth]}
when:
  - until: combat
then:
  "Ed, Card Counter": {counters: {"+1/+1": 1}, attack: 3}
---
name: Neosec Firestorm burns up to three characters
game: neuroscape
given:
  A: {ram: 2, play: [Neosec Firestorm]}
  B: {play: [Virtual Kid, Rogue Valkyrie, Riot Police]}
when:
  - {use: Neosec Firestorm, ability: 1, targets: [Virtual Kid, Rogue Valkyrie]}
then:
  Virtual Kid: {damage: 1}
  Rogue Valkyrie: {damage: 1}
  Riot Police: {damage: 0}
---
name: Neosec Firestorm fires on a player
game: neuroscape
given:
  A: {ram: 1, play: [Neosec Firestorm]}
when:
  - {use: Neosec Firestorm, ability: 2, targets: [B]}
then:
  B: {health: {bioframe: 17}}
---
name: Omnis Deathbringer fires on a player
game: neuroscape
given:
  A: {ram: 2, play: [Omnis Deathbringer]}
when:
  - {use: Omnis Deathbringer, targets: [B]}
then:
  B: {health: {bioframe: 16}}
  Omnis Deathbringer: {running: true}
---
name: Maximillion Gold installs two running RAM
game: neuroscape
given:
  A: {play: [Maximillion Gold]}
when:
  - {use: Maximillion Gold, ability: 1}
then:
  A: {ram: {refreshed: 0, running: 2}}
---
name: Maximillion Gold turns banked RAM into damage
game: neuroscape
given:
  A: {ram: 4, play: [Maximillion Gold]}
when:
  - {use: Maximillion Gold, ability: 2, x: 5, targets: [B], refused: true}
  - {use: Maximillion Gold, ability: 2, x: 3, targets: [B]}
then:
  B: {health: {bioframe: 17}}
  A: {ram: {refreshed: 1, running: 0}, bin: 3}
---
name: Terry, the Accountant ignores Psychosis and swipes gear
game: neuroscape
given:
  A: {play: ["Terry, the Accountant", {card: Rogue Valkyrie, gear: [Knux]}]}
when:
  - {use: "Terry, the Accountant", targets: [Knux]}
  - {until: deploy, turn: A}
  - attack: ["Terry, the Accountant"]
then:
  "Terry, the Accountant": {gear: [Knux]}
  Rogue Valkyrie: {attack: 3}
  B: {health: {bioframe: 16}}
