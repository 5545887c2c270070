name: "Akodo's Grave: it is destroyed to destroy a Terrain"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
given:
  A: {play: [Akodo's Grave, Bushi]}
  B: {play: [Peasant], hand: [Three-Stone River]}
when:
  - {attack: {1: [Bushi]}}
  - {by: B, defend: {1: [Peasant]}}
  - {by: B, play: Three-Stone River}
  - {use: Akodo's Grave}
then:
  Akodo's Grave: {zone: discard}
  Bushi: {zone: play, force: 3}
---
name: "Belly of Fudo: it straightens a Fudo card, unless that has made Gold"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Spearmen: {type: follower, force: 2, gold_cost: 2}
given:
  A: {play: [{card: Belly of Fudo, bowed: true}, Limbs of Fudo, Bushi], hand: [Spearmen], stronghold: {gold: 0}}
when:
  - {play: Spearmen}
  - {use: Belly of Fudo, targets: [Limbs of Fudo], refused: true}
  - {use: Belly of Fudo, targets: [Belly of Fudo]}
then:
  Belly of Fudo: {bowed: false}
  Limbs of Fudo: {bowed: true}
---
name: "Belly of Fudo: 3 Gold beside another Fudo card"
game: l5r
cards:
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Belly of Fudo, {card: Limbs of Fudo, bowed: true}], provinces: [Mill]}
when:
  - {recruit: Mill}
then:
  Mill: {zone: play}
---
name: "Castle Barracks: a Crab defender gets a discarded Follower for nothing"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Guards: {type: follower, force: 3, gold_cost: 5}
given:
  turn: B
  A: {stronghold: {clan: Crab, gold: 0}, play: [Castle Barracks, Bushi], discard: [Guards]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Rival]}}
  - {by: A, defend: {1: [Bushi]}}
  - {by: A, use: Castle Barracks}
then:
  Bushi: {attached: [Guards]}
  Castle Barracks: {bowed: false}
  Rival: {dead: true}
---
name: "Castle Barracks: a Crab attacker pays, and it makes 3 Gold for the Follower"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Guards: {type: follower, force: 3, gold_cost: 5}
given:
  A: {stronghold: {clan: Crab, gold: 2}, play: [Castle Barracks, Bushi], discard: [Guards]}
when:
  - {attack: {1: [Bushi]}}
  - {use: Castle Barracks}
then:
  Bushi: {attached: [Guards]}
  Castle Barracks: {bowed: true}
---
name: "Castle Barracks: another clan cannot use it with provinces to spare"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Guards: {type: follower, force: 3, gold_cost: 5}
given:
  turn: B
  A: {play: [Castle Barracks, Bushi], discard: [Guards]}
  B: {play: [Rival]}
when:
  - {attack: {1: [Rival]}}
  - {by: A, defend: {1: [Bushi]}}
  - {by: A, use: Castle Barracks, refused: true}
then:
  Guards: {zone: discard}
---
name: "Castle Gate: a bowed Personality rises to defend the last province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
given:
  turn: B
  A: {provinces: 1, play: [Castle Gate, {card: Rival, bowed: true}]}
  B: {play: [Bushi]}
when:
  - {attack: {1: [Bushi]}}
  - {by: A, use: Castle Gate}
then:
  Bushi: {dead: true}
  Castle Gate: {bowed: true}
---
name: "Castle Gate: 3 Gold for a Unique Samurai only"
game: l5r
cards:
  Lord: {type: personality, force: 4, personal_honor: 3, gold_cost: 7, clan: Lion, keywords: [Samurai, Unique, Daimyo]}
  Veteran: {type: personality, gold_cost: 7, keywords: [Samurai]}
given:
  A: {play: [Castle Gate], provinces: [Veteran, Lord]}
when:
  - {recruit: Veteran, refused: true}
  - {recruit: Lord}
then:
  Lord: {zone: play}
