## How the history names a command

tracker-did-open = Der Tisch wird eröffnet
tracker-did-upkeep = Versorgungssegment von { $player }
tracker-did-main-phase = Weiter zur Hauptphase
tracker-did-end-turn = Weiter zum Endsegment
tracker-did-pay = { $player } bezahlt für { $card }
tracker-did-pay-all = { $player } bezahlt alles
tracker-did-let-go = { $player } bezahlt nicht für { $card }
tracker-did-follow-advice = { $player } folgt dem Rat
tracker-did-resolve = Eine Fähigkeit von { $card } wird verrechnet
tracker-did-order = { $player } ändert die Reihenfolge
tracker-did-answer = { $player } entscheidet
tracker-did-flip = Die App wirft die Münze
tracker-did-add = { $player } fügt { $card } hinzu
tracker-did-value = Neuer Wert für { $card }
tracker-did-seat = Neue Einstellungen für { $player }
tracker-did-advice-on = Ratschläge sind erlaubt
tracker-did-advice-off = Der Modus ohne Ratschläge ist an
tracker-did-undo = Rückgängig: { $what }
tracker-did-redo = Wiederhergestellt: { $what }
tracker-did-nothing = Nichts ändert sich.
tracker-did-ask-afresh = Ein Update hat die offene Frage geändert, daher beginnt sie von vorn

## The board

tracker-turn = { $step ->
    [before] Vor der ersten Versorgung
    [upkeep] Versorgung von { $player }
    [skipped] { $player } übergeht die Versorgung
    [draw] Ziehsegment von { $player }
    [main] Hauptphase von { $player }
    [end] Endsegment von { $player }
    [cleanup] Aufräumsegment von { $player }
   *[turn] Zug von { $player }
    }
tracker-won = { $player } gewinnt
tracker-drawn = Die Partie endet unentschieden
tracker-waits-upkeep = Das kommt zuerst. Danach folgt das Versorgungssegment von { $player }.
tracker-waits-card = Das kommt zuerst. Danach wird { $card } hinzugefügt.
tracker-nothing = nichts
tracker-gone = Die Karte ist nicht mehr im Spiel, also ist nichts fällig.
tracker-short = Nicht bezahlbar: { $reason }.
tracker-fatal = Wer das bezahlt, verliert die Partie.
tracker-costs-life = { $player } verliert { $life } { $life ->
    [one] Lebenspunkt
   *[other] Lebenspunkte
    }.
tracker-with = Mit { $means }
tracker-life = { $life } Lebenspunkten
tracker-phased-out = instabil
tracker-attached = auf { $host }
tracker-makes = erzeugt { $mana }
tracker-owned = gehört { $player }

## Answers

tracker-pay = Bezahlen
tracker-pay-with = Mit { $means } bezahlen
tracker-decline = Nicht bezahlen
tracker-flip-won = Gewonnen
tracker-flip-lost = Verloren
tracker-yes = Ja
tracker-no = Nein
tracker-none = Nichts

## Comments in an exported file

tracker-export-stack = Mana im Vorrat und andere Fähigkeiten auf dem Stapel stehen nicht in dieser Datei.
tracker-export-upkeeps = Die noch folgenden zusätzlichen Versorgungssegmente stehen nicht in dieser Datei.
tracker-export-effect = Ein Effekt auf { $card } steht nicht in dieser Datei.

## Refusals

tracker-names = Alle am Tisch brauchen einen eigenen Namen.
tracker-no-table = Diesen Tisch gibt es nicht. Vielleicht wurde er gelöscht.
tracker-stale = Jemand anderes war schneller, daher wurde das nicht ausgeführt.
tracker-request-used = Diese Anfragekennung wurde schon für einen anderen Befehl benutzt.
tracker-no-undo = Es gibt nichts rückgängig zu machen.
tracker-no-redo = Es gibt nichts wiederherzustellen.
tracker-no-advice = Dieser Tisch ist im Modus ohne Ratschläge.
tracker-not-their-upkeep = Dem Rat lässt sich nur folgen, solange das Versorgungssegment von { $player } läuft.
tracker-nothing-due = Auf dem Stapel ist nichts fällig.
tracker-order-fixed = Die Fähigkeiten sind schon auf dem Stapel. Mache Schritte rückgängig, um die Reihenfolge zu ändern.
tracker-no-coin = Es wartet keine Münze auf ihren Wurf.
tracker-step-past = Dieses Segment steht in diesem Zug nicht bevor.
tracker-waiting = { $card } wartet darauf, hinzugefügt zu werden. Erledigt zuerst den Stapel.
tracker-chosen = „{ $text }“ ist weder eine Farbe noch ein Standardlandtyp.
tracker-mana-type = „{ $text }“ kann nicht in einen Vorrat kommen: Nimm W, U, B, R, G und C.
tracker-card-gone = Auf diesem Tisch liegt { $name }, doch die Karte ist nicht mehr im Index. Importiere sie erneut mit „upkeep cards import“.
tracker-store-newer = Diese Tische wurden von einer neueren Version gespeichert (Format { $found }; diese liest Format { $known }). Die Datei blieb unverändert. Aktualisiere das Programm oder wähle mit --data einen anderen Ordner.
tracker-store-damaged = Diese Datei ist beschädigt oder enthält keine Tische. Sie blieb unverändert. Stelle eine Kopie wieder her, verschiebe sie oder wähle mit --data einen anderen Ordner.
tracker-store-unusable = Die Tische können hier nicht gelesen oder gespeichert werden: { $cause }.
