"""Private: judging an answer against its passages."""
