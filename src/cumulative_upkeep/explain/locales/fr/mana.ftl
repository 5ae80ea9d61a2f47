mana-unreadable = « { $text } » n'est pas du mana. Écrivez les symboles entre accolades, par exemple {"{1}{U}"}.
