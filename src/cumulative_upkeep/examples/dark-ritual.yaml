title: Can a Dark Ritual in hand help to pay?
# Yes, if it is cast while the trigger is still on the stack. Casting is not played, so the
# script reports what the spell cost and what it made.
players:
  North:
    battlefield: [{card: Phobian Phantasm, age: 2}, Swamp]
script:
  - upkeep: North
  - spend: "{B}"
  - add_mana: "{B}{B}{B}"
  - pay: Phobian Phantasm
expect:
  outcomes: [paid]
  players: {North: {tapped: 1, pool: {}}}
