### The rules of NeuroScape in Croatian, model-translated. Keywords and the names of phases stay in English.

## 1. General

rule-1-1 = Tekst karte jači je od općeg pravila.
rule-1-2 = Kad jedan efekt nešto dopušta, a drugi to zabranjuje, vrijedi zabrana, bez obzira na to koji je bio prvi.
rule-1-3 = Uputa se izvršava koliko god je moguće. „If you do” zahtijeva da se prethodni dio doista dogodio.
rule-1-4 = „You” je kontrolor karte ili sposobnosti; kod odigrane karte to je igrač koji ju je odigrao. „You” nikad nije meta.
rule-1-5 = Vrsta ili svojstvo navedeni bez zone odnose se na persistente u igri. Iznimke su vrste koje nikad nisu u igri (skripte i mainframeovi), efekti na cijene i glagoli koji imaju smisla samo drugdje, kao što su kontrirati i odigrati.
rule-1-6 = Ime upotrijebljeno u sposobnosti može značiti svaki objekt s tim imenom. Za opremu vidi §11.6.
rule-1-7 = U tekstu karte ime u uglatim zagradama znači bilo koju kartu tog imena. Vlastito ime karte bez zagrada znači upravo taj objekt.
rule-1-8 = Nakon svih promjena cijena u RAM-u i razina priključka nikad nisu manje od 0. Napad može biti negativan, a lik tada ne nanosi štetu.
rule-1-9 = Kad oba igrača moraju birati istodobno, prvi bira aktivni igrač (onaj koji je na potezu).
rule-1-10 = Jedina je kocka ona s dvadeset strana. Baca se za određivanje prvog igrača, za Psychosis, za Unstable i za neke karte. Sposobnosti koje kažu „whenever you roll” vide svako bacanje tijekom igre.

## 2. Decks

rule-2-1 = Igrač donosi jedan mainframe, cyberdeck od 50 do 255 karata i RAM špil od točno 25 karata.
rule-2-2 = Cyberdeck sadrži samo likove, programe i opremu, a RAM špil samo RAM. Set Genesis ima jednu RAM kartu, Basic RAM.
rule-2-3 = Pričuva (sideboard) sadrži do 12 karata i uz to najviše jedan rezervni mainframe, na zasebnom mjestu.
rule-2-4 = Cyberdeck, pričuva i RAM špil zajedno sadrže najviše 4 karte istog imena. Izuzet je Basic RAM, a po vlastitom tekstu i Nanobot Swarm u cyberdecku.
rule-2-5 = Frakcije se u špilu slobodno miješaju, bez obzira na mainframe. Za Iconic karte vrijedi uobičajeno ograničenje od 4 primjerka.
rule-2-6 = U formatima draft (3 paketića, koji se dodaju lijevo, desno pa lijevo) i sealed (6 paketića) cyberdeck ima najmanje 30 karata, bez ograničenja broja primjeraka. RAM špil ima 25 karata, a Basic RAM je osiguran. Mainframe nije obvezan; igrač koji ga nema koristi prazan.

## 3. Starting and ending

rule-3-1 = Mainframeovi se stavljaju u svoje zone licem prema gore, oba se špila miješaju, a RAM banke na početku su prazne. Svaki igrač počinje s 20 bodova mainframe zdravlja i 20 bodova bioframe zdravlja.
rule-3-2 = Prije vučenja početnih ruku svaki igrač baca kocku s dvadeset strana, a pri izjednačenju baca se ponovno. Igrač s većim rezultatom bira tko počinje.
rule-3-3 = Svaki igrač vuče 5 karata. Zatim svaki, počevši od prvog igrača, smije jednom uzeti mulligan: bilo koji broj karata iz ruke stavlja pod cyberdeck željenim redom, pa vuče isto toliko. Špil se ne miješa.
rule-3-4 = U prvom potezu igre prvi igrač samo jednom bira između vučenja i instaliranja. U svim ostalim potezima bira se dvaput.
rule-3-5 = Igrač čije je mainframe zdravlje ili bioframe zdravlje 0 ili manje gubi igru. To je akcija na temelju stanja.
rule-3-6 = Ako oba igrača izgube istodobno, igra je neriješena.
rule-3-7 = Igrač se smije predati u bilo kojem trenutku, a karta kao što je Alice, Dreamwalker može proglasiti pobjednika. Bailout zamjenjuje samo poraz zbog zdravlja, i to koliko god puta treba u tom potezu.
rule-3-8 = Vučenje iz praznog cyberdecka ne čini ništa i nitko zbog toga ne gubi. Trošak koji zahtijeva vučenje tada se ne može platiti.
rule-3-9 = Instaliranje iz praznog RAM špila ne čini ništa. U koraku Draw/Install smije se odabrati i prazan špil.
rule-3-10 = Kad igra završi, igrači otkrivaju svoje karte okrenute licem prema dolje koje su u igri i u zoni purge. Ruke ostaju skrivene.
rule-3-11 = Za stolom beskonačna petlja obveznih akcija znači neriješenu igru. Rulekeeper takvu igru završava kao nedovršenu.

## 4. Zones and objects

