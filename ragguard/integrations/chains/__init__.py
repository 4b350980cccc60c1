"""Private: `guard`, and how it reads and replays a chain that it did not build."""
