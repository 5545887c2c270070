"""Limits on what is read, all far above real use."""

from typing import Final

MAX_DECK_BYTES: Final = 1024 * 1024
MAX_LINES: Final = 5_000
MAX_COUNT: Final = 999
MAX_DECK_CARDS: Final = 2_000
MAX_NAME: Final = 200

MAX_DATABASE_BYTES: Final = 50 * 1024 * 1024
MAX_DATABASE_FILES: Final = 20_000
MAX_CARD_TEXT: Final = 5_000

MAX_NESTING: Final = 32
