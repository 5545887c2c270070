"""Work for workers, in a module that they can import."""

import os
import signal
from dataclasses import dataclass
from pathlib import Path


def squares(numbers):
    return [number**2 for number in numbers]


def always_dies(numbers):
    os.kill(os.getpid(), signal.SIGKILL)


@dataclass
class DiesOnce:
    """Does the work, but the first process to finish the given number is killed before it can report."""

    work: object
    at: int
    mark: Path

    def __call__(self, numbers):
        done = self.work(numbers)
        if self.at in numbers and not self.mark.exists():
            self.mark.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return done
