"""The use cases that the command and the server both call, and storage."""
