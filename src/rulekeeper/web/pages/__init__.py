"""The routes that answer with HTML, and what they hand to their templates."""
