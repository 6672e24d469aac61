### What surrounds every screen.

site-name = Hexadoku
site-title = { site-name }: a 16×16 Sudoku solver
# For search engines and bookmarks.
site-description = Solve any 16×16 Sudoku in your browser, on Dancing Links.
# The status on a first visit, in one line. $verdict is like "One solution · Easy".
site-welcome = Play or solve any 16×16 Sudoku
    .detail = This is an example. { $verdict }

## The masthead, and a phone's menu

# The four ways in share a row on a phone.
command-today = Today
command-scan = Scan
command-new = New
command-open = Open
# It stands in for Today once the player has had today's puzzle.
command-calendar = Calendar
command-type = Type one in
command-library = My puzzles
command-share = Share
command-print = Print
command-settings = Settings
command-help = Help
shell-menu = Menu
shell-alphabet = Alphabet

## The timer, which in Play is the pause button too. $time is like 12:05.

clock-played = Time played
clock-pause = Pause at { $time }
    .title = Pause (F8)
clock-resume = Resume from { $time }
    .title = Resume (F8)

## The names of groups of controls, for a screen reader

shell-modes = Mode
shell-actions = Actions
shell-notices = Notices

## The answer yes, when a hint or the solution might spoil a check of the picture

shell-go-on-to-hint = Give a hint
shell-go-on-to-solve = Show the solution

## Banners

shell-dismiss = Dismiss
update-ready = A new version is ready.
update-accept = Update

## Waiting for a part of the page

fetching = One moment…
fetching-dialog = One moment
    .detail = Loading this part of the page…
fetching-failed = That part of the page could not be fetched
    .detail = Check your connection, and reload the page. The board is unchanged.
# $language is its own name for itself, such as Deutsch.
language-not-fetched = The language “{ $language }” could not be loaded
    .detail = Check your connection, and choose it again.

## When the page cannot start

start-failed = { site-name } could not start
    .detail = Its solver needs WebAssembly, which did not load.
start-no-webassembly = WebAssembly is switched off.
start-file-refused = For its file, the server answered { $status }.
start-advice = Reload the page, or try another browser. A strict security mode or an extension may be blocking it. Your saved puzzles are safe.

## A board in another site's page

embed-title = A Sudoku from { site-name }
embed-not-saved = Not saved
# It shares one line with the two words above.
embed-full-page = Open in the full page
embed-failed = This puzzle cannot be shown
embed-no-puzzle = Its address has no puzzle.
