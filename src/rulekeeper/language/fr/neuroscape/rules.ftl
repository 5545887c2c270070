### The rules of NeuroScape in French, model-translated. Game terms with no known French form stay in English.

## 1. General

rule-1-1 = Le texte d’une carte l’emporte sur une règle générale.
rule-1-2 = Quand un effet autorise une chose et qu’un autre l’interdit, l’interdiction l’emporte, quel que soit le premier arrivé.
rule-1-3 = On exécute une instruction autant que possible. « If you do » exige que la partie précédente ait réellement eu lieu.
rule-1-4 = « You » désigne le contrôleur de la carte ou de la capacité ; pour une carte jouée, c’est le joueur qui l’a jouée. « You » n’est jamais une cible.
rule-1-5 = Un type ou une qualité cités sans zone désignent les persistents en jeu. Font exception les types qui ne sont jamais en jeu (scripts et mainframes), les effets sur les coûts et les verbes qui n’ont de sens qu’ailleurs, comme contrer et jouer.
rule-1-6 = Un nom employé dans une capacité peut désigner tous les objets de ce nom. Pour les équipements, voir §11.6.
rule-1-7 = Dans le texte d’une carte, un nom entre crochets désigne n’importe quelle carte de ce nom. Le nom de la carte elle-même, sans crochets, désigne cet objet précis.
rule-1-8 = Après toutes les modifications, un coût de RAM ou un niveau de port n’est jamais inférieur à 0. L’attaque peut être négative : le personnage n’inflige alors aucun dégât.
rule-1-9 = Quand les deux joueurs doivent choisir en même temps, le joueur actif (celui dont c’est le tour) choisit en premier.
rule-1-10 = Le seul dé est un dé à vingt faces. On le lance pour désigner le premier joueur, pour Psychosis, pour Unstable et pour certaines cartes. Les capacités qui disent « whenever you roll » voient chaque jet fait en cours de partie.

## 2. Decks

rule-2-1 = Un joueur apporte un mainframe, un cyberdeck de 50 à 255 cartes et un deck de RAM d’exactement 25 cartes.
rule-2-2 = Le cyberdeck ne contient que des personnages, des programmes et des équipements, et le deck de RAM ne contient que de la RAM. L’extension Genesis compte une seule carte de RAM, Basic RAM.
rule-2-3 = Une réserve (sideboard) contient jusqu’à 12 cartes, et en plus jusqu’à un mainframe de rechange, dans un emplacement à part.
rule-2-4 = Le cyberdeck, la réserve et le deck de RAM contiennent ensemble au plus 4 cartes du même nom. Basic RAM échappe à cette limite, tout comme Nanobot Swarm dans le cyberdeck, en vertu de son propre texte.
rule-2-5 = Les factions se mélangent librement dans un deck, quel que soit le mainframe. Les cartes Iconic ont la limite normale de 4.
rule-2-6 = En draft (3 boosters, passés à gauche, à droite, puis à gauche) et en paquet scellé (6 boosters), le cyberdeck compte au moins 30 cartes, sans limite d’exemplaires. Le deck de RAM compte 25 cartes, et les Basic RAM sont fournies. Le mainframe est facultatif ; un joueur qui n’en a pas en utilise un vierge.

## 3. Starting and ending

rule-3-1 = Les mainframes sont placés face visible dans leurs zones, les deux decks sont mélangés et les banques de RAM commencent vides. Chaque joueur commence avec 20 points de santé mainframe et 20 points de santé bioframe.
rule-3-2 = Avant de piocher les mains, chaque joueur lance un dé à vingt faces, et relance en cas d’égalité. Celui qui obtient le plus haut résultat choisit qui commence.
rule-3-3 = Chaque joueur pioche 5 cartes. En commençant par le premier joueur, chacun peut ensuite faire un seul mulligan : il place autant de cartes de sa main qu’il veut sous son cyberdeck, dans l’ordre de son choix, puis en pioche autant. Le deck n’est pas mélangé.
rule-3-4 = Au premier tour de la partie, le premier joueur n’a qu’un seul choix entre piocher et installer. Tous les autres tours offrent 2 de ces choix.
rule-3-5 = Un joueur dont la santé mainframe ou la santé bioframe est de 0 ou moins perd la partie. C’est une action basée sur l’état.
rule-3-6 = Si les deux joueurs perdent en même temps, la partie est nulle.
rule-3-7 = Un joueur peut concéder à tout moment, et une carte comme Alice, Dreamwalker peut désigner un vainqueur. Bailout ne remplace qu’une défaite due à la santé, et le fait autant de fois que nécessaire pendant ce tour.
rule-3-8 = Piocher dans un cyberdeck vide ne fait rien, et personne ne perd pour cela. Un coût qui exige de piocher ne peut alors pas être payé.
rule-3-9 = Installer depuis un deck de RAM vide ne fait rien. On peut quand même choisir un deck vide à l’étape Draw/Install.
rule-3-10 = À la fin de la partie, les joueurs révèlent les cartes face cachée dont ils sont propriétaires, en jeu et dans la purge. Les mains restent cachées.
rule-3-11 = Autour d’une table, une boucle sans fin d’actions obligatoires donne une partie nulle. Rulekeeper arrête une telle partie et la déclare inachevée.

## 4. Zones and objects

