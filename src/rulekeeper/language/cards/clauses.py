"""The functions of card messages that make clauses and join them."""

from __future__ import annotations

from dataclasses import replace
from itertools import groupby, pairwise

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards.grammar.base import Clause
from rulekeeper.language.cards.messages import Call, Variable
from rulekeeper.language.cards.said import DETERMINERS, MOODS, PLAIN, Said, one_of, tagged
from rulekeeper.language.cards.shapes.registry import shape
from rulekeeper.language.cards.speaker import YOU, Function, Memory, Scene, Slot, Speaker

_ALONE = frozenset({"alone"})
_JOINING = frozenset({"if", "nested"})  # what French needs in order to repeat a conjunction


def clause(
    scene: Scene, subject: object, verb: str, thing: Slot | None = None, passive: bool = False
) -> tuple[Said, Said]:
    """The clause, and its subject as it was said. An order to whoever acts has none."""
    speaker, tags = scene.speaker, scene.tags
    mood = one_of(tags, MOODS, "present" if subject is not None else "order")
    chooser = None
    if mood == "inf":
        chooser, speaker.memory.chooser = speaker.memory.chooser, None
    key = speaker.memory.actor if subject is None else speaker.key(subject)
    if key == "nobody" and mood == "order" and speaker.grammar.orders_spelt:
        key = YOU
    acts = mood in ("order", "inf") and key == speaker.memory.actor
    acts = acts and (mood == "inf" or speaker.memory.stand_in is None)
    if not (isinstance(subject, Said) and subject.relative):
        speaker.memory.clause_start = speaker.memory.mentions
    if acts:
        who = speaker.grammar.you("nom")
        if key in (YOU, "nobody"):
            speaker.memory.doer = ""
    else:
        how = tagged(tags.intersection((*DETERMINERS, "pl", "again", "passing")), "nom", "subject")
        how |= {"of-many"} if "pl" in tags else {"of-any"} if "a" in tags else PLAIN
        speaker.memory.subject = ""
        memory = replace(speaker.memory)
        who = speaker.say(subject or Phrase(YOU, "player", {}, YOU, 0, None), how)
        if "again" in tags:  # it shares the subject of the clause before
            who, speaker.memory = speaker.grammar.understood(who), memory
        elif "paragraph" in tags and key == "self" and not memory.mentions and speaker.variant("own-trait", {}, PLAIN):
            who = replace(who, text=speaker.message("own-trait").text)
    speaker.memory.subject = key
    denied = ("not" in tags or mood == "cannot") and verb != speaker.grammar.be
    what = None if thing is None else thing.say("acc", "object", *["denied"] * denied)
    said_mood = mood if acts or mood not in ("order", "inf") else "result"
    parts = Clause(
        who, verb, what, said_mood, "not" in tags, "main" in tags, passive, "identity" in tags, "fronted" in tags
    )
    parts.shared = "shared" in tags and "again" in tags
    parts.chooser = chooser
    speaker.memory.last_subject = key
    return Said(speaker.grammar.clause(parts), verbal=acts or mood != "inf", told=acts), who


def copula(scene: Scene, subject: object, passive: bool = False) -> tuple[Said, Said]:
    said, who = clause(scene, subject, scene.speaker.grammar.be, passive=passive)
    return said, replace(who, case="nom")


def order(scene: Scene, verb: Slot, thing: Slot | None = None) -> Said:
    """`DO("bow", $cards)`: an order, or an infinitive after "may"."""
    return clause(scene, None, verb.say().text, thing)[0]


def does(scene: Scene, subject: Slot, verb: Slot, thing: Slot | None = None) -> Said:
    """`V($who, "draw", $cards)`, in the mood that the slot asks for."""
    return clause(scene, subject, verb.say().text, thing)[0]


def be(scene: Scene, subject: Slot, adjective: Slot | None = None, passive: bool = False) -> Said:
    """`BE($cards, "bowed")`: a state."""
    said, who = copula(scene, subject, passive)
    if adjective is None:
        return said
    return replace(said, text=f"{said.text} {scene.speaker.grammar.adjective(adjective.say().text, who)}")


