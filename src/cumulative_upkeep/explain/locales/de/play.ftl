play-edition = Nach den Regeln von { $year }.
play-before = Vorher
play-log = Was geschieht
play-after = Nachher
play-ignored = Nicht ausgeführt, also selbst beachten
play-ability = { $card }: { $text }
play-borrowed = * Heutige Nummer: Die dieser Ausgabe ist nicht bekannt.
play-life =
    { $life ->
        [one] { $life } Lebenspunkt
       *[other] { $life } Lebenspunkte
    }
play-hand = Hand { $cards }
play-library = Bibliothek { $cards }
play-pool = Manavorrat { $mana }
play-graveyard = Friedhof: { $cards }
play-exile = Exil: { $cards }
play-unnamed =
    { $count ->
        [one] { $count } unbenannte Karte
       *[other] { $count } unbenannte Karten
    }
play-untracked = nicht erfasst: { $what }
play-unseen =
    { $what ->
        [mana] Mana
        [hand] Hand
        [library] Bibliothek
        [graveyard] Friedhof
        [creatures] Kreaturen
       *[lands] Länder
    }
play-lost = hat verloren
play-owes = schuldet { $cards }
play-attached = angelegt an { $host }
play-copy = Kopie von { $card }
play-owner = gehört { $owner }
play-tapped = getappt
play-phased-out = destabilisiert
play-unread-mana = { $card } hat eine Manafähigkeit, die nicht verstanden wurde, und es fehlte Mana. Falls sie geholfen hätte, füge ihr Mana mit einem Schritt „add_mana“ hinzu.
