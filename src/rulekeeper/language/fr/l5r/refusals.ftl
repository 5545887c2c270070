## Actions

refused-forbidden = Le texte de { $other } ne le permet pas.
refused-wrong-time = C’est une action { $designator }, et ce n’en est pas le moment.
refused-no-trigger = C’est une Réaction, et son déclencheur ne s’est pas produit.
refused-wrong-zone = { $card } ne peut pas être utilisée là où elle se trouve.
refused-not-yours = { $player } ne contrôle pas { $card }.
refused-bowed = { $card } est inclinée : ses capacités ne peuvent pas être utilisées.
refused-spent = Cette capacité a déjà été utilisée autant que permis pendant { $period ->
    [game] cette partie
    [battle] cette bataille
    [phase] cette phase
   *[turn] ce tour
}.
refused-condition = L’action n’est possible que si « { $need } ».
refused-cannot-choose = L’action exige ceci, et aucune carte ne convient : « { $need } ».
refused-no-target = L’action n’a aucune cible légale.
refused-cannot-pay = Ce coût ne peut pas être payé en entier : « { $cost } ».
refused-cannot-bow = { $card } ne peut pas s’incliner pour payer le coût.
refused-gold = Cela coûte { $n } Or, et { $player } ne peut pas en produire autant pour cela.
refused-empty-hand = { $player } n’a pas de carte en main à défausser.
refused-no-favor = { $player } n’a pas la Faveur impériale.
refused-not-this-action = Cette occasion d’agir est réservée à certaines actions, dont celle-ci ne fait pas partie.
refused-not-own-personality = { $card } n’est pas une Personality que { $player } a en jeu.
refused-no-tactician = { $card } n’est pas Tactician et ne peut pas exécuter une action Tactical.
refused-one-tactical-action = { $card } a déjà exécuté une action Tactical ce tour-ci.
refused-lobby-honor = Pour l’action Lobby, { $player } doit avoir plus d’Honneur familial que { $opponent }.
refused-lobby-personal-honor = { $card } n’a pas d’Honneur personnel et ne peut pas exécuter l’action Lobby.

## Recruiting and attaching

refused-not-dynasty-phase = Cela n’est possible que pendant sa propre phase Dynasty.
refused-already-discarded = { $player } a commencé à défausser de ses provinces et ne peut plus recruter ce tour-ci.
refused-not-in-province = { $card } n’est pas face visible dans une province de { $player }.
refused-not-recruitable = On ne recrute que des Holdings et des Personalities, et { $card } n’en est pas.
refused-in-play = { $card } est déjà en jeu.
refused-honor-requirement = { $card } exige { $n } en Honneur familial, et { $player } en a moins.
refused-not-in-clan = { $card } n’est pas une Personality du clan de { $player } : elle n’offre aucune option de clan.
refused-proclaim-with-discount = On ne peut pas gagner d’Honneur pour { $card } en prenant la réduction de clan.
refused-proclaim-once = { $player } a déjà gagné de l’Honneur pour un recrutement ce tour-ci.
refused-unique = { $card } est { $keyword }, et { $other } est déjà en jeu sous ce titre.
refused-loyal = { $card } est Loyal : seul un joueur de son clan peut la contrôler.
refused-no-earlier-version = { $player } ne contrôle aucune version moins expérimentée à laquelle { $card } puisse se superposer.
refused-legacy-spent = La recherche d’un Holding Legacy se fait une fois par partie, et seulement avec les règles Samurai.
refused-no-legacy-holding = { $player } n’a aucun Holding Legacy qui puisse être mis en jeu.
refused-no-bearer = { $card } n’est pas un attachement, ou il n’y a pas de Personality à qui l’attacher.
refused-no-shugenja = { $card } est un Spell, et { $other } n’est pas Shugenja.
refused-follower-honor = { $card } exige { $n } en Honneur personnel, et { $other } en a moins.
refused-too-many-attached = { $other } ne peut pas porter une carte { $keyword } de plus.
refused-will-not-attach = Le texte d’une carte empêche { $card } de s’attacher à { $other }.

## Attacks, battles and duels

refused-not-maneuvers = Ce n’est pas le moment pour { $player } d’assigner des unités.
refused-no-battlefield = Ce champ de bataille n’existe pas dans cette attaque.
refused-not-at-home = { $card } n’est pas au foyer et ne peut pas être assignée.
refused-assign-bowed = { $card } est inclinée et ne peut pas être assignée.
refused-not-cavalry = L’unité de { $card } n’est pas entièrement Cavalry et ne peut pas être assignée pendant les manœuvres de cavalerie.
refused-no-presence = { $player } n’a pas d’unité sur le champ de bataille en cours et ne peut pas faire cette action Battle.
refused-not-at-battlefield = { $card } n’est pas sur le champ de bataille en cours.
refused-not-naval = La Réaction Naval exige une Personality Naval dans une armée attaquante qui a plus de cartes Naval que l’ennemi.
refused-no-duel = Aucun duel n’est en cours.
refused-not-focusable = { $card } n’est ni dans la réserve de focus ni dans la main de { $player }.
refused-focused-from-hand = { $player } a déjà focalisé une carte de sa main dans ce duel.

## Decks

deck-too-small = Le deck { $deck } a { $n } { $n ->
    [one] carte
   *[other] cartes
}, et il en faut au moins { $least }.
deck-too-many-copies = Le deck contient { $n } exemplaires de { $card }, et la limite est de { $most }.
deck-wrong-arc = { $card } n’est pas légale dans l’arc { $arc }.
deck-wrong-section = { $card } n’a pas sa place dans cette partie d’un deck.
