"""Arguments and terminal output. No rules."""
