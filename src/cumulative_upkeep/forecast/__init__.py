"""Simulated games: how long does a card with cumulative upkeep last in a deck?

`options` and `odds` are light. `run.simulate` plays the games, and needs numpy.
"""
