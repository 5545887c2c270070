"""Games played a choice at a time, and stored."""
