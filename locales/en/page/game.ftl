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
