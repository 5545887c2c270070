## Terms of an effect

drawn-one = { REF("izvučeni~ karta*") }
held-before = { $condition-same } (prije plaćanja troškova)
stronger-shots = { $action }; ako { $condition }, svaki Ranged Attack te akcije ima { TEXT($n) } na snagu{ OPEN() }
bound-action = { $action }; Meta te akcije mora biti { $aim-nom }, a nakon što se ona razriješi, { SERIES($effects, as: "main") }{ OPEN() }
