name: Bayushi Hisoka - exp
game: l5r
type: personality
keywords: [Courtier, Experienced, Imperial, Imperial Chancellor, Loyal, Scorpion Clan, Unique]
force: 0
chi: 3
honor_requirement: none
gold_cost: 8
personal_honor: 1
legal: [celestial, modern, open]
notes: [corner-case]
# The face-up refill is offered through that player's Stronghold, so that the choice is his.
does:
  - Reaction(
      Enters(self),
      TargetPlayer(PlayersWho(Count(province & ControlledBy(the_player)) >= 2)),
      Cost(Pay(4)),
      Destroy(Some(province & ControlledBy(target_player))),
      Give(
        stronghold & ControlledBy(target_player),
        Instead(
          When(refills, your & province, provided=your_turn),
          RefillFaceUp(that_card),
          optional=true,
          once_per=turn),
        until=end_of_game),
      keywords="Political",
      per=game)
  - Limited(
      TargetPlayer(PlayersWho(Count(province & ControlledBy(the_player)) >= 4)),
      LoseHonor(2, target_player),
      keywords="Political")
scenarios:
  - name: his arrival destroys a province, whose owner may then refill face up once a turn
    cards:
      Shop: {type: holding, gold_cost: 4, gold: 3}
      Recruit: {type: personality, force: 2, chi: 2, personal_honor: 2, gold_cost: 4, keywords: [Samurai]}
      Mine: {type: holding, gold_cost: 2, gold: 2}
      Giant: {type: personality, force: 7, chi: 5, personal_honor: 3, gold_cost: 10, keywords: [Samurai]}
      Runt: {type: personality, force: 1, chi: 1, personal_honor: 1, gold_cost: 2}
    given:
      A: {discard: [Bayushi Hisoka - exp], provinces: 1, stronghold: {clan: Scorpion}}
      B: {provinces: [Shop, Recruit, Mine], dynasty: [Giant, Runt]}
    when:
      - {effect: [{move: Bayushi Hisoka - exp, to: play}]}
      - {use: Bayushi Hisoka - exp, ability: 1, respond: true}
      - {choose: B.province3}
      - {check: {B: {provinces: 2}, A.stronghold: {bowed: true}}}
      - {until: action, turn: B}
      - {by: B, effect: [{move: Shop, to: discard}]}
      - {by: B, choose: true}
      - {by: B, effect: [{move: Recruit, to: discard}]}
    then: {Giant: {zone: provinces, seen_by: [A, B]}, Runt: {zone: provinces, seen_by: []}}
  - name: a player with four provinces loses Honor
    given:
      A: {provinces: 3, play: [Bayushi Hisoka - exp]}
    when:
      - {use: Bayushi Hisoka - exp, ability: 2}
    then: {B: {honor: -2}}
