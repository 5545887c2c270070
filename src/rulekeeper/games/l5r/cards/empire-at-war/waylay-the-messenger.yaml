name: Waylay the Messenger
game: l5r
type: strategy
keywords: [Recon]
gold_cost: 0
focus: 1
legal: [celestial, modern, open]
does:
  - Open(
      Performer("Scout" & personality),
      Cost(Bow(performer)),
      Target(province),
      Next(
        Before(engages, at=target),
        Lasting(
          HasAbility(you, Battle(Performer(unbowed & "Scout" & personality, second_performer), Ranged(6))),
          until=end_of_battle)),
      Next(Before(turn_ends), If(Uncontested(target) and Is(self, in_discard), ToHand(self))))
scenarios:
  - name: a Scout shoots at that province
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Scout]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai, Scout]}
      Praise: {type: strategy, focus: 2, does: ['BattleOrOpen(GainHonor(2), keywords="Political")']}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Waylay the Messenger], play: [Hero, Ally]}
      B: {hand: [Praise], play: [Foe]}
    when:
      - {play: Waylay the Messenger, performer: Ally, targets: [B.province1]}
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {check: {Hero: {at: 1}}}
      - {by: B, play: Praise}
      - {use: Waylay the Messenger, ability: Battle}
      - {until: action, turn: B}
    then: {Foe: {dead: true}, Hero: {zone: play}, Waylay the Messenger: {zone: discard}}
  - name: with no enemy there it returns
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Scout]}
    given:
      A: {hand: [Waylay the Messenger], play: [Hero]}
    when:
      - {play: Waylay the Messenger, targets: [B.province1]}
      - {until: action, turn: B}
    then: {Waylay the Messenger: {zone: hand}}
  - name: it does not return once removed from the game
    cards:
      Spy: {chi: 3, force: 4, keywords: [Scout, Ninja, Kensai, Yojimbo, Monk], type: personality}
    given:
      A: {hand: [Waylay the Messenger], play: [Spy]}
    when:
      - {play: Waylay the Messenger, targets: [B.province1]}
      - {effect: [{move: Waylay the Messenger, to: removed}]}
      - {turn: B, until: action}
    then: {Waylay the Messenger: {zone: removed}}
  - name: its ability is not granted at another province
    cards:
      Spy: {type: personality, force: 3, keywords: [Scout]}
      Ally: {type: personality, force: 3, keywords: [Scout]}
      Foe: {type: personality, force: 3}
    given:
      A: {hand: [Waylay the Messenger], play: [Spy, Ally]}
      B: {play: [Foe]}
    when:
      - {play: Waylay the Messenger, performer: Ally, targets: [B.province1]}
      - {attack: {2: [Spy]}}
      - {by: B, defend: {2: [Foe]}}
      - {use: Waylay the Messenger, ability: Battle, refused: true}
  - name: a step that names the granted ability waits for the battle
    cards:
      Spy: {type: personality, force: 3, keywords: [Scout]}
      Ally: {type: personality, force: 3, keywords: [Scout]}
      Foe: {type: personality, force: 6}
    given:
      A: {hand: [Waylay the Messenger], play: [Spy, Ally]}
      B: {play: [Foe]}
    when:
      - {play: Waylay the Messenger, performer: Ally, targets: [B.province1]}
      - {attack: {1: [Spy]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Waylay the Messenger, ability: Battle}
    then: {Foe: {dead: true}, Spy: {zone: play}}
