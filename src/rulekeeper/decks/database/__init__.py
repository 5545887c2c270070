"""The user's own L5R card database: read from other programs' files, and kept in the data folder."""
