## Moving cards between zones

Send = { DO("odbaciti", $cards) }{ refilled }
    .to-removed = { DO("ukloniti iz partije", $cards) }{ refilled }
    .to-hand--who = { DO("staviti", $cards) } u { OF($who, "ruka", as: "acc") }{ refilled }
    .to-hand = { DO("staviti", $cards) } u vlasnikovu ruku{ refilled }
    .to-top--own = { DO("staviti", $cards) } na vrh svojeg špila{ refilled }
    .to-shuffled--own = { DO("umiješati", $cards) } u svoj špil{ refilled }
    .to-top = { DO("staviti", $cards) } na vrh špila{ refilled }
    .to-bottom = { DO("staviti na dno špila", $cards) }{ refilled }
    .to-shuffled = { DO("umiješati", $cards) } u špil{ refilled }
    .to-pool = { DO("dodati", $cards) } u zalihu za fokus
    .to-focused = { DO("dodati", $cards) } među fokusirane karte
refilled = { OPT($face_up, " (ispražnjena provincija popunjava se licem prema gore)") }
DiscardFromHand = { V($who, "odbaciti") } { COUNT($count, "karta", as: "acc") }{ FORGET() }
discards = { V($who, "odbaciti", $cards) }
PutUnder = { DO("staviti", $cards) } { side-up } pod { $cover-acc }
side-up = licem prema dolje
    .face_up = licem prema gore
Shuffle = { V($who, "promiješati", OF($who, $deck)) }
Switch = { DO("zamijeniti", $focus) } { $held-ins }
MakeDead = { V($cards, "postati") } Časno { AGREE("Mrtav", $cards) }
    .dishonorably = { V($cards, "postati") } Nečasno { AGREE("Mrtav", $cards) }

## Entering play

Bring = { V($who, "uvesti u igru", $cards) }{ entering }
    .onto--cards-Some = { V($who, "pridružiti", $onto-a-dat) } { $cards-acc }{ entering }
    .onto = { V($who, "pridružiti", $cards) } { $onto-a-dat }{ entering }
entering = { OPT($bowed, " u naklonu") }{ arriving }{ paying }{ OPT(", zanemarujući ", $ignored) }
or-ignoring = { $effect-same } (zanemarite { $ignored } ako { $condition })
ignored-waiving = sve troškove
ignored-free = Cijenu u Zlatu
ignored-any_honor = Zahtjev Časti
ignored-unrestricted = sva ograničenja
arriving = { " " }na { $at-a-loc }
    .at-home = { "" }
paying = , uz plaćanje svih troškova
    .waiving = { "" }
    .free = { "" }
    .less-0 = , uz plaćanje svih troškova
    .less-int = { " " }za { COUNT($less, "Zlato", as: "digit-acc") } manje
    .less = , uz Cijenu u Zlatu sniženu za { $less-acc }
PutIntoPlay = { V($who, "staviti u igru", $cards) }{ arriving }
Overlay = { DO("prekriti", $onto) } { $cards-ins }, bez troška
Create = { V($who, "stvoriti") } { NEW("created", COUNT($count, creature), as: "acc") }{ created-with }{ OPT($bowed, ", u naklonu") }{ placed }
    .onto-AllOf--count-1--extras-none = { V($who, "stvoriti") } po jednu { NEW("created", COUNT($count, creature), as: "acc") }{ OPT($bowed, ", u naklonu,") }{ placed }
    .who-you--onto--count-1--extras-none--single = { DO("stvoriti") } { NEW("created", COUNT($count, creature), as: "acc") }{ OPT($bowed, ", u naklonu,") } i { DO("pridružiti", $made, as: "main") } { $onto-dat }
    .extras = { V($who, "stvoriti") }{ placed } { NEW("created", COUNT($count, creature), as: "acc") }{ OPT($bowed, " u naklonu,") }{ created-with }
creature = { N($noun, $figures-slashed, TEXT($keywords, as: "spaced")) }
created-with = { OPT(" s ", $extras-ins) }
stat-equal = { $stat-same } { AGREE("jednak", $stat) } { $amount-dat }
    .amount-int = { $stat-same } { $amount }
own-clan = { SUBJECT(OF($who, "klan", as: "ins")) }
placed = { arriving }
    .onto-chosen-ones = { " " }na svakoj od { $onto-gen }
    .onto-targets = { " " }na svakoj od { $onto-gen }
    .onto = { " " }na { $onto-loc }
CreateCopy = { V($who, "stvoriti") } { NEW("created", N("kopija"), as: "acc") } { $model-gen }, bez imena i riječi Unique{ placed }

## Provinces

GainProvince = { V($who, "dobiti") } novu provinciju { outermost }
outermost = krajnje lijevo
    .right = krajnje desno
