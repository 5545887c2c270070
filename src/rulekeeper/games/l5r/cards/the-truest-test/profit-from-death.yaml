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
