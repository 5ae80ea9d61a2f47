"""The definitions of the supported cards."""
