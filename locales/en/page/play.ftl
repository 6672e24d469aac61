### Playing a puzzle.

## How the game stands

play-cells-to-go =
    { $count ->
        [one] { $count } cell to go.
       *[other] { $count } cells to go.
    }
play-won = You solved it
    .detail = Every cell is right.
# $time is as on a clock: "12:05".
play-won-in-time = { play-won }
    .detail = Every cell is right, after { $time }.
play-clash = An entry clashes
play-clash-between =
    { COUNT($cells) ->
        [2] { CAP(FORM($cells, "long")) } clash.
       *[other] { $cells } clash.
    }
play-clash-with-figure = The board breaks a rule: { $figure }.
play-clash-with-sum = { CAP(FORM($cell, "long")) } does not fit its cage’s sum.
play-clash-with-limit = { CAP(FORM($cell, "long")) } does not fit its limit or cage.
play-places =
    { $count ->
        [one] { $symbol } can go in { $count } cell
       *[other] { $symbol } can go in { $count } cells
    }
    .detail =
        { $place ->
            [more] Select another symbol, or turn off “{ tool-places }” under { more }.
           *[elsewhere] Select another symbol, or turn off “{ tool-places }”.
        }
play-places-no-symbol = { tool-places }
    .detail = Select a symbol on the board to see where it can go.
play-pairs =
    { $count ->
        [one] { $count } cell has only two possible symbols
       *[other] { $count } cells have only two possible symbols
    }
    .detail =
        { $place ->
            [more] To turn the shading off, choose { aid-pairs } under { more }.
           *[elsewhere] To turn the shading off, choose { aid-pairs } again.
        }

## Mistakes

play-wrong-entries-too =
    { $count ->
        [one] One entry is wrong too.
       *[other] { $count } entries are wrong too.
    }
play-restore-marks = Put the marks back
play-marks-restored = The marks are back
    .detail = Where one was missing, the cell shows all its possible symbols again.
play-before-mistake = Go back to before my first mistake
play-gone-back = Back before your first mistake
    .detail = No mistake is left. { undo } returns to where you were.
play-no-mistake = No mistake so far

## The aids: under More, or in a wide screen’s panel. The first six share a row, so they need short words.

aids-title = Help with this puzzle
aid-colours = Colours
aid-pairs = Pairs
    .title = Cells with only two possible symbols ( : )
aid-bookmark = Bookmark
aid-zoom-in = Zoom in
aid-zoom-out = Zoom out
aid-pause = Pause
aid-magnifier = Magnifier
aid-magnify-box = Magnify the box
aid-magnify-row = Magnify the row
aid-magnify-column = Magnify the column
aid-magnified =
    { $part ->
        [row] The magnifier shows the row
        [column] The magnifier shows the column
       *[box] The magnifier shows the box
    }
    .detail = A tap on the row or column numbers changes it too.
aid-back-to-bookmark = Back to the bookmark
aid-check = Check my entries
aid-reveal = Reveal this cell
aid-fill-marks = Fill all candidates
aid-add-prize = Add prize cells
aid-remove-prize = Remove prize cells
aid-survey = All possible steps
aid-walk = Walk through it
aid-practise = Practise a technique
aid-start-again = Start again
aid-start-from-clues = Start from the clues
aids-need-one-solution = The other aids need a puzzle with exactly one solution.
aid-reveal-no-cell = Select the cell to reveal
    .detail = Then choose “{ aid-reveal }” again.
aid-reveal-ask = Reveal { FORM($cell, "long") }?
    .detail = It counts as a hint.
    .yes = Reveal it
    .no = Keep playing
aid-revealed = { CAP(FORM($cell, "long")) } is { $symbol }
aid-started-again = Started again
    .detail = { undo } brings back your entries and your time.
aid-started-as-received = { aid-started-again }
    .detail =
        { $place ->
            [more] This progress came with the puzzle. “{ aid-start-from-clues }”, under { more }, clears it too.
           *[elsewhere] This progress came with the puzzle. “{ aid-start-from-clues }” clears it too.
        }

## The bookmark

bookmark-set = Bookmark set
    .detail =
        { $place ->
            [more] New entries are now underlined. The way back is under { more }.
           *[elsewhere] New entries are now underlined. “{ bookmark-go-back }” returns here.
        }
bookmark-reached = Back at the bookmark
    .detail = { undo } returns to what you tried.
bookmark-never-left = { bookmark-reached }
    .detail = Nothing had changed.
bookmark-missing = There is no bookmark
    .detail =
        { $place ->
            [more] Set one under { more } before you try something.
           *[elsewhere] Choose “{ aid-bookmark }” before you try something.
        }
bookmark-entries-since =
    { $count ->
        [one] { $count } entry since the bookmark
       *[other] { $count } entries since the bookmark
    }
bookmark-go-back = Go back
bookmark-remove = Remove the bookmark

## A magazine's prize cells, whose symbols make the code that readers send in

prize-no-cell = Select the prize cells
    .detail = Then choose “{ aid-add-prize }” again.
prize-count =
    { $count ->
        [one] { $count } prize cell
       *[other] { $count } prize cells
    }
# The code follows this label, and the next.
prize-code = The code:
prize-code-so-far = Your code so far:
prize-copy = Copy
    .label = Copy the code
prize-show = Show the code
prize-hide = Hide the code
prize-copied = The code is copied
prize-not-copied = The browser would not copy the code
    .detail = Select it and copy it yourself.

## The pause

paused = Paused
    .detail = The timer waits until you resume.
paused-show-board = Show the board
paused-resume = Resume

## A board that is embedded in another site

embedded-start = Select a cell, and then a symbol.
embedded-keys = Keys
    .detail = The arrows move, a symbol’s key writes it, and { KEY("Delete") } takes it away. { KEY("/") } switches to pencil marks and back, { KEY("+") } zooms, and { KEY("Ctrl+Z") } undoes.
