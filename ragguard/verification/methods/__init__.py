"""Private: the ways in which a profile turns detectors into a label."""
