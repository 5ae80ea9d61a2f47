"""Search over the engine: what to keep, in which order, and with which lands."""
