### The rules of a puzzle. Each has a title, and a statement for beside the board.

# $alphabet is a range such as "1-9". $houses is a list of the names below.
main-rule = Each of { $alphabet } goes once in every { $houses }.
main-rule-house =
    { $kind ->
        [row] row
        [column] column
        [box] box
        [region] region
        [window] window
       *[diagonal] diagonal
    }
rule-classic = Classic
    .statement = Each row, column and box holds every symbol once.
rule-diagonal = Diagonal
    .statement = Each long diagonal holds every symbol once.
rule-rising-diagonal = Rising diagonal
    .statement = The diagonal from the bottom left holds every symbol once.
rule-falling-diagonal = Falling diagonal
    .statement = The diagonal from the top left holds every symbol once.
rule-windoku = Windoku
    .statement = Each shaded window holds every symbol once.
rule-anti-knight = Anti-knight
    .statement = Cells a knight’s move apart hold different symbols.
rule-anti-king = Anti-king
    .statement = Cells that touch at a corner hold different symbols.
rule-non-consecutive = Non-consecutive
    .statement = Cells that share a side do not hold consecutive symbols.
rule-disjoint-groups = Disjoint groups
    .statement = Cells that have the same place in their boxes hold different symbols.
rule-jigsaw = Jigsaw
    .statement = Outlined regions take the place of the boxes.
rule-latin = No boxes
    .statement = It is a Latin square.
rule-killer = Killer
    .statement = The numbers in a dashed cage differ, and add up to its small number, if it has one.
rule-limits = Limits
    .statement = A cell with small shaded symbols holds one of them.
rule-split-cages = Split cages
    .statement = Pieces with the same letter are one cage.
# These name a kind of puzzle by its figures.
rule-thermometer = Thermo
rule-arrow = Arrow
rule-dot = Dots
rule-xv = XV
rule-sandwich = Sandwich
rule-figures = Drawn rules
# It follows the statement of a kind of figure.
statement-by-number = A number on it tells which.

## A rule's name inside a sentence, as in "It was read as diagonal and anti-king".

named-rule =
    { $rule ->
        [diagonal] diagonal
        [rising-diagonal] rising-diagonal
        [falling-diagonal] falling-diagonal
        [windoku] windoku
        [anti-knight] anti-knight
        [anti-king] anti-king
        [non-consecutive] non-consecutive
        [disjoint-groups] disjoint-groups
       *[classic] classic
    }
named-boxes = box-{ $rows }x{ $columns }
named-no-boxes = no-boxes

## The titles of all a puzzle's rules, and the last sentences of a drawing's caption.

applied-rules = { JOIN($titles, ", ") }
caption-unapplied = Only these rules are applied. The author’s words: “{ $words }”
