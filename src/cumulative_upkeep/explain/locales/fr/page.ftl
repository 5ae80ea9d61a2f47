## The scripts fill in these messages' variables, so none may choose a plural.

page-product = Entretien cumulatif
page-pages = Pages
page-nav-table = Table
page-nav-ask = Demander
page-nav-deck = Deck
page-language = Langue
page-theme = Clair ou sombre
page-needs-script = Cette page a besoin de JavaScript.
page-notice = Contenu de fan non officiel, ni approuvé ni soutenu par Wizards of the Coast.
page-close = Fermer
page-cancel = Annuler
page-save = Enregistrer
page-confirm = Valider
page-working = Calcul en cours…
page-unreachable = Le serveur est injoignable.
page-rule = règle { $rule }
page-more-of = Plus : { $what }
page-less-of = Moins : { $what }
page-remove-of = Retirer { $what }

## Mana symbols, for screen readers

page-mana-W = blanc
page-mana-U = bleu
page-mana-B = noir
page-mana-R = rouge
page-mana-G = vert
page-mana-C = incolore
page-mana-S = neigeux
page-mana-T = engager
page-mana-P = 2 points de vie
page-mana-generic = { $amount } générique
page-mana-or = ou

## The first page

page-headline = Ne comptez plus de travers.
page-lede = Chaque téléphone à la table voit les marqueurs « âge », ce qui est dû et la règle qui le veut.
page-new-table = Nouvelle table
page-players = Joueurs, dans l'ordre du tour
page-player-nth = Joueur { $nth }
page-seat-names = Nord, Sud, Est, Ouest, Nord-Est, Sud-Ouest
page-add-player = Ajouter un joueur
page-starting-life = Points de vie de départ
page-no-advice = Mode sans conseils
page-no-advice-short = Sans conseils
page-no-advice-hint = Pour les tournois qui interdisent l'aide stratégique d'un appareil.
page-start = Ouvrir la table
page-import = Ouvrir un fichier de scénario comme table
page-recent = Tables sur cet appareil
page-gone = Cette table n'existe pas
page-gone-hint = Elle a été supprimée, ou le lien est incomplet.

## A table

page-undo = Annuler
page-redo = Rétablir
page-menu = Menu
page-offline = Pas de connexion. Nouvel essai…
page-who = Quelle est votre place ?
page-everyone = Nous partageons cet appareil
page-you = vous
page-out = hors jeu
page-life = Points de vie
page-life-of = points de vie ({ $player })
page-seat-of = Actions et réglages pour { $player }
page-pool = En réserve
page-add = Ajouter un permanent
page-age = âge
page-due-now = À payer
page-due-next = Prochain
page-due-then = Puis
page-due-total = Prochain entretien, en tout
page-what-now = Ce qui se passe maintenant
page-my-upkeep = Mon entretien
page-upkeep-of = Entretien : { $player }
page-end-turn = Finir le tour
page-main-phase = Passer à la phase principale
page-why = Pourquoi ?
page-pay = Payer
page-pay-all = Tout payer
page-pay-first = Payer le premier
page-let-go = Ne pas payer
page-let-first-go = Lâcher le premier
page-decline = Ne pas payer
page-resolve = Résoudre
page-resolve-all = Tout résoudre
page-decides = { $player } décide
page-in-doubt = Doutes : { $cards }
page-earlier = Monter : { $what }
page-options-of = Autres choix pour { $what }
page-pay-by-hand = Choisir comment payer
page-stifle = Elle est contrecarrée
page-copy = Elle est copiée
page-miss = Elle a été oubliée
page-flip = Lancer pour moi
page-or-card = Ou nommez la carte

## Adding a permanent

page-add-for = Ajouter pour { $player }
page-search = Nom de la carte
page-search-hint = Quelques lettres, dans toute langue
page-no-match = Aucun permanent ne porte un tel nom.
page-from-deck = Dans la liste du deck
page-paste-deck = Coller une liste de deck
page-deck-private = Elle reste sur cet appareil. Les autres joueurs ne la voient pas.
page-homemade = Une carte inventée
page-card-type = Type
page-card-size = Force/endurance
page-card-text = Texte
page-just-entered = Vient d'arriver
page-already-there = Déjà là
page-age-counters = Marqueurs « âge »
page-copies = Exemplaires
page-own-turn = C'est maintenant à { $player } de jouer
page-attached-to = Attachée à
page-untracked-host = Quelque chose qui n'est pas suivi
page-chosen = Choisi à son arrivée
page-copy-of = C'est une copie de
page-echo = Son écho reste à payer
page-makes = Les couleurs produites
page-add-it = Ajouter

