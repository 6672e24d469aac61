### The names that the page gives to games.

name-dated = Puzzle of { $date }
# The second puzzle of that day, or a later one.
name-dated-later = Puzzle { $number } of { $date }
# $file is the name of a file that has several puzzles.
name-in-file = Puzzle { $number } of { $file }
name-embedded = Sudoku, { $side }×{ $side }

## A new puzzle, and the puzzle of the day. $level is a level, or name-level-with-kind.

name-made = { $level } no. { $seed }
name-daily = { $side }×{ $side } { $level }, { $date }
# $kind is the titles of its rules: "Hard (Anti-king, Killer)".
name-level-with-kind = { $level } ({ $kind })

## The examples, each with a short note for its button.

name-example-gentle = Gentle
    .note = Like one in a magazine
name-example-sparse = Sparse
    .note = Few clues, for experts
name-example-stubborn = Stubborn
    .note = Hard even for a computer
