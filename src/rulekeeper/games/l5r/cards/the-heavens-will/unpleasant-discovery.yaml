name: Unpleasant Discovery
game: l5r
type: strategy
gold_cost: 0
focus: 3
legal: [samurai, modern, open]
does:
  - Battle(
      TargetPerformer(unbowed & opposed & magistrate),
      Cost(Bow(performer), unless=Is(performer, "Dragon Clan")),
      Look(Top(5)),
      May(ToHand(Some(seen, 2, ref=chosen))),
      Rearrange(seen & ~chosen))
scenarios:
  - name: two of five go to hand and the rest are sorted
    cards:
      Plan: {type: strategy, focus: 1}
      Ploy: {type: strategy, focus: 4}
      Levy: {type: follower, force: 1, gold_cost: 1, focus: 1}
      Mail: {type: item, chi: 1, gold_cost: 2, focus: 1, keywords: [Armor]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Magistrate]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {fate: [Plan, Ploy, Levy, Mail, Blade], hand: [Unpleasant Discovery], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unpleasant Discovery}
      - {choose: true}
      - {choose: [Ploy, Mail]}
      - {choose: [Blade, Plan, Levy]}
      - {effect: [{draw: 1}]}
      - {check: {A: {hand: [Ploy, Mail, Blade]}, Hero: {bowed: true}}}
  - name: if none is taken, all are sorted
    cards:
      Hero: {type: personality, force: 3, keywords: [Magistrate]}
      Foe: {type: personality, force: 3}
      Plan: {type: strategy}
      Ploy: {type: strategy}
      Ruse: {type: strategy}
    given:
      A: {fate: [Plan, Ploy, Ruse], hand: [Unpleasant Discovery], play: [Hero]}
      B: {play: [Foe]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Foe]}}
      - {play: Unpleasant Discovery}
      - {choose: false}
      - {choose: [Ruse, Plan, Ploy]}
      - {effect: [{draw: 1}]}
      - {check: {A: {hand: [Ruse]}}}
