### Hints for killers. A set is a choice of symbols that makes a sum, such as 3+9.

## What is left of a cage. An empty $cells stands for too many filled cells to name.

hint-last-in-cage = The cell in { FORM($cell, "long") } is the last empty one of its cage. The other cells make { $so_far } of the sum { $sum }, which leaves { $rest }.
hint-cage-size =
    { $count ->
        [one] { CAP($cage) } has only one cell.
       *[other] { CAP($cage) } has { count-word } cells.
    }
hint-cage-so-far =
    { COUNT($cells) ->
        [0] In { $cage }, the filled cells make { $sum }.
        [one] In { $cage }, { $cells } is { $sum }.
       *[other] In { $cage }, { $cells } make { $sum }.
    }
hint-cage-rest = That leaves { $sum } for its other { count-word } cells.

## What is left of the total of some houses

hint-total =
    { $count ->
        [one] { CAP($houses) } adds up to { $sum }.
       *[other] { CAP($houses) } add up to { $sum }.
    }
# $inside counts the cages that lie wholly inside. $cells has a cell of each cage that sticks out.
hint-total-cages =
    { COUNT($cells) ->
        [0]
            { $inside ->
                [one] The cage inside makes { $sum }.
               *[other] The cages inside make { $sum }.
            }
        [one]
            { $inside ->
                [0] The cage at { $cells } makes { $sum }.
                [one] The cage inside and the cage at { $cells } make { $sum }.
               *[other] The cages inside and the cage at { $cells } make { $sum }.
            }
       *[other]
            { $inside ->
                [0] The cages at { $cells } make { $sum }.
                [one] The cage inside and the cages at { $cells } make { $sum }.
               *[other] The cages inside and the cages at { $cells } make { $sum }.
            }
    }
hint-total-adding =
    { COUNT($cells) ->
        [0] Adding { $added } for the other filled cells gives { $sum }.
       *[other] Adding { $added } for { $cells } gives { $sum }.
    }
hint-total-taking =
    { COUNT($cells) ->
        [0] Taking off { $taken } for their filled cells outside gives { $sum }.
       *[other] Taking off { $taken } for { $cells }, outside, gives { $sum }.
    }
hint-innies = That leaves { $sum } for { $cells }.
hint-outies = The { $sum } too many must be outside, in { $cells }.
hint-equation = { JOIN($left, " + ") } = { JOIN($right, " + ") }
hint-so-equation = So { $equation }.

## The sets that are left. $sets is a list of them, or else hint-set-count.

hint-set-count = { count-word } sets
    .any = one of { count-word } sets
hint-cage-sets = { CAP($cage) } can only be { OR(FORM($sets, "any")) }.
hint-rest-sets = That can only be { OR(FORM($sets, "any")) }.
hint-cells-have = These cells can only be { OR($symbols) }.
hint-cells-lack =
    { $count ->
        [2] Neither cell can be { OR($symbols) }.
       *[other] None of these cells can be { OR($symbols) }.
    }
hint-blocking-cell = { $cell } needs { OR($symbols) }, and must differ from all these cells.
hint-blocking-symbol = The { $symbol } of { $house } must be in one of these cells.
hint-blocking-cage =
    { $is_whole ->
        [yes] { CAP($cage) } must still be able to take { OR(FORM($sets, "any")) }.
       *[no] The rest of { $cage } must still be able to take { OR(FORM($sets, "any")) }.
    }
hint-rules-out-sets = That rules out { $sets }.
hint-sets-do-not-fit = The cells’ candidates do not fit { OR($sets) }.
hint-leaves-sets = That leaves { OR($sets) }.

## What follows from them. $count is the number of sets, but of cells in hint-in-no-set.

# $are_any: no symbol has been ruled out for the cells.
hint-in-no-set =
    { $are_any ->
        [yes] No { count-word } different symbols that make { $sum } include { OR($symbols) }.
       *[no] No { count-word } different symbols that are left and make { $sum } include { OR($symbols) }.
    }
hint-sets-lack = None of those has { OR($symbols) }.
hint-rest-would-not-fit =
    { $count ->
        [one] With { hint-choices }, the other cells could not take the rest of that set.
       *[other] With { hint-choices }, the other cells could not take the rest of any set.
    }
hint-sets-have =
    { $count ->
        [one] That set has { $symbols }.
       *[other] Each of those sets has { $symbols }.
    }
hint-only-cell-for = Only { $cell } can take the { $symbol }.
hint-must-go-in = The { $symbols } must go in { OR($cells) }.

## Cell by cell, where the sets do not tell enough

hint-partner-lacks = For { $cell } to be { OR($symbols) }, { $partner } would have to be { OR($wanted) }, which it cannot.
hint-no-partner = No symbol would go with { hint-choices }.
hint-partners-differ = The two cells cannot hold the same symbol.
hint-not-consecutive = Neighbours among them cannot be consecutive.
# A way has a symbol for each cell, as in 4+5−3.
hint-ways = Taking { $cells } in that order, their candidates allow only { OR($ways) }.
hint-extremes = The lowest and highest candidates of the other cells set limits.
hint-between = { $cell } is from { $lowest } to { $highest }.
hint-at-least = { $cell } is at least { $lowest }.
hint-at-most = { $cell } is at most { $highest }.
hint-no-way = With { hint-choices }, no candidates of the other cells would fit.
