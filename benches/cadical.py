"""CaDiCaL 1.9.5 as a peer for the benchmark, on MiniSat's clauses: `cadical.py SECONDS`, a puzzle a line."""

import time

from pysat.solvers import Cadical195

from minisat import serve

CONFLICTS_A_BUDGET = 200_000


class CaDiCaL(Cadical195):
    seconds = 0.0

    def search(self, seconds: float) -> bool | None:
        """It cannot be interrupted, so the clock is read between budgets."""
        start, found = time.perf_counter(), None
        while found is None and time.perf_counter() - start < seconds:
            self.conf_budget(CONFLICTS_A_BUDGET)
            found = self.solve_limited()
        self.seconds += time.perf_counter() - start
        return found


serve(CaDiCaL)