rule-4 = Svaki igrač ima cyberdeck i RAM špil, koji imaju redoslijed i skriveni su od svih, te ruku, koju vidi samo njezin vlasnik i čija veličina nije ograničena. Broj karata u te tri zone javan je. Svaki igrač ima i zonu mainframea, RAM banku za nedodijeljeni RAM, koš (recycle bin, hrpu odbačenih karata) i zonu purge za karte uklonjene iz igre. Zajedničke su arena (likovi, oprema, protokoli i dodijeljeni RAM), zona okruženja i cache, u kojem karte i sposobnosti redom čekaju razrješenje. Sve su te zone javne. U igri su samo RAM banke, arena i zona okruženja, iako sposobnost mainframea djeluje iz njegove zone.
rule-4-1 = Persistent je karta ili žeton u igri: lik, oprema, protokol, okruženje ili RAM. Skripte i mainframeovi nikad nisu persistenti.
rule-4-2 = Persistent je ili spreman (refreshed, uspravan) ili pokrenut (running, okrenut bočno). Neovisno o tome, može biti potrošen (spent) ili ne (§11.3).
rule-4-3 = Persistenti ulaze u igru spremni i nepotrošeni, osim ako efekt kaže drukčije.
rule-4-4 = Objekt koji promijeni zonu postaje nov objekt i ničega se ne sjeća: nema markera, štete ni efekata, a akcije usmjerene na stari objekt ne dosežu ga.
rule-4-5 = Karta uvijek ide u ruku, špil, koš ili zonu purge svojeg vlasnika. Cijena postavljena dok se karta igra vrijedi i kad karta uđe u igru.
rule-4-run = Pokrenuti nešto (run) znači okrenuti to bočno. Ono što je već pokrenuto ne može se pokrenuti: takav se trošak ne može platiti, a takav efekt ne čini ništa.
rule-4-refresh = Osvježiti nešto (refresh) znači uspraviti to, pa je spremno i više nije pokrenuto.
rule-4-reboot = Nakon reboota persistent više nije potrošen. Reboot ga ne osvježava, a osvježavanje nije reboot.
rule-4-bin = Baciti kartu u koš (bin) znači staviti je u koš njezina vlasnika. To nije uništenje, pa ne vrijedi ništa što uništenje sprječava, zamjenjuje ili prati.
rule-4-destroy = Uništiti persistent znači staviti ga u koš njegova vlasnika na način koji se računa kao uništenje.
rule-4-force-quit = Force quit je uništavanje vlastitog persistenta u vlastitom koraku Force Quit (§8.4).
rule-4-purge = Ukloniti kartu (purge) znači staviti je u zonu purge, izvan igre. To nije uništenje.
rule-4-counter = Kontrirati kartu ili sposobnost znači maknuti je iz cachea nerazriješenu. Kontrirana karta baca se u koš i ništa se ne vraća.
rule-4-draw = Vući znači uzeti gornju kartu svojeg cyberdecka u ruku. Karte se vuku jedna po jedna, ali za zamjenske je efekte vučenje više karata jedna uputa.
rule-4-install = Instalirati znači staviti gornju kartu svojeg RAM špila u svoju RAM banku, spremnu, osim ako efekt kaže drukčije. Instaliranje ne koristi cache.
rule-4-discard = Odbaciti kartu znači premjestiti je iz ruke u koš. Bacanje karte iz špila u koš nije odbacivanje.
rule-4-search = Pretražiti znači pregledati cyberdeck i zatim ga promiješati. Potraga za kartom određenog opisa smije ostati bez rezultata.

## 5. Cards

rule-5 = Lik ostaje u areni, napada, blokira i veže RAM. Program je skripta, koja se razriješi jednom i zatim ide u koš, protokol, koji ostaje pridružen mainframeu, ili okruženje, koje ostaje u zoni okruženja. Oprema (cyberware, oružje i tetheri) ostaje pridružena liku. Svaki igrač od početka ima jedan mainframe, a RAM je resurs kojim se plaćaju karte. Tarot i drug karte su skripte; virus, trojan i datashard karte su protokoli.
rule-5-1 = Karta koja se može odigrati ima cijenu u RAM-u. Može imati i frakcijski uvjet, prikazan ikonama „REQ”: sinergiju potrebnu da bi se odigrala (§7.2).
rule-5-2 = Lik ima napad, obranu, vrstu napada (plavo za mainframe štetu, crveno za bioframe štetu) i četiri priključka za opremu. Obično ima i aktivirane sposobnosti, svaku sa svojim imenom i troškom.
rule-5-3 = Glavne su frakcije Hacker, Cybernetic, Corpo, Dustrunner, Mystic, Thrasher, Nanobot i Wonderland. Sporedne su, a neki ih popisi zovu oznakama, A.I., Anarchist, Animal, Gambler, Government, Mech, Politician, Raver i Robot. Karta može biti bez frakcije, imati jednu ili ih imati više. „Null” u popisu karata znači da frakcije nema.
rule-5-4 = Igrač ne može kontrolirati dva Iconic objekta istog imena. Drugi se ne stvara ili ostaje u zoni iz koje bi došao. Ako bi ih više stiglo zajedno, igrač bira jedan, a ostale baca u koš.
rule-5-5 = Ne možete odigrati Iconic kartu niti preuzeti kontrolu nad njom dok u igri ili u cacheu kontrolirate Iconic objekt tog imena. Ostatak efekta koji bi vam dao kontrolu ipak se događa. Svaki igrač smije imati svoj, a objekti tog imena koji nisu Iconic ne računaju se.

## 6. RAM

rule-6-1 = RAM se plaća tako da u svojoj banci pokrenete toliko spremnih, nedodijeljenih RAM karata. RAM plaćen za programe, opremu i sposobnosti samo se pokreće i vraća vam se u vašem sljedećem koraku Refresh. Zato vam RAM upotrijebljen u vašem potezu nedostaje u protivničkom.
rule-6-2 = RAM plaćen za lika dodjeljuje se tom liku i slijedi ga u arenu. Dok je pridružen, ne plaća ništa drugo, ali je i dalje persistent koji može biti meta i može se uništiti.
rule-6-3 = Kad lik napusti igru ili bude kontriran, svaka RAM karta koja mu je bila dodijeljena vraća se pokrenuta u banku svojeg vlasnika.
rule-6-4 = Ako je lik uništen force quitom, njegov se RAM vraća u banku spreman.
rule-6-5 = Lik u igri koji ima manje dodijeljenog RAM-a od svoje trenutačne cijene uzima razliku iz banke svojeg kontrolora: najprije spreman RAM, zatim pokrenut. Ta automatska dodjela akcija je na temelju stanja i obvezna je.
rule-6-6 = Ako banka ne može namiriti sve likove kojima nedostaje RAM-a, prazni se, a njihov kontrolor bira koji lik što dobiva. Provjera se ponavlja, pa se RAM koji u banku stigne poslije odmah uzima. RAM se nikad ne premješta s jednog lika na drugog.
rule-6-7 = Ako lik ima više dodijeljenog RAM-a od svoje cijene, njegov kontrolor bira višak, koji se pokrenut vraća u banku svojeg vlasnika. To je akcija na temelju stanja.
rule-6-8 = Lik kojem nedostaje RAM-a ostaje u igri te normalno napada, blokira i aktivira sposobnosti. Ako ijednom liku nekog igrača u koraku System Check tog igrača još nedostaje RAM-a, njegov mainframe postaje Unstable (§19.unstable).
rule-6-9 = Uništeni RAM, bio on u banci ili dodijeljen, ide u koš svojeg vlasnika, a ne u RAM špil.
rule-6-10 = Liku koji je odigran besplatno ili stavljen u igru automatski se dodjeljuje RAM za cijelu njegovu cijenu, osim ako efekt tu cijenu postavlja, obično na 0.

