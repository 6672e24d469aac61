### Wings and chains. $links has the numbers of the earlier links that a sentence rests on, if any.

hint-numbered = ({ $label }) { $link }
hint-citation =
    { COUNT($links) ->
        [0] { "" }
        [one] { " " }(link { $links })
       *[other] { " " }(links { $links })
    }
hint-either-way = Either way, there is { hint-choices }.

## Wings, and chains of two links. $one, $other and $joint are houses, but sets of cells in hint-two-sets.

hint-wing = If { $cell } is { $symbol }, then { $other } is not { $lost }, and must be { $forced }.
hint-two-pairs = The { $symbol } has two places in { $one } and two in { $other }, and one of each lies in { $joint }.
hint-empty-rectangle = The { $symbol } has two places in { $one }, and its places in { $other } all lie on two lines.
hint-two-sets = There are just { $these } for { $one }, and just { $those } for { $other }: each set has one symbol to spare.

## A link rules something out, and then says what that leaves.

hint-suppose-not =
    { COUNT($cells) ->
        [one] Suppose that { $cells } is not { $symbol }.
       *[other] Suppose that the { $symbol } is not in { OR($cells) }.
    }
hint-then-not =
    { COUNT($cells) ->
        [one] Then { $cells } is not { $symbol }{ hint-citation }.
       *[other] Then the { $symbol } is not in { OR($cells) }{ hint-citation }.
    }
hint-leaves-symbol = That leaves only { $symbol } for { $cell }.
hint-leaves-places = That leaves only { OR($cells) } for the { $symbol } of { $house }.
hint-leaves-set = That leaves only { $symbols } for { $set }, with the { $symbol } in { OR($cells) }.

## Forcing chains. $gone is a list of hint-lost, which may be empty.

hint-suppose = Suppose that { $cell } is { $symbol }.
hint-suppose-also = Suppose also that { $cell } is { $symbol }.
# $members are symbols or cells.
hint-lost = { OR($members) }{ hint-citation }
hint-then-symbol =
    { COUNT($gone) ->
        [0] { $cell } can only be { $left }.
       *[other] Then { $cell } is not { OR($gone) }, so it is { $left }.
    }
# $left is a cell or a house.
hint-then-place =
    { COUNT($gone) ->
        [0] The { $symbol } of { $house } can only be in { $left }.
       *[other] Then the { $symbol } of { $house } is not in { OR($gone) }, so it is in { $left }.
    }
hint-then-hidden-subset = Then in { $house }, { $symbols } fit only in { $cells }{ hint-citation }, so nothing else can go there.
hint-then-naked-subset = Then { $cells } can hold only { $symbols }{ hint-citation }, so the rest of { $house } cannot.
hint-then-cage-needs = Then, to complete { $cage }, { $cell } must be { OR($symbols) }{ hint-citation }.
hint-then-figure-needs = Then, by { $figure }, { $cell } must be { OR($symbols) }{ hint-citation }.
hint-then-held = Then { $cage } needs the { $symbol }, and can take it only in { $house }{ hint-citation }.
hint-by-total = The total of { $houses } shows that { $equation }.
hint-then-must-be = Then { $cell } must be { OR($symbols) }{ hint-citation }.
hint-likewise = Likewise, { $cell } must be { OR($symbols) }{ hint-citation }.
hint-no-symbol-left = Now { $cell } cannot be { OR($gone) }, and has no candidate left.
hint-no-place-left = Now the { $symbol } of { $house } cannot be in { OR($gone) }, and has no place left.
hint-cage-missed = Now { $cage } cannot be completed{ hint-citation }.
hint-figure-missed = Now { $figure } is broken{ hint-citation }.
hint-total-missed = But that is now impossible{ hint-citation }.
hint-inner-chain = Then { $cell } is not { $symbol }: supposing that too leads to a dead end, in { $count } links.
