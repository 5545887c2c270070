## Steps

web-step-block = Bloquer
web-step-force-quit = Force Quit
web-step-copy = Copier
web-step-rebase = Changer la base d’une copie
web-step-damage = Infliger des dégâts
web-step-counters = Poser des marqueurs
web-step-run = Passer en running
web-step-refresh = Rendre disponible

## Their fields

web-field-x = X
web-field-mode = Mode
web-field-reversed = À l’envers
web-field-blocker = Bloqueur
web-field-block-blocker = Attaquant
web-field-for = Pour
web-field-as = nommée
web-field-running = Arrive en running
web-field-cost = Coût
web-field-attack = Attaque
web-field-defence = Défense
web-field-base-cost = Sauf : coût de base
web-field-base-attack = Sauf : attaque de base
web-field-base-defence = Sauf : défense de base
web-field-type = Type
web-field-counter = Sorte
web-field-add = ajouter
web-field-add-counter = Combien
## The board

web-ram-bank = RAM : { $n } disponible, { $running } running
web-mark-copy = Copie
web-mark-attacks = attaque
web-mark-blocks = bloque { $card }
web-mark-damage = { $n ->
    [one] { $n } dégât
   *[other] { $n } dégâts
}
