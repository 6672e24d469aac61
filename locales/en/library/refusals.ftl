### Why rules, links, saved games, new puzzles and files are refused. $size is such as 9×9.

# Words that are not translated: a setter's own, or those for programmers.
verbatim = { $text }

## Grids, boxes and regions

refused-cell = A { $size } grid has no cell { $cell }.
refused-symbol = A { $size } grid has no symbol number { $number }.
refused-alphabet = The alphabets are { JOIN($alphabets, ", ") }.
refused-rule = The rules must be among { JOIN($rules, ", ") } (a jigsaw needs its regions, and a killer its cages).
refused-boxes = Boxes of { $rows }×{ $columns } do not fit a { $size } grid: each must have { $cells } cells.
refused-two-layouts = A puzzle can have only one layout of boxes or regions, but two are given.
refused-regions-size = The regions are for a { $own } grid, but this one is { $size }.
refused-regions-cells = The regions cover { $count } cells, but a board has { OR($counts) }.
# $regions is a list of the clause that follows. $more is whether further regions are wrong.
refused-region-sizes =
    { $more ->
        [yes] { CAP(JOIN($regions, ", ")) } and so on, but each must have { $cells }.
       *[no] { CAP(JOIN($regions, ", ")) }, but each must have { $cells }.
    }
refused-region =
    { $cells ->
        [one] region { $name } has { $cells } cell
       *[other] region { $name } has { $cells } cells
    }

## Cages and limits. $cage is a cage's first cell. The examples are what must be typed.

refused-cage-text = Cages are written as 17:r1c1,r1c2 9:r2c1, which "{ $text }" does not fit.
refused-empty-cage = The cage with the sum { $sum } has no cells.
refused-cage-off-board = The cage at { $cage } has the cell { $cell }, which is not in a { $size } grid.
refused-cage-repeat = The cage at { $cage } has { $cell } twice.
refused-cage-overlap = The cage at { $cage } shares { $cell } with the cage at { $other }.
refused-cage-cells = The cage at { $cage } has { $cells } cells, but there are only { $symbols } different symbols.
refused-cage-fixed-sum = The cage at { $cage } has { $cells } cells, so its sum is { $only }, and cannot be { $sum }.
refused-cage-sum =
    { $cells ->
        [one] The cage at { $cage } has { $cells } cell, so its sum is from { $least } to { $most }, and cannot be { $sum }.
       *[other] The cage at { $cage } has { $cells } cells, so its sum is from { $least } to { $most }, and cannot be { $sum }.
    }
refused-cage-sets = The cages are too large: their sums can be made in over { $limit } ways in all.
refused-limit-text = Limits are written as r1c1-ABD_r1c2-CE, which "{ $text }" does not fit.
refused-limit-symbol = { $cell } is limited to a symbol that a { $size } grid does not have.
refused-empty-limit = { $cell } is limited to no symbol at all.
refused-figure-text = Figures are written as thermometer.r1c1r1c2_sandwich.8.r1c1r2c1, which "{ $text }" does not fit.
refused-figure-cell = { CAP($figure) } has the cell { $cell }, which is not in a { $size } grid.
refused-figure-cells =
    { $entry ->
        [line] { CAP($figure) } needs two cells or more, in order.
        [edge] { CAP($figure) } needs two cells that share a side.
        [corner] { CAP($figure) } needs the four cells around a corner.
        [cell] { CAP($figure) } needs exactly one cell.
        [cells] { CAP($figure) } needs some cells, each given once.
        [margin] { CAP($figure) } needs a row or a column, from the edge of the board.
        [diagonal] { CAP($figure) } needs a diagonal, from the edge of the board.
       *[switch] { CAP($figure) } holds everywhere, and takes no cells.
    }
refused-figure-numbers =
    { $most ->
        [0] { CAP($figure) } takes no number.
        [one] { CAP($figure) } needs one number.
       *[other] { CAP($figure) } needs one to { $most } numbers.
    }