rule-4 = Chaque joueur a un cyberdeck et un deck de RAM, ordonnés et cachés à tous, et une main, que lui seul voit et dont la taille n’est pas limitée. Le nombre de cartes de ces trois zones est public. Chaque joueur a aussi une zone de mainframe, une banque de RAM pour la RAM non allouée, une corbeille (recycle bin, la pile de défausse) et une purge pour les cartes retirées de la partie. Les joueurs partagent l’arène (personnages, équipements, protocoles et RAM allouée), la zone d’environnement et le cache, où cartes et capacités attendent, dans l’ordre, de se résoudre. Toutes ces zones-là sont publiques. Seules les banques de RAM, l’arène et la zone d’environnement sont en jeu, mais la capacité d’un mainframe agit depuis sa zone.
rule-4-1 = Un persistent est une carte ou un jeton en jeu : un personnage, un équipement, un protocole, un environnement ou une RAM. Les scripts et les mainframes ne sont jamais des persistents.
rule-4-2 = Un persistent est soit disponible (refreshed, à la verticale), soit running (à l’horizontale). Indépendamment de cela, il est spent ou ne l’est pas (§11.3).
rule-4-3 = Les persistents entrent en jeu disponibles et sans être spent, sauf si un effet dit le contraire.
rule-4-4 = Un objet qui change de zone devient un nouvel objet et ne se souvient de rien : il n’a ni marqueurs, ni dégâts, ni effets, et les actions qui visaient l’ancien objet ne l’atteignent pas.
rule-4-5 = Une carte va toujours dans la main, le deck, la corbeille ou la purge de son propriétaire. Un coût fixé pendant qu’on joue une carte s’applique encore une fois la carte en jeu.
rule-4-run = Passer une carte en running (run), c’est la tourner à l’horizontale. Ce qui est déjà running ne peut pas le devenir : un tel coût ne peut pas être payé, et un tel effet ne fait rien.
rule-4-refresh = Rendre une carte disponible (refresh), c’est la remettre à la verticale : elle n’est plus running.
rule-4-reboot = Après un reboot, un persistent n’est plus spent. Un reboot ne le rend pas disponible, et le rendre disponible n’est pas un reboot.
rule-4-bin = Mettre une carte à la corbeille (bin), c’est la placer dans la corbeille de son propriétaire. Ce n’est pas une destruction : rien de ce qui empêche, remplace ou surveille une destruction ne s’applique.
rule-4-destroy = Détruire un persistent, c’est le placer dans la corbeille de son propriétaire d’une façon qui compte comme une destruction.
rule-4-force-quit = Faire un force quit, c’est détruire l’un de vos propres persistents pendant votre étape Force Quit (§8.4).
rule-4-purge = Purger une carte, c’est la placer dans la purge, hors de la partie. Ce n’est pas une destruction.
rule-4-counter = Contrer une carte ou une capacité, c’est la retirer du cache sans la résoudre. Une carte contrée est mise à la corbeille, et rien n’est remboursé.
rule-4-draw = Piocher, c’est mettre dans votre main la carte du dessus de votre cyberdeck. Les cartes sont piochées une par une, mais pour les effets de remplacement, piocher plusieurs cartes est une seule instruction.
rule-4-install = Installer, c’est mettre la carte du dessus de votre deck de RAM dans votre banque de RAM, disponible sauf si l’effet dit le contraire. L’installation n’utilise pas le cache.
rule-4-discard = Se défausser d’une carte, c’est la faire passer de votre main à la corbeille. Mettre à la corbeille une carte d’un deck n’est pas une défausse.
rule-4-search = Chercher, c’est parcourir le cyberdeck puis le mélanger. La recherche d’une carte répondant à une description peut ne rien trouver.

## 5. Cards

rule-5 = Un personnage reste dans l’arène, attaque, bloque et immobilise de la RAM. Un programme est un script, qui se résout une fois puis va à la corbeille, un protocole, qui reste attaché à un mainframe, ou un environnement, qui reste dans la zone d’environnement. Un équipement (cyberware, arme ou tether) reste attaché à un personnage. Chaque joueur a un mainframe dès le début, et la RAM est la ressource qui paie les cartes. Les tarots et les drugs sont des scripts ; les virus, les trojans et les datashards sont des protocoles.
rule-5-1 = Une carte jouable a un coût de RAM. Elle peut aussi avoir un prérequis de faction, indiqué par ses icônes « REQ » : la synergie nécessaire pour la jouer (§7.2).
rule-5-2 = Un personnage a une attaque, une défense, un type d’attaque (bleu pour les dégâts mainframe, rouge pour les dégâts bioframe) et quatre ports d’équipement. Il a d’ordinaire aussi des capacités activées, chacune avec un nom et un coût.
rule-5-3 = Les factions principales sont Hacker, Cybernetic, Corpo, Dustrunner, Mystic, Thrasher, Nanobot et Wonderland. Les factions mineures, que certaines listes appellent des tags, sont A.I., Anarchist, Animal, Gambler, Government, Mech, Politician, Raver et Robot. Une carte peut n’avoir aucune faction, en avoir une ou en avoir plusieurs. Dans une liste de cartes, « Null » signifie sans faction.
rule-5-4 = Un joueur ne peut pas contrôler deux objets Iconic du même nom. Le second n’est pas créé, ou reste dans la zone d’où il viendrait. Si plusieurs devaient arriver ensemble, le joueur en choisit un et met les autres à la corbeille.
rule-5-5 = Vous ne pouvez ni jouer une carte Iconic ni en prendre le contrôle tant que vous contrôlez un objet Iconic de ce nom, en jeu ou dans le cache. Le reste d’un effet qui vous en donnerait le contrôle a quand même lieu. Chaque joueur peut avoir le sien, et les objets de ce nom qui ne sont pas Iconic ne comptent pas.

## 6. RAM

rule-6-1 = Pour payer de la RAM, passez en running autant de RAM disponibles et non allouées de votre banque. La RAM payée pour les programmes, les équipements et les capacités passe seulement en running, et revient à votre prochaine étape Refresh. La RAM utilisée pendant votre tour vous manque donc pendant celui de l’adversaire.
rule-6-2 = La RAM payée pour un personnage lui est allouée et le suit dans l’arène. Elle ne paie rien d’autre tant qu’elle est attachée, mais reste un persistent qui peut être ciblé et détruit.
rule-6-3 = Quand un personnage quitte le jeu ou est contré, chaque RAM qui lui était allouée retourne, running, dans la banque du propriétaire de cette RAM.
rule-6-4 = Si un personnage a subi un force quit, sa RAM retourne disponible dans la banque.
rule-6-5 = Un personnage en jeu qui a moins de RAM allouée que son coût actuel prend la différence dans la banque de son contrôleur : d’abord la RAM disponible, puis la RAM running. Cette allocation automatique est une action basée sur l’état, et n’est pas facultative.
rule-6-6 = Si la banque ne suffit pas à tous les personnages qui manquent de RAM, elle est vidée et leur contrôleur choisit qui reçoit quoi. La vérification se répète : la RAM qui arrive plus tard dans la banque est prise aussitôt. La RAM ne passe jamais d’un personnage à un autre.
rule-6-7 = Si un personnage a plus de RAM allouée que son coût, son contrôleur choisit l’excédent, qui retourne running dans la banque de son propriétaire. C’est une action basée sur l’état.
rule-6-8 = Un personnage qui manque de RAM reste en jeu ; il attaque, bloque et active ses capacités normalement. Si l’un des personnages d’un joueur manque encore de RAM au System Check de ce joueur, son mainframe devient Unstable (§19.unstable).
rule-6-9 = Une RAM détruite, qu’elle soit dans la banque ou allouée, va dans la corbeille de son propriétaire et non dans le deck de RAM.
rule-6-10 = Un personnage joué gratuitement ou mis en jeu se voit allouer automatiquement tout son coût, sauf si un effet fixe ce coût, d’ordinaire à 0.

