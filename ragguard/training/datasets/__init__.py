"""Private: reading and making labelled examples."""
