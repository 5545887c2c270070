"""Croatian grammar: six cases, the forms that numbers govern, and clitics in second place.

The gender "a" is masculine and animate, whose accusative is its genitive.
"""

from __future__ import annotations

from dataclasses import replace

from rulekeeper.language.cards.grammar.base import Clause, Grammar, head_of, in_order, marked, numeral
from rulekeeper.language.cards.said import CASES, NounPhrase, Said, Tags, WordingError, words


def _table(endings: str) -> dict[str, str]:
    """Singular and then plural, each in the order of CASES; then the form after 2, 3 and 4."""
    forms = [*CASES, *[f"{case}-pl" for case in CASES], "few"]
    return dict(zip(forms, [ending.strip("-") for ending in endings.split()], strict=True))


_NOUNS = {
    "m": _table("- - a u u om  i e a ima ima ima  a"),
    "a": _table("- a a u u om  i e a ima ima ima  a"),
    "n": _table("o o a u u om  a a a ima ima ima  a"),
    "f": _table("a u e i i om  e e a ama ama ama  e"),
    "i": _table("- - i i i i  i i i ima ima ima  i"),  # feminines that end in a consonant
}
_ADJECTIVES = {
    "m": _table("i i og om om im  i e ih im im im  a"),
    "a": _table("i og og om om im  i e ih im im im  a"),
    "n": _table("o o og om om im  a a ih im im im  a"),
    "f": _table("a u e oj oj om  e e ih im im im  e"),
}
_SOFT = ("j", "č", "ć", "š", "ž", "đ", "c")
_DETERMINERS = {
    "this": "ovaj",
    "that": "taj",
    "each": "svaki",
    "all": "sav",
    "any": "bilo koji~",
    "no": "nijedan",
    "one": "jedan",
}
_YOU = dict(zip(CASES, ("vi", "vas", "vas", "vam", "vama", "vama"), strict=True))
_CLITICS = {"acc": ("ga", "je", "ih"), "dat": ("mu", "joj", "im")}
_OBLIQUE_NUMERALS = {2: ("dvama", "dvjema"), 3: ("trima", "trima"), 4: ("četirima", "četirima")}
_MODALS = {"may": "moći", "cannot": "moći", "must": "morati"}


def _declines(case: str, count: int | None) -> bool:
    """Whether the numeral shows the case: "dvjema kartama"."""
    return case in ("dat", "loc", "ins") and count in _OBLIQUE_NUMERALS


def _form(case: str, plural: bool, count: int | None) -> str:
    if count is None:
        return f"{case}-pl" if plural else case
    last = 0 if 11 <= count % 100 <= 14 else count % 10
    if _declines(case, count):
        return f"{case}-pl"
    return case if last == 1 else "few" if 2 <= last <= 4 else "gen-pl"


def _takes_plural(subject: Said) -> bool:
    """The verb is singular after 5 and more, and after 21."""
    return _form("nom", subject.plural, subject.count) in ("nom-pl", "few")


def _ending(stem: str, ending: str) -> str:
    return stem + ("e" + ending[1:] if ending.startswith("o") and stem.endswith(_SOFT) else ending)


