title: How does it work, and may I stop paying?
# Nothing is due on arrival. North pays once, and then lets it go with mana to spare.
players:
  North:
    battlefield: [3 Forest]
script:
  - enter: Elephant Grass
  - upkeep: North
  - pay: Elephant Grass
  - upkeep: North
  - decline: Elephant Grass
expect:
  outcomes: [paid, declined]
  players: {North: {tapped: 0, graveyard: [Elephant Grass]}}