## 7. Synergy and mainframes

rule-7-1 = Votre synergie dans une faction est le nombre de persistents de cette faction que vous contrôlez. Les cartes dans le cache, les mainframes et les cartes face cachée n’en donnent pas. Les jetons comptent, et une carte à deux factions compte une fois pour chacune.
rule-7-2 = Un prérequis de faction n’est vérifié qu’au moment où la carte est jouée. Rien n’est dépensé pour le remplir, et perdre la synergie ensuite ne change rien.
rule-7-3 = La capacité d’un mainframe a des paliers. Un palier est opérationnel tant que son propriétaire a la synergie de faction indiquée et au moins autant de persistents que l’indique son hexagone. Ni la RAM ni le mainframe lui-même ne sont comptés.
rule-7-4 = La ligne d’introduction d’un mainframe s’applique à chaque palier. Un palier marqué « Instead » remplace le palier inférieur. Un palier marqué « + » s’y ajoute, dans la même capacité ou comme capacité distincte. Avec « Or », le contrôleur choisit un palier opérationnel quand le déclenchement va dans le cache. Un déclenchement utilise les paliers qui étaient opérationnels au moment de son événement.
rule-7-5 = Un mainframe n’est pas un persistent : il ne peut ni subir de force quit ni être détruit. Il peut porter des marqueurs et trois protocoles.

## 8. The turn

rule-8 = Un tour compte cinq phases, dans un ordre fixe : Initialize, Deploy, Netcheck, Combat et Reset. Les joueurs n’ont la priorité que pendant Deploy et pendant les trois swift checks du Combat. Le reste du temps, les déclenchements se résolvent sans que personne puisse agir.
rule-8-1 = Le System Check est la première étape de la phase Initialize. On vérifie si les personnages du joueur actif manquent de RAM (§6.8). Dans l’ordre, les effets qui durent jusqu’à son prochain System Check prennent fin, Unstable est résolu s’il y a lieu, et les capacités « on System Check » se déclenchent.
rule-8-2 = Refresh est la deuxième étape de la phase Initialize. Tout ce que contrôle le joueur actif redevient disponible et fait un reboot. Les cartes de l’autre joueur restent comme elles sont.
rule-8-3 = Draw/Install est la troisième étape de la phase Initialize. Le joueur actif fait 2 choix (un seul au premier tour de la partie) : chaque fois, il pioche 1 carte ou installe 1 RAM disponible. Il voit le premier résultat avant le second choix, et ne peut renoncer à aucun choix.
rule-8-4 = Force Quit est la quatrième étape de la phase Initialize. Le joueur actif peut choisir n’importe quels persistents qu’il contrôle, RAM et environnements compris. Tous sont détruits ensemble, sans utiliser le cache, avec une seule tentative pour chacun.
rule-8-5 = Pendant la phase Deploy, le joueur actif a la priorité et peut jouer autant de cartes et de capacités qu’il veut. Quand il passe alors que le cache est vide, la phase prend fin aussitôt, et l’autre joueur ne reçoit pas la priorité.
rule-8-6 = Pendant la phase Netcheck, les capacités « on Netcheck » se déclenchent et se résolvent. Personne ne reçoit la priorité et il n’y a pas de swift check, sauf si un effet en crée un. « On Netcheck » vaut à chaque tour ; « on your Netcheck » ne vaut qu’au tour du contrôleur.
rule-8-7 = La phase de Combat suit le Netcheck : on déclare les attaquants, puis les bloqueurs, et les dégâts sont ensuite infligés (§15).
rule-8-8 = Pendant la phase Reset, les déclenchements « on turn end » se résolvent d’abord. Les dégâts sont ensuite retirés de tous les personnages, puis les effets « until turn end » et « this turn » prennent fin. Personne ne se défausse.
rule-8-9 = Il ne se passe rien entre deux tours : aucun événement, aucune priorité, aucune vérification des actions basées sur l’état.
rule-8-10 = Un tour supplémentaire est un tour complet qui vient juste après le tour en cours. S’il y en a plusieurs, le plus récent est joué en premier. L’ordre normal reprend ensuite.

## 9. Priority, swift checks and the cache

rule-9-1 = Une carte Swift, quel que soit son type, peut être jouée chaque fois que son joueur a la priorité. Toute autre carte ne peut être jouée que pendant la phase Deploy de son joueur, quand le cache est vide.
rule-9-2 = Toute capacité activée s’utilise comme une carte Swift : chaque fois que son contrôleur a la priorité.
rule-9-3 = Un swift check s’ouvre quand une carte est jouée ou qu’une capacité est activée, ainsi qu’au début de chacune des trois étapes du combat. Le joueur dont ce n’est pas le tour reçoit la priorité en premier.
rule-9-4 = Pendant un swift check, un joueur ajoute une action ou passe ; dans les deux cas, la priorité va à l’autre joueur. Personne ne peut garder la priorité. Ajouter une action remet à zéro le compte des passes.
rule-9-5 = Après deux passes consécutives, le cache se résout par le haut : dernier entré, premier sorti. Après chaque action, on vérifie les actions basées sur l’état, et ses déclenchements se résolvent avant l’action suivante.
rule-9-6 = Une fois que le cache commence à se résoudre, il se résout en entier. Personne ne reçoit la priorité entre deux actions.
rule-9-7 = Quand le cache s’est résolu pendant la phase Deploy, le joueur actif a de nouveau la priorité. En Combat, le swift check est alors terminé et l’étape continue.
rule-9-8 = Une capacité dans le cache est un objet à part entière. Elle se résout même si sa source a disparu, avec les dernières informations connues sur cette source.
rule-9-9 = Une capacité dans le cache n’est ni une carte ni un programme. Seuls les effets qui mentionnent les capacités ou les actions peuvent la contrer ou la rediriger.

