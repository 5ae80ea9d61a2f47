
## A limit's message is the plural noun for what it counts.

limit-exceeded = Past the limit of { $most } { $what }.
limit-players = players
limit-counters = counters of one kind on a permanent
limit-life = life
limit-mana = mana
limit-copies = identical permanents
limit-entries = different permanents
limit-zone = cards in one zone
limit-stack = abilities on the stack
limit-coins = coin flips at once
limit-steps = steps in a script
limit-events = events in one game
limit-deck-bytes = bytes in a deck file
limit-deck-lines = lines or entries in a deck file
limit-deck-nesting = levels of nesting in a deck file
limit-deck-cards = cards in a deck file
limit-scenario-bytes = bytes in a scenario file
limit-scenario-values = values in a scenario file
limit-scenario-nesting = levels of nesting in a scenario
limit-scenario-documents = scenarios in one file
limit-scenario-cards = home-made cards in a scenario
limit-scenario-name = characters in a name
limit-scenario-text = characters in a title or a card's text
limit-scenario-digits = digits in a number
limit-scenario-worth = points of value for a permanent
limit-board-length = characters in a board
limit-owed-turns = turns in a schedule
