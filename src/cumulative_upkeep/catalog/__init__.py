"""The card index, its importer, and the cost grammar."""
