### Drawing lines, dots and outside clues.

draw-open = Draw lines, dots and more
draw-kind = What to draw
draw-add = Add
draw-done = Done
draw-next-number = Next number
draw-take-back = Take back the last number
draw-with-numbers = { $title }: { JOIN($numbers, ", ") }
draw-how =
    { $entry ->
        [line] Drag along it from its start, or tap its cells in order.
        [edge] Drag across the border between its two cells, or tap both.
        [corner] Drag across its corner, or tap two cells that meet there.
        [cell] Tap each cell.
        [cells] Drag over its cells, or tap each.
        [margin] From the cell beside the clue, drag or tap one cell inwards.
        [diagonal] From the cell beside the clue, drag or tap one cell along its diagonal.
       *[switch] “{ draw-add }” puts this rule in force, and “{ tool-delete }” ends it.
    }
draw-type-number = Type its number, and then choose “{ draw-add }”.
draw-then-add = Choose “{ draw-add }” when it is complete.
draw-refused = Not drawn
draw-nothing-there = Nothing to delete
    .detail = First tap a cell of what is to go.
draw-about-keys = { KEY("Space") } takes the selected cell, { KEY("Enter") } adds what is drawn, and { KEY("Delete") } removes what is in a cell.
