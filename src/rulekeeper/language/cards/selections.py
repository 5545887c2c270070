"""Builds a noun phrase or a predicate from a selection of cards.

The function that opens a filter's message gives its role: the noun (N), an adjective (ADJ), a keyword (LABEL), the
owner (OWNER), something that it has (WITH), a relative clause (THAT), particular cards (REF), or filters combined (ALL,
ANY, NOT). Any other message follows the noun.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulekeeper.core.script.phrases import Phrase
from rulekeeper.language.cards import clauses
from rulekeeper.language.cards.messages import Call, Variant
from rulekeeper.language.cards.nouns import noun, noun_phrase
from rulekeeper.language.cards.said import CASES, DETERMINERS, MOODS, PLAIN, NounPhrase, Said, Tags, one_of, tagged
from rulekeeper.language.cards.speaker import Function, Scene, Slot, Speaker

_ROLES = {role: role for role in ("N", "ADJ", "LABEL", "OWNER", "WITH", "THAT", "REF", "ALL", "ANY", "NOT")}
_ROLES |= {"DID": "THAT", "NEW": "REF"}
_ABOUT_IT = ("Where", "Compared", "compared-with")  # the filters in which a script's `it` is the card
_PLACES = ("PlaceOf(self)", "current_battlefield", "home")  # nothing that follows could be about these
_PARTICULAR = ("self", "performer", "target", "enemy-target", "trigger-card", "bearer")
_NOT: Tags = frozenset({"not"})
_FURTHER: Tags = frozenset({"further"})


@dataclass(slots=True)
class Filter:
    phrase: Phrase
    variant: Variant
    role: str
    negated: bool = False  # and its message does not say so
    denied: bool = False  # whether or not its message says so
    options: tuple[list[Filter], ...] = ()  # of ANY, or the one that a negated ALL denies
    besides: tuple[Phrase, ...] = ()  # other particular cards that are left out with its own

    def argument(self, speaker: Speaker) -> Slot:
        call = self.variant.pattern[0]
        assert isinstance(call, Call)
        return Slot(call.args[0], Scene(speaker, self.phrase.parts, PLAIN))

    def say(self, speaker: Speaker, tags: Tags, it: object = None) -> Said:
        return speaker.fill(self.variant, Scene(speaker, self.phrase.parts, tags, it))


def filters(speaker: Speaker, phrase: Phrase, tags: Tags = PLAIN) -> list[Filter]:
    """The filters that a card must all pass."""
    phrase, variant = speaker.resolve(phrase, tags)
    first = variant.pattern[0]
    role = _ROLES.get(first.name, "after") if isinstance(first, Call) else "after"
    found = Filter(phrase, variant, role, "not" in tags and "not" not in variant.tests, "not" in tags)
    if not isinstance(first, Call) or role not in ("ALL", "ANY", "NOT"):
        return [found]
    values = [Slot(arg, Scene(speaker, phrase.parts, PLAIN)).value for arg in first.args]
    inner = [one for value in values for one in (value if isinstance(value, tuple) else (value,)) if one]
    tags = tags if found.negated else tags - _NOT
    if role == "NOT":
        return filters(speaker, inner[0], tags ^ _NOT)
    groups = [filters(speaker, one, tags) for one in inner]
    if len(groups) == 1 or (role == "ALL") != found.negated:
        return [one for group in groups for one in group]
    if found.negated:
        whole = [one for part in inner for one in filters(speaker, part, tags - _NOT)]
        return [Filter(phrase, variant, "ALL", True, True, (whole,))]
    return [Filter(phrase, variant, "ANY", False, False, tuple(groups))]


def _role(one: Filter) -> str:
    """Alternatives that all have one role have it together, as in "Monk or Shugenja"."""
    if one.role == "ANY":
        roles = {option[0].role if len(option) == 1 and not option[0].negated else "" for option in one.options}
        return roles.pop() if roles in ({"N"}, {"ADJ"}, {"LABEL"}) else "ANY"
    return "after" if one.negated and one.role in ("N", "ADJ", "OWNER", "REF") else one.role


def _alternatives(one: Filter) -> list[Filter]:
    return [option[0] for option in one.options] or [one]


def _has_noun(group: list[Filter]) -> bool:
    return any(_role(one) in ("N", "REF") or (one.role == "ANY" and any(map(_has_noun, one.options))) for one in group)


def cards(scene: Scene, phrase: Phrase) -> Said:
    speaker = scene.speaker
    said = _cards(scene, filters(speaker, phrase))
    if "subject" in scene.tags and said.determiner == "each" and "it" in speaker.memory.card:
        speaker.memory.card += (speaker.key(phrase),)  # "its" is now the subject's own
    return said


def _cards(scene: Scene, group: list[Filter]) -> Said:
    speaker = scene.speaker
    if len(group) == 1 and _role(group[0]) == "REF" and not ("pick" in scene.tags and _is_plural(speaker, group[0])):
        return _reference(scene, group[0])
    if len(group) == 1 and "a" in scene.tags and "pl" not in scene.tags:
        variant = speaker.resolve(group[0].phrase, frozenset({"lone"}))[1]
        if "lone" in variant.tests and not group[0].denied:
            return replace(replace(group[0], variant=variant).say(speaker, PLAIN), gender="n")
    split = next((one for one in group if _role(one) == "ANY" and any(map(_has_noun, one.options))), None)
    if split is None and len(group) == 2 and {_role(one) for one in group} == {"N", "ANY"}:
        # The noun is said again, or "and" and "or" would have no clear reach.
        split = next((one for one in group if any(len(option) > 1 for option in one.options)), None)
    elif any(_role(one) == "N" for one in group):
        split = None
    if split is not None:
        rest = [one for one in group if one is not split]
        every = one_of(scene.tags, DETERMINERS, "each") in ("each", "all") or "of-many" in scene.tags
        joint = "and" if every and "or" not in scene.tags else "or"
        said = speaker.listed(
            [_cards(replace(scene, tags=scene.tags | {"named"}), option + rest) for option in split.options], joint
        )
        speaker.memory.card = ()
        return said
    lone = next((one for one in group if _role(one) == "REF" and not _is_plural(speaker, one)), None)
    if lone is not None:
        named = _reference(replace(scene, tags=scene.tags | {"named"}), lone)
        test = _predicate(Scene(speaker, {}, PLAIN), lone.phrase, [one for one in group if one is not lone])
        return replace(named, text=speaker.message("only-if", cards=named, condition=test).text, heavy=True)
    return _described(scene, group)


def _is_plural(speaker: Speaker, one: Filter) -> bool:
    return speaker.probe(one.phrase, frozenset({"named"})).plural


def _described(scene: Scene, group: list[Filter]) -> Said:
    speaker = scene.speaker
    phrase, memory = noun_phrase(scene, [], "each"), speaker.memory
    memory.outer = (memory.card, memory.card_said)
    if sum(_role(one) == "N" for one in group) > 1:
        group = [one for one in group if one.phrase.word != "card"]
    group = sorted(group, key=lambda one: not (one.negated and one.role == "LABEL"))  # "a non-Unique Duelist"
    later = [one for one in group if not _place(speaker, one, phrase)]
    if not phrase.nouns:
        phrase.nouns = [_plain_noun(speaker, group, later, bool(phrase.labels))]
    phrase.followed = bool(later)
    head = speaker.grammar.noun_phrase(phrase)
    whole = next((one for one in later if one.role == "REF" and not one.denied), None)
    if whole is not None and all(one in later or one.phrase.word == "card" for one in group):
        # "One of the targets", in a language that has the message, and not "a card among the targets".
        single = phrase.determiner in ("a", "one") and not phrase.plural
        how, parts = (
            frozenset({"single" if single else phrase.determiner}),
            {"cards": whole.phrase, "count": phrase.count},
        )
        if speaker.variant("part-of", parts, how):
            head = replace(head, text=speaker.message("part-of", how | {phrase.case}, head, **parts).text, heavy=True)
            speaker.memory.mentions -= 1
            later.remove(whole)
    if group[0].phrase.kind == "cards" and (phrase.determiner not in ("no", "bare") or phrase.count):
        # What a trigger is about may be spoken of next.
        topic = not scene.tags.isdisjoint(("subject", "topic"))
        speaker.memory.card = ("it",) * (phrase.determiner == "each" or topic)
        if topic and phrase.determiner == "a" and not phrase.plural:
            speaker.memory.card += ("that_card",)
        speaker.memory.card_said = head
        speaker.memory.mentions += 1
        speaker.memory.strangers += not head.plural
    if not later:
        speaker.memory.outer = ((), None)
        return head
    # Short filters come first, and "and" keeps each from seeming to be about a card that the one before it names.
    later.sort(key=lambda one: _rank(speaker, one))
    later = _excluded_together(later)
    text, previous, before = head, None, replace(speaker.memory)
    for one in later:
        alike = previous is not None and previous.role == one.role and one.role in ("WITH", "THAT")
        alike = alike or (previous is not None and previous.phrase.word == one.phrase.word == "Beside")
        apart = alike or (previous is not None and _could_take(previous))
        further = previous is not None and previous.role == one.role == "WITH" and not (previous.denied or one.denied)
        behind = frozenset({f"behind_{previous.phrase.word}"} if previous else {"possessed"} if phrase.owner else ())
        agreeing = head if one.phrase.word in _ABOUT_IT or one.role == "WITH" else speaker.grammar.antecedent(head)
        modifier = _modifier(speaker, one, agreeing, behind | (_FURTHER if further else scene.tags & {"there"}))
        roles = behind | {f"{previous.role}-{one.role}".lower()} if previous else PLAIN
        roles |= {"particular"} if previous and _after_particular(previous, one) else PLAIN
        placed = [] if previous else [noun for each in group if each not in later for noun in _alternatives(each)]
        roles |= {f"behind_{each.phrase.word}" for each in placed} | {one.role, *["negated"] * one.negated}
        text = speaker.message(
            "noun-and" if apart and not _is_aside(one) else "noun-then", roles, first=text, then=modifier
        )
        previous = one
        if _names_a_card(one) and speaker.memory.mentions > before.mentions:
            speaker.memory.outer = ((), None)
    speaker.memory.card_said, speaker.memory.outer = before.card_said, ((), None)
    speaker.memory.card = before.card if speaker.memory.mentions == before.mentions else ("it",) * ("it" in before.card)
    return replace(head, text=text.text, heavy=True)


def _plain_noun(speaker: Speaker, group: list[Filter], later: list[Filter], labelled: bool) -> str:
    """The noun that a filter suggests, or else the usual one. The variant `whole` takes the filter's place."""
    for one in group:
        id, parts = f"plain-{one.phrase.word}", one.phrase.parts
        tags = frozenset({"lemma", *["whole"] * (one in later and not labelled and not one.denied)})
        if variant := speaker.variant(id, parts, tags):
            if "whole" in variant.tests:
                later.remove(one)
            return speaker.message(id, tags, **parts).text
    usual = f"plain-{group[0].phrase.kind}"
    return speaker.message(usual if speaker.variant(usual, {}, PLAIN) else "plain-card", frozenset({"lemma"})).text


