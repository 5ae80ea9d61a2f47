cards-name = Card
cards-cost = Mana cost
cards-upkeep = Cumulative upkeep
cards-count =
    { $count ->
        [one] { $count } card.
       *[other] { $count } cards.
    } “upkeep cards NAME” shows any real card.
cards-executed = executed
cards-reminder = reminder
cards-not-executed = not executed
