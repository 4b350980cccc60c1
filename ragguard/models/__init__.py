"""Private: loading models and running their forward passes."""
