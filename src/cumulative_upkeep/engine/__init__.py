"""The turn, the stack, costs and effects. It asks, and never decides."""
