name: "Lesser Shrine: 2 Honor, but only up to 9"
game: l5r
given:
  A: {honor: 9, play: [Lesser Shrine, {card: Lesser Shrine, as: second}]}
when:
  - {use: Lesser Shrine}
  - {use: second, refused: true}
then:
  A: {honor: 11}
---
name: "Limbs of Fudo: a Personality and each of his Followers gain 1 Force"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
given:
  A: {play: [Limbs of Fudo, {card: Bushi, attached: [Spearmen, Sword]}]}
when:
  - {use: Limbs of Fudo}
then:
  Bushi: {force: 5}
  Spearmen: {force: 3}
  Sword: {force: 1}
---
name: "Magistrate Station: it bows to rehonor"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Magistrate Station, {card: Bushi, dishonorable: true}]}
when:
  - {use: Magistrate Station}
then:
  Bushi: {dishonorable: false}
  Magistrate Station: {bowed: true}
---
name: "Magistrate Station: a Magistrate bows in its place"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
given:
  A: {play: [Magistrate Station, Judge, {card: Bushi, dishonorable: true}]}
when:
  - {use: Magistrate Station, targets: [Bushi], performer: Judge}
then:
  Bushi: {dishonorable: false}
  Magistrate Station: {bowed: false}
  Judge: {bowed: true}
---
name: "Seat of Power: a clansman is targeted in place of the Daimyo"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
  Matsu: {type: personality, clan: Lion}
given:
  turn: B
  A: {play: [Seat of Power, Lord, Matsu, Peasant]}
  B: {stronghold: {gold: 9}, hand: [Hired Killer]}
when:
  - {play: Hired Killer, targets: [Lord]}
  - {by: A, use: Seat of Power, respond: true}
then:
  Matsu: {dead: true}
  Lord: {zone: play}
---
name: "Seat of Power: nobody of another clan can stand in"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
given:
  turn: B
  A: {play: [Seat of Power, Lord, Peasant]}
  B: {stronghold: {gold: 9}, hand: [Hired Killer]}
when:
  - {play: Hired Killer, targets: [Lord]}
  - {by: A, use: Seat of Power, respond: true, refused: true}
then:
  Lord: {dead: true}
---
name: "Shrine of the Sun: an opponent's Event stops working and goes back into the deck"
game: l5r
given:
  turn: B
  phase: events
  A: {play: [Shrine of the Sun], discard: [Enlistment]}
  B: {provinces: [In Time of War]}
when:
  - {until: action, turn: A}
  - {by: A, use: Shrine of the Sun, targets: [Enlistment], refused: true}
  - {by: A, use: Shrine of the Sun, targets: [In Time of War]}
  - {by: A, effect: [{gain_honor: 9}]}
then:
  A: {honor: 9}
  In Time of War: {zone: dynasty}
  Shrine of the Sun: {zone: discard}
---
name: "Shrine to Bishamon: a Personality at home bows to strengthen one in battle"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {play: [Shrine to Bishamon, Bushi, Peasant]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Rival]}}
  - {use: Shrine to Bishamon, performer: Peasant, targets: [Bushi]}
then:
  Bushi: {force: 6}
  Peasant: {bowed: true}
  Rival: {dead: true}
---
name: "Shrine to Fukurokujin: a Focus Value below his Chi is drawn"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Ruse: {type: strategy, focus: 1}
given:
  A: {play: [Shrine to Fukurokujin, Bushi], fate: [Ruse]}
when:
  - {use: Shrine to Fukurokujin}
then:
  Ruse: {zone: hand}
---
name: "Shrine to Fukurokujin: one that equals his printed Chi is discarded"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Shrine to Fukurokujin, {card: Bushi, modify: {chi: 2}}], fate: [Plan]}
when:
  - {use: Shrine to Fukurokujin}
then:
  Plan: {zone: discard}
---
name: "Shrine to Osano-Wo: an opponent short of three cards loses a cheaper Personality"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  turn: B
  A: {play: [Shrine to Osano-Wo, Bushi]}
  B: {play: [Peasant, Rival], hand: 2}
when:
  - {effect: [{destroy: Bushi}]}
  - {by: A, use: Shrine to Osano-Wo, respond: true}
then:
  Peasant: {dead: true}
  Rival: {zone: play}
  B: {hand: 2}
  Shrine to Osano-Wo: {zone: discard}
