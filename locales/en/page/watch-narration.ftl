### What the engine says of each step of a watched search. Rust's tests word these too, so they
### cannot call KEY or NUMBER.

## Options and items. These are labels in the matrix, which shows 14 characters, and are quoted in sentences.

watch-option = option { $number }
watch-option-fact =
    { $taken ->
        [yes] { $option } is placed
       *[no] { $option } is out
    }
watch-candidate-fact =
    { $taken ->
        [yes] { $cell } is { $symbol }
       *[no] { $cell } is not { $symbol }
    }
# $set is the symbols of a cage, such as 8+9.
watch-set-fact =
    { $taken ->
        [yes] { $cage } is { $set }
       *[no] { $cage } is not { $set }
    }
watch-set = the set { $set }
# A figure is a path through a graph, with an arc for each of its cells. $part is one of those below.
watch-part-fact =
    { $taken ->
        [yes] { $figure } takes { $part }
       *[no] { $figure } does not take { $part }
    }
watch-arc = an arc with { $symbol } in { $cell }
watch-unused-symbol = a path without { $symbol } in { $cell }
watch-unused-state = a path that misses a state
# $place is a house or a cage.
watch-symbol-in = { $symbol } in { $place }
watch-at-most-one = at most one of { $facts }
watch-the-root = the root
watch-the-header = the header

## The options that an item has left. $place is a cell, a house, a cage, or a problem's name for the item.

watch-left-cell =
    { $count ->
        [0] { CAP(FORM($place, "long")) } has no symbol left.
        [one] { CAP(FORM($place, "long")) } has one symbol left.
       *[other] { CAP(FORM($place, "long")) } has { count-word } symbols left.
    }
watch-left-house =
    { $count ->
        [0] { CAP($place) } has no place left for { $symbol }.
        [one] { CAP($place) } has one place left for { $symbol }.
       *[other] { CAP($place) } has { count-word } places left for { $symbol }.
    }
watch-left-cage =
    { $count ->
        [0] { CAP($place) } has no way left to hold { $symbol } or do without it.
        [one] { CAP($place) } has one way left to hold { $symbol } or do without it.
       *[other] { CAP($place) } has { count-word } ways left to hold { $symbol } or do without it.
    }
watch-left-sum =
    { $count ->
        [0] { CAP($place) } has no set left.
        [one] { CAP($place) } has one set left.
       *[other] { CAP($place) } has { count-word } sets left.
    }
watch-left-figure =
    { $count ->
        [0] { CAP($place) } has no way left to go on.
        [one] { CAP($place) } has one way left to go on.
       *[other] { CAP($place) } has { count-word } ways left to go on.
    }
watch-left-named =
    { $count ->
        [0] Item “{ $place }” has no option left.
        [one] Item “{ $place }” has one option left.
       *[other] Item “{ $place }” has { count-word } options left.
    }

## Placements. $choice is a symbol, a cell, a set or an option.

watch-only-cell = { CAP(FORM($place, "long")) } has one symbol left: { $choice }.
watch-only-house = { CAP($place) } has one place left for { $symbol }: { FORM($choice, "long") }.
watch-only-cage = { CAP($place) } has one way left to hold { $symbol } or do without it: { $choice }.
watch-only-sum = { CAP($place) } has one set left: { $choice }.
watch-only-figure = { CAP($place) } has one way left to go on: { $choice }.
watch-only-named = Item “{ $place }” has one option left: { $choice }.
watch-trying-first = Trying { FORM($choice, "long") }.
watch-trying-next = Trying the next: { FORM($choice, "long") }.
watch-trying-last = Trying the last of them: { FORM($choice, "long") }.
watch-forced-by-nogood = A nogood leaves no other way: { $fact }.
watch-placement-complete = The placement is complete. The search goes on with the items that are left.
# Why the learning search lacks $options, which the board alone would allow.
watch-out-by-intersection = An intersection, such as a pointing pair, ruled out { $options }.
watch-out-by-pair = A pair, such as a naked pair or an X-wing, ruled out { $options }.
watch-out-by-learning = What the search has learned ruled out { $options }.
# An item with a multiplicity.
watch-ways = Item “{ $item }” has { count-word } ways to go on.
watch-needs-all = Item “{ $item }” needs every option that it has left. The first is { $choice }.
watch-closed = Item “{ $item }” has enough. Trying it with no more options.
watch-too-few = Item “{ $item }” needs more options than it has left.

