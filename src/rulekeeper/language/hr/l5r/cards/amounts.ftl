## Stats

term-force = { N("Sila*") }
term-chi = { N("Chi*") }
term-personal_honor = { N("Osobni~ Čast*") }
term-gold_cost = { N("Cijena* u Zlatu") }
term-honor_requirement = { N("Zahtjev* Časti") }
term-focus = { N("vrijednost* fokusa") }
term-gold = { N("proizvodnja* Zlata") }
term-province_strength = { N("snaga* provincije") }
term-strength = { N("snaga*") }
term-starting_honor = { N("početni~ Čast*") }
term-unit_force = { N("Sila* jedinice") }
term-unit_gold_cost = { N("Cijena* jedinice u Zlatu") }
term-level = { N("razina* iskustva") }
figure-provinces = { N("broj* provincija") }
term-keywords = { N("broj* ključnih riječi") }
term-entry_loss = { N("gubitak* Časti pri ulasku u igru") }
term-hand_limit = { N("najveći~ veličina* ruke") }
term-abilities = { N("broj* Sposobnosti") }
term-most_gold = { N("maksimalni~ proizvodnja* Zlata") }
term-opening_stat = { N("vrijednost* u dvoboju prije fokusiranja") }
term-family_honor = { N("Obiteljski~ Čast*") }
term-honor_at_turn_start = { N("Obiteljski~ Čast* s početka poteza") }
term-provinces_lost = { N("broj* uništenih provincija") }
term-turns_begun = { N("broj* započetih poteza") }
term-army_force = { N("Sila* vojske") }

# A stat with a word that qualifies it
qualified = { N(qualified-noun) }
qualified-noun = ukupni~ { $stat-lemma }
    .how-base = Osnovni~ { $stat-lemma }
    .how-highest = najveći~ { $stat-lemma }
    .how-lowest = najmanji~ { $stat-lemma }

## Numbers

Stat = { OF($cards, $stat, as: "the") }
    .stat-entry_loss = { THE("gubitak* Časti") } koji { V($cards-named, "uzrokovati", as: "present") } pri ulasku u igru
    .stat-keywords = { THE("broj") } { OF($cards, "ključni~ riječ*", as: "the-gen-pl") }
    .stat-abilities = { THE("broj") } { OF($cards, "Sposobnost", as: "the-gen-pl") }
    .stat-unit_force = { N("Sila", as: "the") } { OF($cards, "jedinica", as: "the-gen") }
    .stat-unit_gold_cost = { N("Cijena* u Zlatu", as: "the") } { OF($cards, "jedinica", as: "the-gen") }
stat-of-several = { THE($stat) } { $cards-gen-a-pl }
PlayerStat = { OF($who, $figure, as: "the") }
    .how-highest = { N("najveći~ iznos*") } { $figure-gen } među { $who-pl-ins }
    .how-lowest = { N("najmanji~ iznos*") } { $figure-gen } među { $who-pl-ins }
    .who-each_player = { THE($figure) } svih igrača zajedno
    .figure-army_force = { THE("Sila") } { OF($who, "vojska", as: "the-gen") }
    .figure-provinces = { THE("broj") } { OF($who, "provincija", as: "the-gen-pl") }
    .figure-provinces_lost = { THE("broj") } { OF($who, "uništeni~ provincija*", as: "the-gen-pl") }
Tokens = { N("broj") } { N("žeton", TEXT($name), as: "gen-pl") } na { $cards-all-loc }{ OPT($at_turn_start, " na početku ovog poteza") }
Variety = { N("broj") } različitih { $family-gen-pl } među { $cards-a-pl-ins }
    .cards-it = { N("broj") } { OF($cards, $family, as: "the-gen-pl") }
    .cards-target = { N("broj") } { OF($cards, $family, as: "the-gen-pl") }
OngoingBonuses = { N("broj") } stalnih bonusa na { $stat-acc } koje ova karta ima od { $sources-a-pl-gen }
x = X
y = Y
z = Z
that_amount = { N("iznos", as: "that") }

