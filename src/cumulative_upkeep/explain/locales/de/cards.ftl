cards-name = Karte
cards-cost = Manakosten
cards-upkeep = Kumulative Versorgung
cards-count =
    { $count ->
        [one] { $count } Karte.
       *[other] { $count } Karten.
    } „upkeep cards NAME“ zeigt jede echte Karte.
cards-executed = ausgeführt
cards-reminder = Erinnerung
cards-not-executed = nicht ausgeführt
