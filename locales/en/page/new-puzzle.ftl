### The dialog that makes a new puzzle.

new-puzzle-title = A new puzzle
new-puzzle-level = Level

## Under each level's name: the techniques that it needs, in two or three words.

new-puzzle-needs-easy = Singles only
new-puzzle-needs-medium = Pointing, pairs
new-puzzle-needs-hard = Triples, wings
new-puzzle-needs-expert = Chains

##

new-puzzle-size = Size
new-puzzle-classic = Classic
new-puzzle-killer = Killer
new-puzzle-jigsaw = Jigsaw
new-puzzle-no-figures = Nothing drawn
# The last entry in the list of rules. It lets the player choose several.
new-puzzle-mix = A mix…
new-puzzle-symmetric = Symmetric clues
new-puzzle-make = Make a puzzle
new-puzzle-sheet-size = Puzzles on the sheet
new-puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
new-puzzle-print-sheet = Print a sheet
new-puzzle-empty = An empty grid, for your own puzzle

## While it is being made: a grid is filled, and then clues are taken away.

new-puzzle-making =
    { $total ->
        [1] Making it…
       *[other] Making puzzle { $number } of { $total }…
    }
new-puzzle-filling = Filling a grid
new-puzzle-clues-left =
    { $count ->
        [one] { $count } clue left
       *[other] { $count } clues left
    }
