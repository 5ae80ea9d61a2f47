title: Two counters take two different creatures
# The second example of rule 702.24a. Two creatures pay for two counters; a turn later the
# Soulgorger and the Giant are too few for three, and the Giant is not asked for.
players:
  North:
    battlefield: [{card: Phyrexian Soulgorger, age: 1}, Ornithopter, Grizzly Bears, Hill Giant]
script:
  - upkeep: North
  - {pay: Phyrexian Soulgorger, using: [Ornithopter, Grizzly Bears]}
  - upkeep: North
expect:
  outcomes: [paid, unpayable]
  players: {North: {graveyard: [Ornithopter, Grizzly Bears, Phyrexian Soulgorger]}}
