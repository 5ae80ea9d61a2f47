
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
