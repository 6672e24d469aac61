"""CaDiCaL 1.9.5 as a peer for the benchmark, on MiniSat's clauses: `cadical.py SECONDS`, a puzzle a line."""

from minisat import serve
from pysat.solvers import Cadical195

serve(Cadical195)
