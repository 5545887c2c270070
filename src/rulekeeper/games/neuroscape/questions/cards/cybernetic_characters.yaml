name: Scrapper installs a running RAM
game: neuroscape
given:
  A: {ram: 2, play: [Scrapper]}
when:
  - use: Scrapper
then:
  A: {ram: {refreshed: 0, running: 3}}
  Scrapper: {running: true}
---
name: Dumpster Diver brings back binned gear
game: neuroscape
given:
  A: {ram: 1, play: [Dumpster Diver], bin: [Railgun, Delete]}
when:
  - use: Dumpster Diver
then:
  A: {hand: [Railgun], bin: [Delete]}
---
name: Lug Nut keeps a small character from blocking
game: neuroscape
given:
  A: {play: [Lug Nut, Admin]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - {use: Lug Nut, targets: [Rogue Valkyrie], refused: true}
  - {use: Lug Nut, targets: [Virtual Kid]}
  - attack: [Admin]
  - {by: B, block: {Virtual Kid: Admin}, refused: true}
then:
  B: {health: {mainframe: 19}}
---
name: Blackout Boys grows with your other Blackout Boys
game: neuroscape
given:
  A: {play: [{card: Blackout Boys, as: first}, Blackout Boys, Blackout Boys]}
  B: {play: [{card: Blackout Boys, as: theirs}]}
then:
  first: {attack: 3, defence: 2}
  theirs: {attack: 1}
---
name: Cryoblade Assassin has Stealth for a turn
game: neuroscape
given:
  A: {ram: 2, play: [Cryoblade Assassin]}
when:
  - use: Cryoblade Assassin
  - check: {Cryoblade Assassin: {keywords: [Stealth]}}
  - {until: deploy, turn: B}
then:
  Cryoblade Assassin: {keywords: []}
---
name: The Plug fetches a drug
game: neuroscape
given:
  A: {ram: 1, play: [The Plug], deck: [Virtual Kid, Redline]}
when:
  - use: The Plug
  - choose: Redline
then:
  A: {hand: [Redline], deck: [Virtual Kid]}
---
name: Iron Maiden passes her hit on to another character
game: neuroscape
given:
  A: {ram: 2, play: [Iron Maiden]}
  B: {play: [Riot Police, Rogue Valkyrie]}
when:
  - use: Iron Maiden
  - attack: [Iron Maiden]
  - {by: B, block: {Riot Police: Iron Maiden}}
  - choose: Rogue Valkyrie
  - choose: true
then:
  Riot Police: {damage: 4}
  Rogue Valkyrie: {damage: 4}
  Iron Maiden: {attack: 4, damage: 1}
---
name: Rogue Valkyrie deals 2 to a character
game: neuroscape
given:
  A: {ram: 1, play: [Rogue Valkyrie]}
  B: {play: [Riot Police]}
when:
  - {use: Rogue Valkyrie, targets: [Riot Police]}
then:
  Riot Police: {damage: 2}
  Rogue Valkyrie: {running: true}
---
name: Boonyen, Wardriver overruns a small blocker
game: neuroscape
given:
  A: {play: ["Boonyen, Wardriver"]}
  B: {play: [Virtual Kid]}
when:
  - attack: ["Boonyen, Wardriver"]
  - {by: B, block: {Virtual Kid: "Boonyen, Wardriver"}}
then:
  Virtual Kid: {zone: bin}
  B: {health: {bioframe: 15}}
---
name: Back Alley Bruisers duels a character
game: neuroscape
given:
  A: {ram: 1, play: [Back Alley Bruisers]}
  B: {play: [Rogue Valkyrie]}
when:
  - {use: Back Alley Bruisers, targets: [Rogue Valkyrie]}
then:
  Rogue Valkyrie: {zone: bin}
  Back Alley Bruisers: {damage: 3}
---
name: Faceless Oni hurts the controller of a character that it kills
game: neuroscape
given:
  A: {ram: 2, play: [Faceless Oni]}
  B: {play: [Virtual Kid]}
when:
  - {use: Faceless Oni, targets: [Virtual Kid]}
then:
  Virtual Kid: {zone: bin}
  B: {health: {bioframe: 17}}
  Faceless Oni: {damage: 1}
---
name: Faceless Oni adds nothing if its foe survives
game: neuroscape
given:
  A: {ram: 2, play: [Faceless Oni]}
  B: {play: [Riot Police]}
when:
  - {use: Faceless Oni, targets: [Riot Police]}
then:
  Riot Police: {damage: 4}
  B: {health: {bioframe: 20}}
---
name: Lasersaw Berserker rampages and is destroyed at turn end
game: neuroscape
given:
  A: {ram: 2, play: [Lasersaw Berserker, Virtual Kid]}
when:
  - use: Lasersaw Berserker
  - check: {Lasersaw Berserker: {attack: 9, keywords: [Overrun]}}
  - until: reset
then:
  Lasersaw Berserker: {zone: bin}
---
name: Metal Head takes the gear of a character that survives the duel
game: neuroscape
given:
  A: {ram: 3, play: [Metal Head]}
  B: {play: [{card: Riot Police, counters: {"+1/+1": 2}, gear: [Spectre 9mm]}]}
when:
  - {use: Metal Head, targets: [Riot Police, Spectre 9mm]}
  - choose: true
then:
  Riot Police: {damage: 6, gear: []}
  Metal Head: {damage: 5, attack: 8, gear: [Spectre 9mm]}
  Spectre 9mm: {controller: A, owner: B}
---
name: Metal Head finds no gear left on a character that the duel destroys
game: neuroscape
given:
  A: {ram: 3, play: [Metal Head]}
  B: {play: [{card: Virtual Kid, gear: [Spectre 9mm]}]}
when:
  - {use: Metal Head, targets: [Virtual Kid, Spectre 9mm]}
then:
  B: {bin: [Virtual Kid, Spectre 9mm]}
  Metal Head: {gear: []}
  cites: ["§14.3", "§12.5"]
---
name: Arc, Circuit Breaker shocks the opponent's characters
game: neuroscape
given:
  A: {play: ["Arc, Circuit Breaker", Admin]}
  B: {play: [Virtual Kid]}
when:
  - {use: "Arc, Circuit Breaker", ability: 1}
then:
  Virtual Kid: {damage: 1}
  Admin: {zone: play}
---
name: Arc, Circuit Breaker rewards each piece of cyberware
game: neuroscape
given:
  A: {ram: 2, play: ["Arc, Circuit Breaker", {card: Rogue Valkyrie, gear: [Riot Blade, A-Z Glass, Spectre 9mm]}, Admin]}
when:
  - {use: "Arc, Circuit Breaker", ability: 2}
then:
  Rogue Valkyrie: {attack: 9, keywords: [Overrun]}
  "Arc, Circuit Breaker": {attack: 6, keywords: [Overrun]}
  Admin: {keywords: []}
---
name: Exterminator spares every Exterminator
game: neuroscape
given:
  A: {ram: 2, play: [{card: Exterminator, as: mine}, Virtual Kid]}
  B: {play: [{card: Exterminator, as: theirs}, Admin]}
when:
  - use: mine
then:
  mine: {damage: 0}
  theirs: {damage: 0}
  Virtual Kid: {damage: 1}
  Admin: {zone: bin}
