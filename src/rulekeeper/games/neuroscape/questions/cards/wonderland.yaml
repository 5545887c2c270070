name: Alice, Dreamwalker inverts a Wonderland character, and back
game: neuroscape
given:
  A: {ram: 2, play: ["Alice, Dreamwalker", White Knight]}
when:
  - {use: "Alice, Dreamwalker", ability: 1, targets: [White Knight]}
  - check: {White Knight: {attack_type: bioframe}}
  - {until: deploy, turn: A}
  - {use: "Alice, Dreamwalker", ability: 1, targets: [White Knight]}
then:
  White Knight: {attack_type: mainframe, counters: {}}
---
name: Alice, Dreamwalker gives checkmate to a lone character
game: neuroscape
given:
  A: {play: ["Alice, Dreamwalker", {token: Pawn}, {token: Bishop}, {token: Rook}]}
  B: {play: [Virtual Kid]}
when:
  - {use: "Alice, Dreamwalker", ability: Checkmate}
then:
  winner: A
---
name: Alice, Dreamwalker gives no checkmate to two
game: neuroscape
given:
  A: {play: ["Alice, Dreamwalker", {token: Pawn}, {token: Bishop}, {token: Rook}]}
  B: {play: [Virtual Kid, Admin]}
when:
  - {use: "Alice, Dreamwalker", ability: Checkmate}
then:
  winner: none
---
name: Queen of Hearts destroys two characters
game: neuroscape
given:
  A: {ram: 5, play: [Queen of Hearts]}
  B: {play: [Virtual Kid, Rogue Valkyrie]}
when:
  - {use: Queen of Hearts, targets: [Virtual Kid, Rogue Valkyrie]}
then:
  B: {bin: [Virtual Kid, Rogue Valkyrie]}
---
name: White Knight heals 2 of one kind
game: neuroscape
given:
  A: {play: [White Knight]}
when:
  - use: White Knight
  - choose: mainframe
then:
  A: {health: {mainframe: 22, bioframe: 20}}
---
name: Red Knight deals 2 of one kind
game: neuroscape
given:
  A: {play: [Red Knight]}
when:
  - {use: Red Knight, targets: [B]}
  - choose: mainframe
then:
  B: {health: {mainframe: 18, bioframe: 20}}
---
name: Mad Hatter invites a guest who leaves with him
game: neuroscape
given:
  A: {ram: 2, play: [Mad Hatter], deck: [Virtual Kid, Jabberwocky, Admin]}
when:
  - use: Mad Hatter
  - check: {Jabberwocky: {zone: play, cost: 0, counters: {tea party: 1}}, Virtual Kid: {zone: bin}}
  - effect: [{move: Mad Hatter, to: hand}]
then:
  Jabberwocky: {zone: bin}
---
name: Big Kat shrinks a character
game: neuroscape
given:
  A: {ram: 2, play: [Big Kat]}
  B: {play: [Virtual Kid]}
when:
  - {use: Big Kat, ability: 1, targets: [Virtual Kid]}
then:
  Virtual Kid: {counters: {"-1/-1": 1}}
---
name: Big Kat grows another Wonderland character
game: neuroscape
given:
  A: {ram: 1, play: [Big Kat, White Knight, Virtual Kid]}
when:
  - {use: Big Kat, ability: 2}
then:
  White Knight: {counters: {"+1/+1": 1}}
---
name: Wonderland takes a character on a low roll
game: neuroscape
given:
  dice: [3]
  A: {play: [Wonderland, Virtual Kid]}
when:
  - until: combat
  - choose: true
then:
  Virtual Kid: {zone: bin}
---
name: Wonderland rolls twice for Alice, and spares her side
game: neuroscape
given:
  dice: [1, 17]
  A: {play: [Wonderland, "Alice, Dreamwalker", Virtual Kid]}
when:
  - until: combat
  - choose: true
  - choose: Virtual Kid
then:
  Virtual Kid: {attack_type: mainframe}
  A: {bin: []}
---
name: Wonderland plays the top card for nothing on a high roll
game: neuroscape
given:
  dice: [18]
  A: {play: [Wonderland], deck: [Jabberwocky]}
when:
  - until: combat
  - choose: true
then:
  Jabberwocky: {zone: play, cost: 0, committed: 0}
---
name: Wonderland bins a top card that cannot be played
game: neuroscape
given:
  dice: [20]
  A: {play: [Wonderland], deck: [Overload Mk. I]}
when:
  - until: combat
  - choose: true
then:
  Overload Mk. I: {zone: bin}
---
name: Cheshire.rar hurts on their mainframe and heals on yours
game: neuroscape
given:
  A: {ram: 2, play: [White Knight], hand: [Cheshire.rar]}
when:
  - {play: Cheshire.rar, targets: [B]}
  - choose: bioframe
  - {until: deploy, turn: A}
  - choose: mainframe
then:
  B: {health: {bioframe: 19}}
  A: {health: {mainframe: 21}}
  Cheshire.rar: {host: A}
---
name: Cheshire.rar does nothing with too little synergy
game: neuroscape
given:
  A: {ram: 2, hand: [Cheshire.rar]}
when:
  - {play: Cheshire.rar, targets: [B]}
  - {until: deploy, turn: A}
then:
  B: {health: {mainframe: 20, bioframe: 20}}
  Cheshire.rar: {host: B}
---
name: Drink Me shrinks the opponent's characters for a turn
game: neuroscape
given:
  A: {ram: 3, play: [White Knight], hand: [Drink Me]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Drink Me
then:
  Rogue Valkyrie: {attack: 2, defence: 4, counters: {}}
  White Knight: {attack: 1}
---
name: Drink Me shrinks them for good with Alice
game: neuroscape
given:
  A: {ram: 3, play: ["Alice, Dreamwalker"], hand: [Drink Me]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Drink Me
then:
  Rogue Valkyrie: {attack: 2, counters: {"-1/-1": 1}}
---
name: Eat Me grows your characters for a turn
game: neuroscape
given:
  A: {ram: 3, play: [White Knight], hand: [Eat Me]}
  B: {play: [Rogue Valkyrie]}
when:
  - play: Eat Me
then:
  White Knight: {attack: 2, defence: 2, counters: {}}
  Rogue Valkyrie: {attack: 3}
---
name: Eat Me grows them for good with Alice
game: neuroscape
given:
  A: {ram: 3, play: ["Alice, Dreamwalker"], hand: [Eat Me]}
when:
  - play: Eat Me
then:
  "Alice, Dreamwalker": {attack: 2, counters: {"+1/+1": 1}}
---
name: Through the Looking Glass swaps an attack type
game: neuroscape
given:
  A: {ram: 3, play: [Rogue Valkyrie], hand: [Through the Looking Glass]}
when:
  - play: Through the Looking Glass
  - attack: [Rogue Valkyrie]
then:
  B: {health: {mainframe: 17, bioframe: 20}}
  Rogue Valkyrie: {counters: {invert: 1}}
