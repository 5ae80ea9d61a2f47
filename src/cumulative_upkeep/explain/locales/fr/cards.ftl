cards-name = Carte
cards-cost = Coût de mana
cards-upkeep = Entretien cumulatif
cards-count =
    { $count ->
        [one] { $count } carte.
       *[other] { $count } cartes.
    } « upkeep cards NOM » affiche n'importe quelle carte existante.
cards-executed = exécutée
cards-reminder = rappel
cards-not-executed = non exécutée
