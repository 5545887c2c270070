"""What both games stand on: decisions, stepping, chance, events and the trace. It knows neither game."""