## 7. Synergy and mainframes

rule-7-1 = Vaša sinergija u nekoj frakciji jest broj persistenata te frakcije koje kontrolirate. Karte u cacheu, mainframeovi i karte okrenute licem prema dolje ne daju je. Žetoni se računaju, a karta s dvjema frakcijama računa se jednom za svaku.
rule-7-2 = Frakcijski uvjet provjerava se samo kad se karta igra. Za njega se ništa ne troši, a kasniji gubitak sinergije ništa ne mijenja.
rule-7-3 = Sposobnost mainframea ima stupnjeve. Stupanj je aktivan dok njegov vlasnik ima prikazanu sinergiju frakcije i barem onoliko persistenata koliko pokazuje šesterokut. Ne broje se ni RAM ni sam mainframe.
rule-7-4 = Uvodni redak mainframea vrijedi za svaki stupanj. Stupanj označen s „Instead” zamjenjuje niži stupanj. Onaj označen s „+” dodaje mu se, kao dio iste sposobnosti ili kao zasebna sposobnost. Kod „Or” kontrolor bira jedan aktivan stupanj kad okidač ide u cache. Okidač koristi stupnjeve koji su bili aktivni kad se dogodio njegov događaj.
rule-7-5 = Mainframe nije persistent, pa se ne može uništiti, ni force quitom ni drukčije. Može nositi markere i tri protokola.

## 8. The turn

rule-8 = Potez ima pet faza u stalnom redoslijedu: Initialize, Deploy, Netcheck, Combat i Reset. Igrači dobivaju prioritet samo u fazi Deploy i u trima swift checkovima faze Combat. U ostalo se vrijeme okidači razrješuju bez prilike za djelovanje.
rule-8-1 = System Check prvi je korak faze Initialize. Provjerava se nedostaje li RAM-a likovima aktivnog igrača (§6.8). Tim redom: prestaju efekti koji traju do njegova sljedećeg koraka System Check, razrješuje se Unstable ako treba i okidaju se sposobnosti „on System Check”.
rule-8-2 = Refresh je drugi korak faze Initialize. Sve što aktivni igrač kontrolira osvježava se i prolazi reboot. Karte drugog igrača ostaju kakve jesu.
rule-8-3 = Draw/Install treći je korak faze Initialize. Aktivni igrač bira dvaput (u prvom potezu igre jednom) i svaki put ili vuče 1 kartu ili instalira 1 spreman RAM. Prvi ishod vidi prije drugog odabira, a nijedan odabir ne može preskočiti.
rule-8-4 = Force Quit četvrti je korak faze Initialize. Aktivni igrač smije odabrati bilo koje persistente koje kontrolira, uključujući RAM i okruženja. Svi se uništavaju zajedno, bez cachea, uz jedan pokušaj za svaki.
rule-8-5 = U fazi Deploy aktivni igrač ima prioritet i smije odigrati bilo koji broj karata i sposobnosti. Kad propusti dok je cache prazan, faza odmah završava, a drugi igrač ne dobiva prioritet.
rule-8-6 = U fazi Netcheck okidaju se i razrješuju sposobnosti „on Netcheck”. Nitko ne dobiva prioritet i nema swift checka, osim ako ga stvori neki efekt. „On Netcheck” znači u svakom potezu; „on your Netcheck” znači samo u potezu kontrolora.
rule-8-7 = Faza Combat slijedi nakon faze Netcheck: objavljuju se napadači, zatim blokeri, a onda se nanosi šteta (§15).
rule-8-8 = U fazi Reset najprije se razrješuju okidači „on turn end”. Zatim se sa svih likova uklanja šteta, a potom prestaju efekti „until turn end” i „this turn”. Nitko ne odbacuje karte.
rule-8-9 = Između poteza ništa se ne događa: nema događaja, nitko ne dobiva prioritet i ne provjeravaju se akcije na temelju stanja.
rule-8-10 = Dodatni potez cijeli je potez i dolazi odmah nakon trenutačnog. Ako ih je više, prvi se igra najnoviji. Zatim se nastavlja uobičajeni redoslijed.

## 9. Priority, swift checks and the cache

rule-9-1 = Swift karta bilo koje vrste može se odigrati kad god njezin igrač ima prioritet. Svaka druga karta može se odigrati samo u fazi Deploy svojeg igrača, dok je cache prazan.
rule-9-2 = Svaka aktivirana sposobnost koristi se kao Swift karta: kad god njezin kontrolor ima prioritet.
rule-9-3 = Swift check otvara se kad se odigra karta ili aktivira sposobnost te na početku svakog od triju koraka borbe. Prioritet prvi dobiva igrač koji nije na potezu.
rule-9-4 = U swift checku igrač dodaje jednu akciju ili propušta, a u oba slučaja prioritet prelazi drugom igraču. Nitko ne može zadržati prioritet. Dodavanje akcije vraća broj propuštanja na nulu.
rule-9-5 = Nakon dvaju uzastopnih propuštanja cache se razrješuje od vrha: što je posljednje ušlo, prvo izlazi. Nakon svake akcije provjeravaju se akcije na temelju stanja, a njezini se okidači razrješuju prije sljedeće akcije.
rule-9-6 = Kad se cache počne razrješavati, razrješuje se cijeli. Između dviju akcija nitko ne dobiva prioritet.
rule-9-7 = Kad se cache razriješi u fazi Deploy, aktivni igrač ponovno ima prioritet. U fazi Combat swift check je time gotov i korak se nastavlja.
rule-9-8 = Sposobnost u cacheu zaseban je objekt. Razrješuje se čak i ako njezina izvora više nema, uz posljednje poznate podatke o tom izvoru.
rule-9-9 = Sposobnost u cacheu nije ni karta ni program. Kontrirati ili preusmjeriti mogu je samo efekti koji spominju sposobnosti ili akcije.

## 10. Playing cards, costs and targets

