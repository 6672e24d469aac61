help-region = How to play

## Each topic is a heading, and its .text a paragraph.

help-topic-rule = The rule
    .text = Fill the grid so that every row, every column and every box has each symbol once. A box is a block of cells inside thick lines. If a puzzle has more rules, they are written beside the board. “{ command-new }” makes a puzzle of any size and level, and “{ command-today }” opens the puzzle of the day.
help-topic-own-puzzle = Your own puzzle
    .text = Paste it anywhere on the page. Or choose “{ command-type }” under “{ command-open }” and type its clues, the symbols that are given at the start. If you mistype one, the page tells you which. You can also change the rules in “{ mode-edit }”. Then choose “{ mode-play }”.
help-topic-picture = From a picture
    .text = Choose “{ command-scan }” for the camera, or “{ open-file }” under “{ command-open }”. Or paste or drop a photo, a screenshot or a PDF. The clues, the rules and your own entries then appear over the picture. Where the page is not sure, it marks the cell: type what you see, or confirm it. “{ scan-show-mistakes }” finds where you went wrong. “{ scan-adjust }” moves the grid’s corners. The picture is not stored or sent anywhere.
help-topic-stuck = When you are stuck
    .text = “{ hint }” explains the next step, a little more each time you press it. “{ aid-check }” finds wrong entries and pencil marks that you should not have removed. It can take you back to before your first mistake. “{ aid-practise }” has an example of each way to solve, and exercises.
# $cell is an example.
help-topic-cell-names = The names of cells
    .text = Rows are counted from the top, columns from the left, and boxes row by row from the top left. Where there is little room, a cell has a short name: { $cell } means { FORM($cell, "long") }. Tap or point at a cell’s name in a hint, and that cell lights up.
help-topic-marks = Pencil marks
    .text = Pencil marks are small notes of the symbols that a cell might have, its candidates. With “{ tool-marks }” on, a symbol adds or removes a mark in all the selected cells. Drag to select several. To make a mark at any time, hold its key on the keypad. The keypad lights the marks that the selected cells have. If a cell has just one mark, a double tap writes it in. After “{ aid-fill-marks }”, hints treat a mark that you remove as impossible.
help-topic-corner-marks = Corner marks
    .text = A pencil mark says “this cell is one of these symbols”. A corner mark says “this symbol goes in one of these cells”. Write them with “{ tool-corner }” on. They are only for you: hints do not read them. Holding a key makes the kind of mark that you used last. While one kind is on, it makes the other.
help-topic-tools = Tools
    .text = They are beside the board, or else under “{ more }”. With “{ tool-places }” on, select a symbol to shade the cells where it still fits. “{ aid-colours }” paints the selected cells or, with “{ tool-marks }” on, single marks. “{ aid-pairs }” shades the cells with only two possible symbols. “{ aid-bookmark }” gives you a point to come back to after you try something. To read small marks, spread two fingers on the board or choose “{ aid-zoom-in }”. On a phone, tap the number of a row or column to magnify it. Tap the timer to pause. “{ command-settings }” has the language, light or dark colours, and a way to choose the symbol before the cell.
help-topic-killers = Killer Sudoku
    .text = A cage is a group of cells inside a dashed line. Its numbers are all different, and add up to the small number in its corner. To enter a Killer Sudoku, choose “{ new-puzzle-killer }” under “{ command-new }” and then an empty grid, or tick “{ mix-killer }” under “{ edit-change-rules }”. With “{ cages }” on, drag over a cage’s cells or tap them, and type its sum. Select a cage to change its sum or to delete it.
help-topic-prize = Prize cells
    .text = Select the cells that are grey in your magazine, and choose “{ aid-add-prize }”. The page then shows your code so far, for you to copy. “{ prize-show }” shows the rest of it, and no other cell.
help-topic-games = Your games
    .text = Every puzzle and move is saved in this browser, and nothing is sent anywhere. “{ command-library }” lists them all, with your times. To play on elsewhere, choose “{ share-page-device }” under “{ command-share }”. Export your games before you install the page or leave it for a week, because Safari deletes what a site has saved. After one visit the page works offline.
help-topic-solver = How the solver works
    .text = “{ mode-watch }” shows its search step by step, on a Sudoku or on any exact-cover problem that you paste.
help-lesson = Take the lesson on Dancing Links

## Each row of the table is what the keys do, and its .keys.

help-keys = Keys
help-keys-on-mac = On a Mac, use { KEY("⌘") } for { KEY("Ctrl") }, and { KEY("Option") } for { KEY("Alt") }.
help-key-move = Move; with Shift, select more cells
    .keys = { KEY("Arrows") } { KEY("Home") } { KEY("End") } { KEY("Page Up") } { KEY("Page Down") }
help-key-toggle = Add or remove one cell
    .keys = { KEY("Ctrl+click") }
help-key-write = Write it, as a capital or a small letter
    .keys = { KEY("A symbol") }
help-key-mark = With a symbol, or a click on the keypad: make a pencil mark; make a corner mark
    .keys = { KEY("Alt") } { KEY("Alt+Shift") }
help-key-erase = Erase the entry, or else the marks, or else the colours
    .keys = { KEY("Delete") } { KEY("Backspace") }
help-key-skip = Skip a cell
    .keys = { KEY("Space") } { KEY(".") }
help-key-enter = Go to the next row; over a picture, confirm a marked cell
    .keys = { KEY("Enter") }
help-key-marks = { tool-marks } on or off; when you edit a killer, { cages }
    .keys = { KEY("/") }
help-key-corner = Corner marks on or off
    .keys = { KEY("\\") }
help-key-cages = With { cages } on: no sum; go to the next cell without a cage
    .keys = { KEY("0") } { KEY("Enter") }
help-key-places = “{ tool-places }” on or off
    .keys = { KEY("*") }
help-key-pairs = { aid-pairs } on or off
    .keys = { KEY(":") }
help-key-lone-mark = Write in each selected cell’s only mark; over a picture, switch between clue and entry
    .keys = { KEY("=") }
help-key-colours = Previous colour, next colour; colour the cells
    .keys = { KEY("[") } { KEY("]") } { KEY(";") }
help-key-bookmark = Set the bookmark; go back to it
    .keys = { KEY("Ctrl+B") } { KEY("Ctrl+Shift+B") }
help-key-zoom = Zoom
    .keys = { KEY("+") } { KEY("Ctrl+wheel") }
help-key-pause = Pause or resume
    .keys = { KEY("F8") }
help-key-undo = { undo }; { redo }
    .keys = { KEY("Ctrl+Z") } { KEY("Ctrl+Y") }
help-key-hint = { hint }
    .keys = { KEY("F2") }
help-key-chain = In a hint’s chain: the link before, and the next
    .keys = { KEY("<") } { KEY(">") }
help-key-solve = { solve }
    .keys = { KEY("Ctrl+Enter") }
help-key-escape = Close a hint, stop any work, or select just one cell
    .keys = { KEY("Escape") }
help-key-watch = In { mode-watch }: run or pause, step back, step
    .keys = { KEY("Space") } { KEY(",") } { KEY(".") }
help-key-lesson = In the lesson: the page before, and the next
    .keys = { KEY("<") } { KEY(">") }
help-key-help = This help
    .keys = { KEY("?") }
