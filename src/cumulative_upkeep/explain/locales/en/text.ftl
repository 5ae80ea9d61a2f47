text-document = This is not plain text ({ $kind }). Save or export it as a text file.
text-damaged = This file is not text, or it is damaged. Save it as UTF-8 text.
