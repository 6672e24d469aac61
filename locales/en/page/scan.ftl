### A picture or a PDF, from its file to a puzzle.

scan-opening = Opening the picture…
scan-reading = Reading the picture…
scan-percent = { $percent }%
scan-opening-page = Opening page { $page }…
scan-which-page = Which page has the puzzle?
    .detail = This is page { $page } of { $count }.
scan-where-is-grid = Where is the grid?
    .detail = Move the four circles to its corners. Then choose “{ scan-read }”.
scan-which-grid = Which grid is the puzzle?
    .detail = Pick one, or move the four circles. Then choose “{ scan-read }”.

## Controls. The first two share a row of a phone with Cancel.

scan-read = Read it
scan-type-in = Type it in
scan-another-file = Another photo or file
scan-size = Size
scan-symbols = Symbols
scan-automatic = Automatic
scan-grid-size = { $side }×{ $side }
scan-page = Page
scan-page-of = Page { $page } of { $count }
scan-previous-page = Previous page
scan-next-page = Next page
scan-your-picture = Your picture
scan-grid-number = Grid { $number }
scan-corner = Corner { $number }
scan-corner-keys = Or press { KEY("1") } to { KEY("4") } for a corner, and move it with the arrows, faster with { KEY("Shift") }. { KEY("Enter") } reads the grid.
scan-zoom-in = Zoom in
scan-zoom-out = Zoom out

## Why no puzzle was read. A photograph gets .camera after the detail. A phone has three lines for it all.

scan-no-grid = No grid was found
    .detail = If there is one, move the four circles to its corners.
    .camera = Or take a new photo of the whole grid, flat and in good light.
scan-too-small = The grid is too small to read
    .detail = Use a larger picture.
    .camera = Go closer, so that the grid fills it.
scan-blurred = The grid is not sharp enough
    .detail = Check its corners, or use a sharper picture.
    .camera = Hold the camera still, in good light.
scan-unknown-symbols = The grid could not be read
    .detail = Check its corners, or choose its size and symbols.
scan-too-few-clues = The grid has too few clues
    .detail = If some are missing, check its corners or type it in.
scan-overlapping = The grids overlap
    .detail = Only a single grid can be solved, and not a samurai.

## Failures

scan-not-fetched = The picture reader could not be loaded
    .detail = Check your connection, and reload the page. { scan-board-unchanged }
scan-failed =
    { $kind ->
        [pdf] That PDF could not be read
       *[picture] That picture could not be read
    }
scan-board-unchanged = The board is unchanged.

## Causes. Each stands between scan-failed and scan-board-unchanged.

scan-too-many-bytes = The limit for a picture or a PDF is { $mebibytes } MiB.
scan-too-many-pixels = The limit for a picture is { $megapixels } megapixels.
scan-no-memory = The browser has too little memory left to draw it.
scan-not-decoded = It is damaged, or this browser cannot show its format. Try a JPEG or a PNG.
scan-no-reader = The picture reader could not be loaded. Check your connection, and reload the page.
scan-reader-failed = The picture reader failed on this picture.
scan-no-pdf-reader = The PDF reader could not be loaded. Check your connection, and reload the page.
scan-pdf-incomplete = A part of the PDF reader could not be loaded. Check your connection, and try again.
scan-pdf-locked = It is locked with a password. Open it in another program, and use a screenshot.
scan-pdf-damaged = It is damaged or incomplete.
