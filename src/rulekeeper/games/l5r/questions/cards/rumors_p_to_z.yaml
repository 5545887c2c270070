name: "Peaceful Discourse: a rehonored enemy earns Honor and cannot attack"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  turn: B
  A: {hand: [Peaceful Discourse]}
  B: {play: [{card: Foe, dishonorable: true}, Rival]}
when:
  - {by: A, play: Peaceful Discourse, targets: [Rival], refused: true}
  - {by: A, play: Peaceful Discourse, targets: [Foe]}
  - {by: B, attack: {1: [Foe]}, refused: true}
then:
  Foe: {dishonorable: false}
  A: {honor: 4}
---
name: "Questionable Patron: your dishonorable Personality is rehonored and the gain stands"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, {card: Hero, dishonorable: true, bowed: true}], hand: [Questionable Patron]}
  B: {play: [Foe]}
when:
  - {play: Questionable Patron, targets: [Foe], refused: true}
  - {play: Questionable Patron, targets: [Hero]}
then:
  Hero: {bowed: false, dishonorable: false}
  Envoy: {bowed: true}
  A: {honor: 2}
---
name: "Questionable Patron: an honorable one is only straightened"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, {card: Ally, bowed: true}], hand: [Questionable Patron]}
when:
  - {play: Questionable Patron, targets: [Ally]}
then:
  Ally: {bowed: false}
  A: {honor: 0}
---
name: "Selfless Politics: attacking you dishonors the target"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {hand: [Selfless Politics]}
  B: {play: [Foe]}
when:
  - {by: A, play: Selfless Politics, targets: [Foe]}
  - {by: B, attack: {1: [Foe]}}
then:
  Foe: {dishonorable: true}
  A: {honor: 2}
---
name: "Selfless Politics: defending does not"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {play: [Ally], hand: [Selfless Politics]}
  B: {play: [Foe]}
when:
  - {play: Selfless Politics, targets: [Foe]}
  - attack: {1: [Ally]}
  - {by: B, defend: {1: [Foe]}}
then:
  Foe: {dishonorable: false}
  A: {honor: 0}
---
name: "Test of Sincerity: seppuku earns his controller 4 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Oni: {type: personality, force: 6, chi: 3, keywords: [Shadowlands, Nonhuman]}
given:
  A: {hand: [Test of Sincerity]}
  B: {play: [{card: Foe, dishonorable: true}, Oni]}
when:
  - {play: Test of Sincerity, targets: [Oni], refused: true}
  - {play: Test of Sincerity, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {dead: true, dishonorable: false}
  B: {honor: 4}
---
name: "Test of Sincerity: refusal dishonors him and costs 2"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [Test of Sincerity]}
  B: {play: [Foe]}
when:
  - {play: Test of Sincerity, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {zone: play, dishonorable: true}
  B: {honor: -2}
---
name: "The Bitter Shadow of Shame: it destroys a dishonorable Personality who is not Unique"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [The Bitter Shadow of Shame]}
  B: {play: [{card: Foe, dishonorable: true}, {card: Naoharu, dishonorable: true}, Rival]}
when:
  - {play: The Bitter Shadow of Shame, targets: [Naoharu], refused: true}
  - {play: The Bitter Shadow of Shame, targets: [Rival], refused: true}
  - {play: The Bitter Shadow of Shame, targets: [Foe]}
then:
  Foe: {dead: true}
  B: {honor: -3}
  Envoy: {bowed: true}
  A.stronghold: {bowed: true}
---
name: "The Price of Honor: a shown hand loses a card"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Plan: {type: strategy, focus: 3}
  Feint: {type: strategy, focus: 1}
given:
  A: {play: [Envoy], hand: [The Price of Honor]}
  B: {play: [{card: Foe, dishonorable: true}], hand: [Plan, Feint]}
when:
  - {play: The Price of Honor, targets: [Foe]}
  - {by: B, choose: true}
  - choose: Plan
then:
  B: {hand: [Feint], discard: [Plan]}
