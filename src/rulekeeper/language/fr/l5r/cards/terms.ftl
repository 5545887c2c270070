## Terms of an effect

drawn-one = { REF("carte* pioché~") }
held-before = { $condition-same } (avant le paiement des coûts)
stronger-shots = { $action } ; si { $condition-if }, les attaques à distance de cette action ont { TEXT($n) } en force{ OPEN() }
bound-action = { $action } ; cette action doit cibler { $aim } et, après sa résolution, { SERIES($effects) }{ OPEN() }
