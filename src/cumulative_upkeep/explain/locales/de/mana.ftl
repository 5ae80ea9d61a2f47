mana-unreadable = „{ $text }“ ist kein Mana. Schreibe Symbole in geschweiften Klammern, etwa {"{1}{U}"}.
