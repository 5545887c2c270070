"""The server: `service` keeps games and hears questions, and `api` and `pages` are two ways in to it."""
