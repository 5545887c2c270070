"""English grammar. Every card is "it", since a script does not know who is pictured."""

from __future__ import annotations

import re
from dataclasses import replace

from rulekeeper.language.cards.grammar.base import Clause, Grammar, marked, numeral
from rulekeeper.language.cards.said import NounPhrase, Said, Tags, words

_MODALS = {"would": "would", "may": "may", "cannot": "cannot", "must": "must"}
_PLURAL_DETERMINERS = {"a": "", "this": "these", "that": "those", "each": "all"}
_PARTITIVE = ("each", "any", "no", "some", "one", "another")
_RANKS = {"other": -2, "target": -1, "enemy": 1}  # among the adjectives of a noun
_AN = re.compile(r"(?!uni|use|one\b|U[nt][ia])[aeiou8]|hono|1[18]\b|[XF]\b", re.IGNORECASE)


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh", "o")) else "s")


class English(Grammar):
    be = "be"
    singular_they = True
    shares_cannot = True
    figures_first = True

    def _noun(self, noun: str, plural: bool) -> str:
        return " ".join(
            self.nouns.get(word, {}).get("plural", _with_s(word)) if plural and mark == "*" else word
            for word, mark in marked(noun)
        )

    def _keyword_as_noun(self, phrase: NounPhrase) -> NounPhrase:
        """A "Duelist Personality" is a Duelist, and a "Weapon card" a Weapon."""
        keywords = phrase.keywords[-1] if phrase.keywords else ()
        kinds = [self.nouns.get(keyword, {}).get("kind") for keyword in keywords]
        if kinds and all(kind and (phrase.predicate or [kind] == phrase.nouns) for kind in kinds):
            return replace(phrase, nouns=[f"{keyword}*" for keyword in keywords], labels=phrase.labels[:-1])
        return phrase

    def noun_phrase(self, phrase: NounPhrase) -> Said:
        if phrase.predicate and all(one in self.adjectives for keywords in phrase.keywords for one in keywords):
            return Said(words(*phrase.labels), "n", phrase.plural)
        phrase = self._keyword_as_noun(phrase)
        owner, determiner = phrase.owner, phrase.determiner
        before = owner is not None and not owner.heavy
        if before and determiner in ("a", "one") and not phrase.plural and ["other"] in phrase.adjectives:
            determiner = "another"
            phrase = replace(phrase, adjectives=[one for one in phrase.adjectives if one != ["other"]])
        partitive = before and (determiner in _PARTITIVE or phrase.count is not None)
        every = (phrase.generic and phrase.plural) or (partitive and determiner == "each")
        *most, last = [self._noun(noun, phrase.plural or partitive) for noun in phrase.nouns]
        nouns = words(", ".join(most), ("and" if every else "or") * bool(most), last)
        if most and phrase.followed and "* " in phrase.nouns[-1]:  # what follows is about all the nouns
            nouns = f"{', '.join(most)}, {'and' if every else 'or'} {last},"
        adjectives = sorted(
            (" or ".join(options) for options in phrase.adjectives), key=lambda word: _RANKS.get(word, 0)
        )
        body = words(*adjectives, *phrase.labels, nouns)
        trailing = "* " in phrase.nouns[-1] or bool(most)
        number = numeral(phrase, "two three four five six seven eight nine")
        if owner is not None and before:
            share = number or {"no": "none", "some": ""}.get(determiner, determiner)
            text = words(
                words(share, "of") if partitive else "all" * (determiner == "all"), self._possessive(owner), body
            )
        else:
            text = self._determined(determiner, words(number, body), phrase.plural)
            text = text if owner is None else f"{text} of {owner.text}"
        return Said(text, "n", phrase.plural, heavy=partitive or trailing or (owner is not None and not before))

    def _determined(self, determiner: str, body: str, plural: bool) -> str:
        determiner = "a" if determiner == "one" else determiner
        if plural:
            determiner = _PLURAL_DETERMINERS.get(determiner, determiner)
        if determiner == "a":
            return f"an{body}" if body.startswith("other ") else words("an" if _AN.match(body) else "a", body)
        return words("" if determiner in ("bare", "some") else determiner, body)

    def _possessive(self, owner: Said) -> str:
        if owner.person == 2:
            return "your"
        if owner.pronoun:
            return "its" if owner.gender == "n" and not owner.plural else "their"
        return owner.text + ("'" if owner.plural and owner.text.endswith("s") else "'s")

    def adjective(self, word: str, head: Said) -> str:
        return word

    def clause(self, clause: Clause) -> str:
        verb, _, particle = clause.verb.partition(" ")
        subject, mood, no = clause.subject, clause.mood, "not" * clause.negated
        thing = clause.thing.text if clause.thing else ""
        if mood in ("order", "inf") or clause.shared:
            return words("do" * (clause.negated and mood == "order"), no, verb, particle, thing)
        single = subject.person == 3 and not subject.plural
        if mood in _MODALS:
            form = words(_MODALS[mood], no, verb)
        elif mood == "about":
            form = words("is" if single else "are", no, "about to", verb)
        elif verb == "be":
            form = words((("were", "was") if mood == "past" else ("are", "is"))[single], no)
        elif no:
            form = words("did" if mood == "past" else "does" if single else "do", no, verb)
        elif mood == "past":
            form = self.verbs.get(verb, {}).get("past", verb.removesuffix("e") + "ed")
        else:
            form = self.verbs.get(verb, {}).get("present", _with_s(verb)) if single else verb
        return words(subject.text, form, particle, thing)

    def you(self, case: str) -> Said:
        return Said("you", "m", person=2)

    def pronoun(self, head: Said, tags: Tags) -> Said:
        text = ("they" if "subject" in tags else "them") if head.plural else "it"
        return Said(text, "n", head.plural, pronoun=True)

    def relative(self, head: Said) -> Said:
        return replace(head, text="that", relative=True)
