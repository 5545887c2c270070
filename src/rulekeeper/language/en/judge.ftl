## Scenarios that cannot be used

no-scenario = There is no scenario here.
not-a-scenario = This is not a scenario: one has keys such as "game", "given" and "when".
bad-yaml = This is not valid YAML ({ $problem }).
missing-separator = Put a line of three dashes before each further scenario.
unknown-alias = The alias "{ $typed }" refers to nothing that is complete before it.
too-many-scenarios = There are too many scenarios in one file; the limit is { $most }.
too-deep = This is nested too deeply; the limit is { $most } levels.
too-many-values = The scenario holds too many values, counting its aliases; the limit is { $most }.
too-many-steps = The scenario has too many steps; the limit is { $most }.
too-long = Playing this scenario takes too long; the limit is { $most } decisions.
position-too-large = The position holds too many cards.
no-verb = This step does nothing. It needs one of: { $verbs }.
two-verbs = A step has one verb, and this one has { $verbs }. Start each on a line with a dash.
answers-nothing = This "{ $verb }" answers an earlier step, and there is none.
cannot-respond = A "{ $verb }" step cannot be a response.
unknown-card = No card is called "{ $typed }".
unknown-label = No card has the label "{ $typed }".
shared-label = The label "{ $typed }" fits more than one card. Give each its own with "as".
reserved-label = "{ $typed }" has a meaning of its own, so it cannot be a label.
unknown-rule-cited = This game has no rule "{ $typed }".
unused-answer = Nothing asked this player for the answer "{ $typed }". Check "by"; nobody is asked where only one answer is legal.
bad-division = The shares add up to { $given }, but the amount to divide is { $n }.
engine-fault = Rulekeeper itself failed on this scenario ({ $fault }). Please report it, with the file.

## Expectations

unmet = { $path } should be { $expected }, but is { $found }.
unmet-illegal = This move is illegal ({ $cite }). { $reason }
unmet-legal = This move should be refused, but it is legal.
unmet-while-open = The expectations cannot be checked while a choice or a roll is open.

## Rulings

unnamed-scenario = Question
yes = yes
no = no
outcome-line = { $subject }: { $parts }.
outcome-new = { $subject } is created: { $parts }.
outcome-separator = ;{ " " }
outcome-change = { $fact } { $was } → { $now }
outcome-fact = { $fact } { $now }
outcome-unchanged = Nothing changes.
outcome-refused = Move { $n } is refused. { $reason }
outcome-ignored-text = { $n ->
    [one] { $cards } is not automated, so its text was ignored.
   *[other] { $cards } are not automated, so their text was ignored.
}
outcome-ignored-effect = This effect could not be set up, so it was ignored: { $text }
nothing-lasting = { $card } has no text that stays in force. For a change to a figure or a keyword, use "modify".
which-lasting = { $card } has { $n } lasting effects. Give the number of this one with "effect".
depends-on = It depends on a choice by { $player }. { $prompt } The options: { $options }.
depends-on-dice = It depends on a roll of the die. List the rolls under "dice" in "given".
step-refused = The move is refused, and nothing changes. { $reason }
step-default-order = The order here is a player's choice. With none given, things go in the order in which their cards entered play, or left to right.
step-after-the-end = The game is over, so move { $n } is not made.
refused-illegal-answer = "{ $answer }" is not one of the legal answers.
note-switch = The answer would be different with the rules switch "{ $switch }".
note-assumed = { $n ->
    [one] { $rules } is assumed: no source states it.
   *[other] { $rules } are assumed: no source states them.
}
note-partly-assumed = Part of { $rules } is assumed.
note-peer = { $n ->
    [one] { $rules } comes from another engine, not from an official text.
   *[other] { $rules } come from another engine, not from an official text.
}
note-later = { $n ->
    [one] { $rules } comes from the rules of a later edition.
   *[other] { $rules } come from the rules of a later edition.
}
note-card = { $card }: { $note }
ruling-sources = Sources: { $sources }.
status-pass = as expected
status-fail = not as expected
status-answered = answered
status-depends = it depends
status-error = error
count-pass = { $n } as expected
count-fail = { $n } not as expected
count-answered = { $n } answered
count-depends = { $n } open
count-error = { $n } { $n ->
    [one] error
   *[other] errors
}
