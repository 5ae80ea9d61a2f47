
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
limit-deck-bytes = Bytes in einer Deckdatei
limit-deck-lines = Zeilen oder Einträge in einer Deckdatei
limit-deck-nesting = Verschachtelungsebenen in einer Deckdatei
limit-deck-cards = Karten in einer Deckdatei
limit-scenario-bytes = Bytes in einer Szenariodatei
limit-scenario-values = Werte in einer Szenariodatei
limit-scenario-nesting = Verschachtelungsebenen in einem Szenario
limit-scenario-documents = Szenarien in einer Datei
limit-scenario-cards = selbst entworfene Karten in einem Szenario
limit-scenario-name = Zeichen in einem Namen
limit-scenario-text = Zeichen in einem Titel oder Kartentext
limit-scenario-digits = Ziffern in einer Zahl
limit-scenario-worth = Wertpunkte für eine bleibende Karte
limit-board-length = Zeichen in einem Spielfeld
limit-owed-turns = Züge in einer Vorschau
