"""A scenario goes in, and a ruling comes out."""