def gets(scene: Scene, subject: Slot, participle: Slot) -> Said:
    """`GETS($cards, "destroyed")`: something that is done to the subject."""
    return be(scene, subject, participle, passive=True)


def may(scene: Scene, who: Slot, effect: Slot) -> Said:
    """`MAY($who, $effect)`: you may bow it; or, where no infinitive will do, you may choose this: ..."""
    speaker = scene.speaker
    chooser = who.say("nom", "subject")
    actor, speaker.memory.actor = speaker.memory.actor, speaker.key(who)
    whole = shape("Do", "effect", effects=effect.value) if isinstance(effect.value, tuple) else effect
    climbs = speaker.grammar.clitics_second
    speaker.memory.chooser = chooser if climbs else None
    action = speaker.attempt(whole, tagged(scene.tags & {"fronted", "main"} if climbs else PLAIN, "inf"))
    complete = climbs and speaker.memory.chooser is None
    speaker.memory.actor, speaker.memory.chooser = actor, None
    if action is not None and complete:
        return replace(action, told=False)
    if action is not None:
        return speaker.message("may", who=chooser, action=action)
    if speaker.key(who) != actor and speaker.variant("may-let", {}, PLAIN):
        action = speaker.attempt(whole, tagged(PLAIN, "inf"))
        if action is not None:
            return speaker.message("may-let", who=chooser, action=action)
    # After another player's "may", a bare "gain 3 Honor" would seem to be theirs, so "you" is spelt out.
    speaker.memory.actor = actor if speaker.key(who) == actor else "nobody"
    said = speaker.message("may-choose", who=chooser, effect=whole)
    speaker.memory.actor = actor
    return replace(said, open=True)


def spelt_out(scene: Scene, part: Slot) -> Said:
    """`SPELT($effect)`: with "you" said, among options that another player picks from."""
    memory = scene.speaker.memory
    actor, memory.actor = memory.actor, "nobody"
    said = part.say()
    scene.speaker.memory.actor = actor
    return said


def negation(scene: Scene, condition: Slot) -> Said:
    """`UNTRUE($condition)`"""
    speaker, tags = scene.speaker, scene.tags
    said = condition.say(*(tags - {"not"})) if "not" in tags else speaker.attempt(condition, tags | {"not"})
    return replace(said or speaker.message("untrue", tags, condition=condition), verbal=True)


def conditions(scene: Scene, joint: Slot, parts: Slot) -> Said:
    """`JOIN("and", $conditions)`. Denied, each is denied and the other joint is used."""
    speaker, word = scene.speaker, joint.value
    if denied := "not" in scene.tags:
        word = "or" if word == "and" else "and"
    if speaker.grammar.clitics_second:
        return _conjoined(scene, word, parts.value)
    items = []
    for index, part in enumerate(parts.value):
        inner = Scene(
            speaker,
            {"part": part},
            (scene.tags - {"not"})
            | ({"main"} if index and word == "and" else set())
            | ({"main", "nested"} if part.word in ("Both", "OneOf") else set()),
        )
        said = speaker.message("denied", inner.tags, part=part) if denied else speaker.say(part, inner.tags)
        items.append(_bracketed(said) if said.open and not (said.either and index) else said)
    items = [items[0], *set_apart(speaker, items[1:])] if word == "and" else items
    items[1:] = [speaker.message("further-condition", scene.tags & _JOINING, text=item) for item in items[1:]]
    return replace(speaker.listed(items, word), verbal=True, open=True, gender="", either=word == "or")


def _conjoined(scene: Scene, word: str, parts: tuple[Phrase, ...]) -> Said:
    """Each may repeat the conjunction, which gives its clitics a word to follow and does the work of brackets."""
    speaker, tags = scene.speaker, scene.tags - {"not", "main"}
    items = [
        speaker.message("denied", tags, part=one) if "not" in scene.tags else speaker.say(one, tags) for one in parts
    ]
    how = tags | {word, *["nested"] * any(item.open for item in items)}
    items[1:] = [speaker.message("further-condition", how, text=item) for item in items[1:]]
    return replace(speaker.listed(items, word), verbal=True, open=True, gender="", either=word == "or")


