## Honorable and dishonorable

log-dishonored = { $card } postaje Nečastan.
log-dishonorable-shown = Dok je { $card } Nečastan, njegova je Osobna Čast 0, a karta mu je okrenuta za 180°.
log-already-dishonorable = { $card } je već Nečastan, pa se ništa ne mijenja.
log-already-honorable = { $card } nije Nečastan, pa nema povrata časti.
log-no-personality = { $card } nije Personality, a samo Personality može biti Častan ili Nečastan.
log-rehonored = { $card } vraća svoju čast i opet ima svoju Osobnu Čast.
log-honor-stays-zero = { $card } je Nečastan, pa njegova Osobna Čast ostaje 0.
log-still-dishonorable = { $card } je i dalje Nečastan, s Osobnom Časti 0.
log-history-wiped = { $card } je sada licem prema dolje i gubi svoju prošlost, pa više nije Nečastan.
log-honorably-dead = { $card } je Časno Mrtav i zbog njegove se smrti ne gubi Čast.
log-dishonorably-dead = { $card } je Nečasno Mrtav: ostaje Nečastan i na hrpi odbačenih karata.
log-dishonorable-death = { $card } je umro Nečastan, pa njegov { $payer ->
    [controller] posljednji kontrolor
   *[owner] vlasnik
}, { $player }, treba izgubiti njegovu printanu Osobnu Čast, koja iznosi { $n }.
log-no-death-loss = { $card } nije uništen, pa se zbog njegove nečasti ne gubi Čast.

## Family Honor

log-gains-honor = { $player } dobiva { $n } { $n ->
    [one] bod
    [few] boda
   *[other] bodova
} Časti i sada ima { $total }.
log-loses-honor = { $player } gubi { $n } { $n ->
    [one] bod
    [few] boda
   *[other] bodova
} Časti i sada ima { $total }.
log-no-honor-change = Promjena za 0 nije ni dobitak ni gubitak (igrač { $player }): ništa se ne okida i nitko ne vraća svoju čast.
log-honor-adjusted = Efekti mijenjaju iznos s { $stated } na { $n } (igrač { $player }).
log-gain-capped = Zbog ograničenja Obiteljske Časti { $player } od tog dobitka prima samo { $n }.

## Rehonoring

log-involved = { $player } treba dobiti Čast { $way ->
    [3] za pridruživanje karte, a prima je Nečastan { $card }.
    [4] za pobjedu u Bitci, a u taj je dobitak uključen Nečastan { $card }.
   *[2] od akcije ili Značajke kojoj je izvor, Meta ili izvođač Nečastan { $card }.
}
log-gain-replaced = { $player } ne dobiva Čast: povrat časti zamjenjuje cijeli dobitak od { $n }.
log-no-gain-no-rehonoring = Dobitak je prije toga spriječen, pa nitko ne vraća svoju čast.
log-not-own-personality = { $player } ne kontrolira kartu { $card }, pa povrat časti ne zamjenjuje ovaj dobitak.
log-gain-stands = { $card } vraća svoju čast efektom samog tog teksta, pa { $player } zadržava dobitak.
log-dishonored-too-late = { $card } je bio Častan kad je postao uključen, pa ne preuzima ovaj dobitak.
log-not-involved = { $card } nije uključen u ovaj dobitak i ostaje Nečastan.
log-not-in-army = { $card } nije bio u vojsci i ostaje Nečastan.
log-stays-dishonorable = Nema dobitka koji bi se zamijenio, pa { $card } ostaje Nečastan.
log-tie-rehonored = { $player } ne dobiva Čast za neriješenu Bitku: zamijenio ju je povrat časti.

## Seppuku

log-seppuku = { $card } izvršava seppuku.
log-loss-cut = Seppuku smanjuje gubitak s { $n } na 1 (igrač { $player }).
log-loss-irreducible = { $card } kaže da se ovaj gubitak ne smanjuje, pa { $player } ipak gubi { $n }.
refused-seppuku-no-loss = { $player } ne treba izgubiti Čast, pa { $card } nema na što odgovoriti seppukuom.
refused-seppuku-no-action = Gubitak ne dolazi od akcije, pa { $card } na njega ne može odgovoriti seppukuom.
refused-seppuku-not-yours = { $card } nije Personality kojeg { $player } ima u igri.
refused-seppuku-not-involved = { $card } nije izveo akciju niti je bio njezina Meta, pa na gubitak ne može odgovoriti seppukuom.
refused-seppuku-once = Na ovaj je gubitak već odgovoreno seppukuom.
refused-seppuku-keyword = Uz ove postavke Reakcija seppuku traži neku od ključnih riječi { $keywords }, a { $card } ih nema.

## Victory

log-military-victory = { $player } više nema nijednu provinciju i gubi partiju.
log-honor-victory = { $player } počinje potez s Obiteljskom Časti { $n } i pobjeđuje.
log-no-honor-victory = { $player } ima dovoljno Časti, ali { $card } isključuje pobjedu Čašću.
log-dishonor-loss = { $player } pada na Obiteljsku Čast { $n } i odmah gubi partiju.
log-enlightenment = { $player } kontrolira Ring karte svih pet elemenata i pobjeđuje.
log-no-enlightenment = { $player } ne pobjeđuje: nisu sve Ring karte ušle u igru vlastitim tekstom.
