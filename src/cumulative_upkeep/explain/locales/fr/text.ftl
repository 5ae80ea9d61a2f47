text-document = Ce fichier n'est pas du texte brut ({ $kind }). Enregistrez-le ou exportez-le au format texte.
text-damaged = Ce fichier n'est pas du texte, ou il est endommagé. Enregistrez-le au format texte UTF-8.
