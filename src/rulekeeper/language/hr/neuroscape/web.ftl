## Steps

web-step-block = Blokiraj
web-step-force-quit = Force Quit
web-step-copy = Kopiraj
web-step-rebase = Promijeni osnovu kopije
web-step-damage = Nanesi štetu
web-step-counters = Stavi markere
web-step-run = Pokreni
web-step-refresh = Učini spremnim

## Their fields

web-field-x = X
web-field-mode = Način
web-field-reversed = Obrnuto
web-field-blocker = Bloker
web-field-block-blocker = Napadač
web-field-for = Za igrača
web-field-as = pod imenom
web-field-running = Ulazi pokrenuta
web-field-cost = Cijena
web-field-attack = Napad
web-field-defence = Obrana
web-field-base-cost = Osim: osnovna cijena
web-field-base-attack = Osim: osnovni napad
web-field-base-defence = Osim: osnovna obrana
web-field-type = Vrsta
web-field-counter = Vrsta
web-field-add = dodaj
web-field-add-counter = Koliko
## The board

web-ram-bank = RAM: spreman { $n }, pokrenut { $running }
web-mark-copy = Kopija
web-mark-attacks = napada
web-mark-blocks = blokira: { $card }
web-mark-damage = šteta { $n }
