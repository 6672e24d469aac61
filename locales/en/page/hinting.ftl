### What surrounds a hint. The hints' own sentences are in the library.

hinting-thinking = Thinking…
hinting-trying = Trying: { $technique }
hinting-focus-starts = The highlight starts in { FORM($cell, "long") }.
hinting-press-again = Press { hint } again for more.
hinting-technique = Technique: { $technique }
hinting-close = Close the hint
hinting-rule-missing = A rule may be missing.

## When there is no hint to give

hinting-press-for-mistakes = Press { hint } again to see where.
hinting-nothing-left = Nothing is left to find
    .detail = Every cell is filled.
hinting-verdict-multiple = No hint: several solutions
    .detail = A hint needs a puzzle with exactly one. Something is probably missing.
hinting-verdict-none = No hint: no solution
    .detail = Something is probably mistyped. Correct that first.
# In a puzzle on another site, whose clues cannot be changed.
hinting-badly-published = The fault is in the puzzle as published, not in your entries. The full page can look for it.

## When the player makes the step

hinting-right = That’s it
# $finding is a whole sentence.
hinting-made = { $technique }: { $finding }
hinting-press-for-next = Press { hint } for the next step.

## Several steps may lead to the next symbol. The `.brief` form is for a phone, and has about 12 letters.

hinting-place =
    { $total ->
        [1] One step to the next symbol
       *[other] Step { $number } of { $total } to the next symbol
    }
    .brief =
        { $total ->
            [1] One step
           *[other] Step { $number } of { $total }
        }

## The reasons. A chain is told one link at a time, and a link may have an inner chain.

# The name of the panel, for a screen reader.
hinting-panel = The step
hinting-link = Link { $label }
hinting-link-of = Link { $label } of { $total }
hinting-previous-link = Previous link
hinting-next-link = Next link
hinting-conclude = Skip to the conclusion
# "Them" is the links of an inner chain.
hinting-unfold = Show them
hinting-fold = Hide them
hinting-about = About this technique
hinting-about-variant = Here a diagonal counts as a line, and a window or region as a box.

## The legend

hinting-key-short-name = { $cell } is the cell in { FORM($cell, "long") }.
hinting-key-pointing = Tap or point at a name to find it.
hinting-key-number = A small number is the link that put the symbol there.
hinting-key-solid-arrow = A solid arrow forces a symbol.
hinting-key-dashed-arrow = A dashed arrow rules one out.
hinting-key-fin = A fin is drawn as a square.
hinting-key-struck = Grey symbols that are crossed out were ruled out earlier.
