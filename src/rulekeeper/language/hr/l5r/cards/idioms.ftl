# Short forms that say in a few words what takes the engine several steps.

## Movement

MoveBeside = { DO("pomaknuti", $cards) } na { OF($other, "lokacija", as: "acc") }
SwitchLocations = { DO("zamijeniti") } lokacije { $one-named-gen } i { $other-named-gen }
SwitchInAndOut = { SwitchLocations }
MoveAway = { DO("pomaknuti", $cards) } u dom ili na drugo bojište
Relocate = { DO("pomaknuti", $cards) } na drugu lokaciju
MoveToEnemy = { DO("pomaknuti", $cards) } na bojište s protivničkom jedinicom (pomicanje mora voditi u ovu Bitku ili iz nje)
MoveHomeOrToEnemy = { DO("pomaknuti", $cards) } u dom ili na bojište s protivničkom jedinicom (pomicanje mora voditi u ovu Bitku ili iz nje)
MoveInOrOn = { DO("pomaknuti", $cards) } na trenutačno bojište ili, ako je već ondje, na { $to-a-acc }
    .anywhere = { DO("pomaknuti", $cards) } na trenutačno bojište ili, ako je već ondje, na drugo bojište
MoveInOrOut = { DO("pomaknuti", $cards) } na trenutačno bojište ili, ako je već ondje, u dom ili na { $to-a-acc }
    .anywhere = { DO("pomaknuti", $cards) } na trenutačno bojište ili, ako je već ondje, na bilo koju lokaciju
CannotAttack = { V($cards, "ući", as: "cannot-a-pl") } u vojsku u napadu ni raspoređivanjem ni pomicanjem
FirstPost = { N("bojište") } na koje { GETS($cards, "raspoređen", as: "past") } u ovom potezu
ToOrFrom = pomicanje počinje ili završava na { $lands-named-loc }
    .brief = na { $lands-named-acc } ili odande
PassesBy = pomicanje počinje ili završava na { OF($cards, "lokacija", as: "loc") }
StaysHome = { V($cards, "doći", as: "cannot-a-pl") } na bojište ni raspoređivanjem ni pomicanjem{ while }
Rooted = { V($cards, "mijenjati", as: "cannot-a-pl") } lokaciju ni raspoređivanjem ni pomicanjem
SealsOff = { V($cards, "pomaknuti se", as: "cannot-a-pl") } na { $lands-acc } ni odande
JoinFight = { DO("pomaknuti", $cards) } na { OF($other, "bojište", as: "acc") }
MoveOn = { DO("pomaknuti", $cards) } na { $to-a-acc } (pomicanje mora voditi u ovu Bitku ili iz nje)
Visited = koje { V($cards, "posjetiti", as: "past") } u ovom potezu
    .not = koje { V($cards, "posjetiti", as: "past-not") } u ovom potezu

## Duels

AfterDuel = nakon ovog dvoboja { SERIES($effects, as: "main") }{ OPEN() }
    .effects-If = nakon ovog dvoboja, { SERIES($effects, as: "main") }{ OPEN() }
AfterDuelWonBy = nakon ovog dvoboja, ako je pobjednik { $cards-a }, { SERIES($effects, as: "main") }{ OPEN() }
OnceWon = kad ovaj dvoboj dobije pobjednika, { SERIES($effects, as: "main") }{ OPEN() }
BeforeDuelResolves = prije razrješenja ovog dvoboja { SERIES($effects, as: "main") }{ OPEN() }
    .effects-If = prije razrješenja ovog dvoboja, { SERIES($effects, as: "main") }{ OPEN() }
DuelsWith = { V($cards, "koristiti", as: "main") } { $amount-acc } kao vrijednost u dvoboju{ while }
WonThatDuel = { BE($cards-a) } pobjednik tog dvoboja
duel_was_fatal = poraz u njemu završi uništenjem Personality karte
    .not = nijedna Personality karta nije uništena zbog poraza u njemu
Dueling = { BE($cards) } u dvoboju
    .brief = u { OF($cards, "dvoboj", as: "loc") }
