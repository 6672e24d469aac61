### Lists, numbers and the names of a board's parts, from which all other messages draw.

## Lists. $most has every member but the last.

list-and = { JOIN($most, ", ") } and { $last }
list-or = { JOIN($most, ", ") } or { $last }
# Whole sentences, one after another.
passage = { JOIN($sentences, " ") }
number-range = { $first } to { $last }
# A small count is a word, so that it is not taken for a symbol.
count-word =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
       *[other] { $count }
    }

## Places. A language may give these the forms that its grammar needs, as attributes.

cell = r{ $row }c{ $column }
    .long = row { $row }, column { $column }
house-row = row { $number }
house-column = column { $number }
house-box = box { $number }
house-region = region { $number }
house-window = window { $number }
house-group = disjoint group { $number }
house-extra = extra region { $number }
house-diagonal = the diagonal
house-falling-diagonal = the falling diagonal
house-rising-diagonal = the rising diagonal
# $numbers is a list or a range.
houses =
    { $kind ->
        [row] rows { $numbers }
        [column] columns { $numbers }
        [box] boxes { $numbers }
        [region] regions { $numbers }
        [window] windows { $numbers }
        [group] disjoint groups { $numbers }
        [extra] extra regions { $numbers }
       *[diagonal] both diagonals
    }
cage-with-sum = the { $sum } cage at { $cell }
cage-without-sum = the cage at { $cell }
