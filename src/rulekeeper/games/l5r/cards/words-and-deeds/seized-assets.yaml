name: Seized Assets
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [samurai, modern, open]
does:
  - Open(
      Target(province),
      Lasting(
        On(
          After(assigns, your & personality, at=target),
          May(IfDone(Bring(Some(attachment & in_hand), onto=that_card), Do(Draw(), LoseHonor(3))))),
        whilst=nothing_attached),
      keywords="Recon")
scenarios:
  - name: one marcher is equipped, once
    cards:
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Mail: {type: item, chi: 1, gold_cost: 2, focus: 1, keywords: [Armor]}
      Farm: {type: holding, gold_cost: 2, gold: 2}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
    given:
      A: {hand: [Seized Assets, Levy], fate: [Mail], play: [Farm, Hero, Ally]}
    when:
      - {play: Seized Assets, targets: [B.province1]}
      - {attack: {1: [Hero, Ally]}}
      - {choose: true}
    then: {Hero: {attached: [Levy]}, A: {honor: -3, hand: [Mail]}}
  - name: two men assigned at once get one attachment between them
    cards:
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Mail: {type: item, chi: 1, gold_cost: 2, focus: 1, keywords: [Armor]}
      Plan: {type: strategy, focus: 1}
      Ploy: {type: strategy, focus: 4}
      Farm: {type: holding, gold_cost: 2, gold: 2}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
    given:
      A: {hand: [Seized Assets, Blade, Mail], stronghold: {gold: 9}, fate: [Plan, Ploy], play: [Farm, Hero, Ally]}
    when:
      - {play: Seized Assets, targets: [B.province1]}
      - {attack: {1: [Hero, Ally]}}
      - {choose: true}
      - {choose: Blade}
      - {check: {A: {honor: -3}, Mail: {zone: hand}}}
      - {choose: true, refused: true}
  - name: it works once with an empty deck too
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Deathseeker, Hero]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 0, focus: 1}
    given:
      A: {hand: [Seized Assets, {card: Levy, as: l1}, {card: Levy, as: l2}], fate: [], play: [Hero, Ally]}
    when:
      - {play: Seized Assets, targets: [B.province1]}
      - {attack: {1: [Hero, Ally]}}
      - {choose: l1}
    then: {A: {honor: -3, hand: 1}}
