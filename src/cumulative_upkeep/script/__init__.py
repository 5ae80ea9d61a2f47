"""Steps, their runner, and the default answers."""
