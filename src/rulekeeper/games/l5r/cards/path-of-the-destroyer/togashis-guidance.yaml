name: Togashi's Guidance
game: l5r
type: celestial
keywords: [Kami, Unique]
legal: [celestial, modern, open]
does:
  - Floors(When(hand_limit, ControllerOf("Dragon Clan" & stronghold)), any_number)
  - Reaction(
      After(action_ends, provided=Spent(ring)),
      Provided(PlaysClan("Dragon Clan")),
      Cost(Discard(self)),
      Choose(ring & spent_in_action),
      Either(PutIntoPlay(chosen), ToHand(chosen)))
scenarios:
  - name: a Dragon keeps any number of cards
    given:
      A: {stronghold: {clan: Dragon}, hand: 10, play: [Togashi's Guidance]}
    when:
      - {until: action, turn: B}
    then: {A: {hand: 11}}
  - name: a discarded Ring is put into play
    cards:
      Band: {type: ring}
    given:
      A: {stronghold: {clan: Dragon}, hand: [Band], favor: true, play: [Togashi's Guidance]}
    when:
      - {use: A, ability: favor-draw}
      - {use: Togashi's Guidance, respond: true}
      - {choose: 1}
    then: {Band: {zone: play}, Togashi's Guidance: {zone: discard}}
  - name: a Ring played from hand for its ability comes back
    cards:
      Band: {type: ring, does: ["Open(Cost(Bow(self, or_discard=true)), GainHonor(1), zones=[play, hand])"]}
    given:
      A: {stronghold: {clan: Dragon}, hand: [Band], play: [Togashi's Guidance]}
    when:
      - {use: Band}
      - {use: Togashi's Guidance, respond: true}
      - {choose: 2}
    then: {Band: {zone: hand}}
  - name: so does a focused one
    cards:
      Band: {type: ring, focus: 4}
      Duel: {type: strategy, focus: 2, does: ["BattleOrOpen(TargetPerformer(personality), Target(enemy & personality), Challenge(performer, target, Destroy(loser)))"]}
      Hero: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
      Plan: {type: strategy, focus: 1}
      Foe: {type: personality, force: 3, chi: 3, personal_honor: 2, gold_cost: 5, keywords: [Samurai]}
    given:
      A: {stronghold: {clan: Dragon}, hand: [Band, Duel], play: [Togashi's Guidance, Hero]}
      B: {hand: [Plan], play: [Foe]}
    when:
      - {play: Duel, targets: [Hero, Foe]}
      - {by: B, focus: Plan}
      - {focus: Band}
      - {use: Togashi's Guidance, respond: true}
      - {choose: 2}
    then: {Band: {zone: hand}}
  - name: a Ring discarded from play cannot be taken
    cards:
      Band: {type: ring}
      Loop: {type: ring}
      Melt: {type: strategy, does: ['Open(Cost(Discard(Some(ring & in_hand))), Discard(your & ring))']}
    given:
      A: {stronghold: {clan: Dragon}, hand: [Melt, Band], play: [Loop, Togashi's Guidance]}
    when:
      - {play: Melt}
      - {use: Togashi's Guidance, respond: true}
      - {choose: 1}
    then: {Loop: {zone: discard}}
