usage-line = Utilisation : { $words }
usage-options = Options :
usage-commands = Commandes :
usage-default = [par défaut : { $value }]
usage-variable = [ou la variable { $name }]
usage-placeholder =
    { $word ->
        [CARD] CARTE
        [CARDS] CARTES
        [COMMAND] COMMANDE
        [DIR] DOSSIER
        [FILE] FICHIER
        [NAME] NOM
        [OTHER_DECK] AUTRE_DECK
        [TEXT] TEXTE
       *[other] { $word }
    }
usage-see-help = « { $command } --help » en dit plus.
usage-misspelt-command = La commande « { $name } » n'existe pas. Vouliez-vous dire « { $close } » ?
usage-unknown-command = La commande « { $name } » n'existe pas. Essayez l'une de celles-ci : { $commands }.
usage-misspelt-option = L'option { $name } n'existe pas. Vouliez-vous dire { $close } ?
usage-unknown-option = L'option { $name } n'existe pas.
usage-needs-value = { $name } attend une valeur.
usage-takes-no-value = { $name } ne prend pas de valeur.
usage-missing = Il manque l'argument { $name }.
usage-extra = Trop d'arguments : { $words }. Mettez entre guillemets une valeur qui contient des espaces.
usage-choice = { $name } attend l'une de ces valeurs : { $choices }. Vous avez donné « { $given } ».
usage-at-least = { $name } attend un nombre entier, { $least } ou plus. Vous avez donné « { $given } ».
usage-between = { $name } attend un nombre entier de { $least } à { $most }. Vous avez donné « { $given } ».
usage-whole = { $name } attend un nombre entier. Vous avez donné « { $given } ».
usage-number = { $name } attend un nombre, comme 2.5. Vous avez donné « { $given } ».
usage-life-with-file = --life s'emploie avec --board. Dans un fichier, donnez `life:` au joueur.
usage-file-or-board = Donnez soit un fichier de scénario, soit --board, comme --board "Rémora mystique âge 2, 3 îles".
