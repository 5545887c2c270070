name: Tactical Advisors
game: l5r
type: follower
force: 2
chi: 0
honor_requirement: 0
gold_cost: 4
focus: 4
legal: [lotus, samurai, celestial, modern, open]
does:
  - Battle(
      Provided(Is(self, opposed)),
      Cost(Discard(Some(in_hand))),
      IfDone(Discard(AtRandom(In(hand, enemy_leader), ref=chosen)), Modify(bearer, force, Stat(chosen, focus))),
      per=battle)
scenarios:
  - name: both players discard, and the enemy's card gives the Force
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Foe: {type: personality, force: 2, personal_honor: 1}
      Scrap: {type: strategy, focus: 3}
      Trifle: {type: strategy, focus: 1}
    given:
      A: {play: [{card: Hero, attached: [Tactical Advisors]}], hand: [Trifle]}
      B: {play: [Foe], hand: [Scrap]}
    when:
      - attack: {1: [Hero]}
      - {by: B, defend: {1: [Foe]}}
      - use: Tactical Advisors
      - check: {Hero: {force: 6}, A: {hand: 0}, B: {hand: 0}}
  - name: they need an enemy to face
    cards:
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Trifle: {type: strategy, focus: 1}
    given:
      A: {play: [{card: Hero, attached: [Tactical Advisors]}], hand: [Trifle]}
    when:
      - attack: {1: [Hero]}
      - {use: Tactical Advisors, at: 1, refused: true}
    then:
      Trifle: {zone: hand}
