## Errors

deck-empty = There is no card in this deck list. Write one on each line, as in “4 Mystic Remora”.
deck-empty-unknown = There is no card in this deck list: “{ $text }” is not a count and a card’s name.
deck-empty-close = There is no card in this deck list: “{ $text }” is not a count and a card’s name. Close names: { $names }.
deck-edit = Can’t read “{ $text }”. Give counts and names, as in “2 Dystopia, 1 Island”.
deck-xml = The XML is broken at column { $column }. Export the deck again.
deck-xml-entities = This XML file declares entities, which a deck file may not do.
deck-json = The JSON is broken at column { $column }. Export the deck again.

## Lines that can't be placed

deck-unknown = Line { $line } is not counted: “{ $text }” is not a count and a card’s name.
deck-unknown-close = Line { $line } is not counted: “{ $text }”. Did you mean { $names }?
deck-unplaced = { $count ->
    [one] { $count } line could not be placed, and is not counted.
   *[other] { $count } lines could not be placed, and are not counted.
}

## The report

deck-sizes = { $main ->
    [one] { $main } card
   *[other] { $main } cards
} in the main deck, { $sideboard } in the sideboard.
deck-commanders = { $count ->
    [one] Commander
   *[other] Commanders
}: { $names }
deck-left-out = { $count ->
    [one] { $count } more card is
   *[other] { $count } more cards are
} outside the deck (maybeboard, tokens).
deck-upkeeps = Cumulative upkeep
deck-no-upkeeps = No card has cumulative upkeep or grants it.
deck-main = main deck
deck-sideboard = sideboard
deck-command-zone = command zone
deck-grants = grants it
