"""Self-Reasoning training: records, their filter, and three masked stages of LoRA."""
