owed-card-or-text = Gib entweder einen Kartennamen oder eine Textzeile an.
owed-no-upkeep = { $card } hat keine kumulative Versorgung. „upkeep cards“ listet die Karten auf, die eine haben.
owed-unread = Die kumulative Versorgung von { $card } wurde nicht verstanden: { $text }
owed-has = { $card }, für jede Altersmarke: { $units }.
owed-text = Für jede Altersmarke: { $units }.
owed-grants = { $card } gibt einer anderen bleibenden Karte kumulative Versorgung, für jede Altersmarke: { $units }.
owed-next =
    { $turn ->
        [1] Im nächsten Zug
       *[other] Im nächsten Zug nichts. Im Zug danach
    }, mit { $age ->
        [one] { $age } Altersmarke
       *[other] { $age } Altersmarken
    }: { $price }.
owed-no-trigger = Auf diesem Spielfeld wird sie nicht ausgelöst, also ist nichts fällig.
owed-separate = Das sind { $count } getrennte Zahlungen.
owed-total = In { $turns } Zügen: { $price }.
owed-times = { $times } × die Kosten
owed-nothing = nichts
owed-column-turn = Zug
owed-column-age = Alter
owed-column-due = Fällig
owed-column-total = Insgesamt
owed-loose-aura = { $aura } kann diese bleibende Karte nicht verzaubern. Nenne eine andere, etwa „{ $aura } auf Grizzly Bears“.
owed-heading-also = Außerdem in diesem Versorgungssegment
owed-also = Außerdem: { $dues }.
owed-only = Keine kumulative Versorgung. Im nächsten Versorgungssegment: { $dues }.
owed-lose-life = verliere { $count } { $count ->
    [one] Lebenspunkt
   *[other] Lebenspunkte
    }
owed-draw = ziehe { $count } { $count ->
    [one] Karte
   *[other] Karten
    }
owed-add = erzeuge { $mana }
owed-no-draw = kein Ziehsegment
owed-if-flip-lost = bei verlorenem Münzwurf: { $price }
owed-goes = verlässt das Spiel
owed-one-goes = verliere eine bleibende Karte
owed-remove = entferne { $counters }
owed-nothing-here = nichts auf diesem Spielfeld
