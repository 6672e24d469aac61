### The puzzle over its picture, where the player checks what was read.
### A phone has three lines for a status, which may join several of these messages.

## What to do

scan-typing = Type the clues from your picture
    .detail = “{ tool-skip }” leaves a cell empty. At the end, choose “{ done }”.
scan-finish-typing = Type any clues that are left. Then choose “{ done }”.
scan-compare-clues = Compare each small blue symbol with the printed one beside it.
scan-compare-lines = Compare the blue sums and lines with the printed ones.
scan-pick-unclear = Select a cell with an orange frame.
scan-all-checked = You have checked every unclear cell.
scan-caught-up = Your saved game is now up to date.
scan-redraw-cage = Draw the cage again
    .detail =
        { $hasCells ->
            [yes] Type the sum of these cells.
           *[no] Select its cells, and type their sum.
        }

## Facts for a headline, as in "1 mistake · 2 cells to check".

scan-to-check =
    { $count ->
        [one] { $count } cell to check
       *[other] { $count } cells to check
    }
scan-entries =
    { $count ->
        [one] { $count } entry
       *[other] { $count } entries
    }
scan-mistakes =
    { $count ->
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
scan-grid-of = Grid { $number } of { $count }
scan-one-of-grids = One of { $count } grids

## How the player's own entries stand

scan-entries-wrong =
    { $wrong ->
        [one] { scan-entries }, { $wrong } is wrong
       *[other] { scan-entries }, { $wrong } are wrong
    }
scan-entries-right = { scan-entries }, all right so far
scan-entries-solved = { scan-entries }, all right
    .detail = You solved it.
# $verdict is a headline, such as "One solution · Easy".
scan-verdict = { $verdict }.
scan-answer-judged =
    { $isWrong ->
        [yes] { CAP(FORM($cell, "long")) } is a mistake.
       *[no] { CAP(FORM($cell, "long")) } is right.
    }

## Questions about a cell that may have been read wrong

scan-ask-writing = What is written in { FORM($cell, "long") }?
scan-ask-unclear = { CAP(FORM($cell, "long")) } is not clear in the picture.
scan-ask-changed = { CAP(FORM($cell, "long")) } was changed, so that the puzzle works.
scan-ask-blank = Is there a symbol in { FORM($cell, "long") }?
scan-ask-whose = Is the symbol in { FORM($cell, "long") } printed, or did you write it?
scan-ask-clash = { CAP(FORM($cell, "long")) } does not fit with another clue.
scan-ask-cut-off = { CAP(FORM($cell, "long")) } is cut off in the picture.
scan-ask-sum = What is the sum in { FORM($cell, "long") }?
scan-ask-border-right =
    { $group ->
        [cage] Are { FORM($cell, "long") } and the cell on its right in one cage?
       *[region] Are { FORM($cell, "long") } and the cell on its right in one region?
    }
scan-ask-border-below =
    { $group ->
        [cage] Are { FORM($cell, "long") } and the cell below it in one cage?
       *[region] Are { FORM($cell, "long") } and the cell below it in one region?
    }

## Answers. Two of these buttons share half of a phone's width.

scan-answer-right = It’s right
scan-answer-symbol = It’s { $symbol }
scan-answer-nothing = Nothing
scan-answer-clue = Printed
scan-answer-entry = I wrote it
scan-answer-joined =
    { $group ->
        [cage] One cage
       *[region] One region
    }
scan-answer-apart =
    { $group ->
        [cage] Two cages
       *[region] Two regions
    }

## A cell's piece of the picture, and what was read there. Each is a small square with a caption.

scan-selected-cell = The selected cell
scan-caption-picture = Picture
scan-caption-clue = Clue
scan-caption-entry = Your entry
scan-caption-sum = Sum
scan-caption-border = Read as
scan-read-blank = empty
scan-read-no-sum = none
scan-mend-symbol = Choose the symbol that you see.
scan-mend-entry = Choose the symbol that you see. Small notes do not count.
scan-mend-sum = Type the printed sum.
scan-mend-border = Look inside the ring.
scan-enter-keeps = { KEY("Enter") } keeps it.
scan-previous-cell = Previous cell
scan-next-cell = Next cell

## Controls

scan-straightened = Your picture, straightened
# Under an icon, with room for about seven letters.
scan-entry-tool = Entry
    .title = Your own entry, and not a clue ( = )
scan-show-picture = Picture
    .title = Show the picture under the clues
scan-adjust = Adjust
    .title = Change the corners, the size or the symbols
# $size is such as "16×16", and $alphabet such as "0-F". It should fit half of a phone's width.
scan-read-as = Read as { $size } in { $alphabet }.
scan-typing-size = Typing { $size }.
scan-show-mistakes = Show my mistakes
scan-grid-count = The picture has { $count } grids.
scan-pick-another = Pick another
# A magazine shades a few cells, and gives a prize for sending in their symbols.
scan-shaded =
    { $count ->
        [one] Is the darker cell for a competition?
       *[other] Are the { $count } darker cells for a competition?
    }
scan-mark-shaded =
    { $count ->
        [one] Yes, mark it
       *[other] Yes, mark them
    }

## On the game's other screens

scan-from-picture = It came from a picture.
scan-compare = Compare
scan-may-differ = The cells with an orange frame were not clear, so this may not be your puzzle.
scan-may-be-misread =
    { $count ->
        [one] { $count } cell may have been read wrong.
       *[other] { $count } cells may have been read wrong.
    }
scan-check-on-paper =
    { $count ->
        [one] Compare the cell in the orange frame with your page.
       *[other] Compare the { $count } cells in orange frames with your page.
    }
scan-type-entries = Type what you wrote.
scan-edit-clues = To change a clue or a rule, choose “{ mode-edit }”.
scan-all-right = All are right
scan-spoiling =
    { $count ->
        [one] { $count } entry is not checked yet
       *[other] { $count } entries are not checked yet
    }
    .detail = This may show you the answer for a cell that you have not checked.
    .no = Go back

## Something in the picture that could be a rule

scan-unread = A rule may be missing
    .detail =
        { $kind ->
            [shading] The picture has shaded cells that could not be read.
            [outsideClues] The picture has numbers outside the grid that could not be read.
            [regions] The picture has regions that could not be read.
            [cages] The picture has cages that could not be read.
           *[markings] The picture has lines or shapes that could not be read.
        }
scan-not-a-rule = Not a rule?
scan-ignore = Ignore it
