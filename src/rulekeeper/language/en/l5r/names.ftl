## What has no title. A form in `-within` stands in a sentence.

name-province = Province { $mark }
name-province-within = Province { $mark }
name-battlefield = Battlefield
name-battlefield-within = the battlefield
name-blank-holding = Blank Holding
name-blank-strategy = Blank Strategy
name-created = { $figures } { $keywords } { $type }
name-created-within = the { $figures } { $keywords } { $type }
name-created-plain = { $figures } { $type }
name-created-plain-within = the { $figures } { $type }

## Doubts about a card

note-later-wording = Its text follows a later wording, since the printed one could not be checked.
note-guessed-gold = No source gives its Gold Production; this is the usual one for its clan.
note-third-player = Some of its text needs a third player, and does nothing in a game of two.
note-corner-case = It is not fully automated: in some rare cases it plays otherwise than the printed card.
note-variable-stat = One of its printed figures depends on its text, and counts as the number shown.
