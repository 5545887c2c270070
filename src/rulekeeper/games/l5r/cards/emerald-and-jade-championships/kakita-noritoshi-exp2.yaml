name: Kakita Noritoshi - exp2
game: l5r
type: personality
keywords: [Crane Clan, Daimyo, Duelist, Experienced 2, Kenshinzen, Loyal, Samurai, Unique]
force: 3
chi: 7
honor_requirement: 10
gold_cost: 13
personal_honor: 4
legal: [samurai, modern, open]
does:
  - StaysHome(self, provided=PlaysClan("Scorpion Clan", who=enemy_leader))
  - Battle(
      Cost(Bow(self)),
      Target(enemy & ~"Unique" & personality & Below(chi, Stat(self, chi))),
      Destroy(target),
      keywords="Iaijutsu")
scenarios:
  - name: he cuts down someone who is not Unique
    cards:
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai, Unique]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {play: [Kakita Noritoshi - exp2]}
      B: {play: [Foe, Giant]}
    when:
      - {attack: {1: [Kakita Noritoshi - exp2]}}
      - {by: B, defend: {1: [Foe, Giant]}}
      - {use: Kakita Noritoshi - exp2, targets: [Foe], refused: true}
      - {use: Kakita Noritoshi - exp2, targets: [Giant]}
      - {check: {Giant: {dead: true}, Kakita Noritoshi - exp2: {bowed: true}}}
  - name: he never faces the Scorpion
    cards:
      Summon: {type: strategy, focus: 2, does: ["Battle(Target(your & personality), Move(target, current_battlefield))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {hand: [Summon], play: [Kakita Noritoshi - exp2, Hero]}
      B: {stronghold: {clan: Scorpion}}
    when:
      - {attack: {1: [Kakita Noritoshi - exp2]}, refused: true}
      - {attack: {1: [Hero]}}
      - {play: Summon, targets: [Kakita Noritoshi - exp2]}
      - {check: {Kakita Noritoshi - exp2: {at: home}}}