## A permanent

page-destroy = Détruire
page-sacrifice = Sacrifier
page-exile = Exiler
page-bounce = En main
page-blink = Exiler et renvoyer
page-phase-out = Hors phase
page-tap = Engager
page-untap = Dégager
page-give = Donner à { $player }
page-activate = Activer
page-coming = Les prochains tours
page-other-counters = Autres marqueurs
page-more = Plus
page-damage = Blessures
page-deal = Infliger
page-unpreventable = Impossible à prévenir
page-value = Sa valeur pour vous, pour les conseils

## A seat

page-track-lands = Suivre les terrains
page-track-lands-hint = Ajoutez vos terrains et sources de mana, et les paiements sont vérifiés.
page-track-creatures = Suivre les créatures
page-track-creatures-hint = Seules les créatures que vous ajoutez compteront.
page-set-life = Régler
page-mana = Mana
page-add-mana = Ajouter
page-spend = Dépenser
page-draw = Piocher une carte
page-discard = Se défausser
page-mill = Meuler une carte
page-proliferate = Proliférer
page-extra-turn = Tour supplémentaire
page-extra-upkeep = Entretien supplémentaire
page-owe = Devoir un pacte
page-owe-other = Une autre dette
page-owe-life = Points de vie perdus sinon (0 : la partie)
page-concede = Concéder
page-advice = Conseil
page-advice-for = Conseil pour { $player }
page-advice-on-trust = Les terrains ne sont pas suivis : ce conseil suppose qu'il y a toujours assez de mana.
page-min-life = Points de vie à garder
page-reserve = Mana à garder
page-turns = Tours à prévoir
page-turn-nth = Tour { $nth }
page-take-order = Mettre les capacités dans cet ordre
page-follow-advice = Suivre ce conseil

## The menu

page-invite = Inviter la table
page-invite-hint = Quiconque a ce lien peut voir et modifier la table.
page-invite-local = Seul cet ordinateur peut ouvrir ce lien. Lancez « upkeep serve --lan » pour l'ouvrir aux téléphones.
page-link = Le lien de la table
page-qr = Le lien en code QR
page-history = Historique
page-older = Voir plus ancien
page-undone = annulé
page-forgot = Nous avons oublié un déclenchement
page-forgot-hint = Si personne n'a lancé cet entretien ici, lancez-le maintenant. Traitez ensuite chaque capacité, ou marquez-la comme oubliée.
page-late = La mettre sur la pile
page-change-seat = Changer de place
page-the-rule = La règle
page-export = Exporter en scénario
page-delete = Supprimer la table
page-delete-hint = La table et son historique sont effacés pour tout le monde. C'est définitif.

## Ask

page-ask-title = Que se passe-t-il ici ?
page-ask-lede = Composez un champ de bataille, et lisez ce qui se passe, règle par règle.
page-build = Composer
page-paste = Coller un scénario
page-scenario = Scénario, en YAML ou JSON
page-example = Partir d'un exemple
page-upload = Choisir un fichier
page-worth = Valeur
page-explain = Expliquer
page-plan = Planifier
page-plan-options = Ce qu'un plan doit respecter
page-not-executed = À la charge des joueurs

## Deck

page-deck-title = Combien de temps tient-elle ?
page-deck-lede = Votre deck joue des milliers de parties, pour voir combien d'entretiens il peut payer.
page-deck-list = Liste du deck
page-deck-card = Seulement cette carte (même hors du deck)
page-cast-turn = Lancée au tour
page-earliest = au plus tôt
page-on-the-draw = En jouant en second
page-forecast = Prévoir
page-chart-x = Entretiens payés
page-chart-y = Une fois jouée, sa chance de tenir jusque-là
page-figures = { $card }, en chiffres
page-column-upkeep = Entretien
page-column-cost = Coût
page-column-paid = Payé
page-assumptions = Hypothèses