rule-10-1 = Da biste odigrali kartu, provjerite je li pravi trenutak, njezin frakcijski uvjet i ograničenje Iconic, pa je stavite u cache. Odaberite njezine načine djelovanja, vrijednost X, je li Reversed, njezine mete i priključke za opremu. Izračunajte trošak i platite ga cijelog odjednom. Karta se od tada smatra odigranom, čak i ako poslije bude kontrirana, a okidači „when you play” razrješuju se prije nje.
rule-10-2 = Cijena se računa tako da se uzme printana cijena, primijene efekti koji je postavljaju, a zatim povećanja i smanjenja; rezultat nikad nije manji od 0. Dodatni trošak, kao što je plaćanje zdravlja ili pokretanje ili uništavanje nečega, plaća se povrh toga, čak i kad se RAM ne plaća.
rule-10-3 = Ako se karta igra bez plaćanja cijene u RAM-u, a njezin tekst ne određuje X, tada X mora biti 0. Cijena koja je samo smanjena na 0 ostavlja slobodan izbor vrijednosti X.
rule-10-4 = Pri razrješenju lik ulazi u arenu, oprema i protokoli pridružuju se, a okruženje ulazi u svoju zonu. Skripta se izvršava redom kojim je napisana i zatim se baca u koš.
rule-10-5 = Staviti nešto u igru ili to stvoriti ne znači odigrati: ne koristi se cache, ne treba frakcijski uvjet i ne okida se ništa što prati igranje karata. Sposobnosti „on enter” okidaju se.
rule-10-6 = Metu označava samo riječ „target”, s time da je opremi i protokolima meta i njihov nositelj. Navođenje frakcije ili djelovanje na sve objekte neke vrste nije označavanje mete. Mete se biraju dok karta ide u cache, a bez dopuštene mete karta se ne može odigrati.
rule-10-7 = „Any target” znači lika ili igrača. „Up to” s brojem dopušta i 0. Isti se objekt ne može dvaput odabrati za isti izraz „target”.
rule-10-8 = Mete se ponovno provjeravaju pri razrješenju, a nedopuštene se preskaču. Ako su sve nedopuštene, akcija se uopće ne razrješuje: karta se baca u koš, sposobnost nestaje, a troškovi ostaju plaćeni.
rule-10-9 = Efekti koji mijenjaju mete djeluju samo na objekte u cacheu i ne mijenjaju tko te objekte kontrolira.
rule-10-10 = Nove mete moraju biti dopuštene za izvornog kontrolora i mora ih biti koliko i starih, a barem se jedna mora promijeniti ako je to moguće. Načini djelovanja, X i troškovi ostaju isti.
rule-10-11 = Akcija za koju se prije ulaska u cache utvrdi da je nedopuštena poništava se: njezin se RAM osvježava, a plaćeno se zdravlje vraća, što nije dobitak zdravlja. Ako se to utvrdi poslije, pravila je kontriraju i ništa se ne vraća.
rule-10-12 = Ograničenje koje stigne poslije ne poništava ono što je bilo dopušteno kad je odigrano.
rule-10-procedure = Za stolom se karta otkrivena pogreškom vraća na svoje mjesto ako je to moguće. Prečac se smije prekinuti i nikad ne preskače akcije na temelju stanja, okidače, odluke ni zamjenske efekte. Nakon spora igra se vraća na posljednju točku oko koje su se igrači slagali.

## 11. Abilities and triggers

rule-11-1 = Sposobnost je aktivirana (ima natpis s imenom i trošak), okinuta (počinje s „when”, „whenever” ili „on”) ili pasivna. Pasivne sposobnosti nikad ne koriste cache i ne mogu se kontrirati.
rule-11-2 = Trošak aktiviranja sposobnosti može uključivati RAM, simbol pokretanja (pokreće se izvor) i dodatni trošak. Koraci su isti kao pri igranju karte (§10.1).
rule-11-3 = Aktiviranjem sposobnosti persistent postaje potrošen. Do reboota ne može aktivirati nijednu svoju sposobnost, čak i ako neke stekne ili izgubi.
rule-11-4 = Izvor aktivirane sposobnosti mora biti spreman, čak i ako trošak nema simbol pokretanja. Sposobnost bez tog simbola ostavlja izvor spremnim, pa on još može napasti ili blokirati.
rule-11-5 = Lik smije aktivirati sposobnosti i napadati već u potezu u kojem uđe u igru.
rule-11-6 = Aktivirana sposobnost na opremi pripada liku koji je nosi: on je njezin izvor, on se pokreće i on postaje potrošen. Kad sposobnost imenuje opremu, misli samo na tu kartu.
rule-11-7 = Okidači idu na vrh cachea i razrješuju se prije nego što itko dobije prioritet, sve do prve akcije koja nije okidač. Ne otvaraju swift check.
rule-11-8 = Aktivni igrač određuje redoslijed svih istodobnih okidača, i svojih i protivničkih. Posljednji stavljeni razrješuje se prvi, a okidači koji u međuvremenu nastanu idu na vrh.
rule-11-9 = Kontrolor svakog okidača bira njegove mete kad ga stavlja u cache, prije nego što se ijedan razriješi. Okidač bez dopuštene mete ne čini ništa. O neobveznom dijelu („may”) odlučuje se pri razrješenju.
rule-11-10 = Odgođeni okidač, primjerice „on turn end” unutar efekta, okida se jednom i ne treba mu njegov izvor. Na objekt djeluje samo ako je to još uvijek isti objekt (§4.4).
rule-11-11 = Objekti koji zajedno napuste igru ipak okidaju svoje sposobnosti. Gleda se trenutak neposredno prije događaja: što je postojalo, koje je sposobnosti imalo i tko je to kontrolirao.
rule-11-12 = Persistenti koji napuštaju igru u istom događaju tijekom tog se događaja još računaju za sinergiju.
rule-11-13 = Povezane sposobnosti, kao ona koja kaže „that character”, dijele podatke samo unutar jednog objekta. Podaci se gube pri promjeni zone i nikad se ne dijele s kopijom ni s drugim objektom istog imena.

## 12. Gear