---
name: "Chugo Seido: a Samurai takes another's place as the target"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
given:
  turn: B
  A: {play: [Chugo Seido, Peasant, Rider]}
  B: {hand: [Excessive Indulgence]}
when:
  - {play: Excessive Indulgence, targets: [Peasant]}
  - {by: A, use: Chugo Seido, respond: true}
then:
  Rider: {bowed: true}
  Peasant: {bowed: false}
  Chugo Seido: {zone: discard}
---
name: "Corrupt Officials: a Holding's abilities are shut off, but not its Gold"
game: l5r
cards:
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  turn: B
  A: {play: [Corrupt Officials]}
  B: {stronghold: {gold: 0}, play: [Lesser Shrine], provinces: [Field]}
when:
  - {by: A, use: Corrupt Officials, targets: [Lesser Shrine]}
  - {use: Lesser Shrine, refused: true}
  - {recruit: Field}
then:
  Corrupt Officials: {zone: play, bowed: true}
  Field: {zone: play}
---
name: "Corrupt Officials: a Unique target costs the Holding itself"
game: l5r
given:
  A: {play: [Corrupt Officials]}
  B: {play: [Kitsune Den]}
when:
  - {use: Corrupt Officials, targets: [Kitsune Den]}
then:
  Corrupt Officials: {zone: discard}
---
name: "District Governor: a refusal moves 1 Honor and straightens the Magistrate"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
given:
  A: {play: [District Governor, Judge]}
  B: {play: [Rival]}
when:
  - {use: District Governor, targets: [Rival]}
  - {by: B, choose: false}
then:
  A: {honor: 1}
  B: {honor: -1}
  Judge: {bowed: false}
  District Governor: {bowed: false}
---
name: "District Governor: accepting the dishonor leaves the Magistrate bowed"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
given:
  A: {play: [District Governor, Judge]}
  B: {play: [Rival]}
when:
  - {use: District Governor, targets: [Rival]}
  - {by: B, choose: true}
then:
  A: {honor: 0}
  Rival: {dishonorable: true}
  Judge: {bowed: true}
---
name: "Family Library: a discarded Personality, but no dead one, returns to a province"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Field: {type: holding, gold: 2, gold_cost: 2}
given:
  A: {play: [Family Library], provinces: [Field], discard: [Bushi, {card: Rival, dead: true}]}
when:
  - {use: Family Library, targets: [Rival], refused: true}
  - {use: Family Library, targets: [Bushi]}
then:
  A: {provinces: [{card: Bushi, face_down: false}]}
  Field: {zone: discard}
  Family Library: {zone: discard}
---
name: "Forest Killer Cavern: dishonor steals a Wealth token, which makes Gold"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Forest Killer Cavern, Bushi], provinces: [Mill]}
  B: {play: [{card: Secluded Waystation, tokens: {Wealth: 2}}]}
when:
  - {use: Forest Killer Cavern}
  - {recruit: Mill}
then:
  Bushi: {dishonorable: true}
  Secluded Waystation: {tokens: {Wealth: 1}}
  Forest Killer Cavern: {tokens: {Wealth: 1}}
---
name: "Governor's Court: the opponent bows a Personality"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Governor's Court, Envoy]}
  B: {play: [Rival, Peasant]}
