name: "A Generous Offer: refusing dishonor yields the Favor and 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
given:
  A: {hand: [A Generous Offer]}
  B: {play: [{card: Foe, bowed: true}, Rival]}
when:
  - {play: A Generous Offer, targets: [Rival], refused: true}
  - {play: A Generous Offer, targets: [Foe]}
  - {by: B, choose: false}
then:
  Foe: {bowed: false, dishonorable: false}
  A: {favor: true, honor: 2}
---
name: "A Generous Offer: accepting it yields nothing"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
given:
  A: {hand: [A Generous Offer]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - {play: A Generous Offer, targets: [Foe]}
  - {by: B, choose: true}
then:
  Foe: {bowed: false, dishonorable: true}
  A: {favor: false, honor: 0}
---
name: "A Matter of Honor: the target is dishonored for acting against your card"
game: l5r
cards:
  Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Noble: {type: personality, force: 1, chi: 2, personal_honor: 3, honor_requirement: 6}
  Commoner: {type: personality, force: 1, chi: 2, personal_honor: 1, honor_requirement: 5}
given:
  A: {play: [Ally], hand: [A Matter of Honor], honor: 10}
  B: {play: [Noble, Commoner]}
when:
  - {play: A Matter of Honor, targets: [Noble], refused: true}
  - {play: A Matter of Honor, targets: [Commoner]}
  - {by: B, effect: [{bow: Noble}], performer: Commoner, targets: [Noble]}
  - check: {Commoner: {dishonorable: false}}
  - {by: B, effect: [{bow: Ally}], performer: Commoner, targets: [Ally]}
then:
  Commoner: {dishonorable: true}
  A: {hand: 1}
---
name: "An Act of Disdain: each deed of the target earns 3 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
given:
  turn: B
  A: {play: [Elder], hand: [An Act of Disdain]}
  B: {play: [Foe]}
when:
  - {by: A, play: An Act of Disdain, targets: [Foe]}
  - {by: B, effect: [{draw: 1}], performer: Foe}
  - {by: B, attack: {1: [Foe]}}
then:
  Elder: {dead: true}
  Foe: {dishonorable: true}
  A: {honor: 6}
---
name: "An Act of Disdain: a Courtier of 2 Personal Honor will not do"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [An Act of Disdain]}
  B: {play: [Foe]}
when:
  - {play: An Act of Disdain, refused: true}
then:
  Envoy: {zone: play}
---
name: "Contested Ownership: keeping the attachment costs Honor and dishonors its bearer"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Envoy], hand: [Contested Ownership]}
  B: {play: [{card: Foe, attached: [Blade]}]}
when:
  - {play: Contested Ownership, targets: [Blade]}
  - {by: B, choose: false}
then:
  Foe: {dishonorable: true, attached: [Blade]}
  B: {honor: -2}
  A.stronghold: {bowed: true}
---
name: "Contested Ownership: giving it up costs nothing more"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Blade: {type: item, gold_cost: 7, keywords: [Weapon]}
given:
  A: {play: [Envoy], hand: [Contested Ownership]}
  B: {play: [{card: Foe, attached: [Blade]}]}
when:
  - {play: Contested Ownership, targets: [Blade]}
  - {by: B, choose: true}
then:
  Foe: {dishonorable: false, attached: 0}
  B: {honor: 0}
---
name: "Double Bind: bowing a Personality gives you 2 Honor"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Double Bind]}
  B: {play: [Foe]}
when:
  - play: Double Bind
  - {by: B, choose: 1}
then:
  Foe: {bowed: true, dishonorable: false}
  Envoy: {bowed: true}
  A: {honor: 2}
---
name: "Double Bind: with nobody to bow, one must be dishonored"
game: l5r
cards:
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy], hand: [Double Bind]}
  B: {play: [{card: Foe, bowed: true}]}
when:
  - play: Double Bind
then:
  Foe: {dishonorable: true}
  A: {honor: 0}
---
name: "Heated Discussion: the loser of the battle is dishonored and lives"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge, Envoy, Hero], hand: [Heated Discussion]}
  B: {play: [Rival]}
when:
  - {play: Heated Discussion, targets: [Rival]}
  - choose: [Judge, Envoy]
then:
  Rival: {zone: play, dishonorable: true}
  Judge: {bowed: true}
  Hero: {bowed: false}
  A: {honor: 0}
---
name: "Heated Discussion: the Defender may bring his own Courtiers"
game: l5r
cards:
  Rival: {type: personality, force: 2, chi: 2, personal_honor: 1}
  Elder: {type: personality, force: 1, chi: 3, personal_honor: 3, keywords: [Courtier]}
  Judge: {type: personality, force: 2, chi: 3, personal_honor: 2, keywords: [Magistrate]}
given:
  A: {play: [Judge], hand: [Heated Discussion]}
  B: {play: [Rival, Elder]}
when:
  - {play: Heated Discussion, targets: [Rival]}
  - choose: Judge
  - {by: B, choose: Elder}
then:
  Judge: {zone: play, dishonorable: true}
  Rival: {dishonorable: false}
---
name: "Old Alliances: a Personality who keeps his honor cannot assign"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Old Alliances]}
  B: {play: [Foe]}
when:
  - {play: Old Alliances, targets: [Foe]}
  - {by: B, choose: false}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}, refused: true}
then:
  Hero: {zone: play}
  Envoy: {bowed: true}
---
name: "Old Alliances: one who accepts dishonor can"
game: l5r
cards:
  Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, keywords: [Samurai]}
  Foe: {type: personality, force: 4, chi: 2, personal_honor: 3, keywords: [Samurai]}
  Envoy: {type: personality, force: 1, chi: 3, personal_honor: 2, keywords: [Courtier]}
given:
  A: {play: [Envoy, Hero], hand: [Old Alliances]}
  B: {play: [Foe]}
when:
  - {play: Old Alliances, targets: [Foe]}
  - {by: B, choose: true}
  - attack: {1: [Hero]}
  - {by: B, defend: {1: [Foe]}}
then:
  Hero: {dead: true}
---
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
---
name: "A Matter of Honor: a dash is compared as 0"
game: l5r
cards:
  Ronin: {type: personality, force: 1, chi: 2, honor_requirement: none}
given:
  A: {hand: [A Matter of Honor], honor: 4}
  B: {play: [Ronin]}
when:
  - {play: A Matter of Honor, targets: [Ronin], refused: true}
  - {effect: [{gain_honor: 1}]}
  - {play: A Matter of Honor, targets: [Ronin]}
then:
  A Matter of Honor: {zone: discard}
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