rule-12-1 = Lik ima četiri priključka za opremu: glavu, tijelo, lijevu ruku i desnu ruku. Svaki ima razinu, u setu Genesis od 1 do 3, a 0 znači da priključka nema. Oprema pokazuje razinu za svaki priključak koji može koristiti. Na liku je gornji rub glava; na opremi su rubovi zrcalni.
rule-12-2 = Oprema zauzima jedan prazan priključak koji može koristiti i čija je razina barem jednaka njezinoj. Nikad ne istiskuje drugu opremu.
rule-12-3 = Meta opreme je lik kojeg kontrolira njezin igrač, ili bilo koji lik ako je oprema Malicious. Ako se pri razrješenju ne može pridružiti, baca se u koš.
rule-12-4 = Oprema koja nije Malicious baca se u koš ako je na liku s drugim kontrolorom. To je akcija na temelju stanja.
rule-12-5 = Kad njezin nositelj napusti igru, oprema je uništena; tetheri imaju svoje pravilo (§19.tether). Oprema se baca u koš ako razina njezina priključka postane preniska. Opremu može premjestiti samo efekt.
rule-12-6 = Pridruženim kartama nositelj više nije meta, pa lik koji stekne Cloaked zadržava svoju opremu.

## 13. Protocols, face-down cards and environments

rule-13-1 = Meta protokola je mainframe. To može biti samo mainframe njegova igrača, osim ako tekst kaže drukčije, kao na virusima i trojanima.
rule-13-2 = Mainframe ima tri utora za protokole. Protokol koji se razriješi kad nema slobodnog utora baca se u koš i ništa se ne istiskuje.
rule-13-3 = Utore mainframea jednako popunjavaju protokoli obaju igrača. Pun mainframe nije dopuštena meta za protokol.
rule-13-4 = Protokol ostaje pod kontrolom igrača koji ga je odigrao i računa se za njegovu sinergiju, na kojem god mainframeu bio.
rule-13-5 = Trojan okrenut licem prema dolje zadržava svoje vrste, podvrste i oznake, a nema frakciju. Nema ime ni sposobnosti, cijena mu je 2, a i dalje se računa kao persistent i kao program. Njegov ga kontrolor smije pogledati.
rule-13-6 = Za cijeli stol postoji jedno okruženje. Okruženje koje se razriješi uništava staro; ako staro ne može otići, novo se baca u koš. Multiverse ukida to ograničenje.
rule-13-7 = Okruženje kontrolira igrač koji ga je odigrao i ono mu daje sinergiju. Tekst okruženja vrijedi za oba igrača.

## 14. Damage and health

rule-14-1 = Svaka je šteta ili mainframe šteta ili bioframe šteta. Nanesena igraču, smanjuje odgovarajuće zdravlje. Na liku se obje vrste zbrajaju u jedan iznos.
rule-14-2 = Šteta ostaje označena na liku do faze Reset. Ona mu ne smanjuje obranu.
rule-14-3 = Kad se nanosi šteta, najprije se primjenjuju zamjenski efekti, zatim sprječavanje, a onda se sva šteta nanosi odjednom. Potom se provjeravaju akcije na temelju stanja, čak i usred efekta. Slijedi ostatak efekta, a na kraju okidači.
rule-14-4 = Napad pogađa kad nanese barem 1 bod borbene štete. Potpuno spriječena šteta ništa ne okida. Šteta iz dvoboja i šteta koju uzrokuje Psychosis borbena su šteta.
rule-14-5 = Šteta zadržava svoj izvor, vrstu i kontrolora i nakon što izvor napusti igru.
rule-14-6 = Ono što uništi efekt uništio je kontrolor tog efekta. Kod smrtonosne štete to je kontrolor posljednjeg izvora štete, kod force quita kontrolor same karte, a kod pravila Unstable nitko.
rule-14-7 = Zdravlje nema maksimuma. Gubitak ili plaćanje zdravlja nije šteta i ne može se spriječiti. Možete platiti samo onoliko zdravlja koliko imate, a platite li sve, gubite igru. Postavljanje zdravlja dobitak je ili gubitak razlike.

## 15. Combat

rule-15 = Borba teče ovim redom: swift check, objava napadača, swift check, objava blokera, swift check i šteta.
rule-15-1 = Aktivni igrač odjednom objavljuje bilo koji broj spremnih likova kao napadače i pokreće one koji nemaju ključnu riječ Stamina. Naknadno pokretanje napadača ne čini ništa.
rule-15-2 = Za napad se ne plaća RAM, a napad je uvijek usmjeren na protivnika, nikad na lika. Potrošeni likovi smiju napadati. Lik koji mora napasti ako može mora se objaviti kao napadač.
rule-15-3 = Nakon objave napadača slijede provjere za Psychosis. Lik koji ne prođe ostaje pokrenut, ali nije napadač. Zatim se za ostale okidaju sposobnosti „when it attacks”.
rule-15-4 = Svaki bloker blokira jednog napadača. Više blokera smije blokirati istog napadača.
rule-15-5 = Blokirati mogu samo spremni likovi, a blokiranje ih ne pokreće. Vrsta napada nije važna. Ograničenja kao što su Stealth, zabrana blokiranja i zahtjev za najmanje 2 blokera provjeravaju se samo pri objavi blokera. Mora se ispuniti što je više moguće obveza blokiranja.
rule-15-6 = Lik napušta borbu ako napusti igru ili promijeni kontrolora. Bloker koji postane pokrenut prestaje blokirati: niti nanosi niti prima borbenu štetu.
rule-15-7 = Napadač kojem u koraku štete nije ostao nijedan bloker, čak i ako je prije bio blokiran, nanosi igraču koji se brani štetu jednaku svojem napadu, i to onom zdravlju koje odgovara njegovoj vrsti napada.
rule-15-8 = Blokirani napadač nanosi štetu svojim blokerima, podijeljenu kako aktivni igrač želi: nema redoslijeda i nijedan dio ne mora biti smrtonosan. Svaki bloker nanosi napadaču štetu jednaku cijelom svojem napadu.
rule-15-9 = Sva se borbena šteta nanosi istodobno, prema trenutačnim vrijednostima. Slijede akcije na temelju stanja, zatim okidači, a onda faza Reset, bez daljnjeg prioriteta.
rule-15-10 = Sva tri swift checka u borbi događaju se čak i ako nitko ne napada.

## 16. State-based actions

