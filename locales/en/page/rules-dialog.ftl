### Stating a puzzle's rules, and changing them.

## Beside the board

# The name of the panel, for a screen reader.
in-force-panel = The rules
# A heading in bold, at the start of its paragraph.
in-force-heading = { $title }.
in-force-applied = Rules applied
in-force-titles =
    { COUNT($titles) ->
        [0] Classic.
       *[other] { JOIN($titles, ", ") }.
    }
in-force-setters-words = The author’s words
in-force-no-others = Any other rule in them is not applied.

## The dialog

rules-dialog-limits = Limits
rules-dialog-removes-cages =
    { $count ->
        [one] This removes the cage. { undo } brings it back.
       *[other] This removes all { $count } cages. { undo } brings them back.
    }
rules-dialog-use = Use these rules
rules-dialog-reset = Reset
rules-dialog-discard = Discard these changes?
    .detail = The rules and regions here go back to those of the board.
    .yes = Discard them
    .no = Keep them

## Painting a jigsaw's regions

painter-palette = The region to paint
painter-region =
    { $count ->
        [one] Region { $name }, { $count } cell
       *[other] Region { $name }, { $count } cells
    }
painter-text = Or paste or type them, with a letter or number for each cell
painter-locked = You can paint once the text gives each cell a region.
