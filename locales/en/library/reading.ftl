### Why a text could not be read, and notes on how one was.

## $subject is one of these. It must start its sentence, because programs also get the rest alone.

subject-line = Line { $line }
subject-input = The input
subject-file = The file

## The text as a whole

read-no-puzzle = { $subject } has no puzzle in it.
# $extension is a file's, such as PNG.
read-other-file =
    { $kind ->
        [picture] { $subject } is a picture ({ $extension }), not text.
        [recording] { $subject } is a recording ({ $extension }), not text.
        [document] { $subject } is a document ({ $extension }), not text.
        [archive] { $subject } is an archive ({ $extension }), not text.
       *[binary] { $subject } is a binary file ({ $extension }), not text.
    }
read-binary-file = { $subject } is a binary file, not text.
read-wide-encoding = { $subject } is in an encoding that cannot be read, such as UTF-16 without a byte-order mark; save it as UTF-8.
# It follows another refusal.
read-blame-encoding = The cause may be its encoding, since line { $line } is not valid UTF-8, so save it as UTF-8.
read-too-many-bytes = { $subject } is too large: the limit is { $limit } MiB.
read-too-many-lines = { $subject } is too large: the limit is { $limit } lines.
read-too-many-puzzles = { $subject } is too large: the limit is { $limit } puzzles.
read-unused-alphabet = { $subject } has no { $size } puzzle, which the alphabet { $alphabet } is for.
read-several-puzzles = { $subject } has { $count } puzzles, where there should be one.

## Grids. $text is quoted from the input, $size is such as 9×9, and $alphabet such as 0-F.

read-unknown-symbol = { $subject } has "{ $text }" at { $cell }, which is neither a blank nor in the alphabet { $alphabet }.
read-foreign-character = { $subject } has '{ $text }' in what looks like a puzzle; write each blank as a full stop, and each symbol as a digit or letter.
read-row-length =
    { $found ->
        [one] { $subject } has { $found } cell, not { $expected }.
       *[other] { $subject } has { $found } cells, not { $expected }.
    }
read-line-length = { $subject } has { $found } cells, but a one-line puzzle has { OR($counts) }.
read-uneven-groups = { $subject } has its cells in uneven groups, so one may be lost and another added.
read-row-count =
    { $found ->
        [one] { $subject } starts a grid of { $found } row, not { $expected }.
       *[other] { $subject } starts a grid of { $found } rows, not { $expected }.
    }
read-repeated-row = { $subject } repeats the row above, in a grid of { $found } rows, not { $expected }.
read-indivisible = { $subject } starts { $found } rows that do not divide into grids of { $side }.
read-other-size =
    { $overlaps ->
        [yes] { $subject } starts a grid of { $size }, but the sizes that can be read are { $sizes }; overlapping grids, as in a Samurai, are not supported.
       *[no] { $subject } starts a grid of { $size }, but the sizes that can be read are { $sizes }.
    }
read-overlapping = { $subject } starts overlapping grids, as in a Samurai, which Hexadoku does not support.
read-doubtful-size = { $subject } starts what may be a grid of { $size }, or a damaged one of another size.
read-not-a-row = { $subject } is inside a grid, but is not written like its other rows.
read-answer-alone = { $subject } has a solution, but no puzzle beside it.
read-out-of-frame = { $subject } does not line up with its frame, so its empty places cannot be counted.
read-rows-or-puzzles = { $subject } starts { $count } lines that could be a 16×16 with rows missing, or a 4×4 each.
read-doubtful-zero = { $subject } starts a grid in which 0 could be a symbol or a blank.
read-zero-for-o = { $subject } has a zero at { $cell }, which is probably meant to be the letter O.
read-x-for-blank = { $subject } starts a grid that has X for a blank, but X is a symbol of { $alphabet }.
read-unknown-candidate = { $subject } has "{ $text }" among its candidates, which does not fit the grid.
read-candidates = { $subject } has { $found } characters, but a list of candidates has { $expected }, with each candidate in its own place.
read-mixed-candidates = { $subject } starts a grid whose candidates are not all of one alphabet.
read-stray-section = { $subject } starts a section that does not fit the puzzle above it.

## Spreadsheets

read-rounded = { $subject } has the number { $text }, which is a puzzle that a spreadsheet has rounded; format its cell as text, and enter the puzzle again.
read-taken-for-formula = { $subject } has #NAME?, which a spreadsheet makes of a puzzle that starts with a dash; format its cell as text, and enter the puzzle again.
read-doubtful-placement = { $subject } starts a grid with a blank edge, and the sheet does not show which; put a full stop in its top left and bottom right cells where they are empty.

## Links. $why is a whole sentence.

read-name-on-server = { $subject } has a link with no grid in it, and nothing is fetched; copy the grid from that site.
read-packed-link = { $subject } has a link that holds its puzzle in a form that cannot be read.
read-broken-link = { $subject } has a link that cannot be read. { $why }
read-cut-link = { $subject } has a link that is cut short; copy all of it.
read-link-to-drawing = { $subject } has a SudokuPad link that holds only a drawing of its puzzle, from which the rules cannot be known; a link that starts with fpuzzles can be read.
read-too-much-data = { $subject } has a link whose data is too large: the limit is { $limit } characters unpacked, and { $growth } times the link's length.
read-solo-seed = { $subject } has a random seed for Solo, from which only Solo can make the puzzle; copy its game ID, which has a colon in place of the #.

## Rules. 17:r1c1,r1c2 is what must be typed, in every language.

