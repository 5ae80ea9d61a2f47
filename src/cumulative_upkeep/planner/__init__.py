"""Search over the engine."""
