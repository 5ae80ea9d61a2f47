## What a step names

script-no-permanent = Keine bleibende Karte im Spiel heißt „{ $name }“.
script-no-trigger = „{ $name }“ hat zu diesem Zeitpunkt keine solche ausgelöste Fähigkeit.
script-not-missed = Keine ausgelöste Fähigkeit von „{ $name }“ wurde vergessen, also kann keine verspätet auf den Stapel kommen.
script-no-upkeep = Auf dem Stapel liegt keine passende kumulative Versorgung von „{ $name }“.
script-nothing-to-pay = Für „{ $name }“ gibt es nichts zu bezahlen: Die kumulative Versorgung hat nichts bewirkt.
script-no-replacement = „{ $name }“ hat keinen Ersatzeffekt, der auf diese Altersmarke wirkt.
script-not-executed = Dieser Schritt braucht { $form ->
    [mana] eine Manafähigkeit
    [trigger] eine ausgelöste Fähigkeit
   *[activated] eine aktivierte Fähigkeit
    } von { $card }, die nicht ausgeführt wird. { script-report }
script-in-doubt = { $error } Aber { $cause ->
    [unseen] { $card } hängt von etwas Ungesehenem ab, das nicht ausgeführt wird. Gib sein Mana mit „makes“ an.
    [counters] auf { $card } sind keine Marken angegeben, daher wird die Manafähigkeit nicht ausgeführt. Gib die Marken an.
   *[other] { $card } hat Text, der nicht ausgeführt wird und das ändern könnte. { script-report }
    }
script-report = { $verb ->
    [none] Melde die Wirkung mit Tischaktionen.
   *[other] Melde die Wirkung mit der Tischaktion „{ $verb }“.
    }

## Paying

script-no-source = „{ $name }“ lässt sich nicht für dieses Mana tappen; genannt: { $needed }, verfügbar: { $available }.
script-using-count = „using“ enthält { $given } { $given ->
    [one] Angabe
   *[other] Angaben
    } für { $needed } { $needed ->
    [one] Altersmarke
   *[other] Altersmarken
    }, was nicht zu diesen Kosten passt. Sie werden ganz bezahlt, mit einer Wahl für jede Marke.
script-cannot-use = Mit „{ $name }“ lassen sich diese Kosten nicht bezahlen.
script-used-twice = „{ $name }“ wird öfter gewählt, als es möglich ist.

## Answers left over

script-unused-flips = „flips“ enthält { $count } { $count ->
    [one] Ergebnis
   *[other] Ergebnisse
    } mehr, als Münzen geworfen wurden.
script-unused-answer = Die Antwort „{ $answer }“ wurde nie verwendet: Sie war auf keine Frage eine legale Antwort.

## The turn

script-no-turn = Es hat noch kein Zug begonnen. Beginne einen mit dem Schritt „upkeep“.
script-step-passed = { $until ->
    [draw] Das Ziehsegment
    [main] Die Hauptphase
   *[end] Das Endsegment
    } dieses Zuges ist schon vorbei.
