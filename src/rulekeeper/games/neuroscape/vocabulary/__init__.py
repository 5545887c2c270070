"""The words that cards are written in. Each node runs itself, and describes itself in English."""
