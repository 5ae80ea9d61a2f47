"""HTTP and pages. No rules."""
