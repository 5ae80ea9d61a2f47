"""Benchmarks. `make bench` runs them all; docs/performance.md gives the method."""