TurnOver = { DO("okrenuti", $cards) } licem prema gore
    .down = { DO("okrenuti", $cards) } licem prema dolje
RefillFaceUp = { DO("popuniti", $lands) } licem prema gore
PutInProvince = { DO("staviti", $cards) } { side-down } u { $land-acc }, uz odbacivanje karte koja je ondje
side-down = licem prema gore
    .face_down = licem prema dolje

## Hidden cards

Look = { V($who, "pogledati", NEW("seen", $cards)) }
Show = { DO("pokazati", $cards) }
Search = { V($who, "pretražiti") } { searched } i { V($who, "pronaći", as: "again") } { CASE(sought, as: "acc") }{ unshown }
searched = { $piles-acc }
    .in_turn = { $piles-acc } (tim redom)
sought = { NEW("found", SOME(0, $most, $wanted)) }
    .most-1 = { NEW("found", $wanted-a) }
unshown = { " " }(uz pokazivanje)
    .public = { "" }
    .secretly = { " " }(bez pokazivanja)
    .zones-discard = { "" }
pile = { zone-of }
Rearrange = { V($who, "vratiti", $cards) } bilo kojim redom
    .bottom = { V($who, "staviti", $cards) } na dno špila bilo kojim redom
Guess = { V($who, "pogađati") } je li { $hidden } { $answers-a-or }, a zatim se ona pokazuje; ako je pogođeno, { $right }; ako nije, { $wrong }{ OPEN() }
NameCard = { DO("imenovati", $among-a) }
NameKeyword = { V($who, "navesti") } jednu od riječi { TEXT($keywords, as: "or") }{ excepting }
    .of = { V($who, "navesti") } jednu ključnu riječ { $of-a-gen }{ excepting }
excepting = { OPT(", ali nijednu s ", $but-a-gen) }

## Battles and duels

Ranged = { DO("izvesti") } { attack }{ aiming }{ FORGET() }
    .again = { DO("izvesti") } još jedan { attack }{ aiming }{ FORGET() }
attack = { range } Attack snage jednake { $strength-dat }
    .strength-int = { range } { $strength } Attack
    .strength-x = { range } X Attack
range = Ranged
    .melee = Melee
aiming = { OPT(" (", range, " ", $stronger, " ako ", $condition, ")") }{ OPT(" protiv ", $only-a-gen) }{ OPT(", čija Meta smije biti ", $past_followers-a, " čak i ako ima Follower karte") }{ OPT(", pri čemu Meta smije biti i ", $reaching-a) }{ compared-against }{ OPT($irreducible, " (snaga mu se ne može smanjiti)") }
compared-against = { OPT(", čija se snaga uspoređuje s ", $against-ins, " umjesto sa Silom") }
    .provided--against = ; ako { $provided }, snagu napada možete usporediti s { $against-ins } umjesto sa Silom
destroyed_its_target = je time uništena Meta
    .not = time nije uništena Meta
CreateBattle = { DO("stvoriti") } bojište { where-fought }, na kojem { V($leader, "napadati", as: "present") } nakon ove akcije
    .in_this_attack = { DO("stvoriti") } još jedno bojište u ovom napadu, { where-fought }
where-fought = bez provincije
    .at = kod { $at-a-gen }
Assign = { DO("rasporediti", $cards) } na { $to-a-acc }
    .to-new_battlefield = { DO("rasporediti onamo", $cards) }
AdditionalAttack = { V($who, "objaviti") } dodatni napad nakon ovog koraka{ OPT(", samo na ", $at-acc) }{ OPT(". Dok on traje, vrijedi: ", SERIES($traits, as: "main")) }
Challenge = { V($challenger, "izazvati", $challenged) }{ duel-of }{ refusal }{ aftermath }{ OPEN() }
duel-of = { " " }na dvoboj u kojem odlučuje { $stat }
    .stat-chi = { " " }na dvoboj
refusal = { "" }
    .refused-Nothing = , uz pravo odbijanja
    .refused = , uz pravo odbijanja. Ako je izazov odbijen, { $refused }
aftermath = { OPT(". Nakon dvoboja ", SERIES($consequences, as: "main")) }
SetDuelStat = dvoboj se vodi { $stat-ins }
StandIn = { V($cards, "preuzeti") } dvoboj ili izazov za svoju stranu
EndDuel = { DO("okončati") } dvoboj bez razrješenja
    .won_by = { DO("okončati") } dvoboj pobjedom { $won_by-gen }
EndCombat = { DO("okončati") } segment borbe nakon ove akcije
EndBattle = { DO("okončati") } Bitku bez razrješenja
DelayConsequences = { DO("odgoditi") } posljedice dvoboja: događaju se { $trigger }
