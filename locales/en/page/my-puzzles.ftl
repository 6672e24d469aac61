### The saved games, and the file that they are exported to.

## The list

library-title = My puzzles
library-empty = Each puzzle that you open, type or make appears here.
library-show-more = Show more
library-name = Name
    .title = Rename
library-filled = { $filled } of { $total } filled
library-finished = Finished
library-solution-shown = Solution shown
# One of two copies of a game that was played on in both places.
library-copy = copy saved at { $time }
library-not-saved = Not saved
# A small button, which opens the game.
library-resume = Resume
library-resume-named = Resume { $name }
library-delete = Delete { $name }
library-deleted = Deleted “{ $name }”.
library-bring-back = Bring it back
library-export-first = Safari deletes a site’s data after seven days without a visit, and on an iPhone the installed app starts empty. Export your puzzles first.
library-export-all = Export all
library-import = Import

## A saved game that cannot be opened

# A sentence that says why follows it.
library-set-aside = A saved puzzle cannot be opened, and is kept as it is.
library-damaged = It is damaged.
library-download = Download
library-discard = Delete the puzzle that cannot be opened
library-discard-question = Delete it forever?
    .detail = A later version might be able to open it. You can download it first.
    .yes = Delete it
    .no = Keep it

## Banners, and their small buttons

library-storage-full = Your moves are not being saved: the browser’s storage is full. Delete a puzzle, or export.
library-storage-blocked = Your moves are not being saved: the browser blocks storage. Export before you leave.
library-export = Export
library-unopened =
    { $count ->
        [one] { $count } saved puzzle could not be opened.
       *[other] { $count } saved puzzles could not be opened.
    }
library-parted = Another tab changed this game too, so both versions are kept.
library-show = Show

## A file that is refused: the headline, and each reason

import-nothing = Nothing was imported
import-not-loaded = The browser could not load the file.
import-newer = The file is from a newer Hexadoku.
import-damaged = The file is damaged.
import-other-file = That is not a file of exported puzzles.
import-too-large = The limit is { $mebibytes } MiB.
import-too-many-games = The limit is { $most } puzzles.
import-too-many-times = The limit is { $most } times.

## A file that is read: one of two headlines, and then the sentences that apply

import-done =
    { $count ->
        [one] Imported { $count } puzzle
       *[other] Imported { $count } puzzles
    }
import-unsaved =
    { $count ->
        [one] { $count } puzzle could not be saved
       *[other] { $count } puzzles could not be saved
    }
import-storage-full = The browser’s storage is full, so what is not saved lasts only while this tab is open. Keep the file.
import-storage-blocked = The browser blocks storage, so what is not saved lasts only while this tab is open. Keep the file.
import-others-saved =
    { $count ->
        [one] { $count } other was saved.
       *[other] { $count } others were saved.
    }
import-continued =
    { $count ->
        [one] { $count } of your games got its later moves.
       *[other] { $count } of your games got their later moves.
    }
import-diverged =
    { $count ->
        [one] { $count } game was played on in both places, so you now have both copies.
       *[other] { $count } games were played on in both places, so you now have both copies of each.
    }
import-present = You had { $count } of them already.
import-times-added =
    { $count ->
        [one] Added { $count } time.
       *[other] Added { $count } times.
    }
import-times-unsaved = The times could not all be saved.
import-times-damaged =
    { $count ->
        [one] { $count } damaged time was left out.
       *[other] { $count } damaged times were left out.
    }
# A sentence that says why follows it.
import-left-out = Puzzle { $number } was left out.
import-others-left-out =
    { $count ->
        [one] { $count } other could not be opened either.
       *[other] { $count } others could not be opened either.
    }
