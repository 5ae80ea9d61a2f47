text-document = Diese Datei ist kein reiner Text ({ $kind }). Speichere oder exportiere sie als Textdatei.
text-damaged = Diese Datei beginnt als { $encoding }-Text, ist aber beschädigt oder unvollständig.
text-binary = Diese Datei enthält Binärdaten und keinen Text.
