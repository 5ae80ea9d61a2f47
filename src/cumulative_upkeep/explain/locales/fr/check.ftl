check-counts =
    { $passed ->
        [one] { $passed } réussi
       *[other] { $passed } réussis
    }, { $failed ->
        [one] { $failed } échoué
       *[other] { $failed } échoués
    }
check-pass = ok
check-fail = ÉCHEC
check-line = ligne { $line } :
check-nothing = { $place } n'a pas d'« expect » : seul son script a été vérifié.
check-differs = { $key } : attendu { $expected }, obtenu { $actual }
check-gone = { $key } : ce permanent devait être sur le champ de bataille, mais n'y est pas
check-still-there = { $key } : ce permanent devait être parti, mais il est sur le champ de bataille
check-not-cited = { $key } : la règle { $expected } ne figure pas parmi celles qui sont citées, { $actual }
check-not-refused = { $key } : l'étape { $expected } devait être refusée, mais tout le script est légal
check-refused = refus inattendu : { $error }
