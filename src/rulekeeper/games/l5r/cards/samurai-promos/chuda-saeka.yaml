name: Chuda Saeka
game: l5r
type: personality
keywords: [Shadowlands, Shugenja, Spider Clan]
force: 4
chi: 4
honor_requirement: none
gold_cost: 7
personal_honor: 0
legal: [samurai, modern, open]
does:
  - On(Enters(self), LoseHonor(3))
  - Battle(
      Target(enemy & follower),
      Destroy(target),
      If(
        Stat(target, gold_cost, last_known=true) == 0,
        Do(Target(follower, second_target, least=0, most=1), Bow(second_target))),
      keywords="Fear")
scenarios:
  - name: killing a free Follower also bows another
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Levy: {type: follower, force: 1, gold_cost: 0, focus: 1}
      Guard: {type: follower, force: 4, gold_cost: 4, focus: 2}
    given:
      A: {discard: [Chuda Saeka]}
      B: {play: [{card: Foe, attached: [Levy, Guard]}]}
    when:
      - {effect: [{move: Chuda Saeka, to: play}]}
      - {attack: {1: [Chuda Saeka]}}
      - {by: B, defend: {1: [Foe]}}
      - {use: Chuda Saeka, targets: [Levy]}
      - {choose: Guard}
      - {check: {Levy: {zone: discard}, Guard: {bowed: true}, A: {honor: -3}}}
