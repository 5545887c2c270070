## What the renderer itself asks for

list-and = { $most } et { $last }
list-or = { $most } ou { $last }
list-nor = { $most } ni { $last }
list-then = { $most }, puis { $last }
list-or-else = { $most } ; ou bien { $last }
list-apart = { $most } ; { $last }
alternatives = ({ $text })
    .last = en outre { $text }
further-condition = que { $text }
    .nested = { $text }
    .if = si { $text }
plain-card = { N("carte") }
same-player = { N("joueur", as: "that") }
next = prochain
non = non-{ $label }
noun-then = { $first } { $then }
    .with-that = { $first } et { $then }
noun-and = { $first } et { $then }
among = parmi { $cards }
part-of =
    .single--cards-seen = une de { $cards-named }
    .single--cards-targets = une de { $cards-named }
    .each--cards-seen = chacune de { $cards-named }
    .each--cards-targets = chacune de { $cards-named }
other-than = { AGREE("autre") } que { $cards-named }
only-if = { $cards } (si { $condition-if })
having = avec { $thing }
    .further = { $thing }
    .is = { V($it, "avoir", $thing) }
    .not = sans { $thing-bare }
as-many = un nombre de { $things-bare-pl-pick } égal à { $n }
    .n-any_number = autant de { $things-bare-pl-pick } que voulu
    .n-x = X { $things-bare-pl-pick }
some = au moins { COUNT($least, $things) } (au plus autant que { $most })
    .least-0--most-any_number = n’importe quel nombre de { $things-bare-pl-pick }
    .least-1--most-any_number = { one-or-more }
    .most-any_number = au moins { COUNT($least, $things) }
    .least-0--most-int = jusqu’à { COUNT($most, $things) }
    .least-1--most-2 = 1 ou { COUNT($most, $things) }
    .most-int = { $least } à { COUNT($most, $things, as: "digit") }
    .least-0--most-x = jusqu’à X { $things-some-pl-pick }
    .least-0 = { $things-a-pl-pick } en nombre au plus égal à { $most }
    .least-1 = { one-or-more } (au plus autant que { $most })
one-or-more = { AGREE("un", $things-a-pick) } ou plusieurs { $things-some-pl-pick }
may = { V($who, "pouvoir") } { $action }
may-choose = { V($who, "pouvoir") } choisir ceci : { FORGET() }{ $effect }
untrue = ceci est faux : { $condition }
quoted = « { $text } »
denied = { UNTRUE($part) }

## Flow

Do = { SERIES($effects) }
If = si { $condition-if }, { $then }{ OPT(" ; sinon, ", $otherwise) }{ OPEN() }
if-and-if-not = si { $condition-if }, { $then }. Si au contraire { $denial-if }, { $otherwise }{ OPEN() }
IfDone = { $first } ; si cela réussit, { $then }{ OPT(" ; sinon, ", $otherwise) }{ OPEN() }
if-done-and = { $first } ; si cela réussit et si { $condition-if }, { $then }{ OPEN() }
    .condition-OneOf = { $first } ; si cela réussit et si en outre { $condition-nested }, { $then }{ OPEN() }
May = { MAY(YOU(), $effect) }
Either = au choix, { SERIES($effects, "or") }{ OPEN() }
    .inf = { SERIES($effects, "or") }

## Conditions

Both = { JOIN("and", $conditions) }
OneOf = { JOIN("or", $conditions) }
Unless = { UNTRUE($condition) }
Is = { IS($cards-a-pick, $filter) }
Compare = { BE($left, $relation) } à { $right }
    .relation-unequal = { BE($left, "différent") } de { $right }
relation-less = inférieur
relation-at_most = au plus égal~
relation-equal = égal
relation-unequal = non égal~
relation-at_least = au moins égal~
relation-more = supérieur
there-is = il y { there-be } { $cards-a-or-there }
    .not = il n’y { there-be } { $cards-no-or-there }
there-be = a
    .subj = ait
there-are = il y { there-be } { how-exactly } { $n } { $cards-some-pl-pick-there }
    .n-1 = il y { there-be } { how-exactly } { AGREE("un", $cards-a-pick) } { $cards-some-pick-there }
how-exactly = exactement
    .relation-at_least = au moins
    .relation-at_most = au plus
more-than = il y a plus de { $cards-bare-pl } que de { $others-bare-pl }

## Numbers

Calculate = { $left-same } { $sign } { $right }
    .sign-times--left-2 = { THE("double") } de { $right }
    .sign-times--right-2 = { THE("double") } de { $left }
    .right-Depending = { $left-same } ({ $sign } { $right })
    .right-Calculate = { $left-same } { $sign } ({ $right })
    .left-Calculate--sign-times = ({ $left }) { $sign } { $right }
sign-plus = plus
sign-minus = moins
sign-times = fois
for-each = { $n } pour { $cards-each }
Divide = { THE("quotient") } de { $amount } par { $by } ({ rounded })
Half = { THE("moitié") } de { $amount } ({ rounded })
Per = 1 par tranche complète de { $size } dans { $amount }
rounded = en arrondissant à l’inférieur
    .round_up = en arrondissant au supérieur
Extreme = { THE("plus grande valeur*") } entre { $amounts }
    .end-least = { THE("plus petite valeur*") } entre { $amounts }
Depending = { $otherwise } ({ $then } si { $condition-if })
    .otherwise-0 = { $then } si { $condition-if }
Count = { THE("nombre") } de { $cards-bare-pl-named }
any_number = un nombre quelconque

## In a prompt

titled = { REF(TEXT($title, as: "title"), as: "place") }
your-opponent = { OF(YOU(), "adversaire", as: "the-sg") }
they-may = { MAY($who, $effect) }
one-such = { $cards-a }
