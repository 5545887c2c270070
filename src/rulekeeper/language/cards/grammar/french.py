"""French grammar: gender and number, pronouns that cling to the verb, and elision where two pieces meet."""

from __future__ import annotations

import re
from dataclasses import replace

from rulekeeper.language.cards.grammar.base import Clause, Grammar, head_of, in_order, marked
from rulekeeper.language.cards.said import NounPhrase, Said, Tags, WordingError, words

# Masculine, feminine, plural.
_DETERMINERS = {
    "a": ("un", "une", "des"),
    "any": ("un", "une", "des"),
    "the": ("le", "la", "les"),
    "this": ("ce", "cette", "ces"),
    "that": ("ce", "cette", "ces"),
    "each": ("chaque", "chaque", "les"),
    "all": ("le", "la", "les"),
    "no": ("aucun", "aucune", "aucuns"),
    "some": ("", "", ""),
    "bare": ("", "", ""),
}
_SHARES = {"a": ("un", "une"), "any": ("un", "une"), "each": ("chacun", "chacune"), "no": ("aucun", "aucune")}
_MIXED = "n"  # the gender of « un Terrain ou une Region », which agrees as a masculine
_PARTITIVE = "some-of"  # the determiner of « un de vos Followers »
_CONTRACTIONS = {("de", "le"): "du", ("de", "les"): "des", ("de", "des"): "de", ("à", "le"): "au", ("à", "les"): "aux"}
_ELIDED = ("de", "que", "le", "la", "ne", "se", "lorsque")
_VOWEL = re.compile(r"[aeiouéèêàâîô]|h(?:onn|onor|ôte|umain)", re.IGNORECASE)
_MODALS = {
    "would": ("devriez", "devrait", "devraient"),
    "were": ("deviez", "devait", "devaient"),  # after "si"
    "about": ("allez", "va", "vont"),
    "may": ("pouvez", "peut", "peuvent"),
    "cannot": ("pouvez", "peut", "peuvent"),
    "must": ("devez", "doit", "doivent"),
}


def _meet(left: str, right: str, article: bool = True) -> str:
    """Two pieces, the first of which ends in a space: "de " and "le deck" give "du deck"."""
    cut = max(left.rfind(" ", 0, -1), left.rfind("(")) + 1
    before, last = left[:cut], left[cut:-1]
    first, _, rest = right.partition(" ")
    stem, _, bare = last.rpartition("’")  # "jusqu’à" contracts as "à" does
    if article and (both := _CONTRACTIONS.get((bare, first))):
        return _meet(f"{before}{stem}{'’' * bool(stem)}{both} ", rest, article=False)
    if (last.lower() in _ELIDED and _VOWEL.match(right)) or (last.lower() == "si" and first in ("il", "ils")):
        return f"{before}{last[:-1]}’{right}"
    return left + right


def _chain(*parts: str) -> str:
    text = ""
    for part in reversed([part for part in parts if part]):
        text = _meet(f"{part} ", text, article=False) if text else part
    return text


def _listed(items: list[str], joint: str = "ou") -> str:
    return f" {joint} ".join(filter(None, (", ".join(items[:-1]), items[-1])))


def _plural(word: str) -> str:
    if word.endswith(("s", "x", "z")):
        return word
    return word[:-2] + "aux" if word.endswith("al") else word + ("x" if word.endswith(("eau", "eu")) else "s")


def _stand_alone(phrase: NounPhrase) -> bool:
    """Whether it is indefinite alternatives, with no word that they must share."""
    shared = phrase.plural or phrase.count or phrase.owner or phrase.labels or phrase.adjectives or phrase.followed
    return len(phrase.nouns) > 1 and phrase.determiner in ("a", "any", "one") and not shared


