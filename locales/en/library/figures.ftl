### The kinds of figure. Each has a title, a statement for beside the board, a name for one figure,
### and the reason that hints give. One that does not suit every board also says what it needs.
###
### $cell and $next are a figure's first two cells, and $count is how many it has. $numbers is a
### list. $highest is the highest symbol. $is_alone: nothing need be known of its cells.

drawn-thermometer = Thermometer
    .statement = Numbers rise along a grey thermometer, from its bulb.
figure-thermometer = the thermometer at { $cell }
reason-thermometer =
    { $is_alone ->
        [yes] Numbers rise along { $figure }. So its second cell is at least 2, its third at least 3, and so on, and each must leave room for those after it.
       *[no] Each cell of { $figure } is greater than the one before.
    }

drawn-slow-thermometer = Slow thermometer
    .statement = Numbers rise or stay the same along a blue thermometer, from its bulb.
figure-slow-thermometer = the slow thermometer at { $cell }
reason-slow-thermometer = No cell of { $figure } is less than the one before.

drawn-arrow = Arrow
    .statement = The numbers along an arrow add up to the one in its circle.
figure-arrow = the arrow at { $cell }
reason-arrow = The cells along { $figure } add up to its circle.

drawn-pill-arrow = Arrow with a pill
    .statement = The numbers along an arrow add up to the one in its pill, read from the left or downwards.
figure-pill-arrow = the arrow at { $cell }
reason-pill-arrow = The cells along { $figure } add up to the number that its pill spells.
needs-pill-arrow = { CAP($figure) } needs a pill of two to four cells, and at least one cell more.

drawn-double-arrow = Double arrow
    .statement = The numbers along a double arrow have the same sum as its two circles.
figure-double-arrow = the double arrow at { $cell }
reason-double-arrow = The two circles of { $figure } have the same sum as the cells between them.

drawn-whisper = Whisper
    .statement = Neighbours on a green line differ by at least { OR($numbers) }.
figure-whisper = the whisper at { $cell }
reason-whisper = Neighbours on { $figure } differ by at least { $numbers }.

drawn-renban = Renban
    .statement = A purple line holds consecutive numbers, in any order.
figure-renban = the renban at { $cell }
reason-renban = { CAP($figure) } holds a run of consecutive numbers, each once.

drawn-palindrome = Palindrome
    .statement = A plain grey line reads the same from both ends.
figure-palindrome = the palindrome at { $cell }
reason-palindrome = Cells that are equally far from the middle of { $figure } are the same.

drawn-between = Between line
    .statement = The numbers on a line between two circles lie between those in the circles.
figure-between = the between line at { $cell }
reason-between = Each cell on { $figure } is greater than one circle and less than the other.

drawn-lockout = Lockout line
    .statement = Two joined diamonds differ by at least { OR($numbers) }. Each number on their line is below both or above both.
figure-lockout = the lockout line at { $cell }
reason-lockout = The diamonds of { $figure } differ by at least { $numbers }, and each cell between them is below both or above both.

drawn-region-sum = Region sum line
    .statement = A plain blue line has the same sum each time that it passes through a box.
figure-region-sum = the region sum line at { $cell }
reason-region-sum = { CAP($figure) } has the same sum in each box that it passes through.
needs-region-sum = { CAP($figure) } needs a board with boxes or regions.

drawn-zipper = Zipper
    .statement = On a red line, any two cells that are equally far from the middle have the same sum. A middle cell holds that sum.
figure-zipper = the zipper at { $cell }
reason-zipper = Any two cells that are equally far from the middle of { $figure } have the same sum, which a middle cell holds.

drawn-modular = Modular line
    .statement = On a dotted line, any { OR($numbers) } cells in a row leave different remainders when divided by that number.
figure-modular = the modular line at { $cell }
reason-modular = Any { $numbers } cells in a row on { $figure } leave different remainders when divided by { $numbers }, so the remainders repeat in order.

drawn-entropic = Entropic line
    .statement = Any three cells in a row on an orange line have one number from the lowest third, one from the middle and one from the highest.
figure-entropic = the entropic line at { $cell }
reason-entropic = Any three cells in a row on { $figure } have a low, a middle and a high number, so those repeat in order.
needs-entropic = { CAP($figure) } needs symbols that divide into thirds, as on a 6×6, 9×9 or 12×12.

drawn-white-dot = White dot
    .statement = Cells with a white dot between them differ by { OR($numbers) }.
figure-white-dot = the white dot between { $cell } and { $next }
reason-white-dot = The cells at { $figure } differ by { $numbers }.

drawn-black-dot = Black dot
    .statement = Of two cells with a black dot between them, one is { OR($numbers) } times the other.
figure-black-dot = the black dot between { $cell } and { $next }
reason-black-dot = One cell at { $figure } is { $numbers } times the other.

drawn-x = X
    .statement = Cells with an X between them add up to 10.
figure-x = the X between { $cell } and { $next }
reason-x = { CAP($figure) } needs two different numbers that make 10.

drawn-v = V
    .statement = Cells with a V between them add up to 5.
figure-v = the V between { $cell } and { $next }
reason-v = { CAP($figure) } needs two numbers that make 5.

drawn-greater-than = Greater than
    .statement = A sign between two cells points to the smaller number.
