## Scenarios that cannot be used

no-scenario = Il n’y a aucun scénario ici.
not-a-scenario = Ce n’est pas un scénario : un scénario a des clés comme « game », « given » et « when ».
bad-yaml = Ce n’est pas du YAML valide ({ $problem }).
missing-separator = Placez une ligne de trois tirets avant chaque scénario supplémentaire.
unknown-alias = L’alias « { $typed } » ne renvoie à rien de complet avant lui.
too-many-scenarios = Il y a trop de scénarios dans un même fichier ; la limite est de { $most }.
too-deep = L’imbrication est trop profonde ; la limite est de { $most } niveaux.
too-many-values = Le scénario contient trop de valeurs, alias compris ; la limite est de { $most }.
too-many-steps = Le scénario a trop d’étapes ; la limite est de { $most }.
too-long = Ce scénario est trop long à jouer ; la limite est de { $most } décisions.
position-too-large = La position contient trop de cartes.
no-verb = Cette étape ne fait rien. Il lui faut l’un de ces verbes : { $verbs }.
two-verbs = Une étape n’a qu’un verbe, et celle-ci a { $verbs }. Commencez chacune par un tiret.
answers-nothing = Ce « { $verb } » répond à une étape précédente, et il n’y en a pas.
cannot-respond = Une étape « { $verb } » ne peut pas être une réponse.
unknown-card = Aucune carte ne s’appelle « { $typed } ».
unknown-label = Aucune carte ne porte l’étiquette « { $typed } ».
shared-label = L’étiquette « { $typed } » désigne plusieurs cartes. Donnez à chacune la sienne avec « as ».
reserved-label = « { $typed } » a déjà un sens et ne peut donc pas servir d’étiquette.
unknown-rule-cited = Ce jeu n’a pas de règle « { $typed } ».
unused-answer = Rien n’a demandé la réponse « { $typed } » à ce joueur. Vérifiez « by » ; personne n’est interrogé quand une seule réponse est légale.
bad-division = Les parts font { $given } au total, mais il faut répartir { $n }.
engine-fault = Rulekeeper lui-même a échoué sur ce scénario ({ $fault }). Merci de le signaler en joignant le fichier.

## Expectations

unmet = { $path } devrait valoir { $expected }, mais vaut { $found }.
unmet-illegal = Ce coup est illégal ({ $cite }). { $reason }
unmet-legal = Ce coup devrait être refusé, mais il est légal.
unmet-while-open = Les attentes ne peuvent pas être vérifiées tant qu’un choix ou un jet reste ouvert.

## Rulings

unnamed-scenario = Question
yes = oui
no = non
outcome-line = { $subject } : { $parts }.
outcome-new = Création de { $subject } : { $parts }.
outcome-separator = { "\u00A0" };{ " " }
outcome-change = { $fact } { $was } → { $now }
outcome-fact = { $fact } { $now }
outcome-unchanged = Rien ne change.
outcome-refused = Le coup { $n } est refusé. { $reason }
outcome-ignored-text = { $n ->
    [one] La carte { $cards } n’est pas automatisée : son texte a été ignoré.
   *[other] Les cartes { $cards } ne sont pas automatisées : leur texte a été ignoré.
}
outcome-ignored-effect = Cet effet n’a pas pu être mis en place et a été ignoré : { $text }
nothing-lasting = La carte { $card } n’a pas de texte qui reste en vigueur. Pour modifier une valeur ou un mot-clé, utilisez « modify ».
which-lasting = La carte { $card } a { $n } effets durables. Indiquez le numéro de celui-ci avec « effect ».
depends-on = Cela dépend d’un choix de { $player }. { $prompt } Les options : { $options }.
depends-on-dice = Cela dépend d’un jet de dé. Indiquez les jets sous « dice » dans « given ».
step-refused = Le coup est refusé et rien ne change. { $reason }
step-default-order = L’ordre est ici au choix d’un joueur. Faute d’indication, on suit l’ordre d’entrée en jeu des cartes, ou l’on va de gauche à droite.
step-after-the-end = La partie est terminée : le coup { $n } n’est pas joué.
refused-illegal-answer = « { $answer } » ne fait pas partie des réponses légales.
note-switch = La réponse serait différente avec le réglage « { $switch } ».
note-assumed = { $n ->
    [one] La règle { $rules } est supposée : aucune source ne l’énonce.
   *[other] Les règles { $rules } sont supposées : aucune source ne les énonce.
}
note-partly-assumed = Une partie de { $rules } est supposée.
note-peer = { $n ->
    [one] La règle { $rules } vient d’un autre moteur, et non d’un texte officiel.
   *[other] Les règles { $rules } viennent d’un autre moteur, et non d’un texte officiel.
}
note-later = { $n ->
    [one] La règle { $rules } vient d’une édition ultérieure.
   *[other] Les règles { $rules } viennent d’une édition ultérieure.
}
note-card = { $card } : { $note }
ruling-sources = Sources : { $sources }.
status-pass = comme prévu
status-fail = contraire aux attentes
status-answered = réponse donnée
status-depends = cela dépend
status-error = erreur
count-pass = { $n } comme prévu
count-fail = { $n } { $n ->
    [one] contraire
   *[other] contraires
} aux attentes
count-answered = { $n } avec réponse
count-depends = { $n } en suspens
count-error = { $n } { $n ->
    [one] erreur
   *[other] erreurs
}
