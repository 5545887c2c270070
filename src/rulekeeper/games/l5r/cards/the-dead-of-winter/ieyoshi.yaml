name: Ieyoshi
game: l5r
type: personality
keywords: [Hero, Samurai]
force: 4
chi: 3
honor_requirement: 0
gold_cost: 5
personal_honor: 2
legal: [celestial, modern, open]
does:
  - Reaction(
      Enters(self),
      Let(group, Titled("Ieyoshi") & OwnedBy(you) & ~aligned & (in_play | in_discard | in_provinces | In(dynasty))),
      GiveAnyClan(group))
scenarios:
  - name: all his copies join the chosen clan
    given:
      A: {discard: [Ieyoshi], provinces: [{card: Ieyoshi, as: Second}]}
    when:
      - {effect: [{move: Ieyoshi, to: play}]}
      - {use: Ieyoshi, respond: true}
      - {choose: 2}
    then: {Ieyoshi: {keywords: [Crane Clan]}, Second: {keywords: [Crane Clan]}}
  - name: an aligned copy gets no second clan
    cards:
      Probe: {type: strategy, does: ['Open(Target(personality & "Lion Clan" & "Crane Clan"), Destroy(target))']}
    given:
      A: {discard: [Ieyoshi], play: [{card: Ieyoshi, as: Second, modify: {keywords: [Lion Clan]}}]}
      B: {hand: [Probe]}
    when:
      - {effect: [{move: Ieyoshi, to: play}]}
      - {use: Ieyoshi, respond: true}
      - {choose: 2}
      - {by: B, play: Probe, refused: true}
  - name: a copy in the deck joins too
    given:
      A: {discard: [Ieyoshi], dynasty: [{card: Ieyoshi, as: Second}]}
    when:
      - {effect: [{move: Ieyoshi, to: play}]}
      - {use: Ieyoshi, respond: true}
      - {choose: 2}
      - {effect: [{move: Second, to: play}]}
    then: {Second: {keywords: [Crane Clan]}}
