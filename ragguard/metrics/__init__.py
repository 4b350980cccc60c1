"""Private: scores and their intervals."""