OpensDuels = { V($cards, "imati", as: "main") } prvu priliku za fokusiranje u dvobojima i mora fokusirati barem jednom ako može
Contest = svaki igrač, najprije protivnik, može označiti { $among-a-acc } pod svojom kontrolom i odbaciti kartu te njezinu vrijednost fokusa dodati na { $stat-acc } svoje Mete. Pobjednik je Meta s većim zbrojem; ako nije neriješeno, { FORGET() }{ SERIES($effects) }

## Negation

NegateDestruction = { DO("poništiti") } { OF($cards, "uništenje", as: "acc") }{ cause-and-span }
Either = po izboru, { SERIES($effects, "or", as: "main") }{ OPEN() }
    .harms = { DO("poništiti") }, po izboru, { $harms-or } { $cards-gen-named }{ cause-and-span }
    .inf = { SERIES($effects, "or") }
cause-and-span = { " " }zbog { $by-a-or-gen }{ OPT(" ", $span) }
    .span-end_of_action = { " " }zbog { $by-a-or-gen }
NegateBowing = { DO("poništiti") } { OF($cards, "naklon", as: "acc") }{ cause-and-span }
NegateMovement = { DO("poništiti") } { OF($cards, "pomicanje", as: "acc") }{ cause-and-span }
IgnoresPenalties = { V($cards, "ignorirati", as: "main") } sve postojeće i nove kazne na { $stat-acc }
IgnoresChanges = { V($cards, "ignorirati", as: "main") } sve postojeće i nove bonuse i kazne na { $stat-acc } od { $by-a-pl-or-gen }
KeepBowed = { DO("poništiti") } u ovom potezu svako uspravljanje { $cards-named-gen }
SkipStraightening = { V($cards, "uspraviti se", as: "cannot-a-pl") } u { OF($who, "sljedeći~ Straighten faza*", as: "loc") }

## Cards

OnlyUnless = (to mora biti { SUBJECT($filter-a) }, osim ako { $condition })
    .filter-unattached = (bez Attachment karata, osim ako { $condition })
    .filter-here = (na trenutačnom bojištu, osim ako { $condition })
FewerAttachments = s manje Attachment karata nego što ih ima { $than-named }
FewerFollowers = s manje Follower karata nego što ih ima { $than-named }
NoMoreFollowers = s najviše onoliko Follower karata koliko ima { $than-named }
UnitSmallerThan = u jedinici s manje karata nego što iznosi { $amount }
out_of_clan = izvan klana svojeg kontrolora
of_another_clan = s klanom koji kontrolor te karte nema
Lowered = kojoj je ta akcija snizila { $stat-acc }
even_focus = s parnom vrijednošću fokusa
last_battle_strategy = { REF("Strategy karta* koju ste posljednju odigrali kao Battle akciju") }
lost_with_it = { N("Attachment karta* s hrpe koja je igru napustila s tom kartom") }
both_chosen = { REF("odabrani~ karta*", as: "pl") }
born_aligned = { WITH(N("printani~ klan*")) }
WithLowest = s { N(lowest-stat, as: "ins") } među { $among-a-pl-ins }
lowest-stat = najmanji~ { $stat-lemma }
WithHighest = s { N(highest-stat, as: "ins") } među { $among-a-pl-ins }
highest-stat = najveći~ { $stat-lemma }
MarkedBy = { AGREE("označen") } vašom kartom { TEXT($title) } u ovom potezu
    .is = { V($it, "postati", as: "past") } Meta vaše karte { TEXT($title) } u ovom potezu