rule-16 = Akcije na temelju stanja provjeravaju se kad god bi igrač dobio prioritet, kad se akcija stavi u cache, nakon razrješenja akcije, na početku svakog koraka i faze te nakon svake radnje koju propisuje potez. One koje vrijede događaju se zajedno, a provjera se ponavlja dok se više ništa ne mijenja. Tek se tada okidači stavljaju u cache.
rule-16-1 = Igrač čije je mainframe zdravlje ili bioframe zdravlje 0 ili manje gubi igru.
rule-16-2 = Lik čija je obrana 0 ili manja baca se u koš. On nije uništen.
rule-16-3 = Lik je uništen kad mu je obrana veća od 0, a na njemu označena šteta barem je jednaka toj obrani.
rule-16-4 = Oprema koja je nedopušteno pridružena ili je ostala bez nositelja napušta igru (§12.4, §12.5).
rule-16-5 = RAM pridružen nečemu što više nije lik u igri ili u cacheu vraća se pokrenut u banku svojeg vlasnika.
rule-16-6 = Markeri +1/+1 i markeri -1/-1 na istom persistentu međusobno se poništavaju u parovima.
rule-16-7 = Žeton koji je izvan igre prestaje postojati, kao i kopija skripte koja je izvan cachea.
rule-16-8 = Liku kojem nedostaje RAM-a dodjeljuje se još iz banke, a onaj koji ga ima previše vraća višak (od §6.5 do §6.7).

## 17. Continuous, replacement and control effects

rule-17 = Karakteristike objekta uvijek se računaju iznova: polazi se od njegovih osnovnih karakteristika i sloj po sloj primjenjuju se stalni efekti (§17.layers).
rule-17-layers = Stalni efekti primjenjuju se po slojevima. Sloj 1 čine efekti kopiranja, a sloj 2 kontrola. Slojevi od 3 do 5 vjerojatno su tekst, vrsta i frakcija. Sloj 6 dodaje i uklanja sposobnosti, redom vremenskih oznaka. Sloj 7 najprije postavlja cijene u RAM-u, razine priključaka i vrste napada, a zatim ih mijenja. Sloj 8 odnosi se na napad i obranu, ovim redom: postavljanje osnovnih vrijednosti, mijenjanje osnovnih vrijednosti, postavljanje trenutačnih vrijednosti, ostale promjene kao što je +2/+2, markeri te zamjena trenutačnog napada i obrane.
rule-17-1 = Vremenske oznake određuju redoslijed efekata samo unutar jednog sloja ili podsloja, gdje se prvi primjenjuje najstariji.
rule-17-2 = Objekt dobiva vremensku oznaku kad uđe u zonu ili bude stvoren, a novu kad stekne ili izgubi sposobnost. Vremenska oznaka mainframea nikad se ne mijenja sa sinergijom.
rule-17-3 = Efekt koji ovisi o drugom efektu u istom sloju primjenjuje se nakon njega. Efekti koji kružno ovise jedan o drugome primjenjuju se redom vremenskih oznaka.
rule-17-4 = Gubitak svih sposobnosti uklanja printane sposobnosti i one dodijeljene ranije, ali ne i one dodijeljene poslije. Ne poništava prošle efekte i ne dira sposobnosti koje su već u cacheu.
rule-17-5 = Stalni efekti vrijede već dok persistent ulazi u igru, prije provjere okidača „on enter”.
rule-17-6 = Pasivna sposobnost prati trenutačno stanje igre. Efekt „until turn end” na neku skupinu određuje tu skupinu pri razrješenju i traje i kad njegova izvora više nema. Iznimka je Wall of Death, koji obuhvaća i one koji stignu poslije.
rule-17-7 = Efekti izrečeni s „if … would …, instead”, „enters with” ili „enters refreshed” zamjenski su efekti. Ne koriste cache i nitko na njih ne može odgovoriti.
rule-17-8 = Ako vrijedi više zamjenskih efekata, njihov redoslijed bira pogođeni igrač ili kontrolor pogođenog objekta. Onaj koji više nije primjenjiv preskače se. Zamjena dolazi prije sprječavanja.
rule-17-9 = Svaki se zamjenski efekt na jedan događaj primjenjuje samo jednom. Kad se šteta ne može spriječiti, ostali se dijelovi efekta sprječavanja ipak događaju, pa Firewall ipak dobiva svoj marker.
rule-17-10 = Promjena kontrole nikad ne mijenja vlasnika. Ako liku poslije nedostaje RAM-a, uzima ga iz banke novog kontrolora. Oslobođeni RAM ide u banku vlasnika tog RAM-a.
rule-17-11 = Lik koji promijeni kontrolora ostaje isti objekt: zadržava štetu, markere i dodijeljeni RAM te ostaje pokrenut ili potrošen ako je takav bio. Napušta borbu. Njegova oprema ne mijenja kontrolora, pa se baca u koš ako nije Malicious (§12.4). Vrijedi najnoviji efekt kontrole.

## 18. Tokens and copies

