"""The functions of card messages that name things: nouns, owners and numbers of things."""

from __future__ import annotations

from dataclasses import replace

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.messages import Call
from rulekeeper.language.cards.said import CASES, DETERMINERS, PLAIN, NounPhrase, Said, one_of, tagged
from rulekeeper.language.cards.speaker import YOU, Function, Scene, Slot


def noun_phrase(scene: Scene, nouns: list[str], determiner: str = "bare") -> NounPhrase:
    """In the form that the scene's tags ask for. The tag `#3` counts three."""
    tags = scene.tags
    count = next((int(tag[1:]) for tag in tags if tag[0] == "#"), None)
    determiner = one_of(tags, DETERMINERS, determiner)
    plural = "pl" in tags or determiner == "all" if count is None else count != 1
    phrase = NounPhrase(nouns, "the" if determiner == "next" else determiner, one_of(tags, CASES, "nom"), plural, count)
    phrase.generic, phrase.predicate = "of-many" in tags or "every" in tags, "predicate" in tags
    phrase.denied = "denied" in tags
    if determiner == "next":
        phrase.adjectives.append([scene.speaker.message("next").text])
    return phrase


def lemma(slot: Slot) -> str:
    """The dictionary form of a word in quotes, or of a field whose message is `N("word")`."""
    return slot.element if isinstance(slot.element, str) else slot.say("lemma").text


def noun(scene: Scene, word: Slot, *labels: Slot) -> Said:
    """`N("hand")`, with any labels that never inflect."""
    if "lemma" in scene.tags:
        return Said(lemma(word))
    phrase = noun_phrase(scene, [lemma(word)])
    for label in labels:
        if text := label.say().text:
            phrase.label(text)
    return scene.speaker.grammar.noun_phrase(phrase)


def the(scene: Scene, word: Slot, *labels: Slot) -> Said:
    """`THE("battle")`, whatever determiner the slot asks for."""
    return noun(replace(scene, tags=tagged(scene.tags, "the")), word, *labels)


def owned(scene: Scene, owner: Slot, word: Slot) -> Said:
    """`OF($who, "hand")`: your hand, their hand, the winner's hand."""
    phrase = noun_phrase(scene, [lemma(word)], "the")
    inherited = ("a", "pl") if "of-many" in scene.tags else ("a",) * ("of-any" in scene.tags)
    phrase.owner = owner.say("gen", "owner", *inherited)
    return scene.speaker.grammar.noun_phrase(phrase)


def you(scene: Scene) -> Said:
    speaker, player = scene.speaker, scene.speaker.memory.stand_in
    if isinstance(player, Phrase):
        if speaker.memory.player == player.script:
            case = one_of(scene.tags, CASES, "nom")
            pronoun = speaker.grammar.pronoun(Said("", "m", speaker.grammar.singular_they, case=case), scene.tags)
            own = "subject" in scene.tags or speaker.memory.subject == YOU
            return replace(pronoun, own=own) if pronoun else speaker.message("same-player", tagged(PLAIN, case))
        speaker.memory.stand_in = None
        said = speaker.say(player, scene.tags)
        speaker.memory.stand_in = player
        return said
    said = scene.speaker.grammar.you(one_of(scene.tags, CASES, "nom"))
    return replace(said, own="owner" in scene.tags and scene.speaker.memory.subject == YOU)


def _things(scene: Scene, things: Slot) -> object:
    return Slot(Call("N", (things.element,), ()), scene) if isinstance(things.element, str) else things


def _number(slot: Slot) -> object:
    return int(slot.value) if isinstance(slot.element, str) else slot.value


def count(scene: Scene, number: Slot, things: Slot) -> Said:
    """`COUNT($n, "card")` or `COUNT($n, $cards)`: a card, 2 cards, cards equal to its Chi."""
    n, tags = _number(number), scene.tags.intersection((*CASES, "object"))
    if not isinstance(n, int):
        return _several(scene, "as-many", things, n=n)
    one = n == 1 and "digit" not in scene.tags
    how = ("one" if "one" in scene.tags else "a",) if one else ("bare", f"#{n}")
    return scene.speaker.say(_things(scene, things), tagged(tags, "pick", *how))


def some(scene: Scene, least: Slot, most: Slot, things: Slot) -> Said:
    """`SOME($least, $most, $cards)`: up to 2 cards, 1 or more cards. With no `most` there are exactly `least`."""
    low, high = _number(least), _number(most)
    if high is None or high == low:
        return count(scene, least, things)
    return replace(_several(scene, "some", things, least=low, most=high), plural=high != 1)