figure-greater-than = the sign between { $cell } and { $next }
reason-greater-than = { CAP($figure) } points to the smaller number.

drawn-quadruple = Quadruple
    .statement = The numbers in a circle on a corner are among those of the four cells around it.
figure-quadruple = the quadruple at { $cell }
reason-quadruple = The four cells around { $figure } must hold { $numbers }.

drawn-all-white-dots = All white dots are given
    .statement = Neighbours with no dot between them do not differ by { OR($numbers) }.
figure-all-white-dots = the rule that all white dots are given
reason-all-white-dots = All white dots are given, so neighbours with no dot do not differ by { $numbers }.

drawn-all-black-dots = All black dots are given
    .statement = Of two neighbours with no dot between them, neither is { OR($numbers) } times the other.
figure-all-black-dots = the rule that all black dots are given
reason-all-black-dots = All black dots are given, so of two neighbours with no dot, neither is { $numbers } times the other.

drawn-all-xs = All Xs are given
    .statement = Neighbours with no X or V between them do not add up to 10.
figure-all-xs = the rule that all Xs are given
reason-all-xs = All Xs are given, so neighbours with no X do not make 10.

drawn-all-vs = All Vs are given
    .statement = Neighbours with no X or V between them do not add up to 5.
figure-all-vs = the rule that all Vs are given
reason-all-vs = All Vs are given, so neighbours with no V do not make 5.

drawn-odd = Odd
    .statement = A cell with a grey disc is odd.
figure-odd = the grey disc at { $cell }
reason-odd = { CAP($figure) } marks an odd number.

drawn-even = Even
    .statement = A cell with a grey square is even.
figure-even = the grey square at { $cell }
reason-even = { CAP($figure) } marks an even number.

drawn-minimum = Minimum
    .statement = A grey cell whose arrows point inwards is less than each neighbour that is not such a cell.
figure-minimum = the minimum at { $cell }
reason-minimum = { CAP($figure) } is less than its neighbours.

drawn-maximum = Maximum
    .statement = A grey cell whose arrows point outwards is greater than each neighbour that is not such a cell.
figure-maximum = the maximum at { $cell }
reason-maximum = { CAP($figure) } is greater than its neighbours.

drawn-clone = Clone
    .statement = Turquoise cells with the same small letter hold the same symbol.
figure-clone = the clone of { $cell } and { $next }
reason-clone = All cells of { $figure } hold the same symbol.
needs-clone = { CAP($figure) } needs at least two cells, and no more than a row has.

drawn-row-indexer = Row indexer
    .statement = A blue cell tells in which row of its column the number of its own row is.
figure-row-indexer = the row indexer at { $cell }
reason-row-indexer = { CAP($figure) } tells where in its column the number of its own row is.

drawn-column-indexer = Column indexer
    .statement = A red cell tells in which column of its row the number of its own column is.
figure-column-indexer = the column indexer at { $cell }
reason-column-indexer = { CAP($figure) } tells where in its row the number of its own column is.

drawn-box-indexer = Box indexer
    .statement = Count the cells of a box row by row. A green cell tells which of them holds the number of its own place.
figure-box-indexer = the box indexer at { $cell }
reason-box-indexer = { CAP($figure) } tells where in its box the number of its own place is.
needs-box-indexer = { CAP($figure) } needs a board with boxes or regions.

drawn-sum = Sum
    .statement = The numbers in a solid outline add up to its small number, and may repeat.
figure-sum = the sum { $numbers } at { $cell }
reason-sum = The { count-word } cells of { $figure } must make that total.

drawn-extra-region = Extra region
    .statement = No symbol repeats in a shaded, outlined region.
figure-extra-region = the extra region at { $cell }
reason-extra-region = No symbol repeats in { $figure }.
needs-extra-region = { CAP($figure) } needs at least two cells, and no more than a row has.

drawn-little-killer = Little killer
    .statement = A number outside with an arrow is the sum of the diagonal that it points along. Numbers may repeat there.
figure-little-killer = the little killer { $numbers } at { $cell }
reason-little-killer = { CAP($figure) } is the sum of its diagonal.

drawn-sandwich = Sandwich
    .statement = A plain number outside is the sum of the cells between the 1 and the { $highest } of its row or column.
figure-sandwich = the sandwich sum { $numbers } at { $cell }
reason-sandwich = The cells between the 1 and the { $highest } of this line must make { $figure }.

drawn-skyscraper = Skyscraper
    .statement = A number in a square outside counts the cells of its row or column that are greater than all before them.
figure-skyscraper = the skyscraper clue { $numbers } at { $cell }
reason-skyscraper = { CAP($figure) } counts the cells of this line that are greater than all before them.

drawn-x-sum = X-sum
    .statement = A number in a circle outside is the sum of the first cells of its row or column. The first of them tells how many.
figure-x-sum = the X-sum { $numbers } at { $cell }
reason-x-sum = { CAP($figure) } is made by as many cells as the first of them tells.

drawn-numbered-room = Numbered room
    .statement = A number in a diamond outside stands in its row or column at the place that the first cell tells.
figure-numbered-room = the numbered room { $numbers } at { $cell }
reason-numbered-room = { CAP($figure) } stands as far along this line as the first cell tells.
