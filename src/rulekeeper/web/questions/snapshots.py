"""From a game in progress to a question about it."""

from __future__ import annotations

from typing import Any

from rulekeeper.core.errors import IllegalMove
from rulekeeper.core.messages import Message
from rulekeeper.core.settings import complete
from rulekeeper.play import acts
from rulekeeper.play.match import Match


def last_quiet_position(match: Match, seat: int) -> tuple[dict[str, Any], bool]:
    """A scenario of the latest position that one can describe, as this seat saw it, and whether that is now."""
    ruleset = match.setup.ruleset
    moment = match.moment_after(0)
    quiet = moment if acts.is_quiet(ruleset, moment) else None
    for choice in match.choices:
        moment = moment.after(choice.answer)
        quiet = moment if acts.is_quiet(ruleset, moment) else quiet
    if quiet is None:
        raise IllegalMove(Message("web-no-quiet-position"))
    usual = complete(ruleset, {})
    rules = {name: value for name, value in match.setup.settings.items() if value != usual[name]}
    given = acts.snapshot(ruleset, quiet.state, seat)
    return {"game": ruleset.name, **({"rules": rules} if rules else {}), "given": given}, quiet is moment
