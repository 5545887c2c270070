## What has no title. A form in `-within` stands in a sentence.

name-province = Provincija { $mark }
name-province-within = Provincija { $mark }
name-battlefield = Bojište
name-battlefield-within = Bojište
name-blank-holding = Prazan Holding
name-blank-strategy = Prazan Strategy
name-created = { $figures } { $keywords } { $type }
name-created-within = { $figures } { $keywords } { $type }
name-created-plain = { $figures } { $type }
name-created-plain-within = { $figures } { $type }

## Doubts about a card

note-later-wording = Tekst slijedi kasniju inačicu jer se printana nije mogla provjeriti.
note-guessed-gold = Nijedan izvor ne navodi proizvodnju Zlata; ovo je uobičajena vrijednost za taj klan.
note-third-player = Dio teksta traži trećeg igrača i u igri udvoje ne čini ništa.
note-corner-case = Nije potpuno automatizirana: u rijetkim slučajevima igra drukčije od tiskane karte.
note-variable-stat = Jedna od printanih vrijednosti ovisi o tekstu, a računa se kao prikazani broj.