## 10. Playing cards, costs and targets

rule-10-1 = Pour jouer une carte, vérifiez que le moment le permet, son prérequis de faction et la limite Iconic, puis mettez-la dans le cache. Choisissez ses modes, la valeur de X, si elle est Reversed, ses cibles et ses ports d’équipement. Calculez le coût et payez-le en une seule fois. La carte compte dès lors comme jouée, même si elle est contrée ensuite, et les déclenchements « when you play » se résolvent avant elle.
rule-10-2 = Pour calculer un coût, prenez le coût imprimé, appliquez les effets qui le fixent, puis les augmentations et les réductions ; le résultat n’est jamais inférieur à 0. Un coût supplémentaire, comme payer de la santé, passer une carte en running ou en détruire une, se paie en plus, même quand la RAM n’est pas due.
rule-10-3 = Si une carte est jouée sans payer son coût de RAM et que son texte ne définit pas X, X doit valoir 0. Un coût simplement réduit à 0 laisse le choix de X libre.
rule-10-4 = À la résolution, un personnage entre dans l’arène, les équipements et les protocoles s’attachent, et un environnement entre dans sa zone. Un script est exécuté dans l’ordre où il est écrit, puis mis à la corbeille.
rule-10-5 = Mettre un objet en jeu ou le créer, ce n’est pas le jouer : cela n’utilise pas le cache, ne demande aucun prérequis de faction et ne déclenche rien qui surveille les cartes jouées. Les capacités « on enter », elles, se déclenchent.
rule-10-6 = Seul le mot « target » cible, à ceci près que les équipements et les protocoles ciblent aussi leur hôte. Nommer une faction ou affecter tous les objets d’un genre n’est pas cibler. Les cibles sont choisies quand la carte va dans le cache ; sans cible légale, la carte ne peut pas être jouée.
rule-10-7 = « Any target » désigne un personnage ou un joueur. « Up to », suivi d’un nombre, permet d’en choisir 0. Un même objet ne peut pas être choisi deux fois pour la même mention « target ».
rule-10-8 = Les cibles sont vérifiées de nouveau à la résolution, et celles qui sont illégales sont ignorées. Si toutes sont illégales, l’action ne se résout pas du tout : une carte est mise à la corbeille, une capacité disparaît, et les coûts restent payés.
rule-10-9 = Les effets qui changent les cibles n’agissent que sur les objets dans le cache, et ne changent pas le contrôleur de ces objets.
rule-10-10 = Les nouvelles cibles doivent être légales pour le contrôleur d’origine et aussi nombreuses que les anciennes, et au moins une doit changer si c’est possible. Les modes, X et les coûts restent les mêmes.
rule-10-11 = Une action reconnue illégale avant d’être dans le cache est annulée : sa RAM redevient disponible et la santé payée est rendue, ce qui n’est pas un gain de santé. Si elle est reconnue illégale ensuite, les règles la contrent et rien n’est remboursé.
rule-10-12 = Une restriction qui arrive plus tard n’annule pas une action qui était légale quand elle a été jouée.
rule-10-procedure = Autour d’une table, une carte révélée par erreur retourne à sa place si c’est possible. Un raccourci peut être interrompu, et ne saute jamais d’action basée sur l’état, de déclenchement, de décision ni d’effet de remplacement. Après un désaccord, on revient au dernier point sur lequel les joueurs s’accordaient.

## 11. Abilities and triggers

rule-11-1 = Une capacité est activée (elle a un bandeau de nom et un coût), déclenchée (elle commence par « when », « whenever » ou « on ») ou passive. Les capacités passives n’utilisent jamais le cache et ne peuvent pas être contrées.
rule-11-2 = Le coût d’activation d’une capacité peut comprendre de la RAM, le symbole run (passer la source en running) et un coût supplémentaire. Les étapes sont les mêmes que pour jouer une carte (§10.1).
rule-11-3 = Activer une capacité rend le persistent spent. Il ne peut plus activer aucune de ses capacités avant un reboot, même s’il en gagne ou en perd.
rule-11-4 = La source d’une capacité activée doit être disponible, même si le coût ne comporte pas le symbole run. Une capacité sans ce symbole laisse sa source disponible : elle peut encore attaquer ou bloquer.
rule-11-5 = Un personnage peut activer des capacités et attaquer dès le tour où il entre en jeu.
rule-11-6 = La capacité activée d’un équipement appartient au personnage qui le porte : c’est lui qui en est la source, qui passe en running et qui devient spent. Quand la capacité nomme l’équipement, elle désigne cette seule carte.
rule-11-7 = Les déclenchements vont au sommet du cache et se résolvent avant que quiconque reçoive la priorité, jusqu’à la première action qui n’est pas un déclenchement. Ils n’ouvrent pas de swift check.
rule-11-8 = Le joueur actif ordonne tous les déclenchements simultanés, ceux des deux joueurs. Le dernier placé se résout en premier, et les déclenchements qui surviennent entre-temps vont au-dessus.
rule-11-9 = Le contrôleur de chaque déclenchement en choisit les cibles au moment de le placer dans le cache, avant qu’aucun ne se résolve. Un déclenchement sans cible légale ne fait rien. Un choix facultatif (« may ») se décide à la résolution.
rule-11-10 = Un déclenchement retardé, comme « on turn end » à l’intérieur d’un effet, a lieu une seule fois et n’a pas besoin de sa source. Il n’affecte un objet que si c’est toujours le même objet (§4.4).
rule-11-11 = Les objets qui quittent le jeu ensemble déclenchent quand même leurs capacités. On regarde l’instant qui précède l’événement pour savoir ce qui existait, avec quelles capacités et sous le contrôle de qui.
rule-11-12 = Les persistents qui quittent le jeu lors d’un même événement comptent encore pour la synergie pendant cet événement.
rule-11-13 = Les capacités liées, comme celle qui dit « that character », ne partagent des informations qu’au sein d’un même objet. Ces informations sont perdues au changement de zone, et ne sont jamais partagées avec une copie ni avec un autre objet du même nom.

## 12. Gear

