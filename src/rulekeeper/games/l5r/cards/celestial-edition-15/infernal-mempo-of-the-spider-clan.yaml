name: Infernal Mempo of the Spider Clan
game: l5r
type: item
keywords: [Unique]
force: 1
chi: 0
gold_cost: 3
focus: 4
legal: [celestial, modern, open]
does:
  - AttachesOnlyTo("Spider Clan")
  - Battle(
      Target(enemy & personality & Below(unit_force, Stat(bearer, force))),
      Cost(Bow(self)),
      Bow(UnitOf(target)),
      keywords="Fear")
scenarios:
  - name: it serves only its clan, and bows a whole unit that is weaker than its wearer alone
    cards:
      Hero: {type: personality, force: 3, chi: 3, keywords: [Samurai, Spider Clan]}
      Envoy: {type: personality, force: 0, chi: 3, keywords: [Courtier]}
      Runt: {type: personality, force: 2}
      Captain: {type: personality, force: 2}
      Levy: {type: follower, force: 1}
      Guard: {type: follower, force: 2}
      Escort: {type: follower, force: 2}
    given:
      A: {hand: [Infernal Mempo of the Spider Clan], play: [{card: Hero, attached: [Escort]}, Envoy]}
      B: {play: [{card: Runt, attached: [Levy]}, {card: Captain, attached: [Guard]}]}
    when:
      - {play: Infernal Mempo of the Spider Clan, targets: [Envoy], refused: true}
      - {play: Infernal Mempo of the Spider Clan, targets: [Hero]}
      - {attack: {1: [Hero]}}
      - {defend: {1: [Runt, Captain]}}
      - {use: Infernal Mempo of the Spider Clan, targets: [Captain], refused: true}
      - {use: Infernal Mempo of the Spider Clan, targets: [Runt]}
      - {check: {Runt: {bowed: true}, Levy: {bowed: true}, Infernal Mempo of the Spider Clan: {bowed: true}}}
