"""Words one paragraph: finds each phrase's message, fills its slots from left to right, and recalls what it named."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.grammar import grammar_of
from rulekeeper.language.cards.messages import Call, Element, Include, Pattern, Variable, Variant, variants
from rulekeeper.language.cards.said import CASES, MOODS, PLAIN, Said, Tags, WordingError, one_of, tagged
from rulekeeper.language.cards.shapes import shapes_of

YOU = "you"
_JOINTS = {"commas": ", ", "slashed": "/"}


@dataclass(slots=True)
class Memory:
    """Cards and players are known by their scripts."""

    card: tuple[str, ...] = ()  # the names of the one that a pronoun would now mean
    card_said: Said | None = None
    outer: tuple[tuple[str, ...], Said | None] = ((), None)  # those two, from before the noun phrase being worded
    player: str = ""  # the last that was named, apart from the reader
    doer: str = ""  # the last player who was the subject of a clause, if no other has been named since
    they: bool = False  # the last such subject was a pronoun
    mentions: int = 0
    strangers: int = 0  # the mentions of some one card, such as "a Follower"
    clause_start: int = 0  # the mentions before the clause being worded
    actor: str = YOU  # who carries out the orders
    stand_in: object = None  # the player who takes the reader's place
    subject: str = ""  # of the clause being worded
    last_subject: str = ""  # of the clause that was worded last
    awaited: tuple[tuple[str, object], ...] = ()  # cards not yet named, and how each is described when it first is
    chooser: Said | None = None  # who "may", until the first infinitive has said so


@dataclass(slots=True)
class Scene:
    """A message being filled in. The filters of a noun phrase also know it, as `$it`."""

    speaker: Speaker
    parts: Mapping[str, object]
    tags: Tags
    it: object = None

    def part(self, name: str) -> object:
        if name in self.parts:
            return self.parts[name]
        if name == "it":
            return self.it
        raise WordingError(f"there is no ${name} among {', '.join(self.parts)}")


@dataclass(slots=True)
class Slot:
    """An argument of a function, which words it when and how it needs."""

    element: Element
    scene: Scene

    @property
    def value(self) -> Any:
        return self.scene.part(self.element.name) if isinstance(self.element, Variable) else self.element

    def say(self, *tags: str) -> Said:
        return self.scene.speaker.element(self.element, self.scene, tagged(PLAIN, *tags))


Function = Callable[..., Said]


class Speaker:
    def __init__(self, lang: str, game: str, functions: Mapping[str, Function]) -> None:
        self.lang = lang
        self.game = game
        self.functions = functions
        self.grammar = grammar_of(lang, game)
        self.shapes = shapes_of(game)
        self.memory = Memory()

    def say(self, value: object, tags: Tags = PLAIN, field: str = "term", it: object = None) -> Said:
        """Any part of a phrase. A word that a field takes is the message `<field>-<word>`, or else `term-<word>`."""
        if isinstance(value, Phrase):
            return self.phrase(value, tags, it)
        if isinstance(value, Slot):
            return value.say(*tags)
        if isinstance(value, Said):
            return value
        if isinstance(value, tuple):
            items = [
                self.say(one, tags.difference(_JOINTS) | _run(value, at), field, it) for at, one in enumerate(value)
            ]
            if joint := next((joint for tag, joint in _JOINTS.items() if tag in tags), ""):
                return Said(joint.join(item.text for item in items))
            return self.listed(items, "or" if "or" in tags else "and")
        if isinstance(value, str) and value:
            return self.message(self.term(value, field), tags, it)
        if isinstance(value, int):
            return Said(
                f"{value:+}" if "signed" in tags else str(abs(value) if "unsigned" in tags else value),
                "m",
                plural=value != 1,
            )
        return Said("")

    def term(self, word: str, field: str) -> str:
        return f"{field}-{word}" if variants(self.lang, self.game, f"{field}-{word}") else f"term-{word}"

    def phrase(self, phrase: Phrase, tags: Tags, it: object = None) -> Said:
        if phrase.kind == "effect" and tags.isdisjoint(MOODS):
            tags |= {"order"}
        phrase, variant = self.resolve(phrase, tags)
        if phrase.kind in ("cards", "cause") and it is None and "after" not in tags:
            return self.functions["cards"](Scene(self, {}, tags), phrase)
        if phrase.kind in ("player", "players"):
            return self._player(phrase, variant, tags)
        if phrase.kind == "condition":
            self.memory.subject = ""  # it is a clause of its own
        return self.fill(variant, Scene(self, phrase.parts, tags, it))

    def message(self, id: str, tags: Tags = PLAIN, it: object = None, /, **parts: object) -> Said:
        variant = self.variant(id, parts, tags)
        if variant is None:
            raise WordingError(f"there is no message {id}")
        return self.fill(variant, Scene(self, parts, tags, it))

    def resolve(self, phrase: Phrase, tags: Tags) -> tuple[Phrase, Variant]:
        """The first to have a message: a shape that the phrase has, the phrase itself, or what it stands for."""
        for recognise in self.shapes.by_word.get(phrase.word, ()):
            if (shape := recognise(phrase)) is not None:
                return self.resolve(shape, tags)
        if variant := self.variant(phrase.word, phrase.parts, tags):
            return phrase, variant
        if phrase.meaning is None:
            raise WordingError(f"there is no message {phrase.word}")
        return self.resolve(phrase.meaning, tags)

    def variant(self, id: str, parts: Mapping[str, object], tags: Tags) -> Variant | None:
        for variant in variants(self.lang, self.game, id):
            if all(_holds(test, parts, tags) for test in variant.tests):
                return variant
        return None

    def fill(self, variant: Variant, scene: Scene) -> Said:
        subject = self.memory.subject
        said = self._pattern(variant.pattern, scene)
        self.memory.subject = subject
        if "not" in variant.tests or "inf" in variant.tests:
            return replace(said, verbal=True)
        return said

    def _pattern(self, pattern: Pattern, scene: Scene) -> Said:
        if len(pattern) == 1:
            return self.element(pattern[0], scene, scene.tags)
        pieces = [self.element(one, scene, PLAIN if isinstance(one, Variable) else scene.tags) for one in pattern]
        own = [piece for one, piece in zip(pattern, pieces, strict=True) if _inherits(one)]
        head = next((piece for piece in own if piece.gender), Said(""))
        # An infinitive follows "may" at once, but a negation can stand anywhere in its clause.
        verbal = _inherits(pattern[0]) and pieces[0].verbal if "inf" in scene.tags else any(p.verbal for p in own)
        heavy = head.heavy or any(piece.text for piece in pieces[1:])
        is_open = any(piece.open for piece in pieces)
        text = self.grammar.join(pieces)
        return replace(
            head, text=text, pronoun=False, own=False, heavy=heavy, verbal=verbal, open=is_open, told=pieces[0].told
        )

    def element(self, element: Element, scene: Scene, tags: Tags) -> Said:
        if isinstance(element, str):
            return Said(element)
        if isinstance(element, Include):
            return self.message(element.id, tags, scene.it, **scene.parts)
        tags = tagged(tagged(scene.tags, *tags) if "same" in element.tags else tags, *element.tags)
        if isinstance(element, Variable):
            return self.say(scene.part(element.name), tags, element.name)
        if element.name not in self.functions:
            raise WordingError(f"there is no function {element.name}")
        slots = [Slot(arg, scene) for arg in element.args]
        return self.functions[element.name](Scene(self, scene.parts, tags, scene.it), *slots)

    def listed(self, items: list[Said], joint: str = "and") -> Said:
        items = [item for item in items if item.text]
        if len(items) < 2:
            return items[0] if items else Said("")
        between = self.message(f"list-{joint}", most=None, last=None).text
        leaning = self.grammar.clitics_second and joint in ("or", "nor") and items[0].verbal
        most = Said((between if leaning else ", ").join(item.text for item in items[:-1]))
        text = self.message(f"list-{joint}", most=most, last=items[-1]).text
        pieces = (*[piece for item in items[:-1] for piece in (item.text, ", ")][:-1], between, items[-1].text)
        gender = items[0].gender if all(item.gender == items[0].gender for item in items) else "m"
        gender = items[-1].gender if joint == "or" and self.grammar.agrees_with_nearest else gender
        plural = joint == "and" or items[-1].plural
        verbal, is_open = all(item.verbal for item in items), any(item.open for item in items)
        said = Said(text, gender, plural, case=items[0].case, heavy=True, verbal=verbal, open=is_open, items=pieces)
        return replace(said, negative=items[0].negative)

    def probe(self, value: object, tags: Tags = PLAIN) -> Said:
        """How a value would be said, for its gender and number."""
        memory = replace(self.memory)
        said = self.say(value, tags)
        self.memory = memory
        return said

    def attempt(self, value: object, tags: Tags, it: object = None) -> Said | None:
        """The value in that mood or negated, if its message can say it so. If not, nothing has been said."""
        memory = replace(self.memory)
        said = self.say(value, tags, it=it)
        if said.verbal:
            return said
        self.memory = memory
        return None

    def key(self, value: object) -> str:
        """What all the ways of writing one card or player have in common."""
        if isinstance(value, Slot):
            return YOU if getattr(value.element, "name", "") == "YOU" else self.key(value.value)
        if not isinstance(value, Phrase):
            return ""
        phrase = self.resolve(value, PLAIN)[0]
        return str(phrase.parts.get("stands_for", phrase.script))

    def _acts_again(self, key: str, tags: Tags) -> bool:
        """Whether a player who is the subject of a clause can be "they"."""
        memory = self.memory
        if "again" not in tags:
            several = memory.card_said is not None and memory.card_said.plural
            one = key not in (YOU, "each_player") and tags.isdisjoint(("a", "pl"))
            memory.they = self.grammar.singular_they and one and not several and memory.doer == memory.player == key
            memory.doer = memory.doer if key == YOU else key
        return memory.they

    def _player(self, phrase: Phrase, variant: Variant, tags: Tags) -> Said:
        memory, key = self.memory, self.key(phrase)
        own = "owner" in tags and memory.subject == key
        if own and key != YOU:
            return Said("", "m", pronoun=True, own=True, case=one_of(tags, CASES, "nom"))
        if "subject" in tags and self._acts_again(key, tags):
            return self.grammar.pronoun(Said("", "m", plural=True), tags) or Said("")
        if memory.player == key and any(
            isinstance(part, Phrase) and part.kind == "cards" for part in phrase.parts.values()
        ):
            return self.message("same-player", tagged(tags, "sg"))
        said = self.fill(variant, Scene(self, phrase.parts, tags))
        if key != YOU:
            self.memory.player = key
            self.memory.doer = key if "topic" in tags else self.memory.doer
        return replace(said, own=own or said.own)


def _run(items: tuple[object, ...], at: int) -> Tags:
    """`follows` and `leads` tag an item of a list that has one with the same word before or after it."""
    names = [None, *(getattr(one, "word", "") for one in items), None]
    return frozenset(tag for tag, other in (("follows", at), ("leads", at + 2)) if names[other] == names[at + 1])


def _inherits(element: Element) -> bool:
    return isinstance(element, Call | Include) or (isinstance(element, Variable) and "same" in element.tags)


def _holds(test: str, parts: Mapping[str, object], tags: Tags) -> bool:
    """`not` tests a tag; `until`, that a field is given; `to-home`, its word; `n-int` and `n-minus`, its sort."""
    name, _, wanted = test.partition("-")
    if name not in parts:
        return test in tags
    part = parts[name]
    if not wanted:
        return bool(part) or (type(part) is int)
    if isinstance(part, tuple) and len(part) == 1:
        part = part[0]
    if isinstance(part, Phrase):
        return wanted in (part.word, part.kind)
    if type(part) is int:
        return wanted in ("int", str(part)) or (wanted == "minus" and part < 0)
    return wanted == part or (wanted == "none" and part in (None, "", ()))
