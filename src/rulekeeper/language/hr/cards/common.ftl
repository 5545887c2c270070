## What the renderer itself asks for

list-and = { $most } i { $last }
list-or = { $most } ili { $last }
list-nor = { $most } niti { $last }
list-then = { $most }, zatim { $last }
list-also = { $most } te { $last }
list-whereas = { $most }, a { $last }
list-or-else = { $most }; ili { $last }
list-apart = { $most }; { $last }
alternatives = ({ $text })
further-condition = { $text }
    .and = { conjunction } { $text }
    .nested = pak { conjunction } { $text }
conjunction = ako
    .whilst = dok
    .so = da
plain-card = { N("karta") }
same-player = { N("igrač", as: "that") }
next = sljedeći
non = ne-{ $label }
noun-then = { $first } { $then }
    .n-n = { $first } i { $then }
    .behind_bare-personality--WITH = { $first } i { $then }
noun-and = { $first } i { $then }
    .behind_At--THAT = { $first } { $then }
    .behind_Involving--after-after = { $first } { $then }
    .negated--N = { $first }, a { $then }
    .negated--after = { $first }, a { $then }
    .after-that = { $first }, a { $then }
    .with-that = { $first }, a { $then }
    .ref-that = { $first } { $then }
among = među { $cards-ins }
part-of =
    .single--cards-seen = { AGREE("jedan") } od { $cards-gen-named }
    .single--cards-targets = { AGREE("jedan") } od { $cards-gen-named }
    .single--cards-those-ones = { AGREE("jedan") } od { $cards-gen-named }
    .each--cards-those-ones = { AGREE("svaki") } od { $cards-gen-named }
    .single--cards-those_cards = { AGREE("jedan") } od { $cards-gen-named }
    .each--cards-those_cards = { AGREE("svaki") } od { $cards-gen-named }
    .each--cards-seen = { AGREE("svaki") } od { $cards-gen-named }
    .each--cards-targets = { AGREE("svaki") } od { $cards-gen-named }
other-than = { ALIKE(differing) }
differing = { AGREE("različit") } od { $cards-gen-named }
    .each = osim { $cards-gen-named }
    .all = osim { $cards-gen-named }
    .no = osim { $cards-gen-named }
only-if = { $cards } (ako { $condition })
having = s { $thing-ins }
    .further = { $thing-ins }
    .is = { V($it, "imati", $thing) }
    .not = bez { $thing-gen }
as-many = onoliko { $things-bare-gen-pl-pick } koliko iznosi { SUBJECT($n) }
    .n-any_number = bilo koliko { $things-bare-gen-pl-pick }
    .n-x = X { $things-bare-gen-pl-pick }
    .n-Count = onoliko { $things-bare-gen-pl-pick } koliko ima { SUBJECT($n-existing) }
some = barem { COUNT($least, $things, as: "digit") } (najviše koliko iznosi { SUBJECT($most) })
    .least-1--most-any_number--acc = 1 ili više { $things-bare-gen-pl-pick }
    .least-0--most-any_number = bilo koliko { $things-bare-gen-pl-pick }
    .most-any_number = barem { COUNT($least, $things, as: "digit") }
    .least-0--most-int = najviše { COUNT($most, $things, as: "digit") }
    .least-1--most-2 = 1 ili { COUNT($most, $things) }
    .most-int = { $least } do { COUNT($most, $things, as: "digit") }
    .least-0 = najviše { COUNT($most, $things) }
may = { V($who, "moći", as: "main") } { $action }
may-let = { V($who, "dopustiti", YOU(as: "dat"), as: "may") } { $action }
may-choose = { V($who, "moći", as: "main") } odabrati ovo: { FORGET() }{ $effect }
untrue = ne vrijedi da { $condition }
quoted = „{ $text }”
denied = { UNTRUE($part) }

## Flow

