title: Can age counters be proliferated?
# Yes: South's extra counter makes the second payment 3 life instead of 2.
players:
  North:
    battlefield: [{card: Morinfen, age: 1}]
  South:
script:
  - {proliferate: [Morinfen], by: South}
  - upkeep: North
  - pay: Morinfen
expect:
  players: {North: {life: 17}}
  permanents: {Morinfen: {age: 3}}