def _rank(speaker: Speaker, one: Filter) -> tuple[bool, ...]:
    """Where a filter stands among those that follow the noun."""
    grammar = speaker.grammar
    short = one.phrase.word in ("Compared", "OwnedBy") and not _names_a_card(one)
    return (
        _is_aside(one) and not one.phrase.parts,
        not (grammar.figures_first and short),
        one.role == "THAT" or (one.negated and one.role not in ("WITH", "REF")),
        _names_a_card(one) or (one.role == "REF" and not one.denied),
        not (grammar.lacks_first and one.role == "WITH" and one.denied),
        one.role in ("WITH", "THAT"),
    )


def _excluded_together(later: list[Filter]) -> list[Filter]:
    """As in "other than this card and the target"."""
    excluded = [one for one in later if one.role == "REF" and one.negated]
    if len(excluded) < 2:
        return later
    whole = replace(excluded[-1], besides=tuple(one.phrase for one in excluded[:-1]))
    return [whole if one is excluded[-1] else one for one in later if one not in excluded[:-1]]


def _is_aside(one: Filter) -> bool:
    """Whether its message puts it in brackets."""
    first = one.variant.pattern[0]
    return isinstance(first, str) and first.startswith("(")


def _could_take(previous: Filter) -> bool:
    """Whether the next filter could seem to describe a card that this one names."""
    last = previous.variant.pattern[-1]
    return _names_a_card(previous) and not (isinstance(last, str) and last.endswith(")"))


