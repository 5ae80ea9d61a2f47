title: Braid of Fire burns under the rules of 2006
# The mana lasts through the draw step, and then costs 1 life apiece.
rules: 2006
players:
  North:
    battlefield: [{card: Braid of Fire, age: 3}]
script:
  - upkeep: North
  - pay: Braid of Fire
  - until: main
expect:
  players: {North: {life: 16, pool: {}}}
  cites: ["502.13a", "300.3"]