class Croatian(Grammar):
    be = "biti"
    shares_cannot = True
    nor = "nor"
    clitics_second = True
    orders_spelt = True
    lacks_first = True
    figures_first = True
    drops_subject = True
    agrees_with_nearest = True

    def join(self, pieces: list[Said]) -> str:
        """The preposition "s" is spelt "sa" before a sibilant."""
        text = ""
        for piece in pieces:
            if f" {text}".endswith(" s ") and piece.text.lower().startswith(("s", "š", "z", "ž")):
                text = text[:-1] + "a "
            text += piece.text
        return text

    def _gender(self, noun: str) -> str:
        word = head_of(noun)
        usual = "f" if word.endswith("a") else "n" if word.endswith(("o", "e")) else "m"
        return self.nouns.get(word, {}).get("gender", usual)

    def _head(self, word: str, form: str) -> str:
        entry, gender = self.nouns.get(word, {}), self._gender(word)
        if form in entry or "fixed" in entry:
            return entry.get(form, word)
        ending = _NOUNS["i" if gender == "f" and not word.endswith("a") else gender][form]
        if not ending or form == "nom" or (form == "acc" and gender == "n"):
            return word
        stem = entry.get("stem", word[:-1] if word.endswith(("a", "o", "e")) else word)
        stem = entry.get("plural", stem) if form.endswith("pl") else stem
        return stem + ending if gender == "f" else _ending(stem, ending)

    def _adjective(self, word: str, gender: str, form: str) -> str:
        if " " in word:
            return " ".join(self._adjective(one, gender, form) if mark else one for one, mark in marked(word))
        entry = self.adjectives.get(word, {})
        if "fixed" in entry or (gender in "ma" and form == "nom") or (gender == "m" and form == "acc"):
            return word
        stem, ending = entry.get("stem", word.removesuffix("i")), _ADJECTIVES[gender][form]
        return stem + ending if gender == "f" else _ending(stem, ending)

    def adjective(self, word: str, head: Said) -> str:
        return self._adjective(word, head.gender or "m", _form(head.case, head.plural, head.count))

    def _noun(self, noun: str, form: str) -> str:
        gender = self._gender(noun)
        return " ".join(
            self._head(word, form) if mark == "*" else self._adjective(word, gender, form) if mark else word
            for word, mark in marked(noun)
        )

    def noun_phrase(self, phrase: NounPhrase) -> Said:
        owner, gender = phrase.owner, self._gender(phrase.nouns[0])
        form = _form(phrase.case, phrase.plural, phrase.count)
        determiner = "all" if phrase.plural and phrase.determiner == "each" else phrase.determiner
        possessive = self._possessive(owner) if owner else ""
        determiner = "a" if determiner == "one" and not possessive else determiner
        adjectives = [[word] for word in (_DETERMINERS.get(determiner), possessive) if word] + phrase.adjectives
        text = words(
            self._numeral(phrase, gender),
            *[" ili ".join(self._adjective(word, gender, form) for word in one) for one in adjectives],
            *phrase.labels,
            self._alternatives(phrase.nouns, form),
            owner.text if owner and not possessive else "",
        )
        said = Said(text, gender, phrase.plural, case=phrase.case, count=phrase.count, determiner=determiner)
        return replace(said, negative=determiner == "no")

    def _numeral(self, phrase: NounPhrase, gender: str) -> str:
        if phrase.count and _declines(phrase.case, phrase.count):
            return _OBLIQUE_NUMERALS[phrase.count][gender == "f"]
        return numeral(phrase, f"{'dvije' if gender == 'f' else 'dva'} tri četiri pet šest sedam osam devet")

    def _alternatives(self, nouns: list[str], form: str) -> str:
        """A head that they share is said once: "Follower ili Item kartu"."""
        *most, last = nouns
        heads = f" {head_of(last)}*"
        shared = all(noun.endswith(heads) and "~" not in noun for noun in most)
        first = ", ".join(noun.removesuffix(heads) if shared else self._noun(noun, form) for noun in most)
        return words(first, "ili" * bool(most), self._noun(last, form))

    def _possessive(self, owner: Said) -> str:
        if owner.own:
            return "svoj"
        if owner.person == 2:
            return "vaš"
        if owner.pronoun:
            return "njihov" if owner.plural else "njezin" if owner.gender == "f" else "njegov"
        # The genitive plural is often spelt like the singular, but has no possessive adjective.
        return "" if owner.plural else self.nouns.get(owner.text, {}).get("possessive", "")

    def _present(self, verb: str, subject: Said, ongoing: bool = False) -> str:
        entry = self.verbs.get(verb, {})
        if ongoing or "present" in entry:
            third = entry["ongoing" if ongoing else "present"]
        elif verb.endswith(("ati", "iti")):
            third = verb[:-2]
        elif verb.endswith("nuti"):
            third = verb[:-3] + "e"
        else:
            raise WordingError(f"the lexicon lacks the verb {verb}")
        if subject.person == 2 or not _takes_plural(subject):
            return third + "te" * (subject.person == 2)
        return ("" if ongoing else entry.get("they")) or (third[:-1] + {"a": "aju", "i": "e", "e": "u"}[third[-1]])

    def _order(self, verb: str) -> str:
        third = self._present(verb, Said(""))
        usual = third + "jte" if third.endswith("a") else third[:-1] + ("te" if third.endswith("je") else "ite")
        return self.verbs.get(verb, {}).get("order", usual)

    def _past(self, verb: str, subject: Said) -> str:
        masculine, stem = self.verbs.get(verb, {}).get("past", f"{verb[:-2]}o {verb[:-2]}l").split()
        if subject.person == 2:
            return stem + "i"
        form = _form("nom", subject.plural, subject.count)
        if subject.gender in "ma" and form == "nom":
            return masculine
        return stem + ("o" if form == "gen-pl" else _ADJECTIVES[subject.gender or "m"][form])

    def clause(self, clause: Clause) -> str:
        verb, _, particle = clause.verb.partition(" ")
        thing, mood = clause.thing, clause.mood
        clings = thing is not None and (thing.pronoun or thing.person == 2)
        pronoun, reflexive = thing.text if thing and clings else "", "se" * (particle == "se")
        particle = "" if reflexive else particle
        rest = particle if thing is None or clings else words(*in_order(particle, thing))
        none = any(one is not None and one.negative for one in (clause.subject, thing))
        negated = clause.negated or mood == "cannot" or none
        clitics, early = words(pronoun, reflexive), clause.fronted
        if mood == "order":
            if negated:
                return words("nemojte", clitics, verb, rest)
            return words(*((clitics, self._order(verb)) if early else (self._order(verb), clitics)), rest)
        if mood == "inf":
            form = words("ne" * negated, verb)
            if clause.chooser:
                return words(
                    self._modal(clause.chooser, self._present("moći", clause.chooser), clitics, early), form, rest
                )
            return words(*((form, clitics) if clause.main else (clitics, form)), rest)
        if clause.shared:
            return words(clitics, verb, rest)
        if mood in _MODALS:
            modal = words("ne" * negated, self._present(_MODALS[mood], clause.subject))
            return words(self._modal(clause.subject, modal, clitics, early), verb, rest)
        if mood == "result" and verb != self.be and not negated and "ongoing" not in self.verbs.get(verb, {}):
            return words("neka", clitics, clause.subject.text, self._present(verb, clause.subject), rest)
        auxiliary, form = self._finite(verb, clause, negated)
        if auxiliary != "je":
            clitics = words(auxiliary, clitics)
        elif not reflexive:  # "je" comes last, and "se" swallows it
            clitics = words("ju" if pronoun == "je" else pronoun, auxiliary)
        return words(self._statement(clause, clitics, form), rest)

    def _modal(self, subject: Said, modal: str, clitics: str, early: bool) -> str:
        """The infinitive's clitics follow a joining word or a subject of one word, and otherwise the modal verb."""
        named = "" if subject.person == 2 or subject.own else subject.text
        if early:
            return words(clitics, named, modal)
        return words(named, clitics, modal) if named and " " not in named else words(named, modal, clitics)

    def _statement(self, clause: Clause, clitics: str, form: str) -> str:
        subject = clause.subject
        if subject.relative:
            return words(subject.text, clitics, form)
        main = clause.main or (clause.mood == "result" and not clause.fronted)
        known = subject.person == 2 or subject.own or (subject.pronoun and not main and clause.mood != "result")
        if known and main and clitics:
            return words(form, clitics) if form else words("pritom" if subject.own else subject.text, clitics)
        named = "" if known else subject.text
        if main:
            return words(named, form, clitics) if " " in named else words(named, clitics, form)
        if clause.thing is None and "leads" in self.verbs.get(clause.verb, {}):
            return words(clitics, form, named)
        return words(clitics, named or "to" * (clause.identity and subject.pronoun and not subject.own), form)

    def _finite(self, verb: str, clause: Clause, negated: bool) -> tuple[str, str]:
        """The auxiliary if it is a clitic, and the rest of the verb."""
        subject, mood, no = clause.subject, clause.mood, "ne" * negated
        person = 0 if subject.person == 2 else 2 if _takes_plural(subject) else 1
        if mood == "would":
            auxiliary = "bi" if person else "biste"
            return (
                ("", words(no, auxiliary, self._past(verb, subject))) if no else (auxiliary, self._past(verb, subject))
            )
        if mood == "past" or (verb == self.be and not (clause.passive and mood != "result")):
            participle = self._past(verb, subject) if mood == "past" and not clause.passive else ""
            auxiliary = ("ste", "je", "su")[person]
            return ("", words("ni" + auxiliary, participle)) if no else (auxiliary, participle)
        if no and verb == "imati":
            return "", self._present("nemati", subject)
        ongoing = mood == "result" and "ongoing" in self.verbs.get(verb, {})
        return "", words(no, self._present(verb, subject, ongoing))

    def you(self, case: str) -> Said:
        return Said(_YOU[case], "a", plural=True, person=2, case=case)

    def pronoun(self, head: Said, tags: Tags) -> Said | None:
        if "object" in tags and head.case in _CLITICS:
            text = _CLITICS[head.case][2 if head.plural else head.gender == "f"]
        elif "subject" in tags or "owner" in tags:
            text = self._adjective("on", head.gender or "m", "nom-pl" if head.plural else "nom")
        else:
            return None
        return Said(text, head.gender, head.plural, case=head.case, pronoun=True)

    def understood(self, subject: Said) -> Said:
        """It is left out, unless a clitic needs a word before it."""
        pronoun = None if subject.person == 2 else self.pronoun(subject, frozenset({"subject"}))
        return replace(pronoun or subject, own=True)

    def relative(self, head: Said) -> Said:
        subject = replace(head, case="nom", count=None, relative=True)
        return replace(subject, text=self.adjective("koji", subject))
