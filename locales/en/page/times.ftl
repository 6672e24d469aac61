### The player's times. $time is one such as 12:34, and $group is times-group.

times-title = My times
# The puzzles whose times are compared: "16×16 Hard (Killer)".
times-group = { $side }×{ $side } { $level }

## At the end of a game

finish-needed = Its hardest step: { $technique }.
finish-needed-chains = It needed long chains or an assumption.
finish-tally =
    { $hints ->
        [0] No hints
        [one] { $hints } hint
       *[other] { $hints } hints
    } and { $mistakes ->
        [0] no mistakes
        [one] { $mistakes } mistake
       *[other] { $mistakes } mistakes
    }.
# The hardest technique that the player had a hint for.
finish-practise = Practise: { $technique }
times-first = Your first time for { $group }.
times-new-best = Your best time for { $group }.
times-best-is = Your best for { $group } is { $time }.
times-replayed = A game counts only once. Your first finish took { $time }.
times-counted-before = This game’s time is no longer in { times-title }, and cannot be recorded again.
times-came-with-entries = This time does not count, because the puzzle came with entries filled in.
times-solution-shown = This time does not count, because { solve } showed the solution.
times-walked = This time does not count, because a walk-through filled in some of the puzzle.
times-clock-lost = This time does not count, because part of it was lost when you started again.
times-settled = This time does not count: the game was finished before, or partly filled in for you.
times-several-solutions = This time does not count, because the puzzle has several solutions.
times-not-rated = This time does not count yet, because the puzzle’s level is not known.

## The table. Its four columns share a phone's width.

times-table = Times
times-column-puzzle = Puzzle
times-column-solved = Solved
times-column-best = Best
times-column-latest = Latest first
times-none = Finish a puzzle, and its time appears here.
times-what-counts = Each game counts once. It does not count if it came with entries, or if { solve } or a walk-through filled it in.
times-delete = Delete the time { $time } for { $group }
times-delete-question = Delete this time?
    .detail = It is { $time } for { $group }, from { $date }. Your other times and your puzzles stay.
    .yes = Delete it
    .no = Keep it
