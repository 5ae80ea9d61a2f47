title: Is it a triggered ability?
# Yes. It triggers without any counter, and can be countered on the stack.
players:
  North:
    battlefield: [Polar Kraken, 3 Island]
script:
  - upkeep: North
  - stifle: Polar Kraken
expect:
  outcomes: [countered]
  players: {North: {controls: {Island: 3}}}
  permanents: {Polar Kraken: {age: 0}}
