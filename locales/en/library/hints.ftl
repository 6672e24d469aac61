### A hint's stages, and the reasons of the simpler techniques.
###
### $kind is the kind of a house. $count also serves count-word.

## Where to look. The board highlights it.

hint-look-at = Look at { FORM($place, "looked-at") }
hint-try-at = This needs trial and error, in { FORM($cell, "long") }
highlighted =
    { $kind ->
        [box] the highlighted box
        [region] the highlighted region
        [window] the highlighted window
        [group] the highlighted group
        [extra] the highlighted region
        [cage] the highlighted cage
       *[cells] the highlighted cells
    }
cell-in-full = { FORM($cell, "long") }
    .looked-at = the cell in { FORM($cell, "long") }

## A question that leads to the reason

nudge-naked-single = Which cell in { $place } has only one symbol that fits?
nudge-hidden-single = Where can { $symbol } go in { $place }?
nudge-naked-subset = Which { count-word } cells in { $place } can take only the same { count-word } symbols?
nudge-hidden-subset = Which { count-word } symbols fit in only { count-word } cells of { $place }?
nudge-confined = Where can { $symbol } go in { $place }, and what do those places share?
nudge-finned = Where can { $symbol } go in { $place }, and which places spoil the fish?
nudge-candidates-force = What does each candidate in { $place } force?
nudge-places-force = What does each place for { $symbol } in { $place } force?
nudge-candidates-rule-out = What does every candidate in { $place } rule out?
nudge-places-rule-out = What does every place for { $symbol } in { $place } rule out?
nudge-rectangle = What if these four held only { $symbols }?
nudge-chain = What follows if there is no { $symbol } in { $place }?
nudge-forcing = What follows if { FORM($cell, "long") } is { $symbol }?
nudge-search = No short argument fills a cell. Try each symbol that fits here.
nudge-last-in-cage = What is left for the last cell of this cage?
nudge-cage-sets = Which sets of symbols can fill this cage?
nudge-cage-partner = Which candidates in this cage have no partner that makes up its sum?
nudge-cage-fit = Which sets fit the candidates of this cage, and how?
nudge-cage-symbol = Which symbols must this cage hold, and where can they go?
nudge-cage-clash = Which sets of this cage would leave no room for what is around it?
nudge-total = What is left over when you compare the cages with the total of { $place }?
nudge-figure =
    { $technique ->
        [figure-range] Which symbols does { $figure } rule out, by its form and its filled cells?
        [figure-partner] Which candidates at { $figure } have no partner in the other cell?
        [figure-symbol] Which symbol does { $figure } need, and where can it go?
       *[figure-fit] Which candidates would leave no way to complete { $figure }?
    }

## What a step finds. $role says whether the sentence concludes the reasons, adds to the sentence
## before, or stands alone.

hint-placed = { CAP(FORM($cell, "long")) } is { $symbol }.
hint-so-placed = So { FORM($cell, "long") } is { $symbol }.
hint-solver-places = The solver finds that { FORM($cell, "long") } is { $symbol }.
hint-removed =
    { $role ->
        [conclusion] So { $cells } cannot be { OR($symbols) }.
        [further] Also, { $cells } cannot be { OR($symbols) }.
       *[alone] { $cells } cannot be { OR($symbols) }.
    }
hint-narrowed =
    { $role ->
        [conclusion] So { $cells } can only be { OR($symbols) }.
        [further] Also, { $cells } can only be { OR($symbols) }.
       *[alone] { $cells } can only be { OR($symbols) }.
    }
# $count is at least three.
hint-many-narrowed = { $count } cells lose candidates.
# Some candidates. $choices is always a list of these.
hint-choice = { OR($symbols) } in { OR($cells) }
hint-choices = { JOIN($choices, ", or ") }

## A cell that has one symbol left. These are the first hints that a player meets.

# $is_plain: the puzzle has no houses but rows, columns and boxes.
hint-last-symbol =
    { $is_plain ->
        [yes] Only one symbol fits in { FORM($cell, "long") }. All the others are in its row, column or box already.
       *[no] Only one symbol fits in { FORM($cell, "long") }. Any other would repeat a symbol that is on the board.
    }
hint-one-candidate = Only one symbol fits in { FORM($cell, "long") }.
hint-limited-to = The puzzle limits it to { OR($symbols) }.
hint-board-leaves = The symbols on the board leave it only { $symbols }.
hint-would-repeat = The symbols on the board rule out { $symbols }.
# $members are symbols or cells.
hint-removed-earlier = Earlier steps ruled out { $members }.
hint-tied-to-filled =
    { $tie ->
        [anti-knight] { $cell } is a knight’s move from the { $symbol } in { $other }.
        [anti-king] { $cell } is a king’s move from the { $symbol } in { $other }.
        [non-consecutive] { $cell } is next to the { $symbol } in { $other }, so it cannot be { OR($lost) }.
       *[cage] { $cell } is in a cage with the { $symbol } in { $other }.
    }

## A symbol that has one place left

