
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
limit-deck-bytes = octets dans un fichier de deck
limit-deck-lines = lignes ou entrées dans un fichier de deck
limit-deck-nesting = niveaux d’imbrication dans un fichier de deck
limit-deck-cards = cartes dans un fichier de deck
limit-scenario-bytes = octets dans un fichier de scénario
limit-scenario-values = valeurs dans un fichier de scénario
limit-scenario-nesting = niveaux d'imbrication dans un scénario
limit-scenario-documents = scénarios dans un même fichier
limit-scenario-cards = cartes maison dans un scénario
limit-scenario-name = caractères dans un nom
limit-scenario-text = caractères dans un titre ou un texte de carte
limit-scenario-digits = chiffres dans un nombre
limit-scenario-worth = points de valeur pour un permanent
limit-board-length = caractères dans un champ de bataille
limit-owed-turns = tours dans un échéancier
