name: Justly Earned Victory
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [samurai, celestial, modern, open]
does:
  - Battle(
      TargetPerformer(personality),
      Target(enemy & personality & (Below(force, Stat(performer, force)) | FewerAttachments(performer))),
      Move(target))
  - Battle(Let(group, here), Lasting(MayNot(When(keeps_changes, group, by=earlier & an_action, detail=force))))
scenarios:
  - name: it sends home a stronger enemy only if he has fewer attachments
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 6, personal_honor: 1}
      Giant: {type: personality, force: 6, chi: 4, personal_honor: 3}
      Levy: {type: follower, force: 1}
      Charm: {type: item, force: 1, chi: 0}
    given:
      A: {play: [{card: Hero, attached: [Levy]}], hand: [Justly Earned Victory]}
      B: {play: [Giant, {card: Foe, attached: [Charm]}]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Giant, Foe]}}
      - {play: Justly Earned Victory, ability: 1, targets: [Foe], refused: true}
      - {play: Justly Earned Victory, ability: 1, targets: [Giant]}
      - check: {Giant: {at: home}}
  - name: it negates the bonuses and penalties so far, but not later ones
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
      Charm: {type: item, force: 1, chi: 0}
    given:
      A: {play: [{card: Hero, attached: [Charm]}], hand: [Justly Earned Victory, Shout of Defiance]}
      B: {play: [{card: Foe, attached: [Daidoji Gunso]}], hand: [Immobile Stance]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: Immobile Stance}
      - {by: B, use: Daidoji Gunso, targets: [Hero]}
      - check: {Hero: {force: 2}, Foe: {force: 7}}
      - {play: Justly Earned Victory, ability: 2}
      - check: {Hero: {force: 4}, Foe: {force: 2}}
      - play: Shout of Defiance
      - check: {Hero: {force: 6}}
  - name: a token's bonus is not from an action
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {play: [Hero], hand: [Justly Earned Victory]}
    when:
      - {effect: [{tokens: Hero, add: {+1F Oath: 1}}, {modify: Hero, force: 2}]}
      - {attack: {1: [Hero]}}
      - {play: Justly Earned Victory, ability: 2}
      - {check: {Hero: {force: 4}}}
