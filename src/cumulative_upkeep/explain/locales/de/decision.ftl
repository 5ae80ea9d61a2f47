## Questions

decision-for = { $card }: { $text }
decision-exactly = { $most ->
    [1] Triff eine Wahl.
   *[other] Wähle insgesamt { $most }.
    }
decision-between = Wähle { $least } bis { $most }.
decision-pay-upkeep = Kumulative Versorgung bezahlen? Gesamtkosten: { $cost }.
decision-pay = Diese Kosten bezahlen? { $cost }.
decision-pay-how = Wie bezahlst du diese Kosten? { $cost }.
decision-unpayable = Diese Kosten können nicht bezahlt werden: { $cost } ({ $reason }).
decision-flip = { $count ->
    [one] Wirf eine Münze. Hast du den Münzwurf gewonnen?
   *[other] Wirf { $count } Münzen. Wie viele Münzwürfe hast du gewonnen?
    }
decision-may = { $text }. Möchtest du das?
decision-mode = { $text }. Welcher Modus, vom ersten an gezählt?

## Options

decision-tapped = getappt
decision-card-in = { $card } ({ $zone ->
    [hand] Hand
    [library] Bibliothek
    [graveyard] Friedhof
   *[exile] Exil
    }, { $player })

## Answers that a script left open

decision-assumed = Auf „{ $question }“ antwortet { $player }: { $answer }
decision-assumed-pays = { $player } bezahlt
decision-assumed-declines = { $player } bezahlt nicht
decision-assumed-sources = { $player } bezahlt mit dem folgenden Mana
decision-assumed-chance = Der Startwert entscheidet den Zufall
decision-assumed-order = { $player } wählt die folgende Reihenfolge
decision-assumed-does = { $player } entscheidet sich dafür
decision-assumed-does-not = { $player } entscheidet sich dagegen

## What a question is about

decision-about-may = Diese Fähigkeit nutzen?
decision-about-bonus-mana = Das zusätzliche Mana erzeugen?
decision-about-new-targets = Neue Ziele für die Kopie bestimmen?
decision-about-target = Was ist das Ziel?
decision-about-chooser = Welcher Gegner trifft die Wahl?
decision-about-mode = Welcher Modus?
decision-about-x = Wie groß ist X?
decision-about-attach = Was soll die Aura verzaubern?
decision-about-keep-legend = Welche legendäre bleibende Karte bleibt im Spiel?
decision-about-keep-coin = Welcher Münzwurf zählt?
decision-about-color = Welche Farbe?
decision-about-old-color = Welches Farbwort wird ersetzt?
decision-about-new-color = Welches Farbwort tritt an seine Stelle?
decision-about-land-type = Welcher Landtyp?
decision-about-search = Welche Karte findest du?
decision-about-shield-source = Der Schaden welcher Quelle wird verhindert?
decision-about-put-back = Welche Karte legst du oben auf deine Bibliothek?
decision-about-return = Was bringst du auf die Hand seines Besitzers zurück?
decision-about-sacrifice = Was opferst du?
decision-about-discard = Was wirfst du ab?
decision-about-exile = Was schickst du ins Exil?
decision-about-divide = Wie wird auf die Ziele aufgeteilt?
decision-about-cost-option = Wie bezahlst du für jede Altersmarke?
decision-about-put-counters = Worauf legst du die Marken?
decision-about-remove-from = Wovon entfernst du die Marken?
decision-about-counter-kind = Welche Marken?
decision-about-gain-control = Worüber übernimmst du die Kontrolle?
decision-about-gain-life = Welcher Gegner erhält die Lebenspunkte dazu?
decision-about-create-tokens = Welcher Gegner erzeugt die Spielsteine?
decision-about-graveyard = Aus wessen Friedhof?
decision-about-bottom = Welche Karten kommen unter die Bibliothek?
decision-about-triggers = In welcher Reihenfolge werden deine ausgelösten Fähigkeiten verrechnet?
decision-about-replacements = In welcher Reihenfolge werden die Ersatzeffekte angewendet?
decision-about-library = In welcher Reihenfolge legst du die Karten zurück, die oberste zuerst?
decision-about-upkeep = Kumulative Versorgung bezahlen?
decision-about-ability = Wie bezahlst du die Fähigkeit?
decision-about-effect = Die Kosten bezahlen?
decision-about-spell = Wie bezahlst du den Zauberspruch?
decision-about-coin = Wie ist der Münzwurf ausgegangen?
decision-about-shuffle = Mische deine Bibliothek.
