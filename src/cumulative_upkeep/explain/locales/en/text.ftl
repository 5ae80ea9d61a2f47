text-document = This is not plain text ({ $kind }). Save or export it as a text file.
text-damaged = This file starts as { $encoding } text, but is damaged or cut short.
text-binary = This file holds binary data, not text.
