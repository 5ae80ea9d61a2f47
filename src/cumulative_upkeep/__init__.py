"""The Python reference for cumulative upkeep in Magic: The Gathering."""
