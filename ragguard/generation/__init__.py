"""Private: writing self-reasoning records."""
