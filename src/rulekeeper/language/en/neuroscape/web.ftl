## Steps

web-step-block = Block
web-step-force-quit = Force quit
web-step-copy = Copy
web-step-rebase = Change a copy's base
web-step-damage = Deal damage
web-step-counters = Put counters
web-step-run = Set running
web-step-refresh = Refresh

## Their fields

web-field-x = X
web-field-mode = Mode
web-field-reversed = Reversed
web-field-blocker = Blocker
web-field-block-blocker = Attacker
web-field-for = For
web-field-as = called
web-field-running = Enters running
web-field-cost = Cost
web-field-attack = Attack
web-field-defence = Defence
web-field-base-cost = Except: base cost
web-field-base-attack = Except: base attack
web-field-base-defence = Except: base defence
web-field-type = Type
web-field-counter = Kind
web-field-add = add
web-field-add-counter = How many
## The board

web-ram-bank = RAM: { $n } refreshed, { $running } running
web-mark-copy = Copy
web-mark-attacks = attacks
web-mark-blocks = blocks { $card }
web-mark-damage = { $n } damage
