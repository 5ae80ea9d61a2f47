board-empty = Das Spielfeld ist leer. Zähle die Karten auf, etwa „Mystic Remora Alter 2, 3 Insel“.
board-twice = „{ $word }“ steht zweimal bei einer Karte. Fehlt ein Komma?
board-number = „{ $text }“ braucht eine ganze Zahl, { $least } oder mehr.