rule-12-1 = Un personnage a quatre ports d’équipement : tête, corps, bras gauche et bras droit. Chacun a un niveau, de 1 à 3 dans Genesis ; 0 signifie qu’il n’y a pas de port. Un équipement indique un niveau pour chaque port qu’il peut utiliser. Sur un personnage, le bord supérieur est la tête ; sur un équipement, les bords sont en miroir.
rule-12-2 = Un équipement occupe un seul port vide qu’il peut utiliser et dont le niveau est au moins égal au sien. Il ne déloge jamais un autre équipement.
rule-12-3 = Un équipement cible un personnage que son joueur contrôle, ou n’importe quel personnage s’il est Malicious. S’il ne peut pas s’attacher à la résolution, il est mis à la corbeille.
rule-12-4 = Un équipement qui n’est pas Malicious est mis à la corbeille s’il est sur un personnage qui a un autre contrôleur. C’est une action basée sur l’état.
rule-12-5 = Quand son hôte quitte le jeu, un équipement est détruit ; les tethers ont leur propre règle (§19.tether). Un équipement est mis à la corbeille si le niveau de son port est devenu trop bas. Seul un effet peut déplacer un équipement.
rule-12-6 = Les cartes attachées ne continuent pas à cibler leur hôte : un personnage qui gagne Cloaked garde donc ses équipements.

## 13. Protocols, face-down cards and environments

rule-13-1 = Un protocole cible un mainframe. Il ne peut cibler que celui de son propre joueur, sauf si son texte dit le contraire, comme celui des virus et des trojans.
rule-13-2 = Un mainframe a trois emplacements de protocole. Un protocole qui se résout sans emplacement libre est mis à la corbeille, et rien n’est délogé.
rule-13-3 = Les protocoles des deux joueurs occupent de la même façon les emplacements d’un mainframe. Un mainframe plein n’est pas une cible légale pour un protocole.
rule-13-4 = Un protocole reste sous le contrôle du joueur qui l’a joué et compte pour sa synergie, quel que soit le mainframe qui le porte.
rule-13-5 = Un trojan face cachée garde ses types, ses sous-types et ses tags, et n’a pas de faction. Il n’a ni nom ni capacités, coûte 2, et compte toujours comme un persistent et comme un programme. Son contrôleur peut le regarder.
rule-13-6 = Il n’y a qu’un environnement pour toute la table. Un environnement qui se résout détruit l’ancien ; si l’ancien ne peut pas partir, le nouveau est mis à la corbeille. Multiverse lève cette limite.
rule-13-7 = Un environnement est contrôlé par le joueur qui l’a joué, et lui donne de la synergie. Son texte s’applique aux deux joueurs.

## 14. Damage and health

rule-14-1 = Tous les dégâts sont soit des dégâts mainframe, soit des dégâts bioframe. Infligés à un joueur, ils réduisent la santé correspondante. Sur un personnage, les deux sortes s’additionnent en un seul total.
rule-14-2 = Les dégâts restent marqués sur un personnage jusqu’à la phase Reset. Ils ne réduisent pas sa défense.
rule-14-3 = Quand des dégâts sont infligés, on applique d’abord les effets de remplacement, puis la prévention, et tous les dégâts sont infligés en même temps. On vérifie alors les actions basées sur l’état, même au milieu d’un effet. Vient ensuite le reste de l’effet, et enfin les déclenchements.
rule-14-4 = Une attaque touche quand elle inflige au moins 1 dégât de combat. Des dégâts entièrement prévenus ne déclenchent rien. Les dégâts d’un duel ou de Psychosis sont des dégâts de combat.
rule-14-5 = Les dégâts gardent leur source, leur type et leur contrôleur après que la source a quitté le jeu.
rule-14-6 = Ce qu’un effet détruit est détruit par le contrôleur de cet effet. Pour des dégâts mortels, c’est le contrôleur de la dernière source de dégâts ; pour un force quit, le contrôleur de la carte elle-même ; pour Unstable, personne.
rule-14-7 = La santé n’a pas de maximum. Perdre ou payer de la santé n’est pas subir des dégâts, et ne peut pas être prévenu. Vous ne pouvez payer que la santé que vous avez, et la payer en entier fait perdre la partie. Fixer la santé revient à gagner ou à perdre la différence.

## 15. Combat

rule-15 = Le combat se déroule dans cet ordre : un swift check, la déclaration des attaquants, un swift check, la déclaration des bloqueurs, un swift check, puis les dégâts.
rule-15-1 = Le joueur actif déclare en une seule fois autant de personnages disponibles qu’il veut comme attaquants, et passe en running ceux qui n’ont pas Stamina. Passer un attaquant en running par la suite ne fait rien.
rule-15-2 = Attaquer ne coûte pas de RAM, et une attaque vise toujours l’adversaire, jamais un personnage. Les personnages spent peuvent attaquer. Un personnage qui doit attaquer si possible doit être déclaré.
rule-15-3 = Les tests de Psychosis suivent la déclaration des attaquants. Un personnage qui échoue reste running mais n’est pas un attaquant. Les capacités « when it attacks » se déclenchent ensuite pour les autres.
rule-15-4 = Chaque bloqueur bloque un seul attaquant. Plusieurs bloqueurs peuvent bloquer le même attaquant.
rule-15-5 = Seuls les personnages disponibles peuvent bloquer, et bloquer ne les passe pas en running. Le type d’attaque est sans importance. Les restrictions, comme Stealth, l’interdiction de bloquer ou l’exigence d’au moins 2 bloqueurs, ne sont vérifiées qu’à la déclaration des bloqueurs. Il faut respecter le plus grand nombre possible d’obligations de bloquer.
rule-15-6 = Un personnage quitte le combat s’il quitte le jeu ou change de contrôleur. Un bloqueur qui devient running cesse de bloquer : il n’inflige ni ne subit de dégâts de combat.
rule-15-7 = Un attaquant qui n’a plus de bloqueur à l’étape des dégâts, même s’il a été bloqué plus tôt, inflige au joueur défenseur des dégâts égaux à son attaque, sur la santé qui correspond à son type d’attaque.
rule-15-8 = Un attaquant bloqué inflige ses dégâts à ses bloqueurs, répartis au gré du joueur actif : il n’y a pas d’ordre, et aucune part n’a à être mortelle. Chaque bloqueur inflige toute son attaque à l’attaquant.
rule-15-9 = Tous les dégâts de combat sont infligés en même temps, d’après les valeurs actuelles. Viennent ensuite les actions basées sur l’état, les déclenchements, puis la phase Reset, sans nouvelle priorité.
rule-15-10 = Les trois swift checks du combat ont lieu même si personne n’attaque.

