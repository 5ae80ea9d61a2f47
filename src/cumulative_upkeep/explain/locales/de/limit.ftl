
## A limit's message is the plural noun for what it counts.

limit-exceeded = Obergrenze überschritten: höchstens { $most } { $what }.
limit-players = Spieler
limit-counters = Marken einer Art auf einer bleibenden Karte
limit-life = Lebenspunkte
limit-mana = Mana
limit-copies = gleiche bleibende Karten
limit-entries = verschiedene bleibende Karten
limit-zone = Karten in einer Zone
limit-stack = Fähigkeiten auf dem Stapel
limit-coins = Münzwürfe auf einmal
limit-steps = Schritte in einem Skript
limit-events = Ereignisse in einer Partie
