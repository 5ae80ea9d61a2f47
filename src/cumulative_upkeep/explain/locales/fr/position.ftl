position-players = Une partie demande de deux à six joueurs, aux noms tous différents.
position-unknown-player = Aucun joueur ne s'appelle « { $player } ».
position-not-a-permanent = { $card } n'est pas une carte de permanent et ne peut pas être sur le champ de bataille.
position-no-host = Impossible d'attacher { $card } à « { $host } » : aucun autre permanent ni aucun joueur ne porte ce nom.
position-no-debt = Aucun paiement pour le prochain entretien n'a été lu sur { $card }. Donnez son coût, et ce qui arrive s'il n'est pas payé.
position-makes = « { $text } » n'est pas un mana qu'une source peut produire. Indiquez une couleur, comme U ou bleu.
position-cannot-make = Aucune capacité de mana lue sur { $card } ne peut produire « { $text } ».
position-debt-cost = Une dette saisie à la main demande un nom et un coût de mana sans X.
