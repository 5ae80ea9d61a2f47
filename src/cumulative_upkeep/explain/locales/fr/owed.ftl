owed-card-or-text = Donnez soit le nom d'une carte, soit une ligne de texte.
owed-no-upkeep = { $card } n'a pas d'entretien cumulatif. « upkeep cards » donne la liste des cartes qui en ont un.
owed-unread = L'entretien cumulatif de { $card } n'a pas été compris : { $text }
owed-has = { $card }, pour chaque marqueur « âge » : { $units }.
owed-text = Pour chaque marqueur « âge » : { $units }.
owed-grants = { $card } donne un entretien cumulatif à un autre permanent, pour chaque marqueur « âge » : { $units }.
owed-next =
    { $turn ->
        [1] Au prochain tour
       *[other] Rien au prochain tour. Au suivant
    }, avec { $age ->
        [one] { $age } marqueur
       *[other] { $age } marqueurs
    } « âge » : { $price }.
owed-no-trigger = Sur ce champ de bataille, il ne se déclenche pas : rien n'est dû.
owed-separate = Ce sont { $count } paiements distincts.
owed-total = En { $turns } tours : { $price }.
owed-times = { $times } × le coût
owed-nothing = rien
owed-column-turn = Tour
owed-column-age = Âge
owed-column-due = Dû
owed-column-total = Au total
owed-loose-aura = { $aura } ne peut pas enchanter ce permanent. Nommez-en un autre, comme dans « { $aura } sur Grizzly Bears ».
owed-heading-also = Aussi à cet entretien
owed-also = En plus : { $dues }.
owed-only = Pas d'entretien cumulatif. Au prochain entretien : { $dues }.
owed-lose-life = perdez { $count } { $count ->
    [one] point
   *[other] points
    } de vie
owed-draw = piochez { $count } { $count ->
    [one] carte
   *[other] cartes
    }
owed-add = ajoutez { $mana }
owed-no-draw = pas d'étape de pioche
owed-if-flip-lost = si le tirage est perdu, { $price }
owed-goes = quitte le champ de bataille
owed-one-goes = perdez un permanent
owed-remove = retirez { $counters }
owed-nothing-here = rien sur ce champ de bataille
