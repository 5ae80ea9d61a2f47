"""Scenario and deck files, and JSON."""
