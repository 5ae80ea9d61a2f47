
## A limit's message is the plural noun for what it counts.

limit-exceeded = Limite dépassée : au plus { $most } { $what }.
limit-players = joueurs
limit-counters = marqueurs d'une même sorte sur un permanent
limit-life = points de vie
limit-mana = manas
limit-copies = permanents identiques
limit-entries = permanents différents
limit-zone = cartes dans une même zone
limit-stack = capacités sur la pile
limit-coins = lancers de pièce à la fois
limit-steps = étapes dans un script
limit-events = événements dans une partie
