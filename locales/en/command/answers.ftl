### What the command says of a puzzle.
