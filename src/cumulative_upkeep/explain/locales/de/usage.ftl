usage-line = Aufruf: { $words }
usage-options = Optionen:
usage-commands = Befehle:
usage-default = [Vorgabe: { $value }]
usage-variable = [oder die Variable { $name }]
usage-placeholder =
    { $word ->
        [ARGS] ARGUMENTE
        [CARD] KARTE
        [CARDS] KARTEN
        [COMMAND] BEFEHL
        [DIR] ORDNER
        [FILE] DATEI
        [OPTIONS] OPTIONEN
        [OTHER_DECK] ANDERES_DECK
       *[other] { $word }
    }
usage-see-help = Mehr dazu zeigt „{ $command } --help“.
usage-misspelt-command = Den Befehl „{ $name }“ gibt es nicht. Meintest du „{ $close }“?
usage-unknown-command = Den Befehl „{ $name }“ gibt es nicht. Probiere einen von diesen: { $commands }.
usage-misspelt-option = Die Option { $name } gibt es nicht. Meintest du { $close }?
usage-unknown-option = Die Option { $name } gibt es nicht.
usage-needs-value = { $name } braucht einen Wert.
usage-takes-no-value = { $name } nimmt keinen Wert an.
usage-missing = Das Argument { $name } fehlt.
usage-extra = Zu viele Argumente: { $words }. Setze einen Wert mit Leerzeichen in Anführungszeichen.
usage-choice = { $name } erwartet einen dieser Werte: { $choices }. Angegeben ist „{ $given }“.
usage-at-least = { $name } erwartet eine ganze Zahl ab { $least }. Angegeben ist „{ $given }“.
usage-between = { $name } erwartet eine ganze Zahl von { $least } bis { $most }. Angegeben ist „{ $given }“.
usage-whole = { $name } erwartet eine ganze Zahl. Angegeben ist „{ $given }“.
usage-number = { $name } erwartet eine Zahl wie 2.5. Angegeben ist „{ $given }“.
usage-life-with-file = --life gehört zu --board. In einer Datei gibst du dem Spieler `life:`.
usage-file-or-board = Gib entweder eine Szenariodatei oder --board an, etwa --board "Mystischer Wels Alter 2, 3 Inseln".
