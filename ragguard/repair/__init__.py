"""Private: the repair policy and the drivers that carry out its steps."""