## 16. State-based actions

rule-16 = On vérifie les actions basées sur l’état chaque fois qu’un joueur devrait recevoir la priorité, quand une action est mise dans le cache, après la résolution d’une action, au début de chaque étape et de chaque phase, et après chaque action liée au tour. Celles qui s’appliquent ont lieu ensemble, et la vérification se répète jusqu’à ce que plus rien ne change. Alors seulement, les déclenchements sont placés dans le cache.
rule-16-1 = Un joueur dont la santé mainframe ou la santé bioframe est de 0 ou moins perd la partie.
rule-16-2 = Un personnage dont la défense est de 0 ou moins est mis à la corbeille. Il n’est pas détruit.
rule-16-3 = Un personnage est détruit quand sa défense est supérieure à 0 et que les dégâts marqués sur lui sont au moins égaux à cette défense.
rule-16-4 = Un équipement attaché illégalement, ou qui a perdu son hôte, quitte le jeu (§12.4, §12.5).
rule-16-5 = La RAM attachée à un objet qui n’est plus un personnage en jeu ou dans le cache retourne running dans la banque de son propriétaire.
rule-16-6 = Sur un même persistent, les marqueurs +1/+1 et les marqueurs -1/-1 s’annulent par paires.
rule-16-7 = Un jeton qui n’est plus en jeu cesse d’exister, tout comme la copie d’un script qui n’est plus dans le cache.
rule-16-8 = Un personnage qui manque de RAM s’en voit allouer depuis la banque, et celui qui en a trop rend l’excédent (§6.5 à §6.7).

## 17. Continuous, replacement and control effects

rule-17 = Les caractéristiques d’un objet sont toujours recalculées : on part de ses caractéristiques de base et on applique les effets continus, couche par couche (§17.layers).
rule-17-layers = Les effets continus s’appliquent par couches. La couche 1 est celle des effets de copie, et la couche 2 celle du contrôle. Les couches 3 à 5 concernent probablement le texte, le type et la faction. La couche 6 ajoute et retire des capacités, dans l’ordre d’horodatage. La couche 7 fixe d’abord les coûts de RAM, les niveaux de port et les types d’attaque, puis les modifie. La couche 8 concerne l’attaque et la défense, dans cet ordre : fixer les valeurs de base, modifier les valeurs de base, fixer les valeurs actuelles, les autres modifications comme +2/+2, les marqueurs, et l’échange de l’attaque et de la défense actuelles.
rule-17-1 = Les horodatages n’ordonnent les effets qu’à l’intérieur d’une même couche ou sous-couche, où le plus ancien s’applique en premier.
rule-17-2 = Un objet reçoit un horodatage quand il entre dans une zone ou qu’il est créé, et un nouveau quand il gagne ou perd une capacité. L’horodatage d’un mainframe ne change jamais avec la synergie.
rule-17-3 = Un effet qui dépend d’un autre effet de la même couche s’applique après lui. Des effets qui dépendent les uns des autres en boucle s’appliquent dans l’ordre d’horodatage.
rule-17-4 = Perdre toutes ses capacités retire les capacités imprimées et celles accordées plus tôt, mais pas celles accordées plus tard. Cela n’annule pas les effets passés et ne touche pas les capacités déjà dans le cache.
rule-17-5 = Les effets continus s’appliquent déjà au moment où un persistent entre en jeu, avant la vérification des déclenchements « on enter ».
rule-17-6 = Une capacité passive suit l’état actuel de la partie. Un effet « until turn end » sur un groupe fixe ce groupe à sa résolution, et survit à sa source. Wall of Death fait exception, et couvre aussi ceux qui arrivent ensuite.
rule-17-7 = Les effets formulés « if … would …, instead », « enters with » ou « enters refreshed » sont des effets de remplacement. Ils n’utilisent pas le cache, et personne ne peut y répondre.
rule-17-8 = Si plusieurs effets de remplacement s’appliquent, le joueur affecté, ou le contrôleur de l’objet affecté, choisit leur ordre. Celui qui ne s’applique plus est ignoré. Le remplacement passe avant la prévention.
rule-17-9 = Chaque effet de remplacement ne s’applique qu’une fois à un événement. Quand des dégâts ne peuvent pas être prévenus, les autres parties d’un effet de prévention ont quand même lieu : Firewall reçoit donc quand même son marqueur.
rule-17-10 = Un changement de contrôle ne change jamais le propriétaire. Si le personnage manque ensuite de RAM, il la prend dans la banque de son nouveau contrôleur. La RAM libérée va dans la banque du propriétaire de cette RAM.
rule-17-11 = Un personnage qui change de contrôleur reste le même objet : il garde ses dégâts, ses marqueurs et sa RAM allouée, et reste running ou spent s’il l’était. Il quitte le combat. Ses équipements ne changent pas de contrôleur, et vont donc à la corbeille s’ils ne sont pas Malicious (§12.4). L’effet de contrôle le plus récent l’emporte.

## 18. Tokens and copies

