owed-card-or-text = Give either a card's name or a line of text.
owed-no-upkeep = { $card } has no cumulative upkeep. “upkeep cards” lists the cards that do.
owed-unread = The cumulative upkeep of { $card } was not understood: { $text }
owed-has = { $card }, for each age counter: { $units }.
owed-text = For each age counter: { $units }.
owed-grants = { $card } gives a cumulative upkeep to another permanent, for each age counter: { $units }.
owed-next =
    { $turn ->
        [1] Next turn
       *[other] Nothing next turn. The turn after
    }, with { $age ->
        [one] { $age } age counter
       *[other] { $age } age counters
    }: { $price }.
owed-no-trigger = On this board it does not trigger, so nothing is due.
owed-separate = That is { $count } separate payments.
owed-total = Over { $turns } turns: { $price }.
owed-times = { $times } × the cost
owed-nothing = nothing
owed-column-turn = Turn
owed-column-age = Age
owed-column-due = Due
owed-column-total = In all
owed-loose-aura = { $aura } cannot enchant that permanent. Name another after it, as in “{ $aura } on Grizzly Bears”.
owed-heading-also = Also in that upkeep
owed-also = Also: { $dues }.
owed-only = No cumulative upkeep. In the next upkeep: { $dues }.
owed-lose-life = lose { $count } life
owed-draw = draw { $count } { $count ->
    [one] card
   *[other] cards
    }
owed-add = add { $mana }
owed-no-draw = no draw step
owed-if-flip-lost = on a lost flip, { $price }
owed-goes = it leaves
owed-one-goes = lose a permanent
owed-remove = remove { $counters }
owed-nothing-here = nothing on this board
