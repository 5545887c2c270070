# What a player says in fewer words than the script.

## Targets that are named where they are acted on

awaited = { AWAIT($name, $picked) }
targeted = { ADJ("target") }
may-aim = { $aim }{ MAY(YOU(), $effect) }
    .inf = { $plain }
aim-and-do = { $aim }{ $effect-same }
    .inf = { $plain }
may-so = { MAY(YOU(), $effect) }
    .inf = { $plain }
a-target-player = { N("target player*", as: "a-sg") }

## Names for picks

dead-target = { REF("dead Personality*") }
enemy-targets = { REF("enemy target*", as: "pl") }
other-targets = { REF("other target*", as: "pl") }
third-targets = { REF("third target*", as: "pl") }
fourth-target = { REF("fourth target*") }
fourth-targets = { REF("fourth target*", as: "pl") }
drawn-one = { REF("card* drawn") }
removed-one = { REF("removed card*") }

## Cards and numbers

any-unit = { N("unit") }
at-present = now in play
    .placed = now
enemy-present = an enemy unit is in the battle{ FORGET() }
    .not = no enemy unit is in the battle
more-honor = { V($who, "have") } more Family Honor than { $rival }
    .less = { V($who, "have") } less Family Honor than { $rival }
either-amount = your choice of { $amounts-or }
plus = plus { $amount }

## Terms of an effect

held-before = { $condition-past }
stronger-shots = { $action }; if { $condition }, that action's Ranged Attacks have { TEXT($n) } strength{ OPEN() }
bound-action = { $action }; it must target { $aim }, and after it resolves, { SERIES($effects) }{ OPEN() }

## In place of the messages that both games share

# A paragraph that opens with "this card" leaves it out: "Has +2F while defending."
own-trait = { "" }
list-then = { $most }, then { $last }
    .plain--final = { $most }, and { $last }
    .plain = { $most }, { $last }
noun-and = { $first } and { $then }
    .particular = { $first } { $then }
among = among { $cards-outer }
part-of =
    .count = { $count } of { $cards-named-outer }
    .each = each of { $cards-named-outer }
    .no = none of { $cards-named-outer }
    .single = one of { $cards-named-outer }
may-let = { $who } may let you { $action }
Count = { THE("number") } of { $cards-bare-pl-named-every }
Either = either { SERIES($effects, "or") }{ OPEN() }
    .harms = { DO("negate") } the { $harms-or } (your choice) of { $cards-named } by { $by-a-pl-or }{ negation-span }
    .inf = { SERIES($effects, "or") }
If = if { $condition }, { $then }{ OPT("; otherwise, ", $otherwise) }{ OPEN() }
    .there = { $otherwise-same } (at { $there } if { $condition })
    .wait = { $otherwise-same }; if { $condition }, do so instead { $wait-next } { $until }{ OPEN() }
    .spans = if { $condition }, then { $then }{ OPT("; otherwise, ", $otherwise) }{ OPEN() }
