"""From MTGJSON's and Scryfall's files to the entries of an index."""