## The start, solutions and the end

watch-puzzle-opening = The Sudoku is an exact cover, and the clues have covered their items.
watch-problem-opening = No item is covered yet.
watch-how-to-begin = Press { watch-step } or { watch-run } to begin.
watch-found =
    { $number ->
        [1] No item is left to cover: a solution. The search goes on, to see if there is another.
       *[other] No item is left to cover: solution { $number }.
    }
watch-ended-with-none = Every branch failed.
watch-ended-with-one = No branch is left to try, so this solution is the only one.
watch-ended-with-all = No branch is left to try. This is the last solution that was found.
watch-ended-at-second = Two solutions were found, so neither is the answer. The second is on the board.

## Dead ends, and going back

watch-dead-end = Dead end.
watch-dead-end-of-no-item = Dead end. A nogood is broken, or some items have too few options between them.
watch-back-to-guess =
    { $count ->
        [one] Taking back the guess “{ $option }”.
       *[other] Taking back { count-word } placements, as far as the guess “{ $option }”.
    }
watch-back-to-start =
    { $count ->
        [0] No guess has an option left to try.
        [one] No guess has an option left to try. Taking back one placement.
       *[other] No guess has an option left to try. Taking back { count-word } placements.
    }
watch-restarting =
    { $count ->
        [0] Restarting, but keeping every nogood learned.
        [one] Restarting: taking back one placement, but keeping every nogood learned.
       *[other] Restarting: taking back { count-word } placements, but keeping every nogood learned.
    }
# $fact is the opposite of that one.
watch-learned-fact = Learned a nogood of a single fact. So for good: { $fact }.
watch-learned-nogood = Learned a nogood. These cannot all hold: { $facts }.
watch-jumping-back =
    { $count ->
        [one] Taking back the last guess.
       *[other] Jumping back over { count-word } guesses.
    }

## The parts of a step

watch-choosing = Choosing an item.
watch-placing = Placing “{ $option }”.
watch-taking-back = Taking back “{ $option }”.
# $count is the number of its options.
watch-covering =
    { $count ->
        [0] Covering “{ $item }”: it leaves the list of items. It has no option left to remove.
       *[other] Covering “{ $item }”: it leaves the list of items, and its options leave every other item.
    }
watch-uncovering = Uncovering “{ $item }”: its options come back, from the last to the first, and then the item itself.
watch-covering-items = Covering the items of “{ $option }”: they leave the list of items.
watch-uncovering-items = Uncovering the items of “{ $option }”.
watch-ruling-out = Ruling out “{ $option }”: it leaves each of its items.
watch-restoring = Restoring “{ $option }” to each of its items.
watch-purifying = Purifying “{ $item }”: it is now “{ $colour }”, and the options that disagree leave every other item.
watch-unpurifying = Unpurifying “{ $item }”: the options of other colours come back.
watch-withdrawing = Withdrawing “{ $option }” from each of its items, so that it is not placed twice.

## Single links

watch-secondary-header = Item “{ $item }” is secondary: it is in no list of items, so its header points only to itself.
watch-unlinking-header = Unlinking “{ $item }” from the list of items. Its neighbours now point past it, but it keeps its own pointers.
watch-relinking-header = Relinking “{ $item }” into the list of items. Its own pointers find its neighbours, which point to it again.
watch-unlinking-node = Unlinking “{ $option }” from item “{ $item }”. Its neighbours now point past it, but it keeps its own pointers.
watch-relinking-node = Relinking “{ $option }” into item “{ $item }”. Its own pointers find its neighbours, which point to it again.

## An item of a puzzle that is pointed at: what it stands for, and then its state

watch-meaning-cell = The item “{ $place } is filled”.
watch-meaning-house = The item “{ $place } has { $symbol }”.
watch-meaning-cage = The item “{ $place } has { $symbol }, or a set without it”.
watch-meaning-sum = The item “{ $place } has a set with its sum”.
watch-covered = It is covered.
watch-covered-by = It is covered, by the option “{ $option }”.
watch-options-left = Options left: { $options }.
watch-count-left =
    { $count ->
        [0] It has no option left.
        [one] It has one option left.
       *[other] It has { count-word } options left.
    }
