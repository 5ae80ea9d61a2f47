# A section is its title, and then one paragraph a line.

missed-title = Eine vergessene kumulative Versorgung
missed-first =
    Kurz gesagt
    Das Vergessen allein führt nicht zum Opfern der bleibenden Karte. Diese Standardfolge wurde im Januar 2019 aus den Turnierrichtlinien gestrichen.
    Entweder geht die Fähigkeit verspätet auf den Stapel und wird wie immer verrechnet, mit einer Altersmarke und der Wahl zu bezahlen, oder sie entfällt, ohne Marke, Zahlung und Opfer.
    Halte im Turnier an und rufe einen Schiedsrichter. Die eigene ausgelöste Fähigkeit absichtlich zu übergehen, kann Betrug sein.
missed-kitchen =
    Am Küchentisch
    Hier gilt kein Dokument, also einigt euch. Wir empfehlen, sie jetzt zu verrechnen, wenn seither wenig geschehen ist, und sie sonst entfallen zu lassen.
missed-regular =
    Bei einem Regular-Turnier (Judging at Regular)
    Der Schiedsrichter legt die vergessene Fähigkeit auf den Stapel, außer das stört die Partie zu sehr, etwa weil inzwischen wichtige Entscheidungen auf ihrem Ausbleiben beruhen. Eine freiwillige Fähigkeit („du kannst“) gilt als abgelehnt.
    Unsere Lesart: Welcher Fall hier gilt, ist offen. Laut Regel kannst du bezahlen, doch die Altersmarke ist nicht freiwillig. Wir haben keine offizielle Entscheidung gefunden, also entscheidet der Schiedsrichter.
missed-competitive =
    Bei einem Competitive- oder Professional-Turnier (Infraction Procedure Guide, 2.1)
    Die Fähigkeit ist verpasst, sobald du, ohne sie angesagt zu haben, etwas tust, das erst nach ihr möglich wäre. Die Priorität abzugeben oder einen Spontanzauber zu wirken, genügt dafür nicht. Nach unserer Lesart genügt das Ziehen für den Zug.
    Dein Gegner bestimmt, ob sie auf den Stapel geht. Wenn ja, darfst du nur Objekte wählen, die du zur richtigen Zeit hättest wählen können.
    Liegt das Versäumnis weiter zurück als die jetzige Phase des vorigen Zuges, wird einfach weitergespielt. Nach unserer Lesart werden ältere Versorgungen nie nachgeholt.
    In der Regel gibt es keine Strafe. Du erhältst eine Verwarnung, wenn die Fähigkeit ihrem Beherrscher normalerweise schadet und die Karte dir gehört. Gegner müssen dich nicht erinnern.
    Hast du die Fähigkeit angesagt, ist jeder weitere Fehler ein Spielregelverstoß (Game Rule Violation). Nach unserer Lesart gilt das, wenn du die Marke legst und die Kosten vergisst.
missed-devices =
    Dieses Programm im Turnier (Tournament Rules, 2.12)
    Ein Gerät muss im Match für alle sichtbar sein und darf keinen wesentlichen strategischen Rat geben, und der Hauptschiedsrichter kann es verbieten.
    Unsere Lesart: Marken und Kosten anzuzeigen ist erlaubt, ein Plan oder eine Prognose wohl nicht. Frage den Hauptschiedsrichter, bevor du dich auf Erinnerungen verlässt.
missed-sources =
    Quellen
    Der Infraction Procedure Guide und Judging at Regular vom 2024-09-23 sowie die Tournament Rules vom 2025-11-10. Keines der Dokumente nennt die kumulative Versorgung. Es kann neuere Ausgaben geben: https://wpn.wizards.com/en/rules-documents