hint-house =
    { $kind ->
        [row] row
        [column] column
        [box] box
        [region] region
        [window] window
        [group] group
        [extra] region
       *[diagonal] diagonal
    }
hint-last-blank = The cell in { FORM($cell, "long") } is the last empty one of its { hint-house }, and only { $symbol } is missing there.
hint-one-place = In this { hint-house }, { $symbol } fits only in { FORM($cell, "long") }.
hint-kept-out = The puzzle does not allow { $symbol } in { OR($cells) }.
hint-others-blocked =
    { $kind ->
        [row] The other empty cells there have { $symbol } in their column or box already.
        [column] The other empty cells there have { $symbol } in their row or box already.
        [box] The other empty cells there have { $symbol } in their row or column already.
       *[other] In the other empty cells there, { $symbol } would repeat a symbol that is on the board.
    }

## Intersections, subsets and fish. $bases and $covers are houses.

hint-only-places =
    { COUNT($cells) ->
        [one] { $cells } is the only cell of its { hint-house } that can be { $symbol }.
       *[other] { $cells } are the only cells of their { hint-house } that can be { $symbol }.
    }
hint-intersection = Wherever that { $symbol } goes, it is in the same { hint-house }, which cannot have a second one.
hint-naked-subset = { $cells } are in the same { hint-house }, and can hold only { $symbols }. They use up these { count-word } symbols there.
hint-hidden-subset = { $cells } are the only cells of their { hint-house } that can be { OR($symbols) }. These { count-word } symbols fill them.
hint-fish = In { $bases }, the { $symbol } can only go in { $covers }. Between them they supply the { $symbol } of each crossing line.
hint-finned-fish =
    { COUNT($fins) ->
        [one] In { $bases }, the { $symbol } can only go in { $covers }, or in the fin { $fins }.
       *[other] In { $bases }, the { $symbol } can only go in { $covers }, or in the fins { $fins }.
    }
# $count is the number of fins.
hint-without-fin =
    { $count ->
        [one] If the fin is not { $symbol }, they supply the { $symbol } of each crossing line, and no other cell of those can be { $symbol }.
       *[other] If no fin is { $symbol }, they supply the { $symbol } of each crossing line, and no other cell of those can be { $symbol }.
    }
hint-with-fin =
    { $count ->
        [one] If it is, it rules out the { $symbol } of { $cells } just the same.
       *[other] If one is, it rules out the { $symbol } of { $cells } just the same.
    }

## Unique rectangles

hint-rectangle = If { $cells } held only { $symbols }, the two could trade places, and the puzzle would have a second solution.
hint-rectangle-corner = Only { $cell } has other candidates, and it must take one of them.
hint-rectangle-extras = They have only one other candidate, so there must be { hint-choices }.
hint-rectangle-pair = Only { $cells } have other candidates, and one of them is the { $symbol } of { $house }, so the other must take one of those.

## Alternatives, of which one is true

hint-candidates = { $cell } can only be { OR($symbols) }.
hint-places = In { $house }, the { $symbol } can only go in { OR($cells) }.
hint-each-rules-out =
    { $count ->
        [2] Either would rule out { hint-choices }.
       *[other] Each would rule out { hint-choices }.
    }

## Why two cells bear on each other, where a player may not see it

hint-tie =
    { $tie ->
        [anti-knight] { hint-cells-are } a knight’s move from { $others }.
        [anti-king] { hint-cells-are } a king’s move from { $others }.
        [non-consecutive] { hint-cells-are } next to { $others }, and neighbours cannot be consecutive.
       *[cage] { hint-cells-are } in a cage with { $others }.
    }
hint-cells-are =
    { COUNT($cells) ->
        [one] { $cells } is
       *[other] { $cells } are
    }
hint-more-ties = The other cells are tied in such ways too.

## Figures. These follow the reason that the figure's kind gives.

hint-figure-facts = Here, { JOIN($facts, "; ") }.
hint-figure-fact =
    { $form ->
        [is] { hint-cells-are } { $symbols }
        [at-least] { hint-cells-are } at least { $symbols }
        [at-most] { hint-cells-are } at most { $symbols }
        [among] { $cells } can only be { OR($symbols) }
       *[not] { $cells } cannot be { OR($symbols) }
    }
hint-figure-needs = Every way to complete it has { $symbol } in { OR($cells) }.

## The last resort. $count more cells can then be filled by easy steps.

hint-search =
    No short argument fills a cell here, so it takes trial and error. { $count ->
        [0] This cell narrows down the rest most.
        [one] With this cell, one more can be filled.
       *[other] With this cell, { count-word } more can be filled.
    }

## The legend: what the rings in a step's picture stand for

rings-candidates = The blue rings in a cell are all that it can still be.
rings-places = Blue rings show where { $symbols } can go in { $place }.
rings-places-in-sum = Blue rings show where { $symbols } can go in the cells of this sum.
rings-either = At least one symbol in a blue ring is right.
rings-supposing = Blue rings show what would still be possible.