## The past

Past = { N("broj") } puta koliko { past-event }
    .bonus = { N("bonus") } na { $bonus-acc } koji { V($card, "dobiti", as: "past") } zbog { $by-a-or-gen }{ OPT(" ", $during) }
    .tally-titles = { N("broj") } različitih imena s kojima { past-event }
    .tally-total = { N("ukupni~ iznos*") } kad { past-event }
    .tally-highest = { N("najveći~ iznos*") } kad { past-event }
past-event = { $pattern-past-a }{ OPT(" ", $span) }
happened = { $pattern-same-past-a }{ OPT(" ", $span) }
    .kinds-wins_battle--span-battle = { $pattern-same-past-this }
    .not--indefinite = { $pattern-past-no }{ OPT(" ", $span) }
happened-times = se { OPT($span, " ") }{ times } dogodilo da { $pattern-past-a }
    .main = { times } dogodilo se { OPT($span, " ") }da { $pattern-past-a }
times = točno { $n } puta
    .relation-at_least = barem { $n } puta
    .relation-at_most--n-1 = najviše jednom
    .relation-at_most = najviše { $n } puta
    .n-1 = točno jednom
span-turn = u ovom potezu
span-phase = u ovoj fazi
span-battle = u ovoj Bitci
span-game = u ovoj partiji
span-during_action = tijekom akcije
span-previous_turn = u prošlom potezu
span-your_last_turn = u vašem prošlom potezu
span-since_your_turn = od kraja vašeg prošlog poteza
Those = { REF($part) } iz trenutka kad { past-event }{ latest }
    .part-place = { REF($part, as: "place") } gdje { past-event }{ latest }
latest = { OPT($latest, " (posljednji put)") }
those-that = { DID($pattern) }{ OPT(" ", $span) }{ latest }
part-card = { N("karta") }
part-other = { N("drugi~ karta*") }
part-source = { N("izvorni~ karta*") }
part-place = { N("bojište") }

## Conditions

Same = { BE($who-a) } { $other-a }
    .other-active_player = { BE($who-a) } na potezu
    .other-favor_holder = { V($who-a, "imati") } Carsku Naklonost
During = traje { $phase }
    .during = tijekom { $phase-gen }
    .not = ne traje { $phase }
phase-straighten = { N("Straighten faza*") }
phase-events = { N("Events faza*") }
phase-action = { N("Action faza*") }
phase-attack = { N("Attack faza*") }
phase-dynasty = { N("Dynasty faza*") }
phase-end = { N("End faza*") }
in_attack = { BE(N("napad")) } u tijeku
in_battle = { BE(N("Bitka")) } u tijeku
in_combat = { BE(N("segment* borbe")) } u tijeku
in_duel = { BE(N("dvoboj")) } u tijeku
before_first_chance = Branitelj u ovoj Bitci još nije imao priliku za akciju
CauseIs = { IS(N("akcija", as: "that"), $by) }
    .paid_for = je time plaćen trošak { $paid_for-a-or-gen }
    .any_cause = { IS(N("uzrok"), $by) }
    .which-this = { IS(N("akcija", as: "this"), $by) }
HasReconnaissance = { V($who-a, "imati") } Reconnaissance na { $at-a-loc }
    .at-current_battlefield = { V($who-a, "imati") } Reconnaissance
PayingFor = { V(YOU(), "plaćati", $cards-a) }{ OPT(" za ", $onto-a-acc) }
    .action = { V(YOU(), "plaćati") } akciju s { $cards-a-gen }
Unused = zamjena ove karte još nije upotrijebljena
    .text-reaction = Reakcija ove karte još nije upotrijebljena

## Durations

end_of_turn = do kraja poteza
    .opening = u ovom potezu
