"""Private: LangChain adapters over the repair loop."""
