"""Times puzzles with figures against a peer: `drawn.py HEXADOKU SET [SCALE]`.

`SET.txt` has a puzzle a line, `SET.expected` its verdict, and `SET.peer` a heading and then the
peer's milliseconds for it. SCALE turns those into this machine's. Each time is the best of three
runs of the command, less the time to start it. So it includes reading and compiling the rules.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 3
NOTICEABLE_MILLIS = 10


def millis_for(command: str, puzzle: str, verdict: str) -> float:
    start = time.perf_counter()
    run = subprocess.run([command, "solve", "--json"], input=puzzle, text=True, capture_output=True, check=False)
    millis = 1000 * (time.perf_counter() - start)
    if json.loads(run.stdout).get("verdict") != verdict:
        sys.exit(f"wrong verdict on {puzzle}: {run.stdout}")
    return millis


def best_millis(command: str, puzzle: str, verdict: str) -> float:
    return min(millis_for(command, puzzle, verdict) for _ in range(ROUNDS))


def main(command: str, name: str, scale: str = "1") -> None:
    puzzles, expected, peer = (Path(f"{name}.{end}").read_text().splitlines() for end in ("txt", "expected", "peer"))
    theirs = [float(line.split()[-1]) * float(scale) for line in peer[1:]]
    start = best_millis(command, "..34 3412 .143 43..", "unique")
    ours = [best_millis(command, one, answer.split()[0]) - start for one, answer in zip(puzzles, expected, strict=True)]
    print(f"{len(ours)} puzzles: {sum(ours):.0f} ms, and the peer {sum(theirs):.0f} ms")
    for line, (own, other) in enumerate(zip(ours, theirs, strict=True), 1):
        if own > max(3 * other, NOTICEABLE_MILLIS):
            print(f"line {line}: {own:.0f} ms, and the peer {other:.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
