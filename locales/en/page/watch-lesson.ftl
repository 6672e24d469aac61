### The guided lesson. A word between asterisks is a term that is explained there. On a phone, a
### page's text and task must fit above the controls.

lesson-region = The lesson
lesson-position = { $page } of { $pages }
lesson-previous = Previous page
lesson-skip = Skip this page
lesson-next = Next page
lesson-finish = Finish
lesson-close = Close the lesson
# It stands before a page's task.
lesson-try = Try it:

## The pages. An .outcome takes the place of the .task once that is done.

lesson-page-problem = What exact cover is
    .text = Here are seven *items*, A to G, and six *options*, which each cover a few of them. An *exact cover* is a choice of options that covers every item exactly once. The *matrix* says the same as the picture: a column for each item, a row for each option, and a dot where one covers the other.
    .task = Press the numbered options to choose them, until every item is covered once.
    .outcome = Options 3, 4 and 6 are the only solution. The next page finds it by method.

lesson-page-search = Algorithm X
    .text = Donald Knuth’s Algorithm X chooses an item, and *places* one of its options: it adds that to the solution. This is a *guess* (amber) if the item has several, and *forced* (blue) if it has one. Options that overlap it are out, and turn hollow. An item left with no option is a *dead end*: the search takes back its last guess, and tries the next.
    .task = Press { watch-step }, or the full-stop key, until it finds the solution. Read what each step says.
    .outcome = Option 1 led to a dead end, and option 6 to the solution. The next page explains the lines that cover and uncover.

lesson-page-cover = Cover and uncover
    .text = { watch-step } now shows the parts of a placement. In the algorithm, to *cover* an item is to treat it as dealt with. It leaves the list of items to do, and its name fades. Its options fade too, and their dots in other columns turn hollow, so that no other item can place them. Its own column stays, as the list of options to try. To *uncover* it puts all that back.
    .task = Step past the dead end, until an item is uncovered.
    .outcome = The last item to be covered is the first to be uncovered. Going back retraces the way in.

lesson-page-links = Why the links dance
    .text = Each dot is a *node*. It has two *pointers* (arrows), to the nodes above and below. The last points round to the item’s *header*, the square, which closes the ring. Headers form a ring too, through the *root*: that is the list of items. To *unlink* a node, make its two neighbours point past it. It keeps its own pointers, so it knows where it belongs.
    .task = Step a few times, and watch the arrows. Then press { watch-next-dead-end }, and step on.
    .outcome = A node’s own pointers say which two neighbours must point to it again. Nothing is copied or searched for. That is Dancing Links.

lesson-page-choice = Choose the smallest item
    .text = Twelve *pentominoes*, shapes of five squares that are named by letters, must fill this tray. Each piece is an item, and so is each square: r1c8 is row 1, column 8. Each way to lay a piece is an option. Whichever item Algorithm X (here “Textbook”) chooses, it finds the same solutions. But the one with the *fewest options* needs the fewest tries.
    .task = Press { watch-run }, to see the search that always takes the first item. Then press { watch-compare }.
    .outcome = “Fewest options” finishes in 32,643 placements. “First item” needs many times as many, and has not finished. Page 8 explains Learning.

lesson-page-queens = Queens
    .text = Put queens on a chessboard so that no two share a row, a column or a diagonal. An option is a queen on one square. Every row and column needs exactly one, so those are *primary* items, like all so far. A diagonal, named up or down and a number, may stay empty. It is a *secondary* item: no two options may share it, but it need not be covered.
    .task = Point at a square, or tap it, to light its option. Then choose 8 queens, and press { watch-count }.
    .outcome = There are 92 ways. The search knows nothing of chess: it was only given another matrix.

lesson-page-sudoku = Sudoku, as 1,024 × 4,096
    .text = Each of the 256 cells must be filled. Each row, each column and each 4×4 box must have each of the 16 symbols. That makes 4 × 256 = 1,024 items. An option writes one symbol in one cell: 256 × 16 = 4,096. That matrix is too large to draw, so four panels show just its items. The printed symbols, the *clues*, are options that are already placed.
    .task = Point at a clue, or tap it, to light its four items in the panels. Then press { watch-next-guess }.
    .outcome = Until now some item always had one option left, so every placement was forced. The ringed symbol is the first guess.

lesson-page-learning = What learning adds
    .text = Algorithm X forgets why a guess failed, and meets the same failure again under other guesses. The *learning* search traces a dead end back to its causes, and keeps them as a *nogood*: one or more facts that cannot all hold. It then jumps back over any guesses that had no part in it. What it takes back is struck out in red. This is the search that solves your Sudoku.
    .task = Press { watch-next-dead-end } and then { watch-step }, to see it learn. Then press { watch-compare }.
    .outcome = Learning did not pay on the pentominoes, but here only it finishes. { solve } runs both in turn on a problem, so you need not know which suits it.
lesson-page-colours = Colours
    .text = Fill the square with six different words, across and down. The six lines are the primary items. Two words cross at each square, so they must share it, which a plain secondary item forbids. Here an option gives each of its squares a *colour*: its letter. Options may share a secondary item if they agree on its colour. To *purify* an item is to rule out the options that disagree.
    .task = Press { watch-step } until two words cross. Then press { solve }.
    .outcome = Each square is covered twice, in one colour. In Knuth’s format, r1c2:A gives the item r1c2 the colour A.

lesson-page-multiplicities = Multiplicities
    .text = Five queens must stand on or attack every square. An option is a queen, and covers the squares that she reaches. A *multiplicity* says how often a primary item is covered: “queens” exactly 5 times, and each square from 1 to 5 times. An item stays in the list until it is full. An option that has been tried is *withdrawn*, so the same five are not found again in another order.
    .task = Press { watch-step } twice: a square shows how often it is covered. Then press { watch-count }.
    .outcome = There are 4,860 ways. In Knuth’s format, these items are written 5|queens and 1:5|r1c1.

lesson-page-estimate = How long will it take?
    .text = The placements form a *search tree*, which can be far too large to walk. A *probe* goes down just one path, at random. If its first item has 8 options and its second 5, it supposes that the tree has 8 placements at the first level, 8 × 5 = 40 at the second, and so on. Their sum is Knuth’s *estimate*. One probe may be far off, but the mean of many comes close to the truth.
    .task = Press { watch-probe } five times or more. Then run the search to its end.
    .outcome = The search made 1,198 placements: compare your probes’ mean, under the tree. Now close the lesson, and find “{ watch-topic-typed }” in the list.
