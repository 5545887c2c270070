name: The Fingers of Bone
game: l5r
type: stronghold
keywords: [Spider Clan]
province_strength: 7
gold: 4
starting_honor: 0
legal: [celestial, modern, open]
does:
  - WillNot(When(loses_honor, you, by=From(OwnedBy(you))))
  - Battle(
      TargetPerformer(unbowed & personality),
      Target(enemy),
      If(
        Stat(target, force) < Stat(performer, force),
        Bow(target),
        If(Stat(target, force) > Stat(performer, force) and Is(target, unattached), Destroy(performer | target))))
scenarios:
  - name: your own cards cost no Honor, but a rival's do
    cards:
      Sin: {type: strategy, does: [Open(LoseHonor(2))]}
      Slander: {type: strategy, focus: 2, does: ['BattleOrOpen(LoseHonor(3, chosen_opponent), keywords="Political")']}
    given:
      A: {stronghold: The Fingers of Bone, hand: [Sin]}
      B: {hand: [Slander]}
    when:
      - {play: Sin}
      - {by: B, play: Slander}
    then: {A: {honor: -3}}
  - name: a stronger enemy dies with yours
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
    given:
      A: {stronghold: The Fingers of Bone, play: [Hero, Ally]}
      B: {play: [Giant]}
    when:
      - {attack: {1: [Hero, Ally]}}
      - {by: B, defend: {1: [Giant]}}
      - {use: A.stronghold, targets: [Hero, Giant]}
      - {check: {Hero: {dead: true}, Giant: {dead: true}}}
  - name: a weaker one bows
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {stronghold: The Fingers of Bone, play: [Hero]}
      B: {play: [Runt]}
    when:
      - {attack: {1: [Hero]}}
      - {by: B, defend: {1: [Runt]}}
      - {use: A.stronghold, targets: [Hero, Runt]}
      - {check: {Runt: {bowed: true}, Hero: {zone: play}}}
  - name: a card that gains Force by bowing is not destroyed too
    cards:
      Duelist: {force: 3, type: personality}
      Palm: {does: ['Battle(Performer(personality), SetStat(performer, force, 2))'], keywords: [Kiho], type: strategy}
    given:
      A: {play: [Duelist], stronghold: The Fingers of Bone}
      B: {hand: [Palm], play: [Togashi Jomei]}
    when:
      - {attack: {1: [Duelist]}}
      - {by: B, defend: {1: [Togashi Jomei]}}
      - {by: B, play: Palm}
      - {targets: [Duelist, Togashi Jomei], use: A.stronghold}
      - {check: {Togashi Jomei: {zone: play}}}
