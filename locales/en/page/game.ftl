### What several screens say about the game.

## What a puzzle gives. They make a list, such as "2 clues and 30 cages".

givens-clues =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
givens-cages =
    { $count ->
        [one] { $count } cage
       *[other] { $count } cages
    }
givens-figures =
    { $count ->
        [one] { $count } drawn rule
       *[other] { $count } drawn rules
    }
givens-limits =
    { $count ->
        [one] { $count } limited cell
       *[other] { $count } limited cells
    }

## A puzzle's kind is the titles of its rules, such as "Anti-king, Killer".

kind-titles = { JOIN($titles, ", ") }
kind-reminder = Rules: { $kind }.

## Why a puzzle has no single solution, though its clues may be right.

unapplied-in-picture = Its picture probably shows a rule that could not be read.
unapplied-in-text = The author’s words or drawings probably give a rule that is not applied.

## Choosing the rules

mix-choices = The rules in force
mix-killer = Killer cages
mix-jigsaw = Jigsaw regions
mix-boxes = Boxes
mix-no-boxes = No boxes
mix-box-width = Boxes { $width } wide

## Writing in cells

pen-no-cell = Select a cell first
    .detail = Nothing was changed.
pen-on-clue = That is a clue
    .detail = Clues are locked in { mode-play }. Choose { mode-edit } to change them.
pen-on-fixed-clue = { pen-on-clue }
    .detail = It cannot be changed.
pen-nothing-to-undo = Nothing more to undo in { mode-play }
    .detail = To undo changes to the clues or rules, choose { mode-edit }.
pen-writes-marks = Pencil marks
    .detail = Each symbol now adds or removes its mark.
pen-writes-entries = Entries
    .detail = Each symbol now fills the cell.
pen-no-lone-mark = Nothing to fill in
    .detail = Select a cell that has just one pencil mark.
pen-holding = Holding { $symbol }
    .detail = Tap the cells to write it in.
pen-colours-marks = Colour for marks: { $colour }
    .detail = Each symbol now colours its mark.
pen-no-mark-to-colour = No mark { $symbol } to colour
    .detail = To add marks, press the colour again.

## Drawing cages

cage-pen-no-cell = Select the cage’s cells first
    .detail = { pen-no-cell.detail }
cage-pen-cell-taken = { CAP(FORM($cell, "long")) } is in another cage
    .detail = It was left out. Tap more cells, or type their sum.
cage-pen-not-made = That cage was not made
cage-pen-sum-kept = The sum was not changed

## Mistakes

mistakes-entries =
    { $count ->
        [one] One of your entries is wrong
       *[other] { $count } of your entries are wrong
    }
mistakes-marks =
    { $count ->
        [one] You removed a mark that is right
       *[other] You removed { $count } marks that are right
    }
mistakes-where =
    { COUNT($cells) ->
        [1] Look again at { FORM($cells, "long") }.
        [2] Look again at { FORM($cells, "long") }.
       *[other] Look again at { $cells }.
    }

## Trouble with the solver

solver-crashed = The solver crashed
    .detail = Your grid is as it was. Try again, and a fresh solver will take over.
solver-unloaded = The solver could not be loaded
    .detail = Your grid is as it was. Check the connection and try again, or reload the page.
# The reason follows.
solver-refused = That could not be done
