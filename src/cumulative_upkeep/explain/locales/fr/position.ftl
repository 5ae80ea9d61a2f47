position-players = Une partie demande de deux à six joueurs, aux noms tous différents.
position-unknown-player = Aucun joueur ne s'appelle « { $player } ».
position-not-a-permanent = { $card } n'est pas une carte de permanent et ne peut pas être sur le champ de bataille.
position-no-host = Impossible d'attacher { $card } à « { $host } » : aucun autre permanent ni aucun joueur ne porte ce nom.
