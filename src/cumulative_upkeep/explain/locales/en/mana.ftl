mana-unreadable = “{ $text }” is not mana. Write symbols in braces, such as {"{1}{U}"}.
