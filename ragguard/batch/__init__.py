"""Checking a file of answers of any size, in one process or on Ray."""
