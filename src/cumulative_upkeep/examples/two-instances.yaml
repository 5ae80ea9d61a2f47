title: Two instances share their age counters
# The example of rule 702.24b: 1 life for the first instance, and 2 for the second.
players:
  North:
    battlefield: [Gallowbraid]
  South:
    battlefield: [{card: Decomposition, attached_to: Gallowbraid}]
script:
  - upkeep: North
  - pay: Gallowbraid
  - pay: {card: Gallowbraid, from: Decomposition}
expect:
  outcomes: [paid, paid]
  players: {North: {life: 17}}
  permanents: {Gallowbraid: {age: 2}}
  cites: [702.24b]
