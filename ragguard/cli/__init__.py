"""Private: argument parsing and display."""
