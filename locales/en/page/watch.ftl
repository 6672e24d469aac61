### Watch: its controls, and the search on show.

## Controls. On a phone, six share the first row, and three the next two.

watch-restart = Restart
watch-step-back = Step back
watch-run = Run
watch-pause = Pause
watch-step = Step
watch-to-end = To the end
watch-next-guess = Next guess
watch-next-dead-end = Next dead end
watch-grain = Step by
watch-grain-placement = By placement
watch-grain-cover = By cover
watch-grain-link = By link
watch-search = Search
watch-search-firstItem = Textbook, first item
# Algorithm X, which chooses the item that has the fewest options.
watch-search-textbook = Textbook, fewest options
watch-search-learning = Learning
watch-compare = Compare
# A verb: count the solutions.
watch-count = Count
# A verb: go down one random path of the search tree.
watch-probe = Probe
watch-take-lesson = Take the lesson
watch-speed = Speed
watch-flat-out = Full speed
watch-per-second = { $speed } a second
watch-timeline = Timeline
watch-timeline-key =
    { $deepest ->
        [0] Open guesses over time
       *[other] Open guesses over time, at most { $deepest }
    }

## What can be watched

watch-topic = Puzzle to watch
watch-topic-own = Your puzzle
watch-topic-guesses = A few guesses
watch-topic-gentle = No guess needed
watch-topic-stubborn = Too hard for Textbook
watch-topic-small = 4×4, with its links
watch-topic-linked = The linked puzzle
watch-topic-seven = Seven items
watch-topic-queens = Queens
watch-topic-pentominoes = Pentominoes
watch-topic-words = A word square
watch-topic-dominating = Five dominating queens
watch-topic-packing = Pack your own tray
watch-topic-typed = Your own problem
watch-topic-opened = The opened problem
watch-bad-link = That link to { mode-watch } is cut short or damaged
    .detail = Ask for it again, and open the whole of it.

## The status

watch-at-step = Step { $step }
watch-at-part = Step { $step }, part { $part }
watch-searching = Searching…
watch-going-to = On the way to step { $step }. { watch-pause } stops here.
watch-step-count =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

## The algorithms, a line at a time. Some lines name others by their numbers.

watch-x = Algorithm X
    .solution = If no item is left: a solution. Go back.
    .first = Choose the first item left.
    .fewest = Choose the item with the fewest options.
    .dead-end = If it has no option: a dead end. Go back.
    .cover = Cover the item.
    .each = For each of its options:
    .place = Place the option.
    .cover-others = Cover the option’s other items.
    .descend = Search what is left, from line 1.
    .uncover-others = Uncover those items, in reverse.
    .take-back = Take the option back.
    .uncover = Uncover the item.
    .return = Go back to line 9, or at the top, stop.
# With colours, and with multiplicities, these take the place of some lines.
watch-c = Algorithm C: X with colours
    .cover-others = Cover or purify its other items.
    .uncover-others = Undo that, in reverse.
watch-m = Algorithm M: X with multiplicities
    .solution = If no item can take more: a solution. Go back.
    .fewest = Choose the item with the fewest ways on.
    .dead-end = If it has too few options: a dead end. Go back.
    .cover = If it has room for just one more, cover it.
    .place = Withdraw the option, and place it.
    .cover-others = Cover its items that are now full.
    .uncover-others = Undo that, in reverse.
    .close = If the item has enough, search without more.
    .uncover = Uncover it, or restore its options.
watch-learning = The learning search
    .dead-end = If an item has no option, or a nogood is broken:
    .end = If no guess is to blame, stop.
    .learn = Learn a nogood, and jump back.
    .solution = If no item is left: a solution.
    .take-back = Rule it out, and go back.
    .force = If an item or a nogood forces an option, place it.
    .restart = Or else, now and then, restart.
    .guess = Or else guess an option of recent dead ends.
    .cover = Cover the placed option’s items.
    .drop = Unlink every option that is ruled out.
    .repeat = Go on from line 1.

## The counters, five to a row, and the open guesses

watch-tree = The search
watch-figure-placements = Placements
watch-figure-guesses = Guesses
watch-figure-deadEnds = Dead ends
watch-figure-updates = Link updates
watch-figure-depth = Depth
watch-figure-deepest = Deepest
watch-open-guesses = Open guesses
watch-no-open-guess = No guess is open.
# It stands beside a guess, and lists what is still to be tried in its place.
watch-untried =
    { COUNT($options) ->
        [0] (no other left)
       *[other] or { OR($options) }
    }
watch-no-more = none
watch-run-over =
    { $guesses ->
        [0] The run is over, and needed no guess.
        [one] The run is over. It made { $guesses } guess, and settled it.
       *[other] The run is over. It made { $guesses } guesses, and settled each.
    }
## The search tree, its estimate and probes

watch-tree-keys = The search tree; the arrow keys go to its guesses and placements
watch-tree-key = Red is a dead end, and green leads to a solution. Press a point to go there.
# $placements and $solutions are figures, or estimates such as "about 9,100 (±16%)".
watch-estimate =
    { $placements ->
        [one] Textbook’s whole tree has one placement.
       *[other] Textbook’s whole tree has { $placements } placements.
    }
watch-estimate-solutions = Solutions: { $solutions }.
watch-estimating = Estimating the whole tree…
watch-probed = Probe { $number } predicts { $placements } placements
# $degrees are numbers, and $sum is written like 8 + 40 + 160.
watch-probe-sum = Its items had { $degrees } options, which gives { $sum }.
watch-probe-mean = The mean of { $count } probes is { $mean }.
watch-print = Print this moment
    .detail = The picture, the matrix, the tree and what is said of the step go on one page.

## The comparison

watch-comparison = Comparison
watch-comparison-stopped = stopped
watch-comparison-over = over { $count }
watch-comparison-key = Each search looks for all solutions, or a Sudoku’s first two. A link update unlinks one node. The scale is logarithmic: each upright line stands for ten times as much. Each search gets three seconds, and a striped bar is unfinished.

## A puzzle’s matrix, as panels of items. On a phone, four titles may share a row.

watch-matrix = The matrix
watch-panel-cell = Cells
watch-panel-row = Row × symbol
watch-panel-column = Column × symbol
watch-panel-box = Box × symbol
watch-panel-region = Region × symbol
watch-panel-diagonal = Diagonal × symbol
watch-panel-window = Window × symbol
watch-panel-group = Disjoint group × symbol
watch-panel-extra = Extra region × symbol
watch-panel-cage = Symbol × cage, over each cage’s sum
watch-items-keys = { $title }: the arrow keys point at its items
watch-axis-row = row
watch-axis-column = column
watch-axis-box = box
watch-axis-region = region
watch-axis-symbol = symbol
watch-axis-cage = cage
watch-axis-sum = sum
watch-look-many = many options left
watch-look-one = one
watch-look-none = none
watch-look-covered = covered
watch-look-chosen = chosen
watch-panels-key = Each square is an item: something that must be covered exactly once. Point at one to read it.

## A matrix with its links

watch-matrix-keys = The matrix; the arrow keys point at its options and items
watch-links = The links. Items: { $items }. Options: { $options }.
watch-links-key = A short arrow goes round to the other end. Green arrows have just changed. What is unlinked is hollow, and its own arrows are dashed.
watch-root = root
watch-secondary-items = secondary items
    .short = sec.
watch-close-up =
    { $linked ->
        [yes] { $before } and { $after } point to { $own }
       *[no] { $before } and { $after } point past { $own }
    }
