"""Private: pure functions on text."""
