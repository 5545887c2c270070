"""95% confidence intervals."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)
_Z_POWER = NormalDist().inv_cdf(0.8)
SMALLEST_DIFFERENCE = 0.01  # worth looking for


@dataclass
class Rate:
    wins: int = 0
    games: int = 0

    def add(self, won: bool) -> None:
        self.wins += won
        self.games += 1

    @property
    def value(self) -> float | None:
        return self.wins / self.games if self.games else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's score interval, which stays sound for few games and for rates near 0 or 1."""
        if not self.games:
            return 0.0, 1.0
        wins, games = self.wins, self.games
        centre = (wins + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
        return (centre - reach if wins else 0.0), (centre + reach if wins < games else 1.0)


@dataclass
class PairedDifference:
    """How much more often a changed deck wins, from pairs of games on one seed."""

    pairs: int = 0
    gained: int = 0  # pairs that only the changed deck won
    lost: int = 0

    def add(self, won_before: bool, won_after: bool) -> None:
        self.pairs += 1
        self.gained += won_after and not won_before
        self.lost += won_before and not won_after

    @property
    def value(self) -> float:
        return (self.gained - self.lost) / self.pairs if self.pairs else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's interval for matched proportions: Wald's, with half a pair added to each cell."""
        if not self.pairs:
            return -1.0, 1.0
        centre = (self.gained - self.lost) / (self.pairs + 2)
        reach = _Z * sqrt(self._variance() / (self.pairs + 2))
        return max(-1.0, centre - reach), min(1.0, centre + reach)

    @property
    def is_clear(self) -> bool:
        low, high = self.interval
        return low > 0 or high < 0

    def pairs_needed(self) -> int:
        """How many pairs would show, four times in five, a difference of the size seen, or else of one point."""
        size = max(abs(self.value), SMALLEST_DIFFERENCE)
        return max(self.pairs + 1, ceil((_Z + _Z_POWER) ** 2 * self._variance() / size**2))

    def _variance(self) -> float:
        pairs = self.pairs + 2
        return (self.gained + self.lost + 1) / pairs - ((self.gained - self.lost) / pairs) ** 2
