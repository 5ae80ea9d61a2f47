text-document = Diese Datei ist kein reiner Text ({ $kind }). Speichere oder exportiere sie als Textdatei.
text-damaged = Diese Datei ist kein Text, oder sie ist beschädigt. Speichere sie als UTF-8-Text.