def _after_particular(previous: Filter, one: Filter) -> bool:
    """Whether a filter with no verb follows a card such as "the performer", which needs no description."""
    inner = [part for part in previous.phrase.parts.values() if isinstance(part, Phrase)]
    particular = previous.phrase.word in ("Beside", "AttachedTo") and all(part.word in _PARTICULAR for part in inner)
    return particular and one.role == "WITH"


def _names_a_card(one: Filter) -> bool:
    """Apart from a kind of card that it has or lacks."""
    if "implied" in one.variant.tests or "cards-self" in one.variant.tests:
        return False
    inner = [part for part in one.phrase.parts.values() if isinstance(part, Phrase) and part.script not in _PLACES]
    return one.role == "ANY" or any(
        part.kind != "players" and (one.role != "WITH" or part.kind != "cards" or len(inner) > 1) for part in inner
    )


def _place(speaker: Speaker, one: Filter, phrase: NounPhrase) -> bool:
    """Put a filter into the noun phrase itself, unless it must follow it."""
    role = _role(one)
    if role == "N" and not phrase.nouns:
        phrase.nouns = [option.say(speaker, frozenset({"lemma"})).text for option in _alternatives(one)]
    elif role == "ADJ":
        phrase.adjectives.append([option.argument(speaker).say().text for option in _alternatives(one)])
    elif role == "LABEL":
        options = [option.say(speaker, PLAIN) for option in _alternatives(one)]
        label = speaker.listed(options, "or")
        if one.negated:
            phrase.denials.append(speaker.message("non", label=label).text)
            phrase.label(phrase.denials[-1])
        else:
            phrase.label(label.text, *[word for option in options for word in option.items[::2] or (option.text,)])
    elif role == "OWNER" and phrase.owner is None:
        phrase.owner = one.argument(speaker).say("gen", "owner", "a")
    else:
        return False
    return True


