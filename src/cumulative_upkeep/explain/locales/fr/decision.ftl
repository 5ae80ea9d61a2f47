## Questions

decision-for = { $card } : { $text }
decision-exactly = { $most ->
    [1] Faites un seul choix.
   *[other] Faites { $most } choix en tout.
    }
decision-between = Choisissez entre { $least } et { $most }.
decision-pay-upkeep = Payer l'entretien cumulatif ? Coût total : { $cost }.
decision-pay = Payer ce coût ? { $cost }.
decision-pay-how = Comment payez-vous ce coût ? { $cost }.
decision-unpayable = Ce coût ne peut pas être payé : { $cost } ({ $reason }).
decision-flip = { $count ->
    [one] Jouez à pile ou face. Avez-vous gagné ?
   *[other] Lancez { $count } pièces. Combien de lancers avez-vous gagnés ?
    }
decision-may = { $text }. Le faites-vous ?
decision-mode = { $text }. Quel mode, à compter du premier ?

## Options

decision-tapped = permanent engagé
decision-card-in = { $card } ({ $zone ->
    [hand] main
    [library] bibliothèque
    [graveyard] cimetière
   *[exile] exil
    }, { $player })

## Answers that a script left open

decision-assumed = à « { $question } », { $player } répond : { $answer }
decision-assumed-pays = { $player } paie
decision-assumed-declines = { $player } ne paie pas
decision-assumed-sources = { $player } paie avec le mana qui suit
decision-assumed-chance = la graine tient lieu de hasard
decision-assumed-order = { $player } choisit l'ordre qui suit
decision-assumed-does = { $player } choisit de le faire
decision-assumed-does-not = { $player } choisit de ne pas le faire

## What a question is about

decision-about-may = Utiliser cette capacité ?
decision-about-bonus-mana = Ajouter le mana supplémentaire ?
decision-about-new-targets = Choisir de nouvelles cibles pour la copie ?
decision-about-target = Quelle est la cible ?
decision-about-chooser = Quel adversaire fait le choix ?
decision-about-mode = Quel mode ?
decision-about-x = Que vaut X ?
decision-about-attach = Que doit enchanter cette aura ?
decision-about-keep-legend = Quel permanent légendaire reste ?
decision-about-keep-coin = Quel lancer compte ?
decision-about-color = Quelle couleur ?
decision-about-old-color = Quel mot de couleur est remplacé ?
decision-about-new-color = Quel mot de couleur le remplace ?
decision-about-land-type = Quel type de terrain ?
decision-about-search = Quelle carte trouvez-vous ?
decision-about-shield-source = De quelle source prévenir les blessures ?
decision-about-put-back = Quelle carte va au-dessus de votre bibliothèque ?
decision-about-return = Que renvoyez-vous dans la main de son propriétaire ?
decision-about-sacrifice = Que sacrifiez-vous ?
decision-about-discard = De quoi vous défaussez-vous ?
decision-about-exile = Qu'exilez-vous ?
decision-about-divide = Quelle répartition entre les cibles ?
decision-about-cost-option = Comment payez-vous pour chaque marqueur « âge » ?
decision-about-put-counters = Où vont les marqueurs ?
decision-about-remove-from = D'où retirez-vous les marqueurs ?
decision-about-counter-kind = Quels marqueurs ?
decision-about-gain-control = De quoi acquérez-vous le contrôle ?
decision-about-gain-life = Quel adversaire gagne les points de vie ?
decision-about-create-tokens = Quel adversaire crée les jetons ?
decision-about-graveyard = Dans le cimetière de quel joueur ?
decision-about-bottom = Quelles cartes vont au-dessous de la bibliothèque ?
decision-about-triggers = Dans quel ordre vos capacités déclenchées se résolvent-elles ?
decision-about-replacements = Dans quel ordre les effets de remplacement s'appliquent-ils ?
decision-about-library = Dans quel ordre remettre les cartes, à partir du dessus ?
decision-about-upkeep = Payer l'entretien cumulatif ?
decision-about-ability = Comment payez-vous la capacité ?
decision-about-effect = Payer le coût ?
decision-about-spell = Comment payez-vous le sort ?
decision-about-coin = Quel est le résultat du lancer ?
decision-about-shuffle = Mélangez votre bibliothèque.
