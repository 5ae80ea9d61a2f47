## What a step names

script-no-permanent = Aucun permanent du champ de bataille ne s'appelle « { $name } ».
script-no-trigger = « { $name } » n'a pas de telle capacité déclenchée à ce moment.
script-not-missed = Aucune capacité déclenchée de « { $name } » n'a été oubliée, donc aucune ne peut être mise sur la pile en retard.
script-no-upkeep = Aucun entretien cumulatif de « { $name } » qui corresponde n'est sur la pile.
script-nothing-to-pay = Il n'y a rien à payer pour « { $name } » : son entretien cumulatif n'a rien fait.
script-no-replacement = « { $name } » n'a aucun effet de remplacement qui s'applique à ce marqueur « âge ».
script-not-executed = Cette étape demande { $form ->
    [mana] une capacité de mana
    [trigger] une capacité déclenchée
   *[activated] une capacité activée
    } de { $card } qui n'est pas exécutée. { script-report }
script-in-doubt = { $error } Mais { $cause ->
    [unseen] { $card } dépend de quelque chose d'inconnu, qui n'est pas exécuté. Indiquez son mana avec « makes ».
    [counters] aucun marqueur n'est indiqué sur { $card }, dont la capacité de mana n'est donc pas exécutée. Indiquez ses marqueurs.
   *[other] { $card } a un texte qui n'est pas exécuté et qui pourrait changer cela. { script-report }
    }
script-report = { $verb ->
    [none] Signalez son effet par des actions de table.
   *[other] Signalez son effet par l'action de table « { $verb } ».
    }

## Paying

script-no-source = Impossible d'engager « { $name } » pour ce mana : { $needed } { $needed ->
    [one] demandé
   *[other] demandés
    }, { $available } { $available ->
    [one] disponible
   *[other] disponibles
    }.
script-using-count = « using » donne { $given } choix pour { $needed } { $needed ->
    [one] marqueur
   *[other] marqueurs
    } « âge », ce qui ne correspond pas à ce coût. Il se paie en entier, avec ses choix pour chaque marqueur.
script-cannot-use = « { $name } » ne peut pas servir à payer ce coût.
script-used-twice = Le choix « { $name } » revient plus souvent qu'il n'est possible.

## Answers left over

script-unused-flips = « flips » donne { $count } { $count ->
    [one] résultat
   *[other] résultats
    } de plus qu'il n'y a eu de lancers.
script-unused-answer = La réponse « { $answer } » n'a jamais servi : elle n'était légale pour aucune question.

## The turn

script-no-turn = Aucun tour n'a commencé. Commencez-en un par une étape « upkeep ».
script-step-passed = Ce tour a déjà dépassé { $until ->
    [draw] son étape de pioche
    [main] sa phase principale
   *[end] son étape de fin
    }.