def _modifier(speaker: Speaker, one: Filter, head: Said, tags: Tags = PLAIN) -> Said:
    # Within the noun phrase, a pronoun can only mean its own noun.
    speaker.memory.card, speaker.memory.card_said = ("it",) * (one.phrase.word in _ABOUT_IT), head
    if not one.options:
        variant = speaker.resolve(one.phrase, frozenset({"relative", *["not"] * one.denied}))[1]
        if "relative" in variant.tests:
            return replace(one, variant=variant).say(speaker, _NOT if one.denied else PLAIN, head)
    if one.role == "REF":
        named = (*one.besides, one.phrase) if one.besides else one.phrase
        return speaker.message("other-than" if one.negated else "among", PLAIN, head, cards=named)
    plain = [len(option) == 1 and option[0].role in ("after", "WITH", "THAT", "REF", "OWNER") for option in one.options]
    if one.role == "ANY" and all(plain):
        said, further = [], False
        for (option,) in one.options:
            has = option.role == "WITH" and not option.denied
            said.append(_modifier(speaker, option, head, _FURTHER if further and has else PLAIN))
            further = has
        return speaker.listed(said, "or")
    if one.role == "WITH":
        return one.say(speaker, _NOT if one.negated else tags, head)
    if one.role == "after" and not one.negated:
        return one.say(speaker, tags, head)
    return _predicate(Scene(speaker, {}, PLAIN), speaker.grammar.relative(head), [one])