def set_apart(speaker: Speaker, items: list[Said]) -> list[Said]:
    """Clauses that "and" will join, with any alternatives among them marked off."""
    return [speaker.message("alternatives", text=one, last=one is items[-1]) if one.either else one for one in items]


def _bracketed(said: Said) -> Said:
    return replace(said, text=f"({said.text})", open=False, either=False)


def steps(speaker: Speaker, value: object) -> list[Phrase]:
    """The effects that are done one after another."""
    if isinstance(value, tuple):
        return [step for one in value for step in steps(speaker, one)]
    if not isinstance(value, Phrase):
        return []
    phrase = speaker.resolve(value, PLAIN)[0]
    return steps(speaker, phrase.parts["effects"]) if phrase.word == "Do" else [value]


def series(scene: Scene, effects: Slot, joint: Slot | None = None, leaning: bool = False) -> Said:
    """`SERIES($effects)` in one sentence, or `SERIES($effects, "or")`."""
    speaker = scene.speaker
    parts = list(effects.value) if joint else speaker.shapes.merged(steps(speaker, effects.value))
    mood, first = scene.tags.intersection(MOODS), scene.tags & {"main", "fronted"}
    later, before = frozenset({"fronted" if joint or leaning else "main"}), replace(speaker.memory)
    items: list[Said] = []
    actor = speaker.memory.actor
    doer = ""
    for part in parts:
        previous, doer = doer, _doer(speaker, part)
        again = speaker.grammar.drops_subject and not joint and doer and doer == previous and not items[-1].open
        how = (later if items else first) | (mood if part.kind == "effect" else PLAIN)
        # After "they lose 1 Honor", a bare "gain 1 Honor" would seem to be theirs.
        if (
            items
            and speaker.grammar.singular_they
            and speaker.memory.they
            and speaker.memory.doer
            and "inf" not in mood
        ):
            speaker.memory.actor = "nobody"
        items.append(speaker.say(part, how | {"again"} if again else how))
        speaker.memory.actor = actor
    items = [item for item in items if item.text]
    closed = [_bracketed(item) if item.open else item for item in items[:-1]] + items[-1:]
    if joint:
        mixed = speaker.grammar.moods_apart and len({item.told for item in items}) > 1
        if mixed or any(item.open for item in items) or any(len(steps(speaker, part)) > 1 for part in parts):
            return replace(_chained(speaker, items, "list-or-else"), verbal=all(item.verbal for item in items))
        return replace(speaker.listed(items, "or"), gender="", told=all(item.told for item in items))
    if (len(items) > 1 and not all(item.told for item in items[:-1])) or (
        len(items) > 1 and not items[-1].told and not items[-1].open
    ):
        orders = parts[0].kind == "effect"
        if orders and speaker.grammar.clitics_second and not leaning:  # they follow "then", though not "and"
            speaker.memory = before
            return series(scene, effects, leaning=True)
        return replace(
            _chained(speaker, closed if orders else items, "list-then" if orders else "list-apart"),
            open=any(item.open for item in items),
        )
    return replace(speaker.listed(closed, "then" if items and items[-1].open else "and"), gender="", told=True)


def _doer(speaker: Speaker, step: Phrase) -> str:
    """The player, other than the reader, whom a step's message makes the subject of its opening verb."""
    step, variant = speaker.resolve(step, frozenset({"order"}))
    verb = variant.pattern[0]
    if not isinstance(verb, Call) or verb.name != "V" or not isinstance(verb.args[0], Variable):
        return ""
    who = step.parts.get(verb.args[0].name)
    if not isinstance(who, Phrase) or who.kind not in ("player", "players"):
        return ""
    return "" if speaker.key(who) == YOU and speaker.memory.stand_in is None else speaker.key(who)


def _chained(speaker: Speaker, items: list[Said], id: str) -> Said:
    # After another's clause, "and" would make a bare order seem to be theirs.
    turns = any(item.told and not before.told for before, item in pairwise(items))
    plain = () if turns or any(item.open for item in items) else ("plain",)
    most = items[0]
    for count, item in enumerate(items[1:], 2):
        most = speaker.message(id, frozenset({*plain, *["final"] * (count == len(items))}), most=most, last=item)
    return most


def sentence(text: str) -> str:
    closed = text.rstrip(')"”» \N{NO-BREAK SPACE}').endswith(".")
    return text and text[0].upper() + text[1:] + ("" if closed else ".")


