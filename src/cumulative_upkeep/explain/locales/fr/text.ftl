text-document = Ce fichier n'est pas du texte brut ({ $kind }). Enregistrez-le ou exportez-le au format texte.
text-damaged = Ce fichier commence comme du texte { $encoding }, mais il est endommagé ou tronqué.
text-binary = Ce fichier contient des données binaires, pas du texte.