when:
  - {use: Governor's Court}
  - {choose: 2}
  - {by: B, choose: true}
  - {by: B, choose: Peasant}
then:
  Governor's Court: {bowed: true}
  Envoy: {bowed: false}
  Peasant: {bowed: true}
  A: {honor: 0}
---
name: "Governor's Court: while it is bowed the Courtier pays, and a refusal gives 2 Honor"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Envoy: {type: personality, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [{card: Governor's Court, bowed: true}, Envoy]}
  B: {play: [{card: Rival, bowed: true}]}
when:
  - {use: Governor's Court, refused: true}
  - {effect: [{straighten: Rival}]}
  - {use: Governor's Court}
  - {by: B, choose: false}
then:
  Envoy: {bowed: true}
  A: {honor: 2}
---
name: "Head of Fudo: a Fudo Holding among the top four enters play free"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Field: {type: holding, gold: 2, gold_cost: 2}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [Head of Fudo], dynasty: [Field, Mill, Bushi, Limbs of Fudo, Belly of Fudo]}
when:
  - {use: Head of Fudo}
  - {choose: Belly of Fudo, refused: true}
  - {choose: Limbs of Fudo}
then:
  Limbs of Fudo: {zone: play, bowed: true}
---
name: "Head of Fudo: 1 more Gold for each other Fudo card"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {stronghold: {gold: 0}, play: [Head of Fudo, {card: Limbs of Fudo, bowed: true}, {card: Belly of Fudo, bowed: true}], provinces: [Bushi, Secluded Village]}
when:
  - {recruit: Bushi, refused: true}
  - {recruit: Secluded Village}
then:
  Secluded Village: {zone: play}
---
name: "High Courts: a player who loses Honor to his own card has a Personality dishonored"
game: l5r
cards:
  Rival: {type: personality, force: 4, chi: 3, personal_honor: 2, gold_cost: 6, keywords: [Samurai]}
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
given:
  turn: B
  A: {play: [{card: High Courts, bowed: true}, Judge]}
  B: {play: [Peasant, Rival], hand: [Excessive Indulgence]}
when:
  - {play: Excessive Indulgence}
  - {by: A, use: High Courts, targets: [Rival], respond: true}
then:
  Rival: {dishonorable: true}
---
name: "High Courts: a loss from your card does not count, and a Magistrate makes it 3 Gold"
game: l5r
cards:
  Peasant: {type: personality, force: 1, chi: 2, personal_honor: 1, gold_cost: 2}
  Judge: {type: personality, personal_honor: 3, keywords: [Magistrate]}
  Mill: {type: holding, gold: 3, gold_cost: 3}
given:
  A: {stronghold: {gold: 0}, play: [High Courts, Judge], hand: [Excessive Indulgence], provinces: [Mill]}
  B: {play: [Peasant]}
when:
  - {play: Excessive Indulgence}
  - {use: High Courts, respond: true, refused: true}
  - {recruit: Mill}
then:
  Peasant: {dishonorable: false}
  Mill: {zone: play}
---
name: "House of the Fallen Blossom: an honorable Samurai's stat rises to 3"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Rider: {type: personality, force: 2, keywords: [Samurai, Cavalry]}
given:
  A: {play: [House of the Fallen Blossom, Bushi, Rider]}
when:
  - {use: House of the Fallen Blossom, targets: [Rider], refused: true}
  - {use: House of the Fallen Blossom, targets: [Bushi]}
  - {choose: 3}
then:
  Bushi: {personal_honor: 3}
---
name: "House of the Fallen Blossom: 29 Honor makes it 4 Gold"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
given:
  A: {honor: 29, stronghold: {gold: 0}, play: [House of the Fallen Blossom], provinces: [Bushi, Secluded Village]}
when:
  - {recruit: Bushi, refused: true}
  - {recruit: Secluded Village}
then:
  Secluded Village: {zone: play}
---
name: "Kabuki Theater Troupe: it bows for 1 Honor"
game: l5r
given:
  A: {play: [Kabuki Theater Troupe]}
when:
  - {use: Kabuki Theater Troupe}
then:
  A: {honor: 1}
  Kabuki Theater Troupe: {bowed: true}
---
name: "Kitsune Den: several are rehonored, and the best printed Personal Honor is gained"
game: l5r
cards:
  Bushi: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
  Giant: {type: personality, force: 9, chi: 4, personal_honor: 3, gold_cost: 9}
given:
  A: {play: [Kitsune Den, {card: Bushi, dishonorable: true}]}
  B: {play: [{card: Giant, dishonorable: true}]}
when:
  - {use: Kitsune Den, targets: [Bushi, Giant]}
then:
  A: {honor: 3}
  Bushi: {dishonorable: false}
  Giant: {dishonorable: false}
  Kitsune Den: {zone: discard}
