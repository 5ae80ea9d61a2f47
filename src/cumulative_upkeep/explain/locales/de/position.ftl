position-players = Eine Partie braucht zwei bis sechs Spieler mit verschiedenen Namen.
position-unknown-player = Es gibt keinen Spieler namens „{ $player }“.
position-not-a-permanent = { $card } ist keine bleibende Karte und kann nicht im Spiel sein.
position-no-host = { $card } kann nicht an „{ $host }“ angelegt werden: Keine andere bleibende Karte und kein Spieler heißt so.
position-no-debt = Auf { $card } wurde keine Zahlung für das nächste Versorgungssegment gelesen. Gib die Kosten an, und was ohne Zahlung geschieht.
position-makes = „{ $text }“ ist kein Mana, das eine Quelle erzeugen kann. Gib eine Farbe an, etwa U oder blau.
position-cannot-make = Keine gelesene Manafähigkeit von { $card } kann „{ $text }“ erzeugen.
position-debt-cost = Eine selbst eingetragene Schuld braucht einen Namen und Manakosten ohne X.
