"""The real command, dealing by the name of the running test, so that a browser test meets the same games each time."""

import os
import random
import secrets
from functools import cache
from pathlib import Path

from rulekeeper.cli import main

TEST_NAME_FILE = "running-test"

dealer_for = cache(random.Random)


def dealer():
    return dealer_for((Path(os.environ["RULEKEEPER_HOME"]) / TEST_NAME_FILE).read_text())


if __name__ == "__main__":
    secrets.randbits = lambda bits: dealer().getrandbits(bits)
    secrets.randbelow = lambda limit: dealer().randrange(limit)
    secrets.choice = lambda among: dealer().choice(among)
    main()
