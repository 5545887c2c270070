"""What the server does, apart from HTTP: games that are stored move by move, their bots, and slow work."""
