## What the renderer itself asks for

list-and = { $most } and { $last }
list-or = { $most } or { $last }
list-then = { $most }, then { $last }
list-or-else = { $most }; or { $last }
list-apart = { $most }; { $last }
alternatives = ({ $text })
    .last = either { $text }
further-condition = { $text }
plain-card = { N("card") }
same-player = { N("player", as: "that") }
next = next
non = non-{ $label }
noun-then = { $first } { $then }
    .n-n = { $first } and { $then }
noun-and = { $first } and { $then }
among = among { $cards }
part-of =
    .count = { $count } of { $cards-named }
    .each = each of { $cards-named }
    .no = none of { $cards-named }
    .single = one of { $cards-named }
other-than = other than { $cards-named }
only-if = { $cards } (if { $condition })
having = with { $thing }
    .further = { $thing }
    .is = { V($it, "have", $thing) }
    .not = without { $thing }
as-many = a number of { $things-bare-pl-pick } equal to { $n }
    .n-any_number = any number of { $things-bare-pl-pick }
    .n-x = X { $things-some-pl-pick }
some = { $least } or more { $things-some-pl-pick } (at most { $most })
    .least-0--most-any_number = any number of { $things-bare-pl-pick }
    .least-1--most-any_number = one or more { $things-some-pl-pick }
    .most-any_number = { $least } or more { $things-some-pl-pick }
    .least-0--most-int = up to { COUNT($most, $things, as: "digit") }
    .least-1--most-2 = 1 or { COUNT($most, $things) }
    .most-int = { $least } to { COUNT($most, $things, as: "digit") }
    .least-0--most-x = up to X { $things-some-pl-pick }
    .least-0 = any number of { $things-bare-pl-pick } (at most { $most })
may = { $who } may { $action }
may-choose = { $who } may choose this: { $effect }
untrue = it is not true that { $condition }
quoted = "{ $text }"
denied = { UNTRUE($part) }

## Flow

Do = { SERIES($effects) }
If = if { $condition }, { $then }{ OPT("; otherwise, ", $otherwise) }{ OPEN() }
if-and-if-not = if { $condition }, { $then }. But if { $denial }, { $otherwise }{ OPEN() }
IfDone = { $first }; if this succeeds, { $then }{ OPT("; if not, ", $otherwise) }{ OPEN() }
    .moved = { $first }; if { V($moved, "move", as: "past") }, { $then }{ OPT("; if not, ", $otherwise) }{ OPEN() }
if-done-and = { $first }; if this succeeds and { $condition }, { $then }{ OPEN() }
    .condition-OneOf = { $first }; if this succeeds and either { $condition }, { $then }{ OPEN() }
May = { MAY(YOU(), $effect) }
Either = either { SERIES($effects, "or") }{ OPEN() }
    .inf = { SERIES($effects, "or") }

## Conditions

Both = { JOIN("and", $conditions) }
OneOf = { JOIN("or", $conditions) }
Unless = { UNTRUE($condition) }
Is = { IS($cards-a-pick, $filter) }
Compare = { BE($left) } { compared }
compared = { $right }
    .relation-less = less than { $right }
    .relation-at_most--right-int = { $right } or less
    .relation-at_most = at most { $right }
    .relation-unequal = other than { $right }
    .relation-at_least--right-int = { $right } or more
    .relation-at_least = at least { $right }
    .relation-more = more than { $right }
there-is = there is { $cards-a-or }
    .not = there is { $cards-no-or }
there-are = there are exactly { COUNT($n, $cards, as: "digit") }
    .relation-at_least = there are at least { COUNT($n, $cards, as: "digit") }
    .n-1--relation-at_most = there is at most { COUNT($n, $cards, as: "digit") }
    .n-1 = there is exactly { COUNT($n, $cards, as: "digit") }
    .relation-at_most = there are at most { COUNT($n, $cards, as: "digit") }
more-than = there are more { $cards-some-pl } than { $others-some-pl }

## Numbers

Calculate = { $left-same } { $sign } { $right }
    .stat = { $left-same } { $sign } { $stat }
    .sign-times--left-2 = twice { $right }
    .sign-times--right-2 = twice { $left }
    .right-Depending = { $left-same } ({ $sign } { $right })
    .right-Calculate = { $left-same } { $sign } ({ $right })
    .left-Calculate--sign-times = ({ $left }) { $sign } { $right }
sign-plus = plus
sign-minus = minus
sign-times = times
for-each = { $n } for { $cards-each }
Divide = { $amount } divided by { $by } ({ rounded })
Half = half { $amount } ({ rounded })
Per = 1 for every full { $size } of { $amount }
rounded = rounded down
    .round_up = rounded up
Extreme = the higher of { $amounts }
    .end-least = the lower of { $amounts }
Depending = { $otherwise } ({ $then } if { $condition })
    .otherwise-0 = { $then } if { $condition }
Count = { THE("number") } of { $cards-bare-pl-named }
any_number = any number

## In a prompt

titled = { REF(TEXT($title, as: "title"), as: "place") }
your-opponent = { OF(YOU(), "opponent", as: "the-sg") }
they-may = { MAY($who, $effect) }
one-such = { $cards-a }