Do = { SERIES($effects) }
If = ako { $condition }, { $then }{ OPT("; inače ", $otherwise-fronted) }{ OPEN() }
if-and-if-not = ako { $condition }, { $then }. A ako { $denial }, { $otherwise }{ OPEN() }
IfDone = { $first }; ako to uspije, { $then }{ OPT("; ako ne, ", $otherwise) }{ OPEN() }
if-done-and = { $first }; ako to uspije i ako { $condition }, { $then }{ OPEN() }
    .condition-OneOf = { $first }; ako to uspije, a uz to { $condition }, { $then }{ OPEN() }
May = { MAY(YOU(), $effect) }
Either = po izboru: { SERIES($effects, "or", as: "main") }{ OPEN() }
    .inf = { SERIES($effects, "or") }

## Conditions

Both = { JOIN("and", $conditions) }
OneOf = { JOIN("or", $conditions) }
Unless = { UNTRUE($condition) }
Is = { IS($cards-a-pick, $filter) }
Compare = { BE($left, "jednak") } { $right-dat }
    .relation-less = { BE($left, "manji") } od { $right-gen }
    .relation-more = { BE($left, "veći") } od { $right-gen }
    .relation-unequal = { BE($left, "različit") } od { $right-gen }
    .relation-at_most--not = { V($left, "iznositi") } najviše { $right-acc }
    .relation-at_least--not = { V($left, "iznositi") } barem { $right-acc }
    .relation-at_most--right-int = { V($left, "iznositi") } najviše { $right }
    .relation-at_least--right-int = { V($left, "iznositi") } barem { $right }
    .relation-at_most = { BE($left, "veći", as: "not") } od { $right-gen }
    .relation-at_least = { BE($left, "manji", as: "not") } od { $right-gen }
    .right-int = { V($left, "iznositi") } { $right }
there-is = postoji { $cards-a-or }
    .not--whilst = nema { $cards-no-or-gen }{ FORGET() }
    .not = ne postoji { $cards-no-or }{ FORGET() }
there-are = { so-many-exist } točno { COUNT($n, $cards, as: "digit") }
    .relation-at_least = { so-many-exist } barem { COUNT($n, $cards, as: "digit") }
    .relation-at_most = { so-many-exist } najviše { COUNT($n, $cards, as: "digit") }
so-many-exist = postoji
    .n-2 = postoje
    .n-3 = postoje
    .n-4 = postoje
more-than = postoji više { $cards-bare-gen-pl } nego { $others-bare-gen-pl }{ FORGET() }

## Numbers

Calculate = { $left-same } { $sign } { $right }
    .sign-times--left-2 = { N("dvostruki~ iznos*") } { $right-gen }
    .sign-times--right-2 = { N("dvostruki~ iznos*") } { $left-gen }
    .right-Depending = { $left-same }, { $sign } { $right }
    .right-Calculate = { $left-same } { $sign } ({ $right })
    .left-Calculate--sign-times = ({ $left-same }) { $sign } { $right }
    .right-int = { $left-same } { $sign } { $right }
    .sign-plus--left-int = { $right-same } plus { $left }
    .sign-plus = { N("zbroj") } { $left-gen } i { $right-gen }
    .sign-minus--left-int = { $left } { $sign } { SUBJECT($right) }
    .sign-minus = { $left-same } { AGREE("umanjen", $left) } za { $right-acc }
sign-plus = plus
sign-minus = minus
sign-times = puta
for-each = { $n } za { $cards-each-acc }
Divide = { $amount-same } podijeljeno s { $by } ({ rounded })
Half = { N("polovica") } { $amount-gen } ({ rounded })
Per = 1 za svakih punih { $size } od { $amount-gen }
rounded = zaokruženo naniže
    .round_up = zaokruženo naviše
Extreme = { N("veći~ iznos*") } između { $amounts-gen }
    .end-least = { N("manji~ iznos*") } između { $amounts-gen }
Depending = { $otherwise-same } ({ $then } ako { $condition })
    .otherwise-0 = { $then-same } ako { $condition }
Count = { N("broj") } { $cards-bare-gen-pl-named }
    .existing = { $cards-bare-gen-pl-named }
any_number = bilo koji broj

## In a prompt

titled = { REF("karta", as: "place") } { TEXT($title) }
your-opponent = { THE("protivnik", as: "sg") }
they-may = { MAY($who, $effect) }
one-such = { $cards-a }
