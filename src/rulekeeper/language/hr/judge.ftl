## Scenarios that cannot be used

no-scenario = Ovdje nema nijednog scenarija.
not-a-scenario = Ovo nije scenarij: scenarij ima ključeve kao što su „game”, „given” i „when”.
bad-yaml = Ovo nije ispravan YAML ({ $problem }).
missing-separator = Prije svakog sljedećeg scenarija stavite redak s tri crtice.
unknown-alias = Alias „{ $typed }” ne upućuje ni na što što je prije njega dovršeno.
too-many-scenarios = U jednoj je datoteci previše scenarija; granica je { $most }.
too-deep = Ugniježđenost je preduboka; granica je { $most } razina.
too-many-values = Scenarij, računajući aliase, sadrži previše vrijednosti; granica je { $most }.
too-many-steps = Scenarij ima previše koraka; granica je { $most }.
too-long = Igranje ovog scenarija predugo traje; granica je { $most } odluka.
position-too-large = Pozicija sadrži previše karata.
no-verb = Ovaj korak ništa ne radi. Potreban mu je jedan od glagola: { $verbs }.
two-verbs = Korak ima jedan glagol, a ovaj ima { $verbs }. Svaki korak započnite crticom.
answers-nothing = Ovaj „{ $verb }” odgovara na raniji korak, a takvog nema.
cannot-respond = Korak „{ $verb }” ne može biti odgovor.
unknown-card = Nijedna se karta ne zove „{ $typed }”.
unknown-label = Nijedna karta nema oznaku „{ $typed }”.
shared-label = Oznaka „{ $typed }” odgovara većem broju karata. Svakoj dajte vlastitu pomoću „as”.
reserved-label = „{ $typed }” već ima svoje značenje pa ne može biti oznaka.
unknown-rule-cited = Ova igra nema pravilo „{ $typed }”.
unused-answer = Od ovog igrača ništa nije tražilo odgovor „{ $typed }”. Provjerite „by”; nikoga se ne pita kad je dopušten samo jedan odgovor.
bad-division = Zbroj je udjela { $given }, a podijeliti treba { $n }.
engine-fault = Sam Rulekeeper zakazao je na ovom scenariju ({ $fault }). Molimo prijavite to i priložite datoteku.

## Expectations

unmet = Za { $path } očekuje se { $expected }, a dobiveno je { $found }.
unmet-illegal = Ovaj korak nije dopušten ({ $cite }). { $reason }
unmet-legal = Ovaj bi korak trebao biti odbijen, ali je dopušten.
unmet-while-open = Očekivanja se ne mogu provjeriti dok je neki izbor ili bacanje otvoreno.

## Rulings

unnamed-scenario = Pitanje
yes = da
no = ne
outcome-line = { $subject }: { $parts }.
outcome-new = Stvara se { $subject }: { $parts }.
outcome-separator = ;{ " " }
outcome-change = { $fact } { $was } → { $now }
outcome-fact = { $fact } { $now }
outcome-unchanged = Ništa se ne mijenja.
outcome-refused = Korak { $n } je odbijen. { $reason }
outcome-ignored-text = { $n ->
    [1] Karta { $cards } nije automatizirana pa je njezin tekst zanemaren.
   *[other] Karte { $cards } nisu automatizirane pa je njihov tekst zanemaren.
}
outcome-ignored-effect = Ovaj efekt nije bilo moguće postaviti pa je zanemaren: { $text }
nothing-lasting = Karta { $card } nema teksta koji ostaje na snazi. Za promjenu vrijednosti ili ključne riječi upotrijebite „modify”.
which-lasting = Karta { $card } ima više trajnih efekata (ukupno { $n }). Navedite broj ovoga pomoću „effect”.
depends-on = Ovisi o izboru igrača { $player }. { $prompt } Mogućnosti: { $options }.
depends-on-dice = Ovisi o bacanju kocke. Navedite bacanja pod „dice” u „given”.
step-refused = Korak je odbijen i ništa se ne mijenja. { $reason }
step-default-order = Redoslijed ovdje bira igrač. Budući da nije naveden, ide se redom kojim su karte ušle u igru ili slijeva nadesno.
step-after-the-end = Partija je završena pa se korak { $n } ne izvodi.
refused-illegal-answer = „{ $answer }” nije među dopuštenim odgovorima.
note-switch = Odgovor bi bio drukčiji uz postavku pravila „{ $switch }”.
note-assumed = { $n ->
    [1] Pravilo { $rules } je pretpostavljeno: nijedan ga izvor ne navodi.
   *[other] Pravila { $rules } su pretpostavljena: nijedan ih izvor ne navodi.
}
note-partly-assumed = Djelomično je pretpostavljeno: { $rules }.
note-peer = { $n ->
    [1] Pravilo { $rules } potječe iz drugog programa, a ne iz službenog teksta.
   *[other] Pravila { $rules } potječu iz drugog programa, a ne iz službenog teksta.
}
note-later = { $n ->
    [1] Pravilo { $rules } potječe iz kasnijeg izdanja.
   *[other] Pravila { $rules } potječu iz kasnijeg izdanja.
}
note-card = { $card }: { $note }
ruling-sources = Izvori: { $sources }.
status-pass = prema očekivanju
status-fail = protivno očekivanju
status-answered = odgovoreno
status-depends = ovisi
status-error = pogreška
count-pass = { $n } prema očekivanju
count-fail = { $n } protivno očekivanju
count-answered = { $n } s odgovorom
count-depends = { $n } bez konačnog odgovora
count-error = { $n } { $n ->
    [one] pogreška
    [few] pogreške
   *[other] pogrešaka
}
