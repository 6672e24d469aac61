### Solving the whole puzzle at once.

solving-spoils = Show the whole solution?
    .detail = It covers your entries, and { undo } brings them back. For just the next step, use { hint }.
    .yes = Show the solution
    .no = Keep playing
solving-running = Solving…
solving-dead-ends =
    { $count ->
        [one] { $count } dead end
       *[other] { $count } dead ends
    }
solving-stopped = Stopped
solving-undecided = The puzzle is undecided.
# "It" is the solution.
solving-undo = { undo } takes it off the board.
solving-already-full = Every cell is filled already.
