### Puzzles that come from a text, a link or a file.

## The ways to another puzzle

# The name of the group, for a screen reader.
ways-name = Another puzzle
ways-empty = Start an empty grid
ways-back = Back to “{ $name }”
next-puzzle = Next puzzle
next-puzzle-today = Today’s puzzle
next-puzzle-stop = Stop making it

## The dialog

open-title = Open a puzzle
open-text-label = Or paste its text or its link
open-not-kept-full = This text is too large to keep, so a reload will lose it.
open-not-kept-blocked = The browser refuses to keep this text, so a reload will lose it.
open-text = Open this text
open-file = Photo or file
open-examples = Or pick an example
open-reading = Reading…
open-reading-count =
    { $count ->
        [one] { $count } puzzle so far
       *[other] { $count } puzzles so far
    }

## How the text was understood. $alphabet is a range of symbols, such as A-P.

open-read-with-blank = Read as { $side }×{ $side } in { $alphabet }, with “{ $blank }” for a blank.
open-read-with-gaps = Read as { $side }×{ $side } in { $alphabet }, with empty places for blanks.
open-read-full = Read as { $side }×{ $side } in { $alphabet }, with no blanks.
open-read-position = Read as a { $side }×{ $side } position in { $alphabet }, with its entries and marks.
# $givens is a list, such as "2 clues and 30 cages".
open-read-givens = Read as { $side }×{ $side }, with { $givens }.
open-other-alphabets = Other alphabets fit too.
open-resumed = You had started this puzzle, and your game is as you left it.
open-change = Change

## What could not be read: a headline, the reason, and then what to do

open-refused-paste = The pasted text could not be read
open-refused-link = That link could not be read
open-refused-file = That file could not be read
open-refused-typed = That text could not be read
open-one-file = Open one file at a time
open-not-loaded = The browser could not load it.
open-too-large = The limit is { $mebibytes } MiB.
open-mend-line = Correct line { $line } below.
open-board-unchanged = The board is unchanged.

## Correcting a text, or reading it in another way

mend-text = The text to read
    .detail = Change it, or choose its alphabet, and read it again.
mend-which-rules = Which rules does it have?
# It shares a row on a phone with Solve and the list of alphabets.
mend-read = Read again
mend-alphabet = Read in the alphabet
# The first entry in that list: the page finds the alphabet itself.
mend-any-alphabet = Automatic
mend-box = Puzzle text
mend-box-with-fault = Puzzle text, with a fault on line { $line }
mend-too-long = This is too long to correct here.
mend-line-starts = Line { $line } starts:
mend-open-readable =
    { $count ->
        [one] Open the one readable puzzle
       *[other] Open the { $count } readable puzzles
    }
mend-as-problem = Read it as an exact-cover problem
mend-discard = Discard the text
mend-discard-question = Discard your text?
    .detail = It has not been read as a puzzle yet, so what you typed would be lost.
    .yes = Discard it
    .no = Keep editing

## The list of a text that has several puzzles. Its heading and buttons share a row.

list-name = Puzzle list
list-heading =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
list-solve-all = Solve all
list-download = Download answers
list-close = Close the list
list-progress = Puzzles answered
# $label is a verdict, list-unreadable or list-changed. The space does not break.
list-tally = { $label }:{ "\u00A0" }{ $count }
list-puzzle = Puzzle { $number }
list-line = Line { $line }
list-unreadable = Unreadable
list-changed = Changed
list-puzzle-refused = Puzzle { $number } could not be read
list-not-kept-full = This list is too large to keep, so a reload will close it.
list-not-kept-blocked = The browser refuses to keep this list, so a reload will close it.

## Lines of a text that are no part of a puzzle

skipped-count =
    { $count ->
        [one] { $count } line was skipped.
       *[other] { $count } lines were skipped.
    }
skipped-show = Show
skipped-title = Skipped lines
skipped-lines = The lines
skipped-column-line = Line
skipped-column-text = Text
skipped-column-reason = Read as
skipped-as-comment = A comment
skipped-as-words = Other text
skipped-as-spacer = A divider
skipped-as-heading = A heading
skipped-as-solution = A solution
skipped-as-section = Another section
skipped-first-only = These are the first { $shown } of { $total }.
