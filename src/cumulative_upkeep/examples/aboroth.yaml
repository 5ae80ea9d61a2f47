title: Aboroth's cost, where the rules are silent
# The cost's two counters are read as one event, which Doubling Season doubles. `docs/readings.md`
# gives the reasons.
players:
  North:
    battlefield: [Aboroth, Doubling Season]
script:
  - upkeep: North
  - pay: Aboroth
expect:
  outcomes: [paid]
  permanents: {Aboroth: {age: 2, counters: {"-1/-1": 4}, power: 5}}
