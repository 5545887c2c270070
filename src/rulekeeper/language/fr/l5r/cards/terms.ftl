## Terms of an effect

drawn-one = { REF("carte* pioché~") }
held-before = { $condition-same } (avant le paiement des coûts)
bound-action = { $action } ; cette action doit cibler { $aim } et, après sa résolution, { SERIES($effects) }{ OPEN() }
