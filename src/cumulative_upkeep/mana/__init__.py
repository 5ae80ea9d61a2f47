"""Which sources pay which cost."""
