"""A budget that has started to run."""

from __future__ import annotations

import time
from dataclasses import dataclass

from .results import Budget

# Bytes set aside for what a search holds besides its tables.
_SUNDRIES = 2**17


@dataclass(frozen=True, slots=True)
class Allowance:
    deadline: float
    size: int

    @staticmethod
    def start(budget: Budget) -> Allowance:
        return Allowance(time.monotonic() + budget.seconds, budget.megabytes * 2**20 - _SUNDRIES)

    @property
    def expired(self) -> bool:
        return time.monotonic() >= self.deadline

    def share(self, fraction: float) -> Allowance:
        """The same memory, for a fraction of the time that is left."""
        now = time.monotonic()
        return Allowance(now + (self.deadline - now) * fraction, self.size)

    def less(self, size: int) -> Allowance:
        """The same time, with some bytes already in use."""
        return Allowance(self.deadline, self.size - size)