rule-18-tokens = Un jeton n’a que ce que lui donne l’effet qui le crée. À défaut, il coûte 0, n’a ni ports ni capacités, et n’est pas Iconic. Son propriétaire est le joueur pour qui il est créé, et il entre en jeu disponible. Doubler des jetons, c’est en créer autant de plus.
rule-18-1 = Certains effets créent une copie d’un personnage : un double bâti sur les caractéristiques de base de ce personnage.
rule-18-2 = Sauf si l’effet dit le contraire, la copie reçoit toutes les caractéristiques de base du personnage copié.
rule-18-3 = La copie ne reçoit ni l’état actuel du personnage copié, ni les modifications apportées à ce personnage au cours de la partie.
rule-18-4 = Les caractéristiques de base sont les valeurs imprimées sur une carte, ou celles définies pour un jeton. Elles servent de modèle à la copie.
rule-18-5 = La copie a le même coût de RAM de base que le personnage copié.
rule-18-6 = Quand la copie entre en jeu, son contrôleur doit aussitôt lui allouer autant de RAM que son coût de RAM de base, comme s’il venait de jouer le personnage.
rule-18-7 = La RAM donnée à une copie est de la RAM allouée, et reste avec la copie tant que celle-ci est en jeu.
rule-18-8 = Rien de ce que l’original a reçu ou subi ne passe à la copie : ni ses équipements, ni ses marqueurs, ni ses dégâts, ni aucune autre modification survenue dans la partie.
rule-18-9 = La copie entre donc en jeu sans les équipements, les marqueurs, les dégâts et les effets temporaires qui affectent l’original.
rule-18-10 = Une copie entre en jeu disponible (refreshed), sauf si l’effet qui la crée dit explicitement le contraire.
rule-18-11 = Une copie peut elle-même être copiée. La nouvelle copie prend les caractéristiques de base de cette première copie, qui ne sont pas forcément celles de la carte ou du jeton d’origine.
rule-18-12 = Si les caractéristiques de base de la première copie ont été modifiées (son coût, son attaque ou sa défense, par exemple), une copie de cette copie reçoit les valeurs modifiées. Des caractéristiques de base modifiées peuvent ainsi se transmettre.
rule-18-13 = Une copie reproduit le modèle de base de ce qui est directement copié, jamais son état complet. Les dégâts, les équipements, les marqueurs et les autres modifications ordinaires restent propres à chaque personnage.
rule-18-14 = La copie d’un personnage est un jeton. Ses caractéristiques de base sont son nom, ses types, ses factions, le fait d’être Iconic ou non, son coût de RAM, son prérequis de faction, son attaque, sa défense, son type d’attaque, ses ports et ses capacités imprimées. Elles sont fixées à sa création, et les modifications ultérieures de l’original ne l’atteignent pas. Si l’original a quitté le jeu, on utilise ses dernières caractéristiques de base connues.
rule-18-15 = Les exceptions écrites dans l’effet qui crée une copie, comme ne pas être Iconic ou être 1/1, font partie des caractéristiques de base de cette copie. Ce sont ces modifications dont hérite une copie de la copie (§18.12).
rule-18-16 = Aucun effet continu n’est copié, même s’il fixe un coût ou parle de valeurs de base, comme Gigadyne Amp et Supersymmetry. Les capacités gagnées ne sont pas copiées non plus. Les effets qui couvrent la copie elle-même s’appliquent à elle normalement.
rule-18-17 = Une copie est créée même si son contrôleur n’a pas assez de RAM. Elle prend la RAM disponible, puis la RAM running, et le reste lui manque (§6.5 à §6.8). Si plusieurs copies sont créées à la fois, leur contrôleur répartit la RAM qu’il a.
rule-18-18 = Une copie qui quitte le jeu va dans la zone indiquée, où la voient les capacités déclenchées par un départ du jeu ou par une destruction, puis elle cesse d’exister. Sa RAM retourne running dans la banque, ou disponible si la copie a subi un force quit.
rule-18-19 = La copie d’un personnage Iconic est Iconic. Elle n’est donc pas créée pour un joueur qui contrôle un personnage Iconic de ce nom, sauf si l’effet précise que la copie n’est pas Iconic.
rule-18-20 = Une copie ne sait rien des choix retenus par les capacités liées de l’original. Elle ne connaît que les siens.
rule-18-21 = Une copie entre en jeu sans être spent, et donne de la synergie. Ses propres effets « enters with » s’appliquent.
rule-18-22 = Une copie est créée, et non jouée. Elle n’a ni prérequis de faction à remplir ni coût supplémentaire à payer, et ne déclenche rien qui surveille les cartes jouées. Ses capacités « on enter », elles, se déclenchent.
rule-18-23 = Spinal Splitter se déclenche une fois que son hôte a réussi son éventuel test de Psychosis et qu’il attaque. Les deux copies entrent en jeu running et attaquantes, se voient allouer de la RAM, et ne déclenchent aucune capacité « when it attacks ». L’hôte et les copies font ensuite chacun un jet avec 10 de Psychosis en plus ; celui qui échoue frappe son contrôleur et quitte le combat. L’hôte garde cette Psychosis tant qu’il reste en jeu, et elle se cumule à chaque attaque. Les copies sont purgées à la fin du tour, même si l’équipement a disparu.
rule-18-24 = Un joueur qui copie un script, comme avec Rubber Ducky, joue aussitôt la copie sans payer de RAM, avec X égal à 0 et avec les cibles et les modes de son choix. Les prérequis et les coûts supplémentaires s’appliquent toujours, et une copie qui ne peut pas être jouée disparaît. La copie va au sommet du cache, se résout avant l’original, puis cesse d’exister.
rule-18-25 = Quand Script Kiddie copie une capacité, celle-ci et son coût remplacent CTRL+C jusqu’à ce que Script Kiddie quitte le jeu, même si le personnage dont elle vient part avant. Copier la capacité ne l’active pas, et Script Kiddie est spent.

## 19. Keywords