class French(Grammar):
    be = "être"
    shares_cannot = True
    lacks_first = True
    moods_apart = True
    orders_spelt = True
    drops_subject = True
    nor = "nor"

    def join(self, pieces: list[Said]) -> str:
        text = ""
        for piece in pieces:
            preposition = next((word for word in ("de ", "à ") if f" {text}".endswith(f" {word}")), "")
            if preposition and piece.gender and "".join(piece.items) == piece.text != "":
                # "De" and "à" are said again before each thing in a list.
                first, *rest = piece.items
                text = _meet(text, first)
                text += "".join(_meet(preposition, item) if at % 2 else item for at, item in enumerate(rest))
                continue
            meets = text.endswith(" ") and piece.text
            text = _meet(text, piece.text, article=not piece.verbal) if meets else text + piece.text
        return text

    def _gender(self, noun: str) -> str:
        if head_of(noun) not in self.nouns:
            raise WordingError(f"the lexicon lacks the noun {head_of(noun)}")
        return self.nouns[head_of(noun)]["gender"]

    def _noun(self, noun: str, plural: bool) -> tuple[str, str]:
        """The noun, and its complement: what stands after a `|` in its dictionary form, and so after adjectives."""
        head = Said("", self._gender(noun), plural)
        noun, _, complement = noun.partition(" | ")
        forms = []
        for word, mark in marked(noun):
            if mark == "*" and plural:
                word = self.nouns[word].get("plural", _plural(word))
            forms.append(self.adjective(word, head) if mark == "~" else word)
        return " ".join(forms), complement

    def adjective(self, word: str, head: Said) -> str:
        if " " in word:
            marks = marked(word)
            return " ".join(self.adjective(one, head) if mark else one for one, mark in marks)
        entry, feminine = self.adjectives.get(word, {}), head.gender == "f"
        if feminine:
            word = entry.get("feminine", word if word.endswith("e") else word + "e")
        return entry.get("feminine-plural" if feminine else "plural", _plural(word)) if head.plural else word

    def noun_phrase(self, phrase: NounPhrase) -> Said:
        gender, *mixed = {self._gender(noun) for noun in phrase.nouns}
        if not mixed:
            return self._one_by_one(phrase, gender) if _stand_alone(phrase) else self._determined(phrase)
        sort, *others = {self.nouns[head_of(noun)].get("sort") for noun in phrase.nouns}
        if sort and not others and (phrase.followed or phrase.owner or phrase.plural or phrase.determiner == "each"):
            return self._sorted_as(sort, phrase)
        if phrase.plural:
            return self._determined(phrase)
        return self._one_by_one(phrase, _MIXED)

    def _one_by_one(self, phrase: NounPhrase, gender: str) -> Said:
        """Each noun with its own determiner: « un Courtier ou un Shugenja »."""
        each = [self._determined(replace(phrase, nouns=[noun])) for noun in phrase.nouns]
        joint = " et " if phrase.determiner == "each" else " ni " if each[0].negative or phrase.denied else " ou "
        items = (*[piece for one in each[:-1] for piece in (one.text, ", ")][:-1], joint, each[-1].text)
        return replace(each[0], text="".join(items), gender=gender, items=items)

    def _sorted_as(self, sort: str, phrase: NounPhrase) -> Said:
        """« Une carte Follower ou Personality ennemie » has one gender, and what follows is about both kinds."""
        nouns = [self._noun(noun, False) for noun in phrase.nouns]
        kinds = _listed([words(*noun) for noun in nouns])
        if phrase.labels or any(complement for _, complement in nouns):
            return self._determined(replace(phrase, nouns=[sort]), f"({kinds})")
        return self._determined(replace(phrase, nouns=[sort], labels=[kinds]))

    def _determined(self, phrase: NounPhrase, aside: str = "") -> Said:
        owner, determiner = phrase.owner, "a" if phrase.determiner == "one" else phrase.determiner
        feminine = all(self._gender(noun) == "f" for noun in phrase.nouns)
        possessive = owner is not None and (owner.person == 2 or owner.pronoun)
        denied = phrase.denied and determiner in ("a", "any")
        if denied and possessive and not phrase.plural:
            determiner = "no"
        share = ""
        if possessive and phrase.count is not None:
            share = f"{phrase.count} de"
        elif possessive and determiner in _SHARES and not phrase.plural:
            share = f"{_SHARES[determiner][feminine]} de"
        elif possessive and determiner == "a" and not denied and phrase.case != "gen":
            share = "certaines de" if feminine else "certains de"
        elif possessive and determiner == "some":
            share = "de"
        head = Said("", "f" if feminine else "m", phrase.plural or bool(share))
        body = words(self._body(phrase, head), aside)
        every = ("toutes" if feminine else "tous") * (determiner == "all")
        if owner is not None and possessive:
            text = words(share or every, self._possessive(owner, head.gender, head.plural, body), body)
        else:
            article = "de" if denied else _DETERMINERS[determiner][2 if head.plural else feminine]
            article = "cet" if article == "ce" and _VOWEL.match(body) else article
            text = _chain(every, article, "" if phrase.count is None else str(phrase.count), body)
            text = text if owner is None else self.join([Said(f"{text} de "), owner])
        said = Said(text, head.gender, phrase.plural, case=phrase.case, negative=determiner == "no")
        return replace(said, determiner=_PARTITIVE) if share else said

    def antecedent(self, head: Said) -> Said:
        """« Un de vos Followers attachés à cette carte »."""
        return replace(head, plural=True) if head.determiner == _PARTITIVE else head

    def _body(self, phrase: NounPhrase, head: Said) -> str:
        """All but the determiner."""
        places: dict[str, list[str]] = {"before": [], "nature": [], "side": [], "state": [], "last": []}
        for options in phrase.adjectives:
            place = self.adjectives.get(options[0], {}).get("place", "last" if " " in options[0] else "state")
            places[place].append(" ou ".join(self.adjective(word, head) for word in options))
        *others, (noun, complement) = (self._noun(noun, head.plural) for noun in phrase.nouns)
        nouns = _listed(
            [*(words(*other) for other in others), noun], "et" if phrase.generic and phrase.plural else "ou"
        )
        labels = sorted(phrase.labels, key=phrase.denials.__contains__)  # « non- » would seem to deny all that follows
        after = (*labels, *places["nature"], *places["side"], " et ".join(places["state"]), *places["last"])
        return words(*places["before"], nouns, *after, complement)

    def _possessive(self, owner: Said, gender: str, plural: bool, body: str) -> str:
        if owner.person == 2:
            return "vos" if plural else "votre"
        if owner.plural:
            return "leurs" if plural else "leur"
        return "ses" if plural else "sa" if gender == "f" and not _VOWEL.match(body) else "son"

    def _forms(self, verb: str, mood: str) -> list[str]:
        """For vous, il and ils."""
        entry, stem = self.verbs.get(verb, {}), verb[:-2]
        if "present" in entry:
            present = entry["present"].split()
        elif verb.endswith("er"):
            present = [stem + "ez", stem + "e", stem + "ent"]
        else:
            raise WordingError(f"the lexicon lacks the verb {verb}")
        if mood != "subj":
            return present
        return entry.get("subjunctive", f"{present[0][:-2]}iez {present[2][:-2]} {present[2]}").split()

    def clause(self, clause: Clause) -> str:
        reflexive = clause.verb.startswith("se ")
        verb, _, particle = clause.verb.removeprefix("se ").partition(" ")
        subject, thing, mood = clause.subject, clause.thing, clause.mood
        person = 0 if subject.person == 2 else 2 if subject.plural else 1
        clings = thing is not None and (thing.pronoun or thing.person == 2)
        clitic = thing.text if thing and clings else ("se" if person else "vous") * reflexive
        rest = particle if thing is None or clings else words(*in_order(particle, thing))
        negated = clause.negated or mood == "cannot"
        nothing = subject.negative or (thing is not None and thing.negative)
        ne, pas = "ne" * (negated or nothing), "pas" * (negated and not nothing)
        if thing and not clings and thing.case == "dat":
            rest = words(particle, self.join([Said("à "), thing]))
        if clause.shared or (mood in ("would", "were", "about") and not subject.text and not negated):
            return words(_chain(clitic, verb), rest)  # the modal of the clause before governs it
        if mood == "inf":
            return words(_chain(ne, pas, clitic, verb), rest)
        if mood == "order":
            form = self.verbs.get(verb, {}).get("order", self._forms(verb, mood)[0])
            return words(_chain(ne, clitic, form, pas) if ne or not clitic else f"{form}-{clitic}", rest)
        if mood in _MODALS:
            return words(subject.text, _chain(ne, _MODALS[mood][person], pas, clitic, verb), rest)
        if clause.identity and subject.pronoun and subject.text and mood == "present":
            return words("ce", _chain(ne, self._forms(verb, mood)[person], pas)) if ne or person == 2 else "c’est"
        if mood != "past":
            return words(subject.text, _chain(ne, clitic, self._forms(verb, mood)[person], pas), rest)
        entry = self.verbs.get(verb, {})
        auxiliary = self.be if reflexive else entry.get("auxiliary", "avoir")
        participle = entry.get("past", verb[:-2] + "é")
        if agreeing := subject if auxiliary == self.be else thing if clings else None:
            participle = self.adjective(participle, agreeing)
        return words(subject.text, _chain(ne, clitic, self._forms(auxiliary, mood)[person], pas), participle, rest)

    def you(self, case: str) -> Said:
        return Said("vous", "m", person=2, case=case)

    def pronoun(self, head: Said, tags: Tags) -> Said | None:
        feminine = head.gender == "f"
        if head.gender == _MIXED and head.case != "dat" and "owner" not in tags:
            return None
        if "subject" in tags:
            text = ("elle" if feminine else "il") + "s" * head.plural
        elif "stressed" in tags:
            text = "elle" + "s" * head.plural if feminine else "eux" if head.plural else "lui"
        elif "object" in tags and head.case == "dat":
            text = "leur" if head.plural else "lui"
        elif "object" in tags or "owner" in tags:
            text = "les" if head.plural else "la" if feminine else "le"
        else:
            return None
        return Said(text, head.gender, head.plural, pronoun=True)

    def relative(self, head: Said) -> Said:
        return replace(head, text="qui", relative=True, negative=False)