refused-figure-number = { CAP($figure) } has the number { $number }, but needs one from { $least } to { $most }.
refused-figure-size = With { $figure }, the rules are too large: the limit is { $limit } arcs in their graphs.
refused-figure-count = There are too many lines, dots and other figures: the limit is { $limit }.
refused-house-count = There are too many extra regions: the limit is { $limit } rows, columns, boxes and regions in all.
refused-groups-without-boxes = Disjoint groups need rectangular boxes.

## Links. Each follows words that say that a link cannot be opened.

refused-link-alphabet = Its alphabet is cut short or unknown.
refused-cut-link = It is cut short; copy all of it.
refused-damaged-progress = Its progress is cut short or altered.
refused-newer-progress = Its progress was written by a newer Hexadoku.
refused-other-progress = Its progress belongs to another puzzle.

## Saved games. Each follows words that say that a game cannot be opened.

refused-damaged-game = It is damaged.
refused-newer-game = It was saved by a newer Hexadoku.

## New puzzles

recipe-extreme = Puzzles are made at the levels easy, medium, hard and expert.
recipe-too-small = A { $size } puzzle can only be easy.
recipe-killer-too-large = Killers are not made at { $size }.
recipe-figures-too-large = Puzzles with lines, dots or outside clues are not made at { $size }.
recipe-impossible = No { $size } grid with these boxes can be { $rules }.
recipe-too-hard-to-fill = A { $size } grid that is { $rules } takes too long to find, if there is one.
recipe-no-regions = Irregular regions cannot be found for a { $size } grid that is { $rules }.
recipe-out-of-reach =
    { $level ->
        [easy] { $size } puzzles of this kind seldom or never come out easy.
        [medium] { $size } puzzles of this kind seldom or never come out medium, so try a lower level.
        [hard] { $size } puzzles of this kind seldom or never come out hard, so try a lower level.
       *[expert] { $size } puzzles of this kind seldom or never come out expert, so try a lower level.
    }

## Workbooks. $subject is "The file" or "The input".

refused-workbook =
    { $kind ->
        [not-an-archive] { $subject } is not an .xlsx or .ods workbook.
        [damaged-archive] { $subject } is an archive that is damaged or cut short.
        [other-archive] { $subject } is an archive, but not a workbook.
        [encrypted] { $subject } is a workbook that needs a password.
        [no-result] { $subject } has a formula with no stored result, in row { $row } and column { $column }; open it in a spreadsheet, and save it again.
        [too-large-unpacked] { $subject } is a workbook that unpacks to more than the limit of { $limit } MiB.
        [too-many-cells] { $subject } is a workbook whose sheets span more than the limit of { $limit } million cells.
        [too-much-text] { $subject } is a workbook whose cells hold more than the limit of { $limit } MiB of text.
        [too-many-sheets] { $subject } is a workbook with more than the limit of { $limit } sheets.
        [too-many-styles] { $subject } is a workbook with too many styles.
       *[damaged] { $subject } is a damaged workbook.
    }

## Pictures

refused-picture-bytes = The picture is too large: the limit is { $limit } MiB.
refused-picture-pixels = The picture is too large: the limit is { $limit } megapixels.
refused-damaged-picture = The picture is damaged or cut short.
# $report is for programmers.
refused-by-network = The picture could not be given to the network: { $report }.
refused-no-grid = The picture shows no whole grid of side 6, 8, 9, 10, 12, 16 or 25; take it from straight above, with all four corners in view.
refused-small-grid = The picture shows a grid that is too small to read; take it from nearer, or use a larger copy.
refused-blurred-grid = The picture shows a grid that is too blurred to read; take it again in focus and in even light.
refused-unknown-symbols = The picture shows a grid whose clues cannot be read as the numbers or letters of one alphabet.
refused-few-clues = The picture shows a grid with too few clues to be a puzzle.
refused-overlapping-grids = The picture shows overlapping grids, as in a samurai, and only a single grid can be solved.

## What a picture shows that could be a rule. Each continues "The picture shows …".

pictured-markings = lines, dots or other shapes on the grid
pictured-shading = shaded cells
pictured-outside-clues = numbers outside the grid
pictured-regions = regions whose borders could not be followed
pictured-cages = cages whose borders or sums could not be followed
