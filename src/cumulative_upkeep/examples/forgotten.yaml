title: "I drew and forgot to pay: may I still?"
# At a Competitive event, yes, if the opponent has the trigger put on the stack.
# `upkeep missed` has the rest.
players:
  North:
    battlefield: [{card: Mystic Remora, age: 1}, 2 Island]
script:
  - upkeep: North
  - miss: Mystic Remora
  - until: draw
  - late: Mystic Remora
  - pay: Mystic Remora
expect:
  outcomes: [missed, paid]
  players: {North: {hand: 1, tapped: 2}}
