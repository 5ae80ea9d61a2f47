# `marked` is the line, with >>> at the place.

grammar-unreadable = This cost can't be read from the mark on: { $marked }
grammar-unfinished = This cost breaks off at the mark: { $marked }
grammar-no-cost = A cost is missing at the mark: { $marked }
grammar-word = The marked word is no known type, color or keyword: { $marked }
grammar-symbol = The marked mana symbol can't be used here: { $marked }
grammar-number = The marked number can't be used here: { $marked }
grammar-ambiguous = This cost has more than one reading at the mark. Spell each part out in full: { $marked }
grammar-not-permanent = Only a permanent fits at the mark: { $marked }
grammar-not-yours = You can only sacrifice what you control: { $marked }
grammar-whose = Add "you don't control" to what is marked: { $marked }
grammar-token = The marked token must be a creature with a creature type: { $marked }
grammar-not-one = One cumulative upkeep cost is needed, and this text has { $count }.

## Home-made cards

grammar-type = The marked word is no card type or supertype (subtypes follow a dash): { $marked }
grammar-no-type = { $card } needs a card type, such as Artifact or Creature.
grammar-size = "{ $text }" is no power and toughness. Write them as 2/2.
grammar-color = "{ $text }" is no color.
