"""Finding texts by their words, whatever the accents and whichever inflected form is typed.

Stemming libraries need to know a word's language and rely on its accents. A query gives us neither, so
two words count as forms of one word when they are the same stem with two endings of one family.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import Generic, TypeVar

from anyascii import anyascii

Item = TypeVar("Item", bound=Hashable)

# Each line is a family of endings that one stem can take, without accents. "-" is no ending.
_ENDINGS = {
    "en": (
        "- s es e ed ing er ers ion able",  # honor, honorable; create, creation
        "y ies ied ying",  # copy, copies
        "- s ted ting ned ning ling led ler",  # commit, committed
    ),
    "fr": (
        "- s x e es ee ees er ez ent ant ants ait ation",  # allouer, allouée
        "re t te ts tes sent",  # détruire, détruit
        "ir i ie is it issent",  # subir, subit
        "al ale aux ales",  # légal, légaux
    ),
    "hr": (
        "- a e i o u om em oj og ih im ima ama ova ove ovi ovima eva eve evi",  # karta, kartom; špil, špilovi
        "ati a aju an ana ano ani ane anje anja anju",  # kopirati, kopiran
        "iti i e io en ena eno eni ene enje enja enju",  # uništiti, uništen
        "ak ka ke ku kom ci cima",  # dobitak, dobici; bitka, bitci
        "tak tka tke tku tkom ci cima",  # gubitak, gubici
        "an na ne ni no nu nog nom noj nih nim",  # spreman, spremni
        "tan na ne ni no nu nog nom noj nih nim",  # častan, časni
        "t ti cu",  # čast, čašću
    ),
}
_SHORTEST_STEM = 3

# What a match is worth, beside the very word that was typed in the reader's own language.
_OTHER_FORM = 0.7
_OTHER_LANGUAGE = 0.8

# A text tends to open with its subject, so its first words count twice.
_OPENING_WORDS = 6

# How alike, out of 100, a word that occurs nowhere must be to one that does, to be taken as a misspelling.
_MISSPELLING_CUTOFF = 82
_SHORTEST_MISSPELLING = 5


def split_words(text: str) -> list[str]:
    """The words and numbers of a text, in lower case and without accents."""
    return re.findall(r"[a-z]+|[0-9]+", anyascii(text.replace("§", " ")).lower())


class WordIndex(Generic[Item]):
    """Items that each have a text in several languages."""

    def __init__(self, texts: Mapping[Item, Mapping[str, str]]) -> None:
        self._items = list(texts)
        # For each language and word, the share of each item's text that the word makes up.
        self._shares: dict[str, dict[str, dict[Item, float]]] = defaultdict(lambda: defaultdict(dict))
        for item, translations in texts.items():
            for lang, text in translations.items():
                words = split_words(text)
                for word, count in Counter(words + words[:_OPENING_WORDS]).items():
                    self._shares[lang][word][item] = count / len(words)

    def search(self, query: str, lang: str) -> dict[Item, float]:
        """Score the items that have all of the query's words or, if none has, more than half of them."""
        matches = [self._weigh(word, lang) for word in dict.fromkeys(split_words(query))]
        found = Counter(item for weights in matches for item in weights)
        needed = len(matches) if len(matches) in found.values() else len(matches) // 2 + 1
        return {item: sum(weights.get(item, 0) for weights in matches) for item in self._items if found[item] >= needed}

    def _weigh(self, typed: str, lang: str) -> dict[Item, float]:
        """How much one word says for each item that has it. A rare word says more than a common one."""
        weights = self._occurrences(typed, lang) or self._occurrences(self._respell(typed), lang)
        rarity = math.log(1 + len(self._items) / (1 + len(weights)))
        return {item: weight * rarity for item, weight in weights.items()}

    def _occurrences(self, typed: str, reader_lang: str) -> dict[Item, float]:
        best: dict[Item, float] = {}
        for lang, vocabulary in self._shares.items():
            shares: dict[Item, float] = defaultdict(float)
            for word in _forms(typed, lang):
                for item, share in vocabulary.get(word, {}).items():
                    shares[item] += share * (1 if word == typed else _OTHER_FORM)
            for item, share in shares.items():
                # The root keeps a repeated word from outweighing the query's other words.
                weight = math.sqrt(share) * (1 if lang == reader_lang else _OTHER_LANGUAGE)
                best[item] = max(weight, best.get(item, 0))
        return best

    def _respell(self, typed: str) -> str:
        """The known word that was probably meant, or else the word as typed."""
        if len(typed) < _SHORTEST_MISSPELLING:
            return typed
        from rapidfuzz import fuzz, process  # Slow to import, and most searches never need it.

        known = [word for vocabulary in self._shares.values() for word in vocabulary]
        closest = process.extractOne(typed, known, scorer=fuzz.ratio, score_cutoff=_MISSPELLING_CUTOFF)
        return closest[0] if closest else typed


def _forms(word: str, lang: str) -> list[str]:
    """The word itself, and every other form that it might take in a language."""
    forms = {word}
    for family in _ENDINGS[lang]:
        endings = [ending.strip("-") for ending in family.split()]
        stems = [word.removesuffix(ending) for ending in endings if word.endswith(ending)]
        forms.update(stem + ending for stem in stems if len(stem) >= _SHORTEST_STEM for ending in endings)
    return sorted(forms)
