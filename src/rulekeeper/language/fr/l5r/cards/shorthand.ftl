# What a player says in fewer words than the script.

## A pick and what is done with it

may-aim = { $plain }
aim-and-do = { $plain }
may-so = { MAY(YOU(), $effect) }
    .inf = { $plain }

## Names for picks

dead-target = { REF("cible* mort~") }
enemy-targets = { REF("cible* ennemi~", as: "pl") }
other-targets = { REF("autre~ cible*", as: "pl") }
third-targets = { REF("troisième~ cible*", as: "pl") }
fourth-target = { REF("quatrième cible*") }
fourth-targets = { REF("quatrième~ cible*", as: "pl") }
removed-one = { REF("carte* retiré~") }

## Cards and numbers

any-unit = { N("unité") }
at-present = actuellement en jeu
    .is = { BE($it) } actuellement en jeu
    .placed = en ce moment
enemy-present = il y a une unité ennemie sur le champ de bataille actuel{ FORGET() }
    .not = il n’y a aucune unité ennemie sur le champ de bataille actuel{ FORGET() }
more-honor = { V($who, "avoir") } plus de { CASE(term-family_honor, as: "bare") } que { $rival }{ FORGET() }
    .less = { V($who, "avoir") } moins de { CASE(term-family_honor, as: "bare") } que { $rival }{ FORGET() }
either-amount = { $amounts-or }
