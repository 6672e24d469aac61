### Typing a puzzle in.

edit-empty = An empty grid
    .detail = Type its clues, or paste a puzzle.
edit-about-clues = Type the clues, or paste a puzzle. “{ tool-skip }”, { KEY("Space") } or { KEY(".") } skips a cell, and { KEY("Enter") } the rest of a row. Then choose { mode-play }.
edit-runs-on = Move on after each clue
edit-make-cage = Make these cells a cage
edit-about-cages-by-touch = Tap a cage to change its sum or delete it. Turn { cages } off to type clues.
edit-about-cages-by-keys = { KEY("Shift") } and the arrows select too, { KEY("0") } stands for no sum, and { KEY("Enter") } goes to the next cell without a cage. Turn { cages } off to type clues.
# Over a list of sizes, such as "9×9".
edit-size = Cells
edit-alphabets = Your puzzle’s symbols
edit-rules-classic = The rules are classic.
edit-rules-other = It has extra rules.
edit-change-rules = Change the rules