FeeblerThan = sa zbrojem Sile i Chija manjim od { $amount-gen }
Outclassed = s manjim zbrojem Sile, Chija i Osobne Časti nego što ga ima { $than-named }
FewerTokens = s manje { TEXT($name) } žetona nego što ih ima { $than-named }
with_tokens = { WITH(N("žeton")) }
played_by_you = { AGREE("koji", as: "acc") } ste odigrali ili uveli u igru
WhereFell = na lokaciji na kojoj { GETS($cards, "uništen", as: "past") }
LocatedLike = na { OF($cards, "lokacija", as: "loc") }
nearby = na lokaciji ove karte
on_its_own = (osim Attachment karata izgubljenih s nositeljem)
spent_in_action = { AGREE("koji", as: "acc") } ste odbacili tijekom te akcije
without_abilities = bez Sposobnosti
with_abilities = { WITH(N("Sposobnost")) }
LargerUnit = u jedinici s više karata nego što ih ima { OF($than, "jedinica") }
    .not = u jedinici s najviše onoliko karata koliko ima { OF($than, "jedinica") }
OfPlayerWith = igrača koji kontrolira barem { COUNT($count, $cards, as: "acc") }
    .count-1 = igrača koji kontrolira { $cards-a-or-acc }

## Conditions and numbers

Odd = { BE($amount) } neparan broj
SameController = ih sve kontrolira isti igrač
DifferentControllers = nijedan igrač ne kontrolira dvije od njih
NoneShare = nikoje dvije ne dijele { $family-acc }
EachDiffers = svaka ima { $family-acc } { AGREE("koji", $family, as: "acc") } nema nijedna druga
BattleAt = { BE(N("Bitka")) } u tijeku kod { $lands-a-gen }
DuringYour = traje { OF(YOU(), $phase) }
aiming_ranged = se Meta bira za Ranged Attack
GavePenalty = { V(N("akcija", as: "that"), "dati", as: "past") } kaznu na { $stat-acc } { $cards-a-dat }
    .moved = { V(N("akcija", as: "that"), "dati", as: "past") } kaznu na { $stat-acc } { $cards-a-dat } (čak i ako ju je odande pomaknula)
FirstTargeting = ta akcija prvi put bira takvu Metu
Difference = { N("razlika") } između { $one-gen } i { $other-gen }
ResolutionDestroyed = { V(N("razrješenje* ove Bitke"), "uništiti", $cards-a-or, as: "past") }
    .brief = čije je razrješenje uništilo { $cards-a-or-acc }
BothMoved = su se obje karte pomaknule
SameBase = obje imaju { N(same-base-stat, as: "acc") }
same-base-stat = jednak~ Osnovni~ { $stat-lemma }
LosingAtOnce = broj vaših Personality karata koje se uništavaju odjednom iznosi barem { $count }
province_fell = { V(N("razrješenje* ove Bitke"), "uništiti", N("provincija"), as: "past") }
    .brief = čije je razrješenje uništilo provinciju
has_fate_cards = vaš Fate špil nije prazan
has_second_target = { BE(N("drugi~ Meta*")) } odabrana
face_up_refills_left = u ovoj fazi imate manje popunjavanja licem prema gore nego izgubljenih provincija
Played = ste u ovom potezu odigrali { TEXT($title) }
    .not = u ovom potezu još niste odigrali { TEXT($title) }
Varied = broj različitih { $family-gen-pl } među { $cards-a-pl-ins } iznosi barem { $count }
    .not = broj različitih { $family-gen-pl } među { $cards-a-pl-ins } ne doseže { $count }
AllAlike = sve dijele { $family-acc }
LostProvince = { V($who, "izgubiti", as: "past") } provinciju
ravaged_players = { N("broj") } igrača koji su izgubili provinciju
on_last_province = imate točno jednu provinciju
cards_drawn = { N("broj") } izvučenih karata
CardsDiscarded = { N("broj") } karata koje { V($who, "odbaciti", as: "past") }
OddOrBelow = { BE(OF($cards, "vrijednost* fokusa")) } neparna ili manja od vrijednosti fokusa { $than-a-gen }
Lacks = { V($who, "imati", $cards-a-or, as: "not") } ni u igri ni na hrpi odbačenih karata
Spent = ste tijekom akcije odbacili { $cards-a-acc } iz ruke ili nakon fokusiranja
fell_with_bearer = je uništila ovu kartu s njezinim nositeljem
GainedCard = je stavila kartu u { OF($who, "ruka", as: "acc") }
Paid = { V($who, "platiti", as: "past") } { gold }
    .not = { V($who, "platiti", as: "past-not") } { gold }
