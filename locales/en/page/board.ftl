### The board, mostly as a screen reader says it.

board-name = Puzzle
board-row = Row { $number }
board-drawing = The drawing

## The player's colours

board-colour-1 = Orange
board-colour-2 = Blue
board-colour-3 = Green
board-colour-4 = Pink

## A cell's description: its name, its symbol, and then those of the facts below that hold.

spoken-cell = { JOIN($facts, ", ") }
spoken-kind-blank = blank
spoken-kind-clue = clue
spoken-kind-entry = entry
spoken-kind-solved = solved
spoken-kind-example = example
spoken-kind-forced = forced
spoken-kind-guess = guess
spoken-kind-stray = not in the alphabet
spoken-marks = marks { JOIN($symbols, " ") }
spoken-corner-marks = corner marks { JOIN($symbols, " ") }
spoken-coloured-mark = { $colour } { $symbol }
spoken-limit = limited to { JOIN($symbols, " ") }
# $first is the cage's first cell.
spoken-cage =
    { $count ->
        [one] cage of { $count } cell from { $first }
       *[other] cage of { $count } cells from { $first }
    }
spoken-figure =
    { $count ->
        [one] { $figure }
       *[other] cell { $place } of { $count } of { $figure }
    }
spoken-sum = sum { $sum }
spoken-no-sum = no sum
spoken-prize = prize cell
spoken-on-trial = since the bookmark
spoken-pair = two candidates
spoken-place = possible place
spoken-flag-clash = clashes
spoken-flag-suspect = suspect
spoken-flag-wrong = wrong
spoken-flag-witness = part of the reason
spoken-flag-open = differs between solutions
spoken-flag-uncaged = in no cage
spoken-flag-doubt = may be misread
# The player has removed the pencil mark that is the cell's solution.
spoken-true-mark-removed = lacks its true symbol
spoken-proposal = { $symbol } would fit