def _several(scene: Scene, id: str, things: Slot, **numbers: object) -> Said:
    speaker, case = scene.speaker, one_of(scene.tags, CASES, "nom")
    gender = speaker.probe(_things(scene, things), tagged(PLAIN, "a")).gender
    said = speaker.message(id, tagged(PLAIN, case), things=_things(scene, things), **numbers)
    return replace(said, gender=gender, plural=True, case=case)


def inflected(scene: Scene, thing: Slot) -> Said:
    """`CASE(other-message, as: "acc")`: tags for what cannot take them itself."""
    return thing.say(*scene.tags)


def alike(scene: Scene, message: Slot) -> Said:
    """`ALIKE(other-message)`: with the case and determiner of the noun phrase that it follows as its tags."""
    head = scene.speaker.probe(scene.it)
    return message.say(head.case, head.determiner)


def subject(scene: Scene, part: Slot) -> Said:
    """`SUBJECT($amount)`: the subject of a verb that the message spells out, so not the outer subject's "own"."""
    outer, scene.speaker.memory.subject = scene.speaker.memory.subject, ""
    said = part.say()
    scene.speaker.memory.subject = outer
    return said


def trailing(scene: Scene, part: Slot) -> Said:
    """`TRAILING($cards)`: words that complete the clause before them, whose subject may own what they name."""
    scene.speaker.memory.subject = scene.speaker.memory.last_subject
    return part.say()


def verbatim(scene: Scene, text: Slot) -> Said:
    """`TEXT($title)`: a title or keyword as it is written."""
    value = text.value
    if not isinstance(value, tuple):
        return Said(str(value or ""), "f" * ("title" in scene.tags))  # a title stands for "the card"
    if "spaced" in scene.tags:
        return Said(" ".join(value))
    return scene.speaker.listed([Said(one) for one in value], "or" if "or" in scene.tags else "and")


def agree(scene: Scene, word: Slot, other: Slot | None = None) -> Said:
    """`AGREE("attached")`: an adjective that agrees with the noun phrase that it follows, or with a field."""
    speaker = scene.speaker
    head = speaker.probe(other or scene.it)
    case = one_of(scene.tags, CASES, head.case)
    return Said(speaker.grammar.adjective(word.say().text, replace(head, case=case)))


def tacit(scene: Scene, cards: Slot) -> Said:
    """`TACIT($cards)`: a subject that is not said again, though its verb agrees with it."""
    memory = replace(scene.speaker.memory)
    said = cards.say()
    scene.speaker.memory = memory
    return replace(said, text="", pronoun=False)


def introduce(scene: Scene, name: Slot, cards: Slot) -> Said:
    """`NEW("target", $cards-a)`: cards that a pronoun may now stand for, where the script says `target`."""
    speaker = scene.speaker
    before, strangers = speaker.memory.mentions, speaker.memory.strangers
    said = cards.say(*scene.tags.intersection((*CASES, "object")))
    key = name.value.script if isinstance(name.value, Phrase) else str(name.value)
    if said.pronoun:
        speaker.memory.card += (key,)
        return said
    # Another card inside the noun phrase could be taken for the pronoun's.
    named = speaker.memory.mentions - before
    speaker.memory.card = (*speaker.memory.card, key) if named == 1 else (key,) * (named == 0)
    if "salient" in scene.tags and named > 1 and speaker.memory.strangers - strangers <= (not said.plural):
        speaker.memory.card = (key,)
    speaker.memory.card_said = said
    return said


def awaited(scene: Scene, name: Slot, description: Slot) -> Said:
    """`AWAIT("target", $picked)` says nothing. The description stands where the script first says `target`."""
    scene.speaker.memory.awaited += ((str(name.value), description.value),)
    return Said("")


FUNCTIONS: dict[str, Function] = {
    "N": noun,
    "THE": the,
    "OF": owned,
    "YOU": you,
    "COUNT": count,
    "SOME": some,
    "TEXT": verbatim,
    "CASE": inflected,
    "ALIKE": alike,
    "SUBJECT": subject,
    "TRAILING": trailing,
    "AGREE": agree,
    "NEW": introduce,
    "AWAIT": awaited,
    "TACIT": tacit,
}
