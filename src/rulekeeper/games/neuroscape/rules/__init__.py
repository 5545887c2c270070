"""The rules of NeuroScape, as plain functions over a position. Each notes what it does, with its citation."""
