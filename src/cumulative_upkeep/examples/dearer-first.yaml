title: With two instances, does the order matter?
# Yes. The Ants' own cost first makes 2 + 2 mana; the other way round it would be 1 + 4.
players:
  North:
    battlefield: [Yavimaya Ants, 4 Forest]
  South:
    battlefield: [{card: Mana Chains, attached_to: Yavimaya Ants}]
script:
  - upkeep: North
  - pay: Yavimaya Ants
  - pay: {card: Yavimaya Ants, from: Mana Chains}
expect:
  outcomes: [paid, paid]
  players: {North: {tapped: 4}}
