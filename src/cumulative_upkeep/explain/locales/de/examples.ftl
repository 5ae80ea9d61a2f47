examples-how = „upkeep examples NAME“ spielt eines, und „upkeep examples show NAME“ gibt seine Datei aus.
examples-misspelt = Es gibt kein Beispiel „{ $name }“. Meintest du { $nearest }?
examples-unknown = Es gibt kein Beispiel „{ $name }“. „upkeep examples“ listet sie auf.
