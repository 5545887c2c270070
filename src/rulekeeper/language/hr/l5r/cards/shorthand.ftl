# What a player says in fewer words than the script.

## A pick and what is done with it

may-aim = { $plain }
aim-and-do = { $plain }
may-so = { MAY(YOU(), $effect) }
    .inf = { $plain }

## Names for picks

dead-target = { REF("Mrtav~ Meta*") }
enemy-targets = { REF("protivnički~ Meta*", as: "pl") }
other-targets = { REF("ostali~ Meta*", as: "pl") }
third-targets = { REF("treći~ Meta*", as: "pl") }
fourth-target = { REF("četvrti~ Meta*") }
fourth-targets = { REF("četvrti~ Meta*", as: "pl") }
removed-one = { REF("uklonjeni~ karta*") }

## Cards and numbers

any-unit = { N("jedinica") }
at-present = (vrijedi sadašnje stanje, bez obzira na kasnije promjene)
enemy-present = na trenutačnom bojištu postoji protivnička jedinica{ FORGET() }
    .not = na trenutačnom bojištu nema protivničkih jedinica
more-honor = { V($who, "imati") } više { CASE(term-family_honor, as: "gen") } nego { $rival }
    .less = { V($who, "imati") } manje { CASE(term-family_honor, as: "gen") } nego { $rival }
either-amount = { $amounts-same-or } (po izboru)
