## What has no title. A form in `-within` stands in a sentence.

name-province = Province { $mark }
name-province-within = la province { $mark }
name-battlefield = Champ de bataille
name-battlefield-within = le champ de bataille
name-blank-holding = Holding vierge
name-blank-strategy = Strategy vierge
name-created = { $type } { $keywords } { $figures }
name-created-within = { $type ->
    [Personality] la
   *[other] la carte
} { $type } { $keywords } { $figures }
name-created-plain = { $type } { $figures }
name-created-plain-within = { $type ->
    [Personality] la
   *[other] la carte
} { $type } { $figures }

## Doubts about a card

note-later-wording = Son texte suit une formulation plus récente, faute d’avoir pu vérifier celle qui est imprimée.
note-guessed-gold = Aucune source ne donne sa production d’Or ; celle-ci est la valeur habituelle de son clan.
note-third-player = Une partie de son texte exige un troisième joueur, et ne fait rien à deux.
note-corner-case = Elle n’est pas entièrement automatisée : dans de rares cas, elle diffère de la carte imprimée.
note-variable-stat = Une de ses valeurs imprimées dépend de son texte, et compte comme le nombre affiché.
