title: Mystic Remora, blinked in response
# What comes back is a new object, which the old trigger can't find.
players:
  North:
    battlefield: [{card: Mystic Remora, age: 4}, Island]
script:
  - upkeep: North
  - blink: Mystic Remora
  - upkeep: North
  - pay: Mystic Remora
expect:
  outcomes: [gone, paid]
  permanents: {Mystic Remora: {age: 1}}
