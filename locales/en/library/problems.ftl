### Why the text of an exact-cover problem is refused, and notes on how it was read. The English
### repeats the words of `crates/exact-cover`, and a test keeps the two alike.

# $cause is one of the faults below, which programs also get alone.
problem-fault = Line { $line }: { $cause }.
problem-encoding = the encoding is not UTF-8, so names cannot be told apart; save the file as UTF-8
problem-too-large = a matrix may have at most { $items } items, and its options { $nodes } items in all

## Knuth's format. $heading is the number of the line that names the items.

problem-no-items = the input ends before any line has named the items
problem-unknown-item = item { $name } is not among those that line { $heading } names
problem-unknown-after-hash = item { $name } is not among those that line { $heading } names; a comment starts with // or |, not with #
problem-unknown-among-commas = item { $name } is not among those that line { $heading } names; only spaces separate names
problem-repeated-item = item { $name } appears twice
problem-second-bar = there is a second |
problem-bad-name = the word { $name } cannot be an item: a name has no | or :
problem-bad-colour = the word { $name } must be an item, one : and a colour, as in x:red
problem-coloured-primary = item { $name } is primary, and only an item after the | can have a colour
problem-bad-multiplicity = the word { $name } has a bad multiplicity: write 2|a, or a rising range such as 0:3|a, and end above 0
problem-secondary-multiplicity = item { $name } is secondary, and only an item before the | can have a multiplicity
problem-late-comment = a // comment needs a line of its own

## Rows of 0s and 1s

problem-no-rows = the input ends before any row of 0s and 1s
problem-not-a-bit = the entry { $entry } is neither 0 nor 1
problem-several-rows = each row of a matrix needs a line of its own
problem-empty-entry = an entry is empty, where a 0 or a 1 belongs
problem-width =
    the row has { $found ->
        [one] { $found } entry
       *[other] { $found } entries
    }, where the matrix has { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }

## Notes

problem-also-matrix = Read in Knuth's format, though it also looks like a 0/1 matrix.
problem-comment-as-item = Line { $line }: // is read as an item; a // comment needs a line of its own.
problem-no-primary-item =
    { $count ->
        [one] Line { $line }: passed over an option with no primary item.
       *[other] Line { $line }: passed over the first of { $count } options with no primary item.
    }
problem-title = Line { $line }: passed over as a title.
problem-long-title = Lines { $first } to { $last }: passed over as a title.
