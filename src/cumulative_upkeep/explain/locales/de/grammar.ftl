# `marked` is the line, with >>> at the place.

grammar-unreadable = Diese Kosten sind ab der Markierung nicht lesbar: { $marked }
grammar-unfinished = Diese Kosten brechen an der Markierung ab: { $marked }
grammar-no-cost = An der Markierung fehlen die Kosten: { $marked }
grammar-word = Das markierte Wort ist weder als Typ noch als Farbe oder Schlüsselwort bekannt: { $marked }
grammar-symbol = Das markierte Manasymbol ist hier nicht verwendbar: { $marked }
grammar-number = Die markierte Zahl ist hier nicht verwendbar: { $marked }
grammar-ambiguous = Diese Kosten sind an der Markierung mehrdeutig. Schreibe jeden Teil ganz aus: { $marked }
grammar-not-permanent = An der Markierung passt nur eine bleibende Karte: { $marked }
grammar-not-yours = Du kannst nur opfern, was du kontrollierst: { $marked }
grammar-whose = Ergänze das Markierte um „das du nicht kontrollierst“: { $marked }
grammar-token = Der markierte Spielstein muss eine Kreatur mit einem Kreaturentyp sein: { $marked }
grammar-not-one = Nötig ist genau eine kumulative Versorgung mit Kosten, und dieser Text hat { $count }.

## Home-made cards

grammar-type = Das markierte Wort ist weder Kartentyp noch Übertyp (Untertypen folgen nach einem Strich): { $marked }
grammar-no-type = { $card } braucht einen Kartentyp, etwa Artefakt oder Kreatur.
grammar-size = „{ $text }“ ist keine Angabe von Stärke und Widerstandskraft. Schreibe sie als 2/2.
grammar-color = „{ $text }“ ist keine Farbe.