def sentences(scene: Scene, *parts: Slot) -> Said:
    """`SENTENCES($effects)`: a sentence for each effect."""
    speaker, said = scene.speaker, []
    for part in parts:
        if isinstance(part.value, Phrase | tuple):
            said += [speaker.say(step, _ALONE).text for step in speaker.shapes.merged(steps(speaker, part.value))]
        else:
            said.append(part.say().text)
    return Said(" ".join(sentence(text) for text in said if text), open=len(said) > 1)


def leading(scene: Scene, parts: Slot) -> Said:
    """`LEADING($constraints)`: a trigger and conditions, each with its comma, and then what must be done."""
    speaker = scene.speaker
    groups = groupby(parts.value, lambda part: part.kind != "effect" or part.word == "Provided")
    said: list[Said] = []
    for apart, group in groups:
        merged = speaker.shapes.merged(list(group))
        leaning = speaker.grammar.clitics_second and not apart and len(merged) > 1
        items = [
            speaker.say(one, tagged(PLAIN, "fronted" if leaning and one is merged[-1] else "main")) for one in merged
        ]
        joint = ("also" if items[-1].told else "whereas") if leaning else "and"
        mixed = speaker.grammar.moods_apart and len({item.told for item in items if item.text}) > 1
        joint = "then" if mixed or any(item.open for item in items[:-1]) else joint
        said += items if apart else [speaker.listed(items, joint)]
    return Said(", ".join(item.text for item in said))


def quote(scene: Scene, part: Slot) -> Said:
    """`QUOTE($ability)`: text that a card is given, in which "this card" is that card."""
    text = sentence(aside(replace(scene, tags=tagged(PLAIN, "paragraph")), part).text)
    return scene.speaker.message("quoted", text=Said(text))


def capital(scene: Scene, part: Slot) -> Said:
    said = part.say(*scene.tags)
    return replace(said, text=said.text[:1].upper() + said.text[1:])


def optional(scene: Scene, *pieces: Slot) -> Said:
    """`OPT(" until ", $until)`: all of it, or nothing if a field in it is not given or says nothing."""
    said = []
    for piece in pieces:
        said.append(Said("") if isinstance(piece.value, bool) else piece.say())
        if piece.value is not True and not said[-1].text:
            return Said("")
    return Said(scene.speaker.grammar.join(said))


def opened(scene: Scene) -> Said:
    """`OPEN()` marks a clause that would seem to govern what follows it, so that a series puts it in brackets."""
    return Said("", open=True)


def forget(scene: Scene) -> Said:
    """`FORGET()` follows a noun of the message's own, which a later pronoun could be taken for.

    With the tag `crowded`, it acts only if several cards have been named.
    """
    if "crowded" not in scene.tags or scene.speaker.memory.mentions > 1:
        scene.speaker.memory.card = ()
    return Said("")


def aside(scene: Scene, part: Slot) -> Said:
    """`APART($text)`: quoted text or a note, which neither uses the pronouns around it nor changes them."""
    speaker = scene.speaker
    memory = speaker.memory
    speaker.memory = Memory()
    said = part.say(*scene.tags)
    speaker.memory = memory
    return replace(said, open=False)


def standing_in(scene: Scene, player: Slot, effect: Slot) -> Said:
    """`AS($player, $effect)`: the effect in the third person, with that player for "you"."""
    speaker = scene.speaker
    before, speaker.memory.stand_in = speaker.memory.stand_in, player.value
    said = effect.say(*(scene.tags & {"main"}))
    speaker.memory.stand_in = before
    return replace(said, verbal=False)


FUNCTIONS: dict[str, Function] = {
    "DO": order,
    "V": does,
    "BE": be,
    "GETS": gets,
    "MAY": may,
    "SPELT": spelt_out,
    "UNTRUE": negation,
    "JOIN": conditions,
    "SERIES": series,
    "SENTENCES": sentences,
    "LEADING": leading,
    "QUOTE": quote,
    "CAP": capital,
    "OPT": optional,
    "OPEN": opened,
    "FORGET": forget,
    "APART": aside,
    "AS": standing_in,
}
