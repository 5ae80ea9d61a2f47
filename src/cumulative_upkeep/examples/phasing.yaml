title: Does phasing out spare me the cost?
# Yes, for that upkeep. It returns with the counters that it had.
players:
  North:
    battlefield: [{card: Morinfen, age: 3}]
script:
  - upkeep: North
  - phase_out: Morinfen
  - upkeep: North
  - pay: Morinfen
expect:
  outcomes: [gone, paid]
  players: {North: {life: 16}}
  permanents: {Morinfen: {age: 4}}
