"""The functions of card messages that word a pattern of occurrences, so that no field of it goes unsaid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulekeeper.language.cards.messages import Call, Element, Include, Variable, Variant
from rulekeeper.language.cards.said import DETERMINERS, PLAIN, Said, Tags, tagged
from rulekeeper.language.cards.shapes.registry import swapped
from rulekeeper.language.cards.speaker import Function, Scene, Slot, Speaker


def _used(speaker: Speaker, variant: Variant | None, parts: Mapping[str, object], tags: Tags) -> Iterator[str]:
    """The fields that a variant says or stands for."""
    if variant is not None:
        yield from (test.partition("-")[0] for test in variant.tests)
        elements: list[Element] = list(variant.pattern)
        for element in elements:
            if isinstance(element, Variable):
                yield element.name
            elif isinstance(element, Call):
                elements += element.args
            elif isinstance(element, Include):
                yield from _used(speaker, speaker.variant(element.id, parts, tags), parts, tags)


def _one_subject(variants: list[Variant]) -> bool:
    """Whether the clauses have one subject, and none has a mood of its own."""
    verbs = [variant.pattern[0] for variant in variants]
    subjects = {verb.args[:1] if isinstance(verb, Call) and not verb.tags else None for verb in verbs}
    return len(subjects) == 1 and None not in subjects


def events(scene: Scene, alternatives: Slot, given: Slot) -> Said:
    """`EVENTS($events, $given)`: the clauses, and then `rest-<field>` for each given field that they leave out."""
    speaker, tags = scene.speaker, scene.tags
    said: list[Said] = []
    unsaid: dict[str, None] = {}
    subject, passive = None, True
    variants = [speaker.resolve(event, tags)[1] for event in alternatives.value]
    shared = "cannot" in tags and speaker.grammar.shares_cannot and _one_subject(variants)
    for event, variant in zip(alternatives.value, variants, strict=True):
        used = set(_used(speaker, variant, event.parts, tags))
        unsaid |= {field: None for field, names in given.value if used.isdisjoint(names)}
        first = variant.pattern[0]
        verb = first if isinstance(first, Call) and first.args else None
        passive = passive and verb is not None and verb.name == "GETS"
        again = ("again",) if verb is not None and verb.args[0] == subject and "no" not in tags else ()
        said.append(speaker.say(event, tagged(tags, *again, *["shared"] * shared)))
        subject = verb and verb.args[0]
    joint = "or" if tags.isdisjoint(("cannot", "may", "not", "no")) else "and"
    whole = speaker.listed(said, speaker.grammar.nor if shared else joint)
    memory = replace(speaker.memory)
    how = tags & {"pl", "would", "were"} | ({"passive"} if passive else PLAIN)
    rest = [speaker.message(f"rest-{field}", how, **alternatives.value[0].parts) for field in unsaid]
    if speaker.memory.mentions == memory.mentions:
        speaker.memory = memory
    elif memory.card and set(memory.card).isdisjoint(speaker.memory.card):
        speaker.memory.card = ()  # a pronoun could mean the subject, or the card named after it
    return replace(whole, text=" ".join(one.text for one in (whole, *rest)), heavy=whole.heavy or bool(rest))


def that_did(scene: Scene, pattern: Slot) -> Said:
    """`DID($pattern)`: a relative clause in the past, whose subject the pattern calls `relative`."""
    subject = scene.it if isinstance(scene.it, Said) else scene.speaker.say(scene.it, tagged(PLAIN, "nom", "subject"))
    occurrence = scene.speaker.resolve(pattern.value, PLAIN)[0]
    tags = tagged(scene.tags.difference(DETERMINERS), "past")
    return scene.speaker.say(swapped(occurrence, {"relative": subject}), tags)


FUNCTIONS: dict[str, Function] = {"EVENTS": events, "DID": that_did}
