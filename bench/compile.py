"""Compiles the core, the rules and the bots' inner loops with mypyc, in place. `make pure` removes the result."""

import os
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

PACKAGE = Path("src/rulekeeper")
COMPILED = ("core/*.py", "games/*/*.py", "games/*/rules/*.py", "games/*/vocabulary/**/*.py", "bots/*.py")
# Code outside the compiled set subclasses or implements these, or they run only once.
INTERPRETED = (
    *("__init__.py", "errors.py", "staging.py", "ruleset.py", "base.py", "custom.py", "roster.py"),
    *("deckbuilding.py", "figures.py", "names.py", "audit.py"),
)

if __name__ == "__main__":
    os.chdir(Path(__file__).parents[1])
    paths = sorted(str(path) for pattern in COMPILED for path in PACKAGE.glob(pattern) if path.name not in INTERPRETED)
    setup(
        ext_modules=mypycify(paths, opt_level="2", debug_level="0", multi_file=True, group_name="rulekeeper_engine"),
        script_args=["--quiet", "build_ext", "--inplace"],
    )