def _reference(scene: Scene, one: Filter) -> Said:
    speaker, key = scene.speaker, scene.speaker.key(one.phrase)
    memory, case = speaker.memory, one_of(scene.tags, CASES, "nom")
    if description := dict(memory.awaited).get(key):
        memory.awaited = tuple(pair for pair in memory.awaited if pair[0] != key)
        return speaker.say(description, scene.tags.intersection((*CASES, "object")))
    names, outer = memory.outer
    pronoun = (
        outer and speaker.grammar.pronoun(replace(outer, case=case), scene.tags) if "outer" in scene.tags else None
    )
    if pronoun and key in names:
        memory.mentions += 1
        memory.strangers += 1  # the next pronoun cannot be for another card
        return pronoun
    if key in memory.card and memory.card_said is not None and "named" not in scene.tags:
        pronoun = speaker.grammar.pronoun(replace(memory.card_said, case=case), scene.tags)
        if pronoun is not None:
            memory.clause_start = min(memory.clause_start, memory.mentions - 1)
            return replace(pronoun, own="owner" in scene.tags and memory.subject in memory.card)
    before = memory.mentions
    said = one.say(speaker, frozenset({case, *["of-any"] * ("a" in scene.tags)}))
    first = one.variant.pattern[0]
    # A place never becomes a pronoun, nor displaces one.
    passing = "passing" in scene.tags and key == "self"
    if isinstance(first, Call) and first.name == "REF" and "place" not in first.tags and not passing:
        # After a clause that names two cards, a pronoun could mean either.
        alone = before == speaker.memory.clause_start
        speaker.memory.card, speaker.memory.card_said = (key,) * alone, said
        speaker.memory.mentions += 1
    elif one.phrase.kind == "cards" and not passing and not scene.tags.isdisjoint(("subject", "topic")):
        speaker.memory.card = ()  # but a pronoun could be taken for what a clause is about
    return said


def is_(scene: Scene, subject: Slot, selection: Slot) -> Said:
    """`IS($cards, $filter)`: it is bowed, it has a Follower, it is not a Samurai."""
    speaker = scene.speaker
    tags = scene.tags.intersection((*MOODS, "main"))
    group = filters(speaker, selection.value, scene.tags & _NOT)
    return replace(_predicate(Scene(speaker, {}, tags), subject, group), verbal=True)


