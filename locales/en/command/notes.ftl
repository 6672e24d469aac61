### What the command says on standard error.

## What a note is about, where that is not a file

command-standard-input = standard input
command-argument = the argument
command-puzzle = puzzle { $number }

## Notes

command-assumed-alphabet = Read as { $alphabet } (several alphabets fit; --alphabet chooses another).
command-rules-replaced = The options replace rules that the input gives.
command-marks-used = Its clues alone have several solutions, so its pencil marks were taken as limits.
command-marks-unused = Its clues alone have several solutions; its pencil marks rule out more candidates, but were not used.
# $words starts on a new line.
command-unapplied = The rules applied are: { $applied }. Anything more in the setter's words is not applied:{ $words }
command-layout-drops-rules = A puzzle is a variant: this layout leaves out its rules, which --to constraints keeps.
command-layout-drops-new-rules = This layout leaves out the puzzle's rules: give --to constraints or --json to keep them.
command-not-made = Seed { $seed }: the time limit came before the puzzle was made.
command-search-cut = The time limit ended the search, so there may be more.
command-progress = { $done } of { $puzzles } puzzles
command-progress-counting = { $done } of { $puzzles } puzzles, { $found } solutions
command-progress-found = { $found } found
command-progress-share = about { $percent }% of the tree, { $found } found
command-textbook-instead = Only the textbook search handles multiplicities, so that one runs.
command-stats = { $nodes } nodes, { $updates } updates, { $solutions } found
# The heading of two columns, which are 5 and 12 characters wide.
command-profile = level        nodes

## Pictures

command-several-grids = The picture has { $count } grids, and number { $number } in reading order was read; crop it to read another.
command-unread = The picture shows { $shown }, which could be a rule and was not read. The rules applied are: { $applied }. Give the puzzle's own with --rules, --regions or --cages, or --rules classic if it has no more.
command-picture-rule = The picture shows { $shown }. That could be a rule, and was not read.
# $read is a symbol, or one of the next two.
command-compare-cell =
    Compare { $cell } with the picture: { $reason ->
        [changed] read as { $read }, which fits the puzzle, though it looks more like another symbol.
        [handwriting] read as { $read }, but it is hard to tell a clue from an entry there.
        [clash] read as { $read }, which clashes with another clue.
        [cut-off] read as { $read }, but it is partly outside the picture.
        [entry] read as { $read }, but it may be misread.
       *[unsure] read as { $read }, but not for certain.
    }
command-read-entry = the entry { $symbol }
command-read-blank = blank
command-compare-sum =
    { $sum ->
        [0] Compare the sum of the cage at { $cell } with the picture: read as none, but not for certain.
       *[other] Compare the sum of the cage at { $cell } with the picture: read as { $sum }, but not for certain.
    }
command-compare-border = Compare { $cell } and { $other } with the picture: it is unclear whether a cage or a region ends between them.

## Failures

command-other-size = The picture has no { $size } grid, which the alphabet { $alphabet } is for.
command-pdf = The input is a PDF, which only the web page reads; open it there, or save the puzzle's page as a PNG.
command-unused-alphabet = --output-alphabet { $alphabet } is for { $size } puzzles, and there is none.
command-stray-json = --json goes only with a --to other than link or svg.
command-stray-option = { $option } goes only with { $needed }.
command-cannot-write = Cannot write the output: { $cause }
command-give-alphabet = If { $meaning }, give --alphabet { $alphabet }
command-give-rules = To apply that anyway, give --rules { $rules }
command-give-classic = To read the grid alone, give --rules classic
