"""Names as people type them."""

from __future__ import annotations

import unicodedata
from functools import lru_cache


@lru_cache(maxsize=32768)
def fold(name: str) -> str:
    """What is left of a name without its case, accents, spaces and punctuation."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name.casefold()) if letter.isalnum())


@lru_cache(maxsize=32768)
def slug(name: str) -> str:
    """A name as it stands in an option's key, such as `hex-codemancer`."""
    return "-".join(word for word in map(fold, name.split()) if word)