Divided = { V($who, "kontrolirati") } dvije Personality karte bez zajedničkog klana
OfTwoClans = su dvije, iz različitih klanova
AllAre = je svaka od njih { $filter-a }
EarnedRings = { V($who, "uvesti", as: "past") } u igru barem { COUNT($count, "Ring karta*", as: "acc") } njihovim tekstom u ovom potezu
FirstTime = se to tom igraču ili karti događa prvi put { $span }
    .whose = je to prvi put { $span } za { $whose-named-acc }
NthTime = je to barem { $count }. takav slučaj { $span }
paid_extra = ste platili neobavezni trošak

## Traits

WaivesBowing = trošak naklona { $cards-a-gen } za { $by-a-or-acc } ne plaća se
NeedNotBowOnce = jednom u potezu možete zanemariti trošak naklona ove karte za svoju { TEXT($keyword) } akciju
OncePerBattle = u svakoj Bitci možete poduzeti samo jednu akciju s karata imena { TEXT($title) }
PlaysDiscarded = jednom u potezu Personality karta koja ima { TEXT($title) } može izvesti { TEXT($keyword) } Strategy kartu s vaše hrpe odbačenih karata; zatim tu Strategy kartu uklonite iz partije
LobbiesOpenly = Lobby možete poduzeti kao Open akciju ako je izvođač { $cards-a }
LacksClans = { V($cards, "imati", as: "cannot-a-pl") } klan
LastsUntil = uništite ovu kartu čim { $condition }
LastsUntilOutranked = uništite ovu kartu čim protivnik ima veću Obiteljsku Čast od vas
CannotBeTransferred = ova se karta ne može premjestiti
LimitsLosses = { V($who, "gubiti", as: "present-main") } najviše { COUNT($amount, "bod", as: "digit-acc") } Časti po potezu zbog efekata karata drugih igrača
FightsForYou = pri razrješenju { OF($cards, "jedinica") } pridonosi Silom vašoj vojsci umjesto svojoj
NegatesHarm = poništite { $by-each-or-acc }

## Effects

GiveAnyClan = { DO("odabrati") } klan; do kraja partije { V($cards, "imati", as: "present-main") } taj klan, u igri ili izvan nje
LeadersChoose = Napadač i Branitelj biraju po jednu Personality kartu u svojoj vojsci ({ V($who, "birati", as: "present-main") } redoslijed){ FORGET() }
LookAtAnyDeck = { DO("pogledati") } { COUNT($count, "karta", as: "acc") } s vrha bilo kojeg Fate špila{ FORGET() }
DigForAttachment = { DO("odabrati") } vrstu Follower, Item ili Spell pa pogledajte { COUNT($count, "karta", as: "acc") } s vrha svojeg Fate špila; jednu te vrste možete pokazati i uzeti u ruku
SetHonor = { V($who, "dobiti") } ili { V($who, "izgubiti", as: "again") } onoliko Časti koliko je potrebno da { V($who, "dosegnuti", as: "present-again") } { $amount-acc }
DiscardToLimit = { DO("odbaciti") } karte do najveće dopuštene veličine ruke
CreateHomeOrHere = { DO("stvoriti") } { new-personality }, u domu ili u Bitci koja je u tijeku
new-personality = { $force }F/{ $chi }C/{ $personal_honor }PH { TEXT($keywords, as: "spaced") } Personality kartu
BringBeside = { DO("uvesti", $cards) } u igru na { OF($other, "lokacija", as: "loc") }, uz plaćanje svih troškova
AtEndOfNextTurn = prije kraja vašeg sljedećeg poteza { SERIES($effects, as: "main") }{ OPEN() }
    .effects-If = prije kraja vašeg sljedećeg poteza, { SERIES($effects, as: "main") }{ OPEN() }
