name: Refugees
game: l5r
type: strategy
gold_cost: 0
focus: 2
legal: [imperial, jade, gold, diamond, lotus, samurai, onyx, shattered empire, modern, open]
does:
  - Battle(
      Provided(Same(you, defender) or Exists(your & personality & here)),
      Target(personality & ~With(follower)),
      IfDone(Move(target), Bow(target)),
      TheyMay(
        ControllerOf(target),
        Pay(1, ControllerOf(target)),
        Create(follower, "Ashigaru", force=1, onto=target, who=ControllerOf(target)),
        in_full=true),
      absent=true)
scenarios:
  - name: an absent Defender sends an attacker home, who may hire a Follower
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Friend: {type: personality, force: 2, personal_honor: 1}
      Levy: {type: follower, force: 1}
    given:
      A: {play: [Hero, {card: Friend, attached: [Levy]}]}
      B: {hand: [Refugees]}
    when:
      - attack: {1: [Hero, Friend]}
      - {by: B, play: Refugees, at: 1, targets: [Friend], refused: true}
      - {by: B, play: Refugees, at: 1, targets: [Hero]}
      - choose: true
      - check: {Hero: {at: home, bowed: true, attached: [{force: 1, keywords: [Ashigaru], owner: A}]}, A.stronghold: {bowed: true}}
  - name: the Attacker needs a unit at the battlefield
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
    given:
      A: {play: [Hero], hand: [Refugees]}
      B: {play: [Foe]}
    when:
      - attack: {2: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - {play: Refugees, at: 1, refused: true}
      - check: {Foe: {at: 1}}
