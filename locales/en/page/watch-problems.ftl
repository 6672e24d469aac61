### Watch: exact-cover problems other than Sudoku.

## The problem on show

watch-problem-size =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    } { $secondary ->
        [0] and
       *[other] ({ $secondary } secondary) and
    } { $options ->
        [one] { $options } option.
       *[other] { $options } options.
    }
watch-size = Size
watch-queens-size = { $count } queens
watch-tray-size = { $rows }×{ $columns } tray
watch-edit-text = Edit its text
watch-flower = Seven discs, under the placed options
watch-tile = Option { $number }: { JOIN($items, " ") }
watch-chessboard = A chessboard, with { $placed } of { $queens } queens
watch-tray = A tray, with { $placed } of { $pieces } pieces
watch-word-square =
    { COUNT($words) ->
        [0] An empty word square
       *[other] A word square, with { $words }
    }
watch-reading = Reading…
watch-stopped-reading = Stopped before the problem was read
watch-unreadable = That problem cannot be read
watch-too-large = Too large to draw
watch-still-solvable = { solve } and { watch-count } still work.
watch-undrawn = This problem is too large to draw.
watch-problem-gone = That problem was too long for a link
    .detail = This tab does not have it. Paste it or open its file again.
watch-not-kept-full = This problem is too large to keep, so a reload will lose it.
watch-not-kept-blocked = The browser refuses to keep this problem, so a reload will lose it.
## What an option is called. $square is an item's name, such as r1c2.

watch-queen = queen { $square }
# $turn tells apart the ways to turn a piece, and is 0 if it has only one.
watch-piece =
    { $turn ->
        [0] piece { $piece } at { $square }
       *[other] piece { $piece } at { $square } (turn { $turn })
    }
watch-no-piece = no piece { $piece }
watch-word =
    { $down ->
        [yes] { $word } in column { $line }
       *[no] { $word } in row { $line }
    }
watch-option-with-items = option { $number } ({ JOIN($items, " ") })

## Drawing a tray, and choosing its pieces

watch-change-packing = Change
watch-packing-about = Press or drag to draw the tray, and choose the pieces.
watch-packing-tray = The tray; the arrow keys move, and Enter adds or removes a square
watch-packing-pieces = Pieces
watch-packing-piece = Piece { $piece }, of { $count } squares
watch-packing-reduced = Leave out symmetric copies
watch-packing-clear = Clear the tray
watch-packing-done = Done
watch-packing-empty = The tray has no square yet.
watch-packing-even = Squares: { $tray } in the tray, and as many in the pieces.
watch-packing-misfit = No choice of these pieces has as many squares as the tray, which has { $tray }.
watch-packing-spare = Squares: { $tray } in the tray, and { $pieces } in the pieces, so some are left out.

## The edges of a large matrix. A label is cut to the width of its items.

watch-group-rows = { $count } rows
watch-group-columns = { $count } cols
watch-group-diagonals = { $count } diagonals (secondary)
watch-group-squares = { $count } squares
watch-group-pieces = { $count } pieces
watch-group-lines = { $count } lines
watch-group-words = { $count } words
watch-group-squaresAndQueens = { $count } items: the squares, and “queens”
watch-group-secondary = { $count } secondary
watch-group-primary =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
watch-option-count =
    { $count ->
        [one] { $count } option
       *[other] { $count } options
    }

## What is pointed at

watch-pointed-option = Option { $number } covers { $items }.
watch-pointed-named = The option “{ $name }” covers { $items }.
watch-state-forced = It is placed.
watch-state-guess = It is placed, as a guess.
watch-state-gone = It has just been taken back.
watch-state-out = It is ruled out.
watch-pointed-item =
    { COUNT($numbers) ->
        [0] Item { $item } is in no option.
        [one] Item { $item } is in option { $numbers }.
       *[other] Item { $item } is in options { $numbers }.
    }
watch-pointed-secondary =
    { COUNT($numbers) ->
        [0] The secondary item { $item } is in no option.
        [one] The secondary item { $item } is in option { $numbers }.
       *[other] The secondary item { $item } is in options { $numbers }.
    }
watch-times = It must be covered { $count } times.
watch-times-between = It must be covered from { $least } to { $most } times.

## Choosing options by hand

watch-picking = Cover each item exactly once
    .detail = Press an option to choose it, and again to drop it.
watch-picked-some = Still to cover: { $items }
watch-picked-twice = Covered more than once: { $items }
    .detail = Press a chosen option to drop it.
watch-picked-all = An exact cover
    .detail = Each item is covered exactly once.

## Solutions

watch-solutions = Solutions
watch-previous-solution = Previous solution
    .short = Previous
watch-next-solution = Next solution
    .short = Next
watch-close-solutions = Close the solutions
watch-solution-text = The options of this solution
# There are at least two.
watch-solution-count = { $count } solutions
watch-solution-shown = This is solution { $number }.
watch-no-such-solution = There is no solution { $number }.
watch-solving = Solving…
watch-counting = Counting…
watch-so-far = { $count } so far
watch-stopped-with-none = Stopped before any solution was found
watch-how-to-count = { watch-count } finds how many.
watch-at-least =
    { $count ->
        [one] At least one solution
       *[other] At least { $count } solutions
    }

## The editor

watch-writing = Your own exact-cover problem
    .detail = Type it, paste it or open its file, and press { watch-read }.
watch-editor-about = Name the items on the first line, with any secondary ones after a { KEY("|") }. Then give each option a line, with the names of its items. 2:3|a on the first line is a multiplicity, and x:red in an option a colour. Or write a row of 0s and 1s for each option.
watch-editor-kept = The text is kept until you close this tab.
watch-editor-text = Problem text
watch-editor-faulty = Problem text, with a fault on line { $line }
watch-editor-example = An example
watch-editor-format = Format
watch-format-either = Either format
watch-format-dlx = Knuth’s format
watch-format-matrix = 0s and 1s
watch-read = Read it
watch-open-file = Open a file
watch-not-loaded = That file could not be loaded
    .detail = It is unreadable or too large. Your text is unchanged.
watch-replace-typed = Replace the problem that you typed?
    .detail = The editor holds one problem at a time.
    .yes = Replace it
    .no = Keep it