AfterTwoActions = nakon što se razriješe još dvije akcije u ovom potezu, { SERIES($effects, as: "main") }{ OPEN() }
MustPassNext = u svojoj sljedećoj prilici u ovoj Bitci ne možete poduzeti Battle akciju
TaxNextAction = protivnikova sljedeća akcija u ovoj Bitci ima ovaj dodatni trošak: { QUOTE($cost) }
TwoLastActions = možete poduzeti dvije dodatne Battle akcije, ali nijednu drugu dodatnu do kraja ove Bitke
FirstActionFrom = dobivate prvu priliku za akciju u ovoj Bitci, ali samo za akciju s { $cards-a-or-gen }
SeizeAllChoices = { DO("odabrati") } sami sve Mete te akcije
NegateForAll = { DO("poništiti") } to, kao i svaki takav efekt te akcije na { $cards-a-pl-loc }
SaveAll = { DO("poništiti") } uništenje svih tih Personality karata
DrainForHonor = { DO("sniziti") } { OF($cards, "Sila", as: "acc") } za { $amount-acc } i dobijte 1 bod Časti za svaki izgubljeni bod
StealForce = { DO("sniziti") } { OF($cards, "Sila", as: "acc") } na 0 i dajte { $to-named-dat } +1F za svaki izgubljeni bod
GainEmptyProvinces = { DO("dobiti") } { COUNT($count, "provincija", as: "acc") } lijevo od ostalih; u njima nikad nema karata
PutOffDuelResults = { DO("odgoditi") } do kraja poteza posljedice ovog dvoboja te svako uništenje, naklon, obeščašćenje i gubitak Časti koje pokrene poraz u njemu
LimitHonorChanges = do kraja poteza { V($who, "dobivati", as: "present-main") } ukupno najviše { COUNT($amount, "bod", as: "digit-acc") } Časti od efekata svojih karata, a { V($who, "gubiti", as: "present-again") } najviše { $amount } od efekata tuđih
PayInstead = { $effect-same } kao plaćanje tog troška
CreateBeside = { DO("stvoriti") } { new-personality }{ OPT($own_clan, " svojeg klana") } na { OF($other-named, "lokacija", as: "loc") }{ FORGET() }
BuyVictory = { V($who, "platiti", as: "may") } { gold } i odbaciti Carsku Naklonost za pobjedu u partiji
BringFreeNearby = { DO("uvesti", $cards) } u igru bez ikakvih troškova (u Bitku, ako je ova karta u njoj)
SearchDiscardFirst = { DO("pronaći") } { NEW("found", $wanted-a, as: "acc") } na svojoj hrpi odbačenih karata, a ako je ondje nema, u svojem Fate špilu
RangedEither = { DO("izvesti") } Ranged Attack snage jednake, po izboru, { $one-dat } ili { $other-dat }{ FORGET() }
RecoverFocused = nakon ovog dvoboja možete { $among-a-or-acc } koju ste fokusirali vratiti s hrpe odbačenih karata na vrh svojeg špila
WeakenProvinceBy = kad se to dogodi, snizite snagu trenutačne provincije za Silu koju je jedinica imala i { SERIES($effects, as: "main") }
Redraw = { DO("staviti", $cards) } na dno špila pa izvucite isto toliko karata
WaiveRequirements = { V($who, "zanemariti", as: "may") } Zahtjeve Časti Personality karata do kraja partije
ExtraUse = svaka Sposobnost { $cards-gen } može se u ovom potezu upotrijebiti još jednom
AttachWaivingIf = { DO("pridružiti", $cards) } { $onto-a-dat }, uz plaćanje svih troškova osim ako { $condition }{ OPEN() }
BringHomeOrHere = { DO("uvesti", $cards) } u igru bez ikakvih troškova, u domu ili u Bitci koja je u tijeku
LoseClans = { V($cards, "izgubiti") } sve klanove do kraja partije
NameOtherClan = { DO("navesti") } ključnu riječ klana koji nije vaš
RangedPast = { DO("izvesti") } Ranged { $strength } Attack, čija Meta može biti Personality karta s Follower kartama ako { $condition }{ FORGET() }{ OPEN() }
CreateDouble = { DO("stvoriti") } Personality kartu s Osnovnom Silom, Chijem i Osobnom Čašću { $model-named-gen }{ FORGET() }
TransferTokens = { DO("premjestiti") } koliko god želite žetona s { $source-gen } na { $to-acc }
ShedTokens = { DO("ukloniti") } { COUNT($count, N("žeton", TEXT($name)), as: "acc") } (ili koliko ih ima) s { $cards-gen }
TakeSeen = među njima možete pokazati najviše { COUNT($most, $among, as: "acc") } i uzeti ih u ruku
    .most-1 = među njima možete pokazati { $among-a-or-acc } i uzeti je u ruku

