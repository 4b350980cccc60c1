"""Private: one module for each detection method."""
