name: Profit from Death
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [lotus, samurai, modern, open]
does:
  - Reaction(
      After(destroyed, personality, provided=in_battle),
      Target(lost_with_it),
      Target(your & personality, second_target),
      AttachWaivingIf(PlaysClan("Mantis Clan"), target, second_target),
      LoseHonor(1))
scenarios:
  - name: the Mantis loot for free
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
    given:
      A: {stronghold: {clan: Mantis}, hand: [Profit from Death, Slay], play: [Hero]}
      B: {play: [{card: Foe, attached: [Blade]}]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Slay, targets: [Foe]}
      - {play: Profit from Death, respond: true}
      - {check: {Hero: {attached: [Blade]}, A: {honor: -1}, A.stronghold: {bowed: false}}}
  - name: what he lost earlier is out of reach
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
    given:
      A: {hand: [Profit from Death, Slay], play: [Hero]}
      B: {play: [{card: Foe, attached: [Blade, Levy]}]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {effect: [{destroy: Levy}]}
      - {play: Slay, targets: [Foe]}
      - {play: Profit from Death, respond: true}
      - {check: {Hero: {attached: [Blade]}}}
  - name: another clan must be able to pay for the card
    cards:
      Slay: {type: strategy, focus: 2, does: ["BattleOrOpen(Target(personality | attachment), Destroy(target))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Blade: {type: item, force: 1, gold_cost: 7}
      Fan: {type: item, gold_cost: 4}
    given:
      A: {hand: [Profit from Death, Slay], play: [Hero]}
      B: {play: [{card: Foe, attached: [Blade, Fan]}]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Slay, targets: [Foe]}
      - {play: Profit from Death, respond: true, targets: [Blade, Hero], refused: true}
      - {play: Profit from Death, respond: true, targets: [Fan, Hero]}
      - {check: {Hero: {attached: [Fan]}, A.stronghold: {bowed: true}}}
  - name: an attachment that has left play before can be taken
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Giant: {type: personality, force: 9, chi: 5, personal_honor: 1, gold_cost: 9}
      Levy: {type: follower, force: 1, gold_cost: 0, focus: 1}
      Slay: {type: strategy, focus: 2, does: ['BattleOrOpen(Target(personality | attachment), Destroy(target))']}
    given:
      A: {hand: [{card: Profit from Death, as: u1}, {card: Profit from Death, as: u2}], play: [{card: Hero, attached: [Levy]}, Ally, Giant]}
      B: {hand: [{card: Slay, as: s1}, {card: Slay, as: s2}], play: [Foe]}
    when:
      - {attack: {1: [Hero, Ally, Giant]}}
      - {by: B, defend: {1: [Foe]}}
      - {by: B, play: s1, targets: [Hero]}
      - {play: u1, respond: true, targets: [Levy, Ally]}
      - {check: {Ally: {attached: [Levy]}}}
      - {by: B, play: s2, targets: [Ally]}
      - {play: u2, respond: true, targets: [Levy, Giant]}
    then: {Giant: {attached: [Levy]}}
