title: Solemnity keeps Glacial Chasm free
# A Chasm that has already aged stays at its price; a new one costs nothing for ever.
players:
  North:
    battlefield: [Solemnity, {card: Glacial Chasm, id: new}, {card: Glacial Chasm, id: old, age: 1}]
script:
  - upkeep: North
  - pay: new
  - pay: old
expect:
  outcomes: [paid, paid]
  players: {North: {life: 18}}
  permanents: {new: {age: 0}, old: {age: 1}}