---
name: "The Price of Honor: a hidden hand forbids his seppuku"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {play: [Shosuro Uyeda], hand: [The Price of Honor]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {play: The Price of Honor, targets: [Foe]}
  - {by: B, choose: false}
  - {use: Shosuro Uyeda, targets: [Foe]}
  - {by: B, seppuku: Foe, refused: true}
then:
  B: {honor: -2}
  Foe: {zone: play}
---
name: "To Move the Shade: the Favor rehonors a Personality"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
given:
  A: {play: [{card: Hero, dishonorable: true}], hand: [To Move the Shade], favor: true}
when:
  - {play: To Move the Shade, targets: [Hero]}
then:
  Hero: {dishonorable: false}
  A: {favor: false}
---
name: "To Move the Shade: with no defender, the Favor sends an attacker home bowed"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Levy: {type: follower, force: 1}
given:
  turn: B
  A: {hand: [To Move the Shade], favor: true}
  B: {play: [{card: Foe, attached: [Levy]}]}
when:
  - {by: B, attack: {1: [Foe]}}
  - {by: A, play: To Move the Shade, targets: [Foe], ability: 2}
  - check: {Foe: {at: home, bowed: true}, Levy: {bowed: true}}
then:
  A: {favor: false}
---
name: "Undone by Truth: a Magistrate dishonors one whose Personal Honor is below his Chi"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge], hand: [Undone by Truth]}
  B: {play: [Foe, Rival]}
when:
  - {play: Undone by Truth, targets: [Foe], refused: true}
  - {play: Undone by Truth, targets: [Rival]}
then:
  Rival: {dishonorable: true}
  Judge: {bowed: true}
---
name: "Ungrateful Host: destroying your unit costs 3 Honor and a dishonoring"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Levy: {type: follower, force: 1}
given:
  A: {play: [Envoy, {card: Ally, attached: [Levy]}], hand: [Ungrateful Host]}
  B: {play: [Foe]}
when:
  - play: Ungrateful Host
  - {by: B, effect: [{destroy: Ally}], source: Foe}
then:
  B: {honor: -3}
  Foe: {dishonorable: true}
---
name: "Ungrateful Host: not once you have destroyed a card yourself"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Ally], hand: [Ungrateful Host]}
  B: {play: [Foe, Rival]}
when:
  - play: Ungrateful Host
  - {effect: [{destroy: Rival}], source: Envoy}
  - {by: B, effect: [{destroy: Ally}], source: Foe}
then:
  B: {honor: 0}
  Foe: {dishonorable: false}
---
name: "Unrequited Love: the active player bows the target for 1 Honor"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {play: [Hero], hand: [Unrequited Love]}
  B: {play: [Foe]}
when:
  - {by: A, play: Unrequited Love, targets: [Hero], refused: true}
  - {by: A, play: Unrequited Love, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: true, dishonorable: false}
  B: {honor: 1}
---
name: "Unrequited Love: or pays his base Personal Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  turn: B
  A: {hand: [Unrequited Love]}
  B: {play: [Foe]}
when:
  - {by: A, play: Unrequited Love, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {bowed: false, dishonorable: true}
  B: {honor: -3}
---
name: "Unrequited Love: a dishonorable target who bows is rehonored instead of the gain"
game: l5r
cards:
  Suitor: {type: personality, force: 1, chi: 2, personal_honor: 3}
given:
  A: {play: [{card: Suitor, dishonorable: true}]}
  B: {hand: [Unrequited Love]}
when:
  - {by: B, play: Unrequited Love, targets: [Suitor]}
  - {by: A, choose: true}
then:
  Suitor: {bowed: true, dishonorable: false}
  A: {honor: 0}
---
name: "Veiled Menace: it costs 2 Honor, and 1 more when the target assigns"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Envoy], hand: [Veiled Menace]}
  B: {play: [{card: Foe, dishonorable: true}]}
when:
  - {by: A, play: Veiled Menace, targets: [Foe]}
  - check: {B: {honor: -2}}
  - {by: B, attack: {1: [Foe]}}
then:
  B: {honor: -3}