rule-18-tokens = Žeton ima samo ono što mu daje efekt koji ga stvara. Inače mu je cijena 0, nema priključaka ni sposobnosti i nije Iconic. Vlasnik mu je igrač za kojeg je stvoren, a u igru ulazi spreman. Udvostručiti žetone znači stvoriti ih još toliko.
rule-18-1 = Neki efekti stvaraju kopiju lika: dvojnika izgrađenog na osnovnim karakteristikama tog lika.
rule-18-2 = Ako efekt ne kaže drukčije, kopija dobiva sve osnovne karakteristike kopiranog lika.
rule-18-3 = Kopija ne dobiva ni trenutačno stanje kopiranog lika ni promjene koje je taj lik doživio tijekom igre.
rule-18-4 = Osnovne karakteristike su vrijednosti printane na karti ili one određene za žeton. One su predložak za kopiju.
rule-18-5 = Kopija ima istu osnovnu cijenu u RAM-u kao kopirani lik.
rule-18-6 = Dok kopija ulazi u igru, njezin joj kontrolor mora odmah dodijeliti onoliko RAM-a koliko iznosi njezina osnovna cijena u RAM-u, kao da je upravo odigrao tog lika.
rule-18-7 = RAM koji kopija dobije dodijeljeni je RAM i ostaje uz kopiju sve dok je ona u igri.
rule-18-8 = Ništa što je izvorniku dodano ili što je pretrpio ne prelazi na kopiju: ni njegova oprema, ni markeri, ni šteta, ni bilo koja druga promjena iz igre.
rule-18-9 = Kopija zato ulazi u igru bez opreme, markera, štete i privremenih efekata koji djeluju na izvornik.
rule-18-10 = Kopija ulazi u igru spremna (refreshed), osim ako efekt koji je stvara izričito kaže drukčije.
rule-18-11 = I kopija se može kopirati. Nova kopija uzima osnovne karakteristike te prve kopije, a one ne moraju biti iste kao kod izvorne karte ili žetona.
rule-18-12 = Ako su osnovne karakteristike prve kopije promijenjene (primjerice njezina cijena, napad ili obrana), kopija te kopije dobiva promijenjene vrijednosti. Promijenjene osnovne karakteristike tako se mogu prenositi dalje.
rule-18-13 = Kopija preuzima osnovni predložak onoga što se izravno kopira, a nikad cijelo njegovo stanje. Šteta, oprema, markeri i ostale obične promjene pripadaju svakom liku zasebno.
rule-18-14 = Kopija lika je žeton. Njezine su osnovne karakteristike ime, vrste, frakcije, je li Iconic, cijena u RAM-u, frakcijski uvjet, napad, obrana, vrsta napada, priključci i printane sposobnosti. Određuju se kad kopija nastane i kasnije promjene izvornika ne dosežu je. Ako je izvornik napustio igru, koriste se njegove posljednje poznate osnovne karakteristike.
rule-18-15 = Iznimke napisane u efektu koji stvara kopiju, primjerice da nije Iconic ili da je 1/1, postaju dio osnovnih karakteristika te kopije. To su promjene koje nasljeđuje kopija te kopije (§18.12).
rule-18-16 = Nijedan se stalni efekt ne kopira, čak ni onaj koji postavlja cijenu ili govori o osnovnim vrijednostima, kao Gigadyne Amp i Supersymmetry. Ne kopiraju se ni stečene sposobnosti. Efekti koji obuhvaćaju samu kopiju primjenjuju se na nju kao i inače.
rule-18-17 = Kopija nastaje i kad njezin kontrolor nema dovoljno RAM-a. Uzima spreman RAM, zatim pokrenut, a ostatak joj nedostaje (od §6.5 do §6.8). Ako odjednom nastane više kopija, njihov kontrolor raspodjeljuje RAM koji ima.
rule-18-18 = Kopija koja napušta igru odlazi u navedenu zonu, gdje je vide sposobnosti koje se okidaju na napuštanje igre ili na uništenje, a zatim prestaje postojati. Njezin se RAM vraća u banku pokrenut, ili spreman ako je kopija uništena force quitom.
rule-18-19 = Kopija Iconic lika također je Iconic. Zato ne nastaje za igrača koji kontrolira Iconic lika tog imena, osim ako efekt kaže da kopija nije Iconic.
rule-18-20 = Kopija ne zna ništa o odabirima koje su zapamtile povezane sposobnosti izvornika. Zna samo za svoje.
rule-18-21 = Kopija ulazi u igru nepotrošena i daje sinergiju. Vrijede njezini vlastiti efekti „enters with”.
rule-18-22 = Kopija je stvorena, a ne odigrana. Ne mora ispuniti frakcijski uvjet ni platiti dodatni trošak i ne okida ništa što prati igranje karata. Njezine se sposobnosti „on enter” okidaju.
rule-18-23 = Spinal Splitter okida se kad njegov nositelj prođe eventualnu provjeru za Psychosis i napada. Dvije kopije ulaze u igru pokrenute i kao napadači, dodjeljuje im se RAM i ne okidaju nijednu sposobnost „when it attacks”. Zatim se za nositelja i za svaku kopiju baca kocka uz Psychosis veći za 10; tko ne prođe, pogađa svojeg kontrolora i napušta borbu. Nositelj zadržava taj Psychosis dok je u igri, a on se zbraja sa svakim napadom. Kopije na kraju poteza idu u zonu purge, čak i ako opreme više nema.
rule-18-24 = Igrač koji kopira skriptu, primjerice kartom Rubber Ducky, odmah igra kopiju bez plaćanja RAM-a, uz X jednak 0 te uz mete i načine djelovanja po svojem izboru. Uvjeti i dodatni troškovi i dalje vrijede, a kopija koja se ne može odigrati nestaje. Kopija ide na vrh cachea, razrješuje se prije izvornika i zatim prestaje postojati.
rule-18-25 = Kad Script Kiddie kopira sposobnost, ta sposobnost i njezin trošak zamjenjuju CTRL+C dok Script Kiddie ne napusti igru, čak i ako lik od kojeg potječe ode prije. Kopiranje ne aktivira tu sposobnost, a Script Kiddie je potrošen.

## 19. Keywords

