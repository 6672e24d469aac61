### Wings und Ketten.

hint-numbered = ({ $label }) { $link }
hint-citation =
    { COUNT($links) ->
        [0] { "" }
        [one] { " " }(Glied { $links })
       *[other] { " " }(Glieder { $links })
    }
hint-either-way = So oder so steht { hint-choices }.

## Wings und Ketten aus zwei Gliedern

hint-wing = Steht { $symbol } in { $cell }, dann ist { $other } nicht { $lost }, sondern { $forced }.
hint-two-pairs = Für { $symbol } gibt es zwei Felder { FORM($one, "in") } und zwei { FORM($other, "in") }, und je eines davon liegt { FORM($joint, "in") }.
hint-empty-rectangle = Für { $symbol } gibt es zwei Felder { FORM($one, "in") }, und { FORM($other, "in") } liegen alle möglichen Felder auf zwei Linien.
hint-two-sets = Für { $one } gibt es nur { $these }, für { $other } nur { $those }: Jede Gruppe hat ein Zeichen mehr als Felder.

## Ein Glied schließt etwas aus und sagt, was dann bleibt.

hint-suppose-not = Angenommen, { $symbol } steht nicht in { OR($cells) }.
hint-then-not = Dann steht { $symbol } nicht in { OR($cells) }{ hint-citation }.
hint-leaves-symbol = Für { $cell } bleibt nur { $symbol }.
hint-leaves-places = Für { $symbol } bleibt { FORM($house, "in") } nur { OR($cells) }.
hint-leaves-set = Für { $set } bleiben nur { $symbols }, mit { $symbol } in { OR($cells) }.

## Forcing Chains

hint-suppose = Angenommen, { $symbol } steht in { $cell }.
hint-suppose-also = Angenommen, außerdem steht { $symbol } in { $cell }.
hint-lost = { OR($members) }{ hint-citation }
hint-then-symbol =
    { COUNT($gone) ->
        [0] In { $cell } kann nur { $left } stehen.
       *[other] Dann ist { $cell } nicht { OR($gone) }, sondern { $left }.
    }
hint-then-place =
    { COUNT($gone) ->
        [0] { CAP(FORM($house, "in")) } kann { $symbol } nur in { FORM($left, "dat") } stehen.
       *[other] { CAP(FORM($house, "in")) } kann { $symbol } dann nicht in { OR($gone) } stehen, nur noch in { FORM($left, "dat") }.
    }
hint-then-hidden-subset = Dann passen { $symbols } { FORM($house, "in") } nur in { $cells }{ hint-citation }, und dort passt nichts anderes mehr.
hint-then-naked-subset = Dann passen in { $cells } nur { $symbols }{ hint-citation }, und diese sind { FORM($house, "in") } vergeben.
hint-then-cage-needs = Damit { $cage } aufgeht, muss { $cell } dann { OR($symbols) } sein{ hint-citation }.
hint-then-figure-needs = Dann verlangt { $figure }, dass { $cell } { OR($symbols) } ist{ hint-citation }.
hint-then-held = Dann muss { $symbol } { FORM($cage, "in") } stehen, und das geht nur { FORM($house, "in") }{ hint-citation }.
hint-by-total = Aus der Gesamtsumme { FORM($houses, "in") } folgt { $equation }.
hint-then-must-be = Dann muss { OR($symbols) } in { $cell } stehen{ hint-citation }.
hint-likewise = Ebenso muss { OR($symbols) } in { $cell } stehen{ hint-citation }.
hint-no-symbol-left = Jetzt hat { $cell } keinen Kandidaten mehr: Es geht nicht { OR($gone) }.
hint-no-place-left = Jetzt kann { $symbol } nicht in { OR($gone) } stehen und hat { FORM($house, "in") } keinen Platz mehr.
hint-cage-missed = Jetzt geht { $cage } nicht mehr auf{ hint-citation }.
hint-figure-missed = Jetzt ist { $figure } verletzt{ hint-citation }.
hint-total-missed = Das ist jetzt aber unmöglich{ hint-citation }.
hint-inner-chain = Dann steht { $symbol } nicht in { $cell }: Stünde es dort, käme nach { $count } Gliedern ein Widerspruch.
