### The Share dialog.

share-title = Share
share-other-forms = Other ways to share it
# Each of these four is a button, and then the title of the page that it opens.
share-page-device = Continue on another device
share-page-text = Text
share-page-picture = Picture
share-page-embed = Embed
share-back = Back to Share
share-copy = Copy
share-not-copied = Not copied. Select it and copy it yourself.
# Of a link, a text or a snippet.
share-lacks-words = This leaves out the author’s words, and any rule that is only in them.
# Without its ending.
share-file-name =
    { $subject ->
       *[puzzle] puzzle
        [progress] progress
        [solution] solution
        [marks] marks
        [regions] regions
    }

## A link

share-link = The link
share-link-to = Link to
share-link-puzzle = The puzzle alone
share-link-progress = The puzzle with my progress
share-send-link = Send link
share-copy-link = Copy link
share-link-copied = Link copied.

## The same game on another device

share-device-code = QR code of the link
share-device-scan = Scan the code with the other device, or open the link there.
share-device-no-code = This game is too large for a QR code, so open the link on the other device.
share-device-return = Send the game back the same way, and it is updated here.

## A text

share-text = The text
share-subject = Grid
share-subject-puzzle = Puzzle
share-subject-solution = Solution
share-subject-marks = Pencil marks
share-subject-regions = Regions
share-layout = Layout
share-layout-rows = Rows
share-layout-line = One line
share-layout-framed = Framed
share-layout-csv = CSV
share-layout-constraints = With its rules
share-alphabet = Written in
# $parts is a list of the next four. It always has the rules.
share-text-lacks = This text leaves out { $parts }.
share-lacks-regions = the regions
share-lacks-cages = the cages
share-lacks-figures = the lines and dots
share-lacks-limits = the limits
share-lacks-rules = the rules
share-include = Include them
share-text-copied = Text copied.
share-download-text = Download

## A picture

share-picture-of = Picture of
share-picture-title = Title, if any
share-download-png = Download PNG
share-download-svg = Download SVG
share-downloading = Downloading { $name }.
share-no-png = The browser would not make the PNG. The SVG has the same picture.

## HTML for a board in another web page

share-embed-about = Paste this into a web page’s HTML, and its readers can play the puzzle there. They get no { solve } button, and none of your entries or marks.
share-embed-hints = Offer hints
share-snippet = The snippet
share-copy-snippet = Copy the snippet
share-snippet-copied = Snippet copied.
# What a screen reader calls the board in that page.
share-frame-title = Sudoku, { $side } by { $side }
share-embed-no-solution = This puzzle has no solution.
share-embed-several = This puzzle has several solutions.

## In Watch

share-step-title = Share this step
share-step-about = The link opens { mode-watch } as it is now: this problem, this search, and this step or solution.
share-step-too-long = This problem is too long for a link. Send the file or text that it came from instead.
