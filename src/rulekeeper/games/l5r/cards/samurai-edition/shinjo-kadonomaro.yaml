name: Shinjo Kadonomaro
game: l5r
type: personality
keywords: [Cavalry, Samurai, Unicorn Clan]
force: 4
chi: 2
honor_requirement: none
gold_cost: 8
personal_honor: 1
legal: [samurai, modern, open]
does:
  - Battle(
      Provided(Exists(enemy & here)),
      If(Same(you, defender), Bring(self, at=current_battlefield, waiving=true), Bring(self, at=current_battlefield)),
      zones=provinces)
  - Battle(Target(region), Straighten(target))
scenarios:
  - name: he joins a defence from a province for nothing
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Brute: {type: personality, force: 5, chi: 2}
      Mine: {type: holding, gold: 2}
    given:
      turn: B
      A: {play: [Ally], provinces: [Mine, Shinjo Kadonomaro]}
      B: {play: [Brute]}
    when:
      - attack: {1: [Brute]}
      - {by: A, defend: {1: [Ally]}}
      - {by: A, use: Shinjo Kadonomaro, ability: 1}
      - check: {Shinjo Kadonomaro: {at: 1}, A.stronghold: {bowed: false}}
    then:
      Brute: {dead: true}
  - name: an attacker has to pay for him
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1}
      Foe: {type: personality, force: 3, chi: 2, personal_honor: 1, gold_cost: 5}
    given:
      A: {play: [Ally], provinces: [Shinjo Kadonomaro]}
      B: {play: [Foe]}
    when:
      - attack: {1: [Ally]}
      - {by: B, defend: {1: [Foe]}}
      - {use: Shinjo Kadonomaro, ability: 1, refused: true}
    then:
      Shinjo Kadonomaro: {zone: provinces}
  - name: he straightens a Region
    cards:
      Mine: {type: holding, gold: 2}
      Plains: {type: region}
    given:
      A: {play: [Shinjo Kadonomaro], provinces: [{card: Mine, region: Plains}]}
    when:
      - effect: [{bow: Plains}]
      - attack: {1: [Shinjo Kadonomaro]}
      - {use: Shinjo Kadonomaro, ability: 2}
      - check: {Plains: {bowed: false}}
  - name: a defender pays no added cost either
    cards:
      Toll: {type: holding, does: ["EntryCost(LoseHonor(2), personality)"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      turn: B
      A: {provinces: [Shinjo Kadonomaro], play: [Toll, Hero]}
      B: {play: [Foe]}
    when:
      - {by: B, attack: {1: [Foe]}}
      - {by: A, defend: {1: [Hero]}}
      - {by: A, use: Shinjo Kadonomaro, ability: 1}
      - {check: {Shinjo Kadonomaro: {at: 1}, A: {honor: 0}}}
