"""Runs slow work in other processes, under a time limit, so that it holds up nobody else."""

from __future__ import annotations

from collections.abc import Callable
from http import HTTPStatus
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process

from rulekeeper.core.messages import Message
from rulekeeper.web.limits import Denied

Args = TypeVarTuple("Args")
Outcome = TypeVar("Outcome")


class Lane:
    """A queue for one sort of work. Each sort has its own, so a quick job never waits behind a slow one."""

    def __init__(self, width: int, seconds: float) -> None:
        self.seconds = seconds
        self._places = anyio.Semaphore(width)
        self._processes = anyio.CapacityLimiter(width)

    async def run(self, work: Callable[[*Args], Outcome], *args: *Args) -> Outcome:
        """The clock starts when the job does. When it runs out, the process is killed."""
        async with self._places:
            try:
                with anyio.fail_after(self.seconds):
                    return await to_process.run_sync(work, *args, cancellable=True, limiter=self._processes)
            except (TimeoutError, anyio.BrokenWorkerProcess):
                raise Denied(HTTPStatus.SERVICE_UNAVAILABLE, Message("web-too-slow", n=self.seconds)) from None
