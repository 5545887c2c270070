## Deck rules

deck-no-mainframe = Le deck n’a pas de mainframe, et il en faut un.
deck-many-mainframes = Le deck a { $n } mainframes, et ne peut en avoir qu’un.
deck-too-few-cards = { $n ->
    [one] Le cyberdeck a { $n } carte
   *[other] Le cyberdeck a { $n } cartes
}, et il en faut au moins { $least }.
deck-too-many-cards = Le cyberdeck a { $n } cartes, et ne peut pas en avoir plus de { $most }.
deck-ram-size = { $n ->
    [one] Le deck de RAM a { $n } carte
   *[other] Le deck de RAM a { $n } cartes
}, et il en faut exactement { $needed }.
deck-sideboard-size = La réserve a { $n } cartes, et ne peut pas en avoir plus de { $most } en plus d’un mainframe de rechange.
deck-spare-mainframes = La réserve a { $n } mainframes, et ne peut en avoir qu’un.
deck-misplaced = { $card } n’a pas sa place dans la section « { $section } ».
deck-copies = Il y a { $n } exemplaires de { $card }, réserve comprise, et la limite est de { $most }.

## Scenarios

four-ports = Une liste de ports demande quatre niveaux : tête, corps, bras gauche, bras droit.
not-a-mainframe = { $card } n’est pas un mainframe.
not-a-character = { $card } n’est pas un personnage.
not-gear = { $card } n’est pas un équipement.
not-listed-in-play = { $card } ne peut pas figurer sous « play », qui contient les personnages, protocoles et environnements. Un équipement va sous le « gear » de son porteur.
not-its-attribute = Une carte telle que { $card } ne peut pas avoir « { $key } ».
token-out-of-play = { $card } est un jeton, et n’existe qu’en jeu.
no-slot = Il n’y a pas d’emplacement pour { $card } : un mainframe porte au plus { $n } protocoles.
no-port = { $other } n’a aucun port libre que { $card } puisse utiliser.
which-ability = { $card } a plusieurs capacités ({ $abilities }). Précisez laquelle avec « ability ».
choice-not-asked = Ce coup n’a pas l’usage de « { $key } ».
cannot-be-moved = { $card } ne peut pas changer de zone : c’est un mainframe, ou l’objet n’existe plus.
source-not-in-play = Cet effet de { $card } ne dure que tant que sa source est en jeu. Indiquez son étiquette avec « source ».
lasting-out-of-play = La carte { $card } n’est pas en jeu : aucun effet durable ne peut la modifier.
duel-of-two = Un duel demande deux personnages en jeu.
only-characters-are-copied = { $card } n’est pas un personnage, et ne se copie donc pas ainsi.
only-copies-are-rebased = { $card } n’est pas une copie, et seule la base d’une copie peut être modifiée.
one-label-a-copy = « as » demande une étiquette par copie ({ $n }), ou une seule pour toutes.
