"""From a card's English rules text to facts, by the usual patterns of its wording.

A pattern fits a whole sentence or not at all: what is not understood is flagged, never guessed.
"""