end_of_phase = do kraja faze
end_of_attack = do kraja napada
end_of_battle = do kraja Bitke
end_of_combat = do kraja segmenta borbe
end_of_duel = do kraja dvoboja
end_of_action = do kraja akcije
end_of_game = do kraja partije
NextTurn = do { $point } { OF($who, nth-turn, as: "gen") }
nth-turn = sljedeći~ potez*
    .nth-2 = drugi~ potez* od sada
    .nth-3 = treći~ potez* od sada
    .nth-4 = četvrti~ potez* od sada
point-begins = početka
point-ends = kraja
point-straightens = kraja Straighten faze

## Short forms

PlaysClan = { V($who-a, "igrati") } { TEXT($clans, as: "or") }
your_turn = ste na potezu
    .not = niste na potezu
TakenAs = { BE(N("akcija", as: "this")) } poduzeta kao { TEXT($designator) }
controls = { V($who-a, "kontrolirati", $cards-a-or) }
    .relation-at_least = { V($who-a, "kontrolirati") } barem { COUNT($n, $cards, as: "acc") }
    .relation-at_most = { V($who-a, "kontrolirati") } najviše { COUNT($n, $cards, as: "acc-digit") }
    .relation-equal = { V($who-a, "kontrolirati") } točno { COUNT($n, $cards, as: "acc-digit") }
before-turn = { OF($who, early-turn) } još nije počeo
    .begun = { V(OF($who, early-turn), "početi", as: "past") }
early-turn = drugi~ potez*
    .nth-3 = treći~ potez*
exists = { V($cards, "postojati") }
    .not--cards-discarded-one = nijedna karta nije odbačena
    .cards-discarded-one = { GETS(N("karta"), "odbačen", as: "past") }
has-province = { BE(N("karta", as: "this")) } u provinciji
destroyed-so = { GETS(N("karta"), "uništen", as: "past") } na taj način
    .not = na taj način nije uništena nijedna karta
battle-is-at = { V(N("Bitka"), "voditi se") } na { $place-loc }
outnumber = { V(YOU(), "kontrolirati") } više { $cards-bare-gen-pl } nego protivnik
    .fewer = { V(YOU(), "kontrolirati") } manje { $cards-bare-gen-pl } nego protivnik
has-so-many = { V($holder, "imati") } točno { COUNT($n, $things, as: "digit-acc") }
    .relation-at_least--n-1 = { V($holder, "imati", $things) }
    .n-0 = { V($holder, "imati", $things-no) }
    .relation-at_least = { V($holder, "imati") } barem { COUNT($n, $things, as: "acc") }
    .relation-at_most = { V($holder, "imati") } najviše { COUNT($n, $things, as: "digit-acc") }
by-own-text = je uzrok njezin vlastiti tekst
holds-card = { V($lands, "sadržavati") } kartu
any-picked = { GETS(N("neki~ karta*"), "odabran", as: "past") }
    .noted--not = nijedna karta nije zapamćena
    .noted = { GETS(N("neki~ karta*"), "zapamćen", as: "past") }
    .found--not = nijedna karta nije pronađena
    .found = { GETS(N("neki~ karta*"), "pronađen", as: "past") }
    .not = nijedna karta nije odabrana
stat-of-named = { OF($cards, $stat, as: "the") }
two-unlike = postoje { COUNT(2, $cards) } koje ne dijele { $family-acc }
total-of = { N("ukupni~ Čast*") } koju { V($who, "dobiti", as: "past") }{ from-cause }
    .kind-loses_honor = { N("ukupni~ Čast*") } koju { V($who, "izgubiti", as: "past") }{ from-cause }
    .kind-totals_force = { THE("Sila") } { OF($who, "vojska", as: "the-gen") } pri razrješenju
from-cause = { OPT(" zbog ", $by-a-or-gen) }{ OPT(" ", $span) }
StillLegal = { BE($cards-a) } i dalje dopuštena Meta
    .not = { $cards-a-named } više nije dopuštena Meta
UnderWay = { BE($by-a-or) } u tijeku
at-one-place = { BE($cards) } na istom bojištu
bounded = { $amount-same } (najmanje { $limit })
    .end-least = { $amount-same } (najviše { $limit })