---
name: "Shrine to Osano-Wo: three cards save him"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  turn: B
  A: {play: [Shrine to Osano-Wo, Bushi]}
  B: {play: [Peasant], hand: 3}
when:
  - {effect: [{destroy: Bushi}]}
  - {by: A, use: Shrine to Osano-Wo, respond: true}
  - {by: B, choose: true}
then:
  Peasant: {zone: play}
  B: {hand: 0}
---
name: "Temple of Redemption: a Monk's seppuku cuts a loss to 1, even where only Samurai may order it"
game: l5r
rules: {honor: official}
cards:
  Hermit: {type: personality, chi: 2, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Temple of Redemption, Hermit]}
when:
  - {by: B, effect: [{lose_honor: 5, player: A}], targets: [Hermit]}
  - {choose: Hermit}
then:
  Hermit: {dead: true}
  A: {honor: -1}
---
name: "Temple of the Seekers: a player with a Ring finds another"
game: l5r
cards:
  Plan: {type: strategy, focus: 3}
given:
  A: {play: [Temple of the Seekers], hand: [Ring of Air], fate: [Plan, Ring of Fire]}
when:
  - {use: Temple of the Seekers, refused: true}
  - {effect: [{move: Ring of Air, to: play}]}
  - {use: Temple of the Seekers}
  - {choose: Ring of Fire}
then:
  A: {hand: [Ring of Fire]}
  Temple of the Seekers: {zone: discard}
---
name: "Temple to Shinsei: it bows with a Monk for 2 Honor"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Hermit: {type: personality, chi: 2, personal_honor: 1, keywords: [Monk]}
given:
  A: {play: [Temple to Shinsei, Hermit, Bushi]}
when:
  - {use: Temple to Shinsei, performer: Bushi, refused: true}
  - {use: Temple to Shinsei, performer: Hermit}
then:
  A: {honor: 2}
  Hermit: {bowed: true}
  Temple to Shinsei: {bowed: true}
---
name: "Temples of Gisei Toshi: only a card of the named type is taken"
game: l5r
cards:
  Spearmen: {type: follower, force: 2, gold_cost: 2}
  Sword: {type: item, force: 1, chi: 0, gold_cost: 3}
  Plan: {type: strategy, focus: 3}
  Ruse: {type: strategy, focus: 1}
given:
  A: {play: [Temples of Gisei Toshi], fate: [Plan, Spearmen, Ruse, Sword]}
when:
  - {use: Temples of Gisei Toshi}
  - {choose: Item}
  - {choose: Spearmen, refused: true}
  - {choose: Sword}
then:
  A: {hand: [Sword], fate: 3}
---
name: "Traveling Peddler: a card for 3 Gold, which he cannot help to pay"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {stronghold: {gold: 1}, play: [Traveling Peddler, {card: Field, bowed: true}]}
when:
  - {use: Traveling Peddler, refused: true}
  - {effect: [{straighten: Field}]}
  - {use: Traveling Peddler}
then:
  A: {hand: 1}
  Traveling Peddler: {bowed: true}
---
name: "Venerable Master: he becomes a Samurai of your clan"
game: l5r
given:
  A: {stronghold: {clan: Crane}, play: [Venerable Master]}
when:
  - {use: Venerable Master}
then:
  A: {play: [{force: 3, chi: 3, personal_honor: 3, keywords: [Samurai, Crane Clan]}]}
  A.stronghold: {bowed: true}
---
name: "Yobanjin Fortress: the Yobanjin stays for two more actions"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Yobanjin Fortress, Bushi, Ring of Air, Ring of Earth]}
when:
  - {attack: {1: [Bushi]}}
  - {use: Yobanjin Fortress}
  - {use: Ring of Air, targets: [Bushi]}
  - {check: {A: {play: 5}}}
  - {use: Ring of Earth, targets: [1]}
  - {choose: 1}
  - {check: {A: {play: 4}}}
then:
  Bushi: {zone: play}
---
name: "Yobanjin Fortress: he fights, and leaves when the battle ends"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {play: [Yobanjin Fortress, Bushi]}
  B: {play: [{card: Bushi, as: foe}]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [foe]}}
  - {use: Yobanjin Fortress}
then:
  foe: {dead: true}
  A: {play: [Yobanjin Fortress, Bushi]}