read-unusable-rules = { $subject } has rules that cannot be used. { $why }
read-rules-in-words = { $subject } has rules that are only in words, and so cannot be applied: { $words }
read-grid-beside-rules = { $subject } has the cells "{ $text }" beside a puzzle with rules, and they are no part of that puzzle.
read-cage-map = { $subject } starts a map of cages, which cannot be read; list each cage instead, as in 17:r1c1,r1c2.
read-rules-without-grid = { $subject } has regions or cages, but there is no grid beside them that they fit.
# $rule is one of the names that follow.
read-unsupported = { $subject } has { $rule }, a rule that Hexadoku does not support.
unsupported-keyword = "{ $text }"
unsupported-shape = the shape "{ $text }"
unsupported-flag = the flag "{ $text }"
unsupported-cage-label = a cage marked "{ $text }"
unsupported-loose-cells = cells that are in no region

## Rules that a title or a link mentions

mentioned-rules = { $subject } mentions { $rules }, but under that rule the puzzle does not have exactly one solution.
mentioned-several-boxes = { $subject } mentions several kinds of box, but under that rule the puzzle does not have exactly one solution.
mentioned-killer-in-link = { $subject } has a link to a killer puzzle, whose rules cannot be read from it.
mentioned-jigsaw-in-link = { $subject } has a link to a jigsaw puzzle, whose rules cannot be read from it.
mentioned-cages = { $subject } mentions a killer, but no cages can be read; list them below the grid, as in 17:r1c1,r1c2.
mentioned-regions = { $subject } mentions a jigsaw, but no regions can be read; put a map of them below the grid, with a letter for each cell.
mentioned-limits = { $subject } mentions limits on its cells, but they cannot be read; write the puzzle as JSON or as a link.
mentioned-figures = { $subject } mentions the rule “{ $rule }”, but not where it is drawn; use a link or a constraint string that has it, or draw it on the page.
mentioned-overlapping-grids = { $subject } mentions overlapping grids, which Hexadoku does not support, and the grid alone does not have exactly one solution.
mentioned-rules-in-words = { $subject } mentions rules in words, which Hexadoku does not support, and the grid alone does not have exactly one solution.

## Other programs' formats. $damage is one of the clauses that follow.

read-damaged =
    { $format ->
        [constraints] { $subject } has a damaged constraint string: { $damage }.
        [f-puzzles] { $subject } has a damaged f-puzzles link: { $damage }.
        [json] { $subject } has a damaged piece of JSON: { $damage }.
        [jsudoku] { $subject } has a damaged JSudoku killer: { $damage }.
        [solo] { $subject } has a damaged Solo game ID: { $damage }.
       *[link] { $subject } has a damaged link: { $damage }.
    }
damage-unreadable = it is unreadable at "{ $text }"
damage-cut-short = it is cut short
damage-cut-or-broken = it is cut short, or broken over lines
damage-nested = it is nested too deeply
damage-not-json = its data is not JSON
damage-cut-data = its data is cut short or altered
damage-cut-grid = its grid is cut short or altered
damage-no-size = it has no size
damage-grid-size = its grid does not have its size
damage-cell-count = it has { $found } cells, not { $expected }
damage-jigsaw-cell-count = its jigsaw has { $found } cells, not { $expected }
damage-symbol = { $cell } has a symbol that the grid does not
# $key is a field's name in JSON.
damage-key = its { $key } cannot be read
damage-cell-list = its { $key } is not a list of the grid's cells
damage-rules-apart = its rules stand apart from its puzzles
damage-entries = its entries do not fit its puzzle
damage-two-sums = the cage of { $cell } has two sums, { $first } and { $second }
damage-not-one-sum = the cage at { $cell } does not have just one sum
damage-lacks-section = it lacks its { damage-section }
damage-short-section = its { damage-section } cover { $found } cells, not { $expected }
damage-long-section = its { damage-section } cover over { $expected } cells
damage-walls = the walls of its { damage-section } do not fit the grid
damage-section =
    { $section ->
        [regions] regions
        [cages] cages
        [sums] sums
       *[clues] clues
    }

## What an alphabet would say of a doubtful text. Each is a $meaning below.

meaning-small-puzzles = each line is a 4×4
meaning-zero-is-symbol = 0 is a symbol
meaning-zero-is-blank = 0 is a blank
meaning-size = it has that size

## Buttons that read a refused text again

remedy-alphabet = Read as { $alphabet }: { $meaning }
remedy-rules = Read as { $titles }
remedy-grid-alone = Read the grid alone
remedy-fill-rows = Fill short rows with blanks at their ends

## The same for a program's user. $rules and "classic" are what must be typed.

give-alphabet = If { $meaning }, give the alphabet { $alphabet }.
give-rules = To apply that anyway, give the rules { $rules }.
give-classic = To read the grid alone, give the rules classic.

## How a puzzle was read

reading-belied = The text mentions another rule, but it has one solution without it.
reading-mentioned = It was read as { $rules }, which the text mentions and under which it has one solution.
reading-rules-left-out = The rules on line { $line } were left out: it has one solution without them, and none with them.
reading-rules-beside = It was read with the rules that are written beside it.
# $note is one of the sentences above.
reading-of-puzzles =
    { COUNT($numbers) ->
        [one] Puzzle { $numbers }: { $note }
       *[other] Puzzles { $numbers }: { $note }
    }
reading-passed-over =
    { COUNT($numbers) ->
        [one] Line { $numbers }: passed over, but could be a puzzle.
       *[other] Lines { $numbers }: passed over, but could be a puzzle.
    }
# It ends a list of numbers that is cut short.
reading-more = { $count } more
# It follows the setter's own words.
reading-drawings = { "[" }The puzzle has drawings that may stand for rules: { JOIN($drawings, ", ") }.]
reading-words-and-drawings =
    { $words }
    { $drawings }
reading-drawing =
    { $kind ->
        [line] lines
        [circle] circles
        [rectangle] rectangles
        [text] text
        [cage] outlines
       *[colour] coloured cells
    }
