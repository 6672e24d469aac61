### The keypad, and the tools beside it.

keypad = Keypad
# How many times a symbol has still to be written.
keypad-left = { $count } left
# What the selected cells have of a key's symbol.
keypad-has-mark = Marked
keypad-has-corner-mark = Marked in the corner
keypad-no-sum = No sum

## On a phone, a tool's name has two lines of about eight letters.

tool-marks = Marks
    .title = Pencil marks ( / )
tool-corner = Corner
    .title = Corner marks ( \ )
tool-places = Where it can go
    .title = Shade the cells where a symbol can go ( * )
tool-delete = Delete
tool-skip = Skip
tool-cages-title = Draw cages ( / )

## What a symbol does, after a change of tool

pen-writes-centre = Pencil marks
    .detail = They say: “This cell is one of these symbols.”
pen-writes-corner = Corner marks
    .detail = They say: “This symbol goes in one of these cells.”
pen-hold-a-key =
    { $kind ->
       *[centre] Hold a key for a pencil mark.
        [corner] Hold a key for a corner mark.
    }
pen-past-the-end = The grid ends here
    .detail = Nothing was written. To change a cell, select it.

## Colours

palette = Colours
palette-clear = Clear all colours
palette-close = Put the colours away
palette-for-marks = Choose a colour, and then the mark’s symbol.
palette-colour-first = Choose a colour, then tap cells. For marks, turn on { tool-marks }.
palette-cells-first = Select cells, then a colour. For marks, turn on { tool-marks }.

## Drawing cages

caging-by-touch = { cages }
    .detail = Tap or drag over a cage’s cells, and type its sum.
caging-by-mouse = { cages }
    .detail = Drag over a cage’s cells, and type its sum.
caging-selected =
    { $count ->
        [one] { $count } cell selected
       *[other] { $count } cells selected
    }
    .detail = Type their sum.
caging-waiting = Sum { $digits }…
    .detail = Type its next digit.
caging-changed =
    { $sum ->
        [0] Changed from { $old } to no sum
       *[other] Changed from { $old } to { $sum }
    }
    .detail = If that is a mistake, press { undo }.
caging-cage =
    { $sum ->
        [0] A cage with no sum
       *[other] A cage of { $sum }
    }
    .detail = Select the next, or type another sum.
caging-split = { caging-cage }
    .detail = Its cells do not all touch. { caging-changed.detail }
caging-cells-left =
    { $count ->
        [one] { $count } cell has no cage.
       *[other] { $count } cells have no cage.
    }
