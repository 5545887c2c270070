## Terms of an effect

drawn-one = { REF("izvučeni~ karta*") }
held-before = { $condition-same } (prije plaćanja troškova)
bound-action = { $action }; Meta te akcije mora biti { $aim-nom }, a nakon što se ona razriješi, { SERIES($effects, as: "main") }{ OPEN() }
