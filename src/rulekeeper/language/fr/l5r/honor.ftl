## Honorable and dishonorable

log-dishonored = { $card } est déshonorée.
log-dishonorable-shown = Tant que { $card } est déshonorée, son Honneur personnel est de 0 et sa carte est tournée de 180°.
log-already-dishonorable = { $card } est déjà déshonorée : la déshonorer ne fait rien.
log-already-honorable = { $card } n’est pas déshonorée : il n’y a personne à réhonorer.
log-no-personality = { $card } n’est pas une Personality, et seules les Personalities sont honorables ou déshonorées.
log-rehonored = { $card } est réhonorée et retrouve son Honneur personnel.
log-honor-stays-zero = { $card } est déshonorée : son Honneur personnel reste à 0.
log-still-dishonorable = { $card } est toujours déshonorée, avec 0 en Honneur personnel.
log-history-wiped = { $card } est maintenant face cachée et perd son passé : elle n’est plus déshonorée.
log-honorably-dead = { $card } est morte dans l’honneur, et sa mort ne coûte pas d’Honneur.
log-dishonorably-dead = { $card } est morte dans le déshonneur : elle reste déshonorée dans la défausse.
log-dishonorable-death = { $card } est morte déshonorée : son { $payer ->
    [controller] dernier contrôleur
   *[owner] propriétaire
}, { $player }, doit perdre son Honneur personnel imprimé, soit { $n }.
log-no-death-loss = { $card } n’est pas détruite : son déshonneur ne coûte pas d’Honneur.

## Family Honor

log-gains-honor = { $player } gagne { $n } { $n ->
    [one] point
   *[other] points
} d’Honneur et passe à { $total }.
log-loses-honor = { $player } perd { $n } { $n ->
    [one] point
   *[other] points
} d’Honneur et passe à { $total }.
log-no-honor-change = Un changement de 0 n’est ni un gain ni une perte pour { $player } : rien ne se déclenche et personne n’est réhonoré.
log-honor-adjusted = Des effets font passer le montant de { $stated } à { $n } pour { $player }.
log-gain-capped = Une limite à l’Honneur familial ne laisse à { $player } que { $n } de ce gain.

## Rehonoring

log-involved = { $player } va gagner de l’Honneur { $way ->
    [3] pour avoir attaché une carte à { $card }, qui est déshonorée.
    [4] pour avoir gagné une bataille, ce qui implique { $card }, qui est déshonorée.
   *[2] par une action ou un trait dont la source, la cible ou l’exécutant est { $card }, qui est déshonorée.
}
log-gain-replaced = { $player } ne gagne pas d’Honneur : le fait de réhonorer remplace tout le gain de { $n }.
log-no-gain-no-rehonoring = Le gain a d’abord été empêché : personne n’est réhonoré.
log-not-own-personality = { $player } ne contrôle pas { $card } : le fait de réhonorer ne remplace donc pas ce gain.
log-gain-stands = Réhonorer { $card } est l’un des effets de ce texte : { $player } garde donc le gain.
log-dishonored-too-late = { $card } était honorable quand elle a été impliquée : elle ne prend pas ce gain.
log-not-involved = { $card } n’est pas impliquée dans ce gain et reste déshonorée.
log-not-in-army = { $card } n’était pas dans l’armée et reste déshonorée.
log-stays-dishonorable = Il n’y a pas de gain à remplacer : { $card } reste déshonorée.
log-tie-rehonored = { $player } ne gagne pas d’Honneur pour l’égalité : le fait de réhonorer en a tenu lieu.

## Seppuku

log-seppuku = { $card } commet le seppuku.
log-loss-cut = Le seppuku réduit la perte de { $player } de { $n } à 1.
log-loss-irreducible = { $card } dit que cette perte ne sera pas réduite : { $player } perd quand même { $n }.
refused-seppuku-no-loss = { $player } n’est pas sur le point de perdre de l’Honneur : le seppuku de { $card } n’a rien à quoi répondre.
refused-seppuku-no-action = La perte ne vient pas d’une action : { $card } ne peut pas y répondre par le seppuku.
refused-seppuku-not-yours = { $card } n’est pas une Personality que { $player } a en jeu.
refused-seppuku-not-involved = { $card } n’a pas exécuté l’action et n’en était pas la cible : elle ne peut pas répondre à la perte par le seppuku.
refused-seppuku-once = Un seppuku a déjà répondu à cette perte.
refused-seppuku-keyword = Avec ces réglages, la Réaction de seppuku exige un des mots-clés { $keywords }, que { $card } n’a pas.

## Victory

log-military-victory = { $player } n’a plus de province et perd la partie.
log-honor-victory = { $player } commence un tour avec { $n } en Honneur familial et gagne la partie.
log-no-honor-victory = { $player } a assez d’Honneur, mais { $card } exclut la victoire d’Honneur.
log-dishonor-loss = { $player } tombe à { $n } en Honneur familial et perd aussitôt la partie.
log-enlightenment = { $player } contrôle des Rings des cinq éléments et gagne la partie.
log-no-enlightenment = { $player } ne gagne pas : les Rings ne sont pas tous entrés en jeu par leur propre texte.
