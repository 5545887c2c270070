## Files that cannot be read

broken-json = Ce JSON est endommagé ({ $problem }).
broken-xml = Ce XML est endommagé ({ $problem }).
broken-yaml = Ce n’est pas une base de cartes en XML, JSON ou YAML, ou elle est endommagée ({ $problem }).
broken-csv = Cette ligne du tableau est endommagée ; vérifiez ses guillemets ({ $problem }).
xml-entities = Ce XML déclare des entités ou renvoie à un autre fichier, ce qui n’est pas permis.
document-too-deep = Le fichier est trop imbriqué ; la limite est de { $most } niveaux.
deck-not-found = Aucun fichier ni deck intégré ne s’appelle « { $typed } ».
deck-not-a-list = Aucune carte n’a été trouvée. Donnez le nom d’un deck intégré, ou une liste avec un nombre et un nom de carte par ligne.
deck-is-database = Ceci est une base de cartes, pas un deck. Lisez-la avec « rulekeeper import-cards ».
deck-too-many-lines = La liste est trop longue ; la limite est de { $most } lignes.
deck-bad-entries = La clé « { $key } » doit contenir une liste d’entrées, et contient autre chose.
deck-broken-link = Ce lien de partage est endommagé ou tronqué. Copiez-le de nouveau, en entier.
deck-several = Ce fichier contient { $n } decks : { $names }. Choisissez-en un avec « deck check --name » ou « deck convert --name ».
deck-name-unknown = « { $typed } » ne désigne pas un seul deck de ce fichier, qui contient { $names }.

## Faulty lines

deck-faulty-lines = { $n } lignes de cette liste sont inutilisables :
deck-with-suggestion = { $text } { $suggestion }
unknown-card-without-database = Aucune carte intégrée ne s’appelle « { $typed } ». Importer une base de cartes avec « rulekeeper import-cards » peut aider.
deck-no-name = Cette entrée ne nomme aucune carte.
deck-bad-count = Le nombre d’exemplaires de { $card } doit être un entier de 1 à { $most }, et non « { $typed } ».
deck-token = La carte { $card } est créée en cours de partie et ne peut pas figurer dans un deck.
deck-id-of-other-card = Cette entrée porte le nom de { $card } mais l’identifiant de { $other }. Corrigez l’un des deux.
deck-unknown-arc = Aucun arc ne s’appelle « { $typed } ». Les arcs sont { $arcs }.
deck-card-not-automated = La carte { $card } n’est pas encore automatisée.

## Notes on how a list was read

deck-title = « { $typed } » a été lu comme le titre du deck.
deck-remark = « { $typed } » a été lu comme une remarque.
deck-commented-out = La carte { $card } figure dans un commentaire et a été omise.
deck-read-by-id = Aucune carte ne s’appelle « { $typed } », mais son identifiant est celui de { $card }.
deck-filled-in = La liste n’a pas de ligne pour { $card } : { $n ->
    [one] un exemplaire a été ajouté.
   *[other] { $n } exemplaires ont été ajoutés.
}

## The report

deck-section-size = { $section ->
    [mainframe] Mainframe
    [cyberdeck] Cyberdeck
    [ram] RAM
    [stronghold] Forteresse
    [pregame] Avant-partie
    [dynasty] Dynastie
    [fate] Destin
   *[sideboard] Réserve
} { $n }
deck-heading-faults = Lignes inutilisables
deck-heading-rules = Règles de construction enfreintes
deck-heading-not-automated = Pas encore automatisées
deck-heading-notes = Remarques
deck-heading-curve = Courbe des coûts
deck-verdict-faulty = Corrigez les lignes ci-dessus ; le deck a été vérifié sans elles.
deck-verdict-sound = Le deck est légal, et Rulekeeper sait le jouer en entier.
deck-verdict-not-automated = Le deck est légal, mais certaines de ses cartes ne sont pas encore automatisées.
deck-verdict-illegal = Le deck n’est pas légal, bien que toutes ses cartes soient automatisées.
deck-verdict-neither = Le deck n’est pas légal, et certaines de ses cartes ne sont pas encore automatisées.

## Converting

deck-unknown-format = Aucun format ne s’appelle « { $typed } ».
deck-format-of-other-game = Le format { $format } appartient à un autre jeu. Les formats pour { $game } sont { $formats }.

## Importing cards

database-importing = Importation des cartes
database-imported = { $n ->
    [one] Une carte a été importée.
   *[other] { $n } cartes ont été importées.
} Automatisées, car intégrées ou sans texte de règles : { $automated }.
database-more-problems = { $n ->
    [one] Il reste un autre problème ;
   *[other] Il reste { $n } autres problèmes ;
} --json les donne tous.
database-no-cards = Aucune carte n’a pu être lue ; rien n’a donc changé. Une base est un XML de Sun and Moon, un JSON de l’Oracle ou un YAML par extension.
database-card-skipped = La carte « { $card } » a été omise. { $reason }
database-bad-figure = Sa valeur { $key } est « { $typed } », qui n’est pas un nombre.
database-card-too-long = Elle est trop longue : la limite est de { $name } caractères pour un nom et de { $text } pour un texte.
database-too-large = Les bases de ce dossier sont trop volumineuses ; la limite est de { $most } octets en tout.
database-too-many-files = Ce dossier contient trop de fichiers et de dossiers ; la limite est de { $most }.
database-damaged = Le fichier des cartes importées est endommagé. Relancez « rulekeeper import-cards », ou supprimez-le.
database-from-later-version = Ces cartes ont été importées par une version plus récente de Rulekeeper. Mettez-le à jour, ou supprimez le fichier et importez-les de nouveau.

## Titles and columns

deck-read-by-title = « { $typed } » a été lu comme { $card }, la seule carte de ce titre qui convienne à ce deck.
deck-columns-left-out = { $n ->
    [one] La colonne { $columns } n’a pas été lue.
   *[other] Les colonnes { $columns } n’ont pas été lues.
}
deck-sideboard-unclear = Un 1 sous « { $sideboard } » peut vouloir dire oui, ou un exemplaire de plus. Pour oui, écrivez oui. Pour un exemplaire, renommez la colonne « { $count } » en « Principal ».
deck-strongholds = Un deck doit avoir exactement un Stronghold, et celui-ci en a { $n }.
