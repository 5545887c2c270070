"""Many games at once: win rates, comparisons and soaks."""
