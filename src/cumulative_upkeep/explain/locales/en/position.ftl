position-players = A game needs two to six players, each with a name of their own.
position-unknown-player = There is no player named “{ $player }”.
position-not-a-permanent = { $card } is not a permanent card, and can't be on the battlefield.
position-no-host = { $card } can't be attached to “{ $host }”: no other permanent and no player has that name.
position-no-debt = No payment for the next upkeep was read from { $card }. Give its cost, and what happens if that is not paid.
position-makes = “{ $text }” is no mana that a source can make. Give a colour, as U or blue.
position-cannot-make = No mana ability that was read from { $card } can make “{ $text }”.
position-debt-cost = A debt that you type in needs a name, and a mana cost with no X.
