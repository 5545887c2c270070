## Files that cannot be read

broken-json = This JSON is damaged ({ $problem }).
broken-xml = This XML is damaged ({ $problem }).
broken-yaml = This is not a card database in XML, JSON or YAML, or it is damaged ({ $problem }).
broken-csv = This row of the spreadsheet is damaged; check its quotation marks ({ $problem }).
xml-entities = This XML declares entities or refers to another file, which is not allowed.
document-too-deep = The file is nested too deeply; the limit of levels is { $most }.
deck-not-found = There is no file or built-in deck called "{ $typed }".
deck-not-a-list = No cards were found. Give the name of a built-in deck, or a list with a count and a card's name on each line.
deck-is-database = This is a card database, not a deck. Read it with "rulekeeper import-cards".
deck-too-many-lines = The list is too long; the limit is { $most } lines.
deck-bad-entries = The key "{ $key }" must hold a list of entries, and holds something else.
deck-broken-link = This share link is damaged or cut short. Copy it again, whole.
deck-several = This file holds { $n } decks: { $names }. Choose one with "deck check --name" or "deck convert --name".
deck-name-unknown = "{ $typed }" does not pick one deck of this file, which holds { $names }.

## Faulty lines

deck-faulty-lines = { $n } lines of this list cannot be used:
deck-with-suggestion = { $text } { $suggestion }
unknown-card-without-database = No built-in card is called "{ $typed }". Importing a card database with "rulekeeper import-cards" may help.
deck-no-name = This entry names no card.
deck-bad-count = The count of { $card } must be a whole number from 1 to { $most }, not "{ $typed }".
deck-token = { $card } is created during play, and cannot be in a deck.
deck-id-of-other-card = This entry has the name of { $card } but the id of { $other }. Correct one of them.
deck-unknown-arc = No arc is called "{ $typed }". The arcs are { $arcs }.
deck-card-not-automated = { $card } is not automated yet.

## Notes on how a list was read

deck-title = "{ $typed }" was read as the deck's title.
deck-remark = "{ $typed }" was read as a remark.
deck-commented-out = { $card } stands in a comment, and was left out.
deck-read-by-id = No card is called "{ $typed }", but its id is that of { $card }.
deck-filled-in = The list has no line for { $card }, so { $n ->
    [one] one copy was added.
   *[other] { $n } copies were added.
}

## The report

deck-section-size = { $section ->
    [mainframe] Mainframe
    [cyberdeck] Cyberdeck
    [ram] RAM
    [stronghold] Stronghold
    [pregame] Pre-game
    [dynasty] Dynasty
    [fate] Fate
   *[sideboard] Sideboard
} { $n }
deck-heading-faults = Lines that cannot be used
deck-heading-rules = Broken deck rules
deck-heading-not-automated = Not automated yet
deck-heading-notes = Notes
deck-heading-curve = Cost curve
deck-verdict-faulty = Correct the lines above; the deck was checked without them.
deck-verdict-sound = The deck is legal, and Rulekeeper can play all of it.
deck-verdict-not-automated = The deck is legal, but some of its cards are not automated yet.
deck-verdict-illegal = The deck is not legal, though all its cards are automated.
deck-verdict-neither = The deck is not legal, and some of its cards are not automated yet.

## Converting

deck-unknown-format = No format is called "{ $typed }".
deck-format-of-other-game = The format { $format } belongs to another game. The formats for { $game } are { $formats }.

## Importing cards

database-importing = Importing cards
database-imported = { $n ->
    [one] One card was imported.
   *[other] { $n } cards were imported.
} Automated, being built in or having no rules text: { $automated }.
database-more-problems = { $n ->
    [one] There is one more problem;
   *[other] There are { $n } more problems;
} --json lists them all.
database-no-cards = No cards could be read, so nothing was changed. A database is Sun and Moon XML, Oracle JSON or per-set YAML.
database-card-skipped = "{ $card }" was left out. { $reason }
database-bad-figure = Its { $key } is "{ $typed }", which is not a number.
database-card-too-long = It is too long: the limit of characters is { $name } for a name and { $text } for a text.
database-too-large = The databases in this folder are too large; the limit is { $most } bytes in all.
database-too-many-files = This folder holds too many files and folders; the limit is { $most }.
database-damaged = The file of imported cards is damaged. Run "rulekeeper import-cards" again, or delete it.
database-from-later-version = These cards were imported by a later version of Rulekeeper. Upgrade, or delete the file and import them again.

## Titles and columns

deck-read-by-title = "{ $typed }" was read as { $card }, the one card of that title that fits this deck.
deck-columns-left-out = { $n ->
    [one] The column { $columns } was not read.
   *[other] The columns { $columns } were not read.
}
deck-sideboard-unclear = A 1 under "{ $sideboard }" may mean yes, or one more copy. For yes, write yes. For a copy, rename the column "{ $count }" to "Main".
deck-strongholds = A deck needs exactly one Stronghold, and this one has { $n }.
