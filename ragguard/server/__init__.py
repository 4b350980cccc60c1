"""Private: the HTTP service."""