def _predicate(scene: Scene, subject: object, group: list[Filter]) -> Said:
    speaker, one = scene.speaker, group[0]
    if len(group) > 1 and not any(_role(one) in ("N", "LABEL") for one in group):
        later = replace(scene, tags=scene.tags | {"main", "again"})
        said = [_predicate(later if n else scene, subject, [one]) for n, one in enumerate(group)]
        return speaker.listed([said[0], *clauses.set_apart(speaker, said[1:])])
    if len(group) == 1 and not one.options:
        within = isinstance(subject, Said) and subject.relative
        variant = speaker.resolve(one.phrase, frozenset({"is", *["not"] * one.denied, *["within"] * within}))[1]
        if "is" in variant.tests:
            one = replace(one, variant=variant, negated=one.denied and "not" not in variant.tests)
    tags = scene.tags | _NOT if len(group) == 1 and one.negated else scene.tags
    if len(group) == 1:
        if one.role in ("WITH", "THAT") or "is" in one.variant.tests:
            return one.say(speaker, tags | {"is"}, subject)
        if _role(one) == "ANY" and not any(map(_has_noun, one.options)) and not _are_places(speaker, one):
            later = replace(scene, tags=scene.tags - {"main"} | {"again"})
            said = [_predicate(later if n else scene, subject, option) for n, option in enumerate(one.options)]
            return replace(speaker.listed(said, "or"), either=True)
        group = one.options[0] if one.role == "ALL" else [replace(one, negated=False)]
    if len(group) > 1 or _role(group[0]) in ("N", "LABEL", "ANY"):
        tags |= {"identity"}
    verb, who = clauses.copula(Scene(speaker, {}, tags), subject)
    memory = replace(speaker.memory)
    if len(group) == 1 and _role(group[0]) == "ADJ":
        forms = [option.argument(speaker).say().text for option in _alternatives(group[0])]
        rest = speaker.listed([Said(speaker.grammar.adjective(form, who)) for form in forms], "or")
    elif len(group) == 1 and group[0].role == "REF" and _is_plural(speaker, group[0]):
        rest = speaker.message("among", cards=group[0].phrase)
    elif len(group) == 1 and _are_places(speaker, group[0]):
        rest = speaker.listed([option.say(speaker, PLAIN, who) for option in _alternatives(group[0])], "or")
    elif len(group) == 1 and group[0].role == "after":
        rest = group[0].say(speaker, PLAIN, who)
    else:
        labels = all(_role(one) == "LABEL" for one in group)
        how = tagged(PLAIN, "a", "named", *["pl"] * who.plural, *["predicate"] * labels)
        rest = _cards(Scene(speaker, {}, how), group)
    if not any(one.role == "REF" for one in group):
        speaker.memory = memory  # "it is a Samurai" names no other card
    return Said(f"{verb.text} {rest.text}", verbal=True)


def _are_places(speaker: Speaker, one: Filter) -> bool:
    """Whether its alternatives can share one "is", as in "it is in the battle or at home"."""
    options = [option[0] for option in one.options if len(option) == 1 and option[0].role == "after"]
    own_verb = any("is" in speaker.resolve(option.phrase, frozenset({"is"}))[1].tests for option in options)
    return len(options) == len(one.options) > 0 and not own_verb and not any(option.denied for option in options)


def required(scene: Scene, selection: Slot) -> Said:
    """`MUST($filter)`: another filter as a relative clause about the same card."""
    speaker = scene.speaker
    head = speaker.probe(scene.it)
    group = filters(speaker, selection.value)
    if len(group) == 1 and _role(group[0]) in ("WITH", "THAT", "after", "OWNER"):
        return _modifier(speaker, group[0], head)
    return _predicate(Scene(speaker, {}, PLAIN), speaker.grammar.relative(head), group)


def particular(scene: Scene, word: Slot) -> Said:
    """`REF("target")`, or `REF(OF($cards, "Follower"))`: cards that a pronoun may stand for when named again."""
    if isinstance(word.element, str):
        return noun(replace(scene, tags=tagged(PLAIN, "the", *scene.tags)), word)
    return word.say("the", *scene.tags)


def label(scene: Scene, text: Slot) -> Said:
    """`LABEL($keywords)`: any of these keywords."""
    value = text.value
    if isinstance(text.element, Call):
        return text.say()
    return scene.speaker.listed([Said(one) for one in (value if isinstance(value, tuple) else (value,))], "or")


def having(scene: Scene, thing: Slot) -> Said:
    """`WITH($cards-a)`: with a Follower, without a Follower, it has a Follower."""
    return scene.speaker.message("having", scene.tags, scene.it, thing=thing)


def that(scene: Scene, verb: Slot, thing: Slot | None = None) -> Said:
    """`THAT("oppose", $cards)`: that opposes it, or as a predicate, it opposes it."""
    return clauses.clause(scene, scene.it, verb.say().text, thing)[0]


FUNCTIONS: dict[str, Function] = {
    "cards": cards,
    "IS": is_,
    "MUST": required,
    "REF": particular,
    "LABEL": label,
    "WITH": having,
    "THAT": that,
}