rule-19 = Un mot-clé tient lieu d’une règle. Les mots-clés sont Swift, Biovamp, Datavamp, Cloaked, Divine, Feedback, Index, Malicious, Mirage, Overrun, Psychosis, Stealth, Trojan, Tether, Vision, Stamina, Unstable, Duel et Reversed.
rule-19-swift = Une carte Swift peut être jouée chaque fois que son joueur a la priorité (§9.1).
rule-19-biovamp = Quand l’attaque d’un personnage avec Biovamp touche un joueur et lui inflige des dégâts bioframe, son contrôleur gagne autant de santé bioframe. C’est un déclenchement, et plusieurs Biovamp comptent comme un seul.
rule-19-datavamp = Quand l’attaque d’un personnage avec Datavamp touche un joueur et lui inflige des dégâts mainframe, son contrôleur gagne autant de santé mainframe. C’est un déclenchement, et plusieurs Datavamp comptent comme un seul.
rule-19-cloaked = Un objet Cloaked ne peut être ciblé par aucun des deux joueurs. Les effets qui ne ciblent pas l’atteignent quand même.
rule-19-divine = Pour Divine suivi d’un nombre, regardez autant de cartes du dessus de votre cyberdeck. Vous devez en mettre une dans votre main, et vous mettez les autres à la corbeille. Ce n’est pas piocher.
rule-19-feedback = Chaque fois qu’un personnage avec Feedback subit des dégâts, il inflige autant de dégâts bioframe au contrôleur de la source. Le montant entier compte, et cela fonctionne même si le personnage est détruit. Ce ne sont pas des dégâts de combat.
rule-19-index = Pour Index suivi d’un nombre et d’une sorte de carte, révélez autant de cartes du dessus de votre cyberdeck. Vous pouvez mettre une carte de cette sorte dans votre main, et vous mettez les autres à la corbeille. Ce n’est pas piocher.
rule-19-malicious = Un équipement Malicious peut s’attacher à n’importe quel personnage. Le joueur qui l’a joué en garde le contrôle.
rule-19-mirage = Quand un adversaire cible un objet avec Mirage, le contrôleur de cet objet peut le renvoyer dans la main de son propriétaire. C’est un déclenchement : il se résout donc avant l’action qui le ciblait.
rule-19-overrun = Overrun ne fonctionne que si le personnage attaque et est bloqué. Il inflige à chaque bloqueur des dégâts égaux à la défense de celui-ci moins les dégâts déjà marqués sur lui, et le reste va au joueur défenseur. Sans excédent, les dégâts se répartissent comme d’habitude.
rule-19-psychosis = Un personnage avec Psychosis doit réussir un jet de dé chaque fois qu’il devrait attaquer ou passer en running. S’il échoue, il inflige son attaque à son propre contrôleur (§19.1 à §19.5).
rule-19-stealth = Un personnage avec Stealth ne peut être bloqué que par des personnages avec Vision, même quand son texte de rappel omet Vision.
rule-19-trojan = Un trojan se joue face cachée sur le mainframe d’un joueur ciblé. Pendant n’importe quel swift check après le tour où il a été joué, son contrôleur peut l’activer : il paie le coût de la capacité, le retourne face visible et le met à la corbeille, le tout à titre de coûts. Sur un trojan, « this player » désigne le propriétaire de ce mainframe.
rule-19-tether = Un tether est un équipement qui s’attache à deux personnages. Si l’un d’eux quitte le jeu, le tether va dans la même zone ; si les deux partent ensemble, son contrôleur choisit lequel il suit. Un tether attaché à moins de deux personnages est mis à la corbeille. Il occupe un port de bras sur chacun et ne peut pas fermer une boucle. Une chaîne de tethers réunit tous les personnages reliés par des tethers.
rule-19-vision = Un personnage avec Vision peut bloquer les personnages avec Stealth.
rule-19-stamina = Un personnage avec Stamina ne passe pas en running quand il attaque. Il doit quand même être disponible pour attaquer.
rule-19-unstable = Quand un mainframe devient Unstable, son joueur lance aussitôt un dé à vingt faces pour chaque personnage et chaque programme qu’il contrôle, en le désignant avant le jet. Après le dernier jet, tous ceux qui ont obtenu 10 ou moins sont détruits ensemble, sans source. Le mainframe cesse alors d’être Unstable. Les environnements et les trojans face cachée sont des programmes ; on ne lance pas le dé pour les équipements ni pour la RAM.
rule-19-duel = Dans un duel, deux personnages s’infligent leur attaque en même temps, comme dégâts de combat. Un personnage en duel contre lui-même ne l’inflige qu’une fois. Être running, Stealth et Overrun sont sans importance, et si l’un des deux personnages a disparu, aucun dégât n’est infligé.
rule-19-reversed = Un tarot ne peut être joué Reversed que si un effet le permet. La partie rose de son texte est alors remplacée par le texte qui suit le mot REVERSED. Son coût reste le même.
rule-19-1 = Quand un personnage avec Psychosis devrait attaquer, ou passer en running de toute autre façon, son contrôleur lance un dé à vingt faces. Un résultat inférieur à sa Psychosis est un échec ; un résultat égal ou supérieur est une réussite.
rule-19-2 = Un personnage qui rate un test de Psychosis inflige son attaque à son propre contrôleur, comme dégâts de combat. Son attaque n’a pas lieu, ou sa propre capacité est retirée du cache. Les coûts restent payés.
rule-19-3 = Si un autre effet passe en running un personnage avec Psychosis, le jet et les éventuels dégâts ont quand même lieu, mais cet effet réussit. Il en va de même quand le personnage passe en running pour payer une autre carte.
rule-19-4 = La Psychosis de toutes les sources s’additionne en un seul nombre, et il y a un seul jet par événement. À 0 ou moins, il n’y a pas de jet. Un doublement s’applique en dernier, au total actuel.
rule-19-5 = Un personnage immunisé contre Psychosis ne fait jamais de jet. Il n’y a pas de jet pour bloquer, pour une capacité sans symbole run, ni pour passer en running un personnage qui l’est déjà, mais il y en a un pour attaquer avec Stamina. Les jets ont lieu sur-le-champ et n’utilisent pas le cache. Retirer une capacité par Psychosis n’est pas la contrer.

## 20. Counters

rule-20 = Les marqueurs se placent sur un persistent ou sur un mainframe. Les marqueurs +1/+1, -1/-1, Corruption, Bleed, Armor, Spirit et Invert ont leurs propres règles ; les autres ne font que ce que disent les cartes.
rule-20-stat = Chaque marqueur +1/+1 ou -1/-1 modifie l’attaque et la défense d’un personnage tant qu’il reste sur lui. Les deux sortes s’annulent par paires (§16.6).
rule-20-corruption = Les marqueurs Corruption se placent sur un mainframe. Au Netcheck de son propriétaire, ce joueur subit 1 dégât mainframe par marqueur, en une seule fois. Les marqueurs restent.
rule-20-bleed = Au Netcheck de son contrôleur, un personnage reçoit un marqueur -1/-1 pour chaque marqueur Bleed qu’il porte. Les marqueurs Bleed restent.
rule-20-armor = Si un personnage avec un marqueur Armor devait être détruit, retirez-lui à la place un marqueur Armor et tous ses dégâts. Armor s’applique à un force quit, mais ne protège pas d’une mise à la corbeille, d’une purge ni d’une destruction qui paie un coût.
rule-20-spirit = Le coût de RAM d’un personnage avec un marqueur Spirit est fixé à 0. S’il devait quitter le jeu, il est purgé à la place, et n’est donc pas détruit. Cela s’applique à un force quit, mais pas à une destruction qui paie un coût.
rule-20-invert = Chaque marqueur Invert inverse une fois le type d’attaque du personnage, après les effets qui le fixent.
rule-20-named = Les marqueurs mark, breach, fracture, interest, drink, rage, mosh, anicca et tea party n’ont pas de règle propre. Ils ne comptent que pour les cartes qui les mentionnent.
