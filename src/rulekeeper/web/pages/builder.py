"""A question and its builder. It lives in its address, so the browser's history is its undo and a link shares it."""

from __future__ import annotations

import asyncio
import re
from itertools import islice
from urllib.parse import urlencode

from starlette.responses import Response

from rulekeeper import games
from rulekeeper.web.game_display import look
from rulekeeper.web.pages.board import Board
from rulekeeper.web.pages.playback import shots
from rulekeeper.web.questions import links, steps
from rulekeeper.web.questions.card_names import fitting_cards
from rulekeeper.web.questions.consulting import consult, revise
from rulekeeper.web.readers import Reader
from rulekeeper.web.routing import Pages, Words

router = Pages()

_SUGGESTIONS = 8


@router.get("/judge/new/{game}")
async def empty_position(game: str, visit: Reader) -> Response:
    return visit.redirect(links.to_question({"game": games.ruleset(game).name}))


@router.get("/judge/question")
async def show_question(
    visit: Reader,
    q: str,
    n: int = 0,
    step: int = 0,
    tab: str = "",
    table: str = "",
    seat: int | None = None,
    earlier: bool = False,
) -> Response:
    """`n` picks one of several scenarios, and `step` is being edited. The rest say which game it came from, and how."""
    text = links.unpack(q)
    heard = await visit.work(consult, text, n, visit.lang, step, tab == "yaml")
    game, hearing = heard.game, heard.hearing
    table = table if visit.has_server and re.fullmatch(r"[\w-]{1,64}", table, re.ASCII) else ""
    return visit.page(
        "question.html",
        game,
        text=text,
        q=q,
        here=f"/judge/question?{_query(q=q, n=n, table=table)}",
        heard=heard,
        ruling=hearing.ruling,
        shots=shots(game, hearing.scenes),
        boards=[Board(game, view) for view in (hearing.before, hearing.after) if view is not None],
        look=game and look(game),
        shows_yaml=tab == "yaml" or heard.draft is None,
        table=table,
        seat=seat,
        earlier=earlier,
    )


@router.post("/judge/question")
async def edit_question(visit: Reader, q: str, n: int = 0, table: str = "", edit: str = "", yaml: str = "") -> Response:
    if edit:
        answers = steps.answers_in(await visit.request.form())
        yaml = await visit.work(revise, links.unpack(q), n, edit, answers, visit.lang)
    more = _query(table=table, tab="" if edit else "yaml")
    return visit.redirect(links.to_text(yaml) + (more and f"&{more}"))


@router.get("/cards/suggest")
async def suggest_cards(visit: Reader, game: str, q: Words = "", place: Words = "", types: Words = "") -> Response:
    ruleset = games.ruleset(game)
    found = await asyncio.to_thread(lambda: list(islice(fitting_cards(ruleset, place or types, q), _SUGGESTIONS)))
    return visit.page("parts/suggestions.html", ruleset.name, cards=found)


def _query(**parts: object) -> str:
    return urlencode({name: value for name, value in parts.items() if value})