rule-19 = Ključna riječ zamjenjuje cijelo pravilo. Ključne su riječi Swift, Biovamp, Datavamp, Cloaked, Divine, Feedback, Index, Malicious, Mirage, Overrun, Psychosis, Stealth, Trojan, Tether, Vision, Stamina, Unstable, Duel i Reversed.
rule-19-swift = Swift karta može se odigrati kad god njezin igrač ima prioritet (§9.1).
rule-19-biovamp = Kad napad lika koji ima Biovamp pogodi igrača bioframe štetom, kontrolor tog lika dobiva isto toliko bioframe zdravlja. To je okidač, a višestruki Biovamp računa se kao jedan.
rule-19-datavamp = Kad napad lika koji ima Datavamp pogodi igrača mainframe štetom, kontrolor tog lika dobiva isto toliko mainframe zdravlja. To je okidač, a višestruki Datavamp računa se kao jedan.
rule-19-cloaked = Objekt koji je Cloaked nijedan igrač ne može označiti kao metu. Efekti koji nemaju metu i dalje djeluju na njega.
rule-19-divine = Za Divine s brojem pogledajte toliko karata s vrha svojeg cyberdecka. Jednu morate uzeti u ruku, a ostale bacate u koš. To nije vučenje.
rule-19-feedback = Kad god lik koji ima Feedback primi štetu, nanosi isto toliko bioframe štete kontroloru njezina izvora. Računa se cijeli iznos, a djeluje čak i ako je lik uništen. To nije borbena šteta.
rule-19-index = Za Index s brojem i vrstom karte otkrijte toliko karata s vrha svojeg cyberdecka. Jednu kartu te vrste smijete uzeti u ruku, a ostale bacate u koš. To nije vučenje.
rule-19-malicious = Malicious oprema smije se pridružiti bilo kojem liku. Kontrolu nad njom zadržava igrač koji ju je odigrao.
rule-19-mirage = Kad protivnik označi kao metu objekt koji ima Mirage, kontrolor tog objekta smije ga vratiti u ruku njegova vlasnika. To je okidač, pa se razrješuje prije akcije kojoj je objekt meta.
rule-19-overrun = Overrun djeluje samo dok lik napada i blokiran je. Lik svakom blokeru nanosi štetu jednaku obrani tog blokera umanjenoj za štetu koja je na njemu već označena, a ostatak ide igraču koji se brani. Ako viška nema, šteta se dijeli kao i obično.
rule-19-psychosis = Lik koji ima Psychosis mora proći bacanje kocke kad god bi napao ili bio pokrenut. Ako ne prođe, vlastitom kontroloru nanosi štetu jednaku svojem napadu (od §19.1 do §19.5).
rule-19-stealth = Lika koji ima Stealth mogu blokirati samo likovi koji imaju Vision, čak i kad podsjetnik na karti ne spominje Vision.
rule-19-trojan = Trojan se igra licem prema dolje na mainframe igrača koji je meta. U bilo kojem swift checku nakon poteza u kojem je odigran njegov ga kontrolor smije aktivirati: plaća trošak sposobnosti, okreće ga licem prema gore i baca u koš, a sve su to troškovi. „This player” na trojanu znači vlasnika tog mainframea.
rule-19-tether = Tether je oprema koja se pridružuje dvama likovima. Ako jedan od njih napusti igru, tether ide u istu zonu; ako odu oba zajedno, njegov kontrolor bira kojeg će slijediti. Tether na manje od dva lika baca se u koš. Na svakom liku zauzima priključak na ruci i ne smije zatvoriti krug. Lanac tethera čine svi likovi povezani tetherima.
rule-19-vision = Lik koji ima Vision može blokirati likove koji imaju Stealth.
rule-19-stamina = Lik s ključnom riječi Stamina ne pokreće se kad napada. Za napad ipak mora biti spreman.
rule-19-unstable = Kad mainframe postane Unstable, njegov igrač odmah baca kocku s dvadeset strana za svakog lika i svaki program koji kontrolira, a prije svakog bacanja kaže za što baca. Nakon posljednjeg bacanja svi za koje je palo 10 ili manje uništeni su zajedno, bez izvora. Mainframe zatim prestaje biti Unstable. Okruženja i trojani okrenuti licem prema dolje jesu programi; za opremu i RAM ne baca se.
rule-19-duel = U dvoboju (Duel) dva lika istodobno nanose jedan drugome borbenu štetu jednaku svojem napadu. Lik u dvoboju sa samim sobom nanosi je jednom. Pokrenutost, Stealth i Overrun nisu važni, a ako jednog od likova više nema, šteta se ne nanosi.
rule-19-reversed = Tarot se smije odigrati kao Reversed samo ako to neki efekt dopušta. Ružičasti dio njegova teksta tada se zamjenjuje tekstom iza riječi REVERSED. Cijena ostaje ista.
rule-19-1 = Kad bi lik koji ima Psychosis napao ili bio pokrenut na bilo koji drugi način, njegov kontrolor baca kocku s dvadeset strana. Rezultat manji od njegove vrijednosti Psychosis ne prolazi; jednak ili veći prolazi.
rule-19-2 = Lik koji ne prođe provjeru za Psychosis nanosi vlastitom kontroloru borbenu štetu jednaku svojem napadu. Njegov se napad ne događa, odnosno njegova se vlastita sposobnost miče iz cachea. Troškovi ostaju plaćeni.
rule-19-3 = Ako lika koji ima Psychosis pokrene neki drugi efekt, bacanje i eventualna šteta ipak se događaju, ali taj efekt uspijeva. Isto vrijedi kad se lik pokreće da bi se platila druga karta.
rule-19-4 = Psychosis iz svih izvora zbraja se u jedan broj, a za svaki se događaj baca jednom. Ako je zbroj 0 ili manji, ne baca se. Udvostručenje se primjenjuje posljednje, na trenutačni zbroj.
rule-19-5 = Za lika koji je imun na Psychosis nikad se ne baca. Ne baca se za blokiranje, za sposobnost bez simbola pokretanja ni za pokretanje već pokrenutog lika, ali se baca za napad uz ključnu riječ Stamina. Baca se na licu mjesta, bez cachea. Micanje sposobnosti na taj način nije kontriranje.

## 20. Counters

rule-20 = Markeri se stavljaju na persistent ili na mainframe. Markeri +1/+1, -1/-1, Corruption, Bleed, Armor, Spirit i Invert imaju vlastita pravila; ostali čine samo ono što kažu karte.
rule-20-stat = Svaki marker +1/+1 ili -1/-1 mijenja napad i obranu lika dok god je na njemu. Te se dvije vrste međusobno poništavaju u parovima (§16.6).
rule-20-corruption = Markeri Corruption stoje na mainframeu. U fazi Netcheck njegova vlasnika taj igrač prima 1 bod mainframe štete po markeru, sve kao jednu štetu. Markeri ostaju.
rule-20-bleed = U fazi Netcheck svojeg kontrolora lik dobiva jedan marker -1/-1 za svaki marker Bleed na sebi. Markeri Bleed ostaju.
rule-20-armor = Ako bi lik s markerom Armor bio uništen, umjesto toga s njega se uklanjaju jedan marker Armor i sva šteta. Armor vrijedi za force quit, ali ne pomaže protiv bacanja u koš, uklanjanja u zonu purge ni uništenja kojim se plaća trošak.
rule-20-spirit = Cijena u RAM-u lika s markerom Spirit postavlja se na 0. Ako bi napustio igru, umjesto toga ide u zonu purge, pa nije uništen. To vrijedi za force quit, ali ne i za uništenje kojim se plaća trošak.
rule-20-invert = Svaki marker Invert jednom zamjenjuje vrstu napada lika, nakon efekata koji je postavljaju.
rule-20-named = Markeri mark, breach, fracture, interest, drink, rage, mosh, anicca i tea party nemaju vlastito pravilo. Važni su samo kartama koje ih spominju.
