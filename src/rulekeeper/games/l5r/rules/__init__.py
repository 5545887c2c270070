"""The rules of the game, one subject to a module."""
