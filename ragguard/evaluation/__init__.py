"""Private: runs of questions through pipelines, and their reports."""
