examples-how = « upkeep examples NOM » en joue un, et « upkeep examples show NOM » affiche son fichier.
examples-misspelt = Il n'y a pas d'exemple « { $name } ». Vouliez-vous dire { $nearest } ?
examples-unknown = Il n'y a pas d'exemple « { $name } ». « upkeep examples » en donne la liste.