## Triggers

AfterSeveral = nakon što se razriješi { $by-a-or }, ako je takvih akcija { $span } bilo barem { $count }, i to s karata različitih imena
AssignsOrActs = nakon što { GETS($cards, "raspoređen", as: "present") } ili dovrši izvođenje akcije
    .next = sljedeći put kad { GETS($cards, "raspoređen", as: "present") } ili dovrši izvođenje akcije
AfterActionWhere = nakon što se razriješi { $by-a-or } u kojoj { $pattern-past-a }
SentOrActs = nakon što { V($cards, "dovršiti", as: "present") } izvođenje akcije ili je njezin kontrolor rasporedi
    .next = sljedeći put kad { V($cards, "dovršiti", as: "present") } izvođenje akcije ili je njezin kontrolor rasporedi

## Causes

spell_or_kiho = { LABEL("Spell ili Kiho") }

## Battles

outnumbered = protivnik u Bitci ima više Personality karata od vas
    .not = protivnik u Bitci nema više Personality karata od vas
outnumbering = u Bitci imate više Personality karata od protivnika
    .not = u Bitci nemate više Personality karata od protivnika
FightsAlone = { BE($cards) } jedina Personality karta u vojsci
HasAttacked = { V($cards, "pristupiti", as: "past") } vojsci u napadu u ovom potezu
    .not = { V($cards, "pristupiti", as: "past-not") } vojsci u napadu u ovom potezu
Uncontested = nijedna protivnička Personality karta u ovom potezu nije bila kod { $lands-named-gen }
enemy_fell = { V(N("razrješenje* ove Bitke"), "uništiti", as: "past") } protivničku Personality kartu
    .brief = čije je razrješenje uništilo protivničku Personality kartu
anything_fell = { V(N("razrješenje* ove Bitke"), "uništiti", as: "past") } Personality kartu ili provinciju
    .brief = čije je razrješenje uništilo Personality kartu ili provinciju
enemy_suffered = { V(N("razrješenje* ove Bitke"), "uništiti", as: "past") } protivničku Personality kartu ili provinciju
    .brief = čije je razrješenje uništilo protivničku Personality kartu ili provinciju
first_battle_action = se radi o prvoj Battle akciji u ovoj Bitci{ FORGET() }
TookPart = { V($cards, "sudjelovati", as: "past") } u njoj
Conquest = nakon što kao Napadač uništite provinciju
    .moment-before = prije nego što kao Napadač uništite provinciju
    .next = sljedeći put kad kao Napadač uništite provinciju
FightsOnInDeath = u ovom potezu { V($cards, "pridonositi", as: "present-main") } Silom svojoj vojsci na tom bojištu pri razrješenju iako je Mrtva, ako ta vojska još ima Personality kartu
WeakensProvince = nakon što { $pattern-present-a }, snizite snagu trenutačne provincije za Silu koju je ta jedinica imala neposredno prije i { SERIES($effects, as: "main") }
drew_blood = ste u ovoj Bitci uništili protivničku kartu ili provinciju
    .not = u ovoj Bitci niste uništili nijednu protivničku kartu ni provinciju
EverFought = { V($cards, "sudjelovati", as: "past") } u njoj u bilo kojem trenutku
conquered = ste u ovoj Bitci uništili provinciju
    .not = u ovoj Bitci niste uništili nijednu provinciju
