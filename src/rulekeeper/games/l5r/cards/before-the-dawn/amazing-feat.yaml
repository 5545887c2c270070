name: Amazing Feat
game: l5r
type: strategy
gold_cost: 0
focus: 4
legal: [celestial, emperor, modern, open]
does:
  - Limited(
      Performer("Artisan" & personality),
      Target(personality & ~"Unique"),
      Cost(Bow(performer)),
      CreateDouble(target),
      Copy(target, created, [keyword, ability], every=true, until=end_of_game, printed=true),
      Next(After(turn_begins, you), Banish(created), until=end_of_game))
scenarios:
  - name: a likeness lasts until your next turn
    cards:
      Envoy: {type: personality, force: 0, chi: 3, personal_honor: 3, gold_cost: 4, keywords: [Courtier, Artisan]}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai], does: [Open(GainHonor(1))]}
      Blade: {type: item, force: 1, gold_cost: 2, focus: 2, keywords: [Weapon]}
    given:
      A: {hand: [Amazing Feat], play: [Envoy]}
      B: {play: [{card: Giant, attached: [Blade]}]}
    when:
      - {play: Amazing Feat, targets: [Giant]}
      - {until: action, turn: B}
      - {by: A, use: created}
      - {check: {created: {force: 7, chi: 5, personal_honor: 3, keywords: [Samurai]}, A: {honor: 1}}}
      - {until: action, turn: A}
    then: {created: {zone: gone}}
  - name: he enters play with the keywords
    cards:
      Ally: {type: personality, force: 2, chi: 2, personal_honor: 1, gold_cost: 3, keywords: [Samurai]}
      Art: {type: personality, keywords: [Artisan]}
      Dojo: {type: holding, does: ['On(Enters(samurai), GainHonor(1))']}
    given:
      A: {hand: [Amazing Feat], play: [Art, Ally, Dojo]}
    when:
      - {play: Amazing Feat, targets: [Ally]}
    then: {A: {honor: 1}}
