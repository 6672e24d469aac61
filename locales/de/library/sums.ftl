### Tipps für Killer.

## Was von einem Käfig übrig ist

hint-last-in-cage = { FORM($cell, "long") } ist das letzte leere Feld in diesem Käfig. Die anderen Felder ergeben { $so_far }, und bis zur Summe { $sum } fehlt noch { $rest }.
hint-cage-size =
    { $count ->
        [one] { CAP($cage) } hat nur ein Feld.
       *[other] { CAP($cage) } hat { count-word } Felder.
    }
hint-cage-so-far =
    { COUNT($cells) ->
        [0] { CAP(FORM($cage, "in")) } ergeben die gefüllten Felder { $sum }.
        [one] { CAP(FORM($cage, "in")) } steht { $sum } in { $cells }.
       *[other] { CAP(FORM($cage, "in")) } ergeben { $cells } zusammen { $sum }.
    }
hint-cage-rest = Für seine anderen { count-word } Felder bleibt { $sum }.

## Was von der Gesamtsumme einiger Einheiten übrig ist

hint-total =
    { $count ->
        [one] { CAP($houses) } hat die Summe { $sum }.
       *[other] { CAP($houses) } haben zusammen die Summe { $sum }.
    }
hint-total-cages =
    { COUNT($cells) ->
        [0]
            { $inside ->
                [one] Der Käfig darin ergibt { $sum }.
               *[other] Die Käfige darin ergeben { $sum }.
            }
        [one]
            { $inside ->
                [0] Der Käfig bei { $cells } ergibt { $sum }.
                [one] Der Käfig darin und der Käfig bei { $cells } ergeben { $sum }.
               *[other] Die Käfige darin und der Käfig bei { $cells } ergeben { $sum }.
            }
       *[other]
            { $inside ->
                [0] Die Käfige bei { $cells } ergeben { $sum }.
                [one] Der Käfig darin und die Käfige bei { $cells } ergeben { $sum }.
               *[other] Die Käfige darin und die Käfige bei { $cells } ergeben { $sum }.
            }
    }
hint-total-adding =
    { COUNT($cells) ->
        [0] Mit { $added } aus den übrigen gefüllten Feldern macht das { $sum }.
       *[other] Mit { $added } aus { $cells } macht das { $sum }.
    }
hint-total-taking =
    { COUNT($cells) ->
        [0] Abzüglich { $taken } für ihre gefüllten Felder außerhalb macht das { $sum }.
       *[other] Abzüglich { $taken } für { $cells } außerhalb macht das { $sum }.
    }
hint-innies = Für { $cells } bleibt { $sum }.
hint-outies = Der Überschuss von { $sum } muss außerhalb liegen, in { $cells }.
hint-equation = { JOIN($left, " + ") } = { JOIN($right, " + ") }
hint-so-equation = Also gilt { $equation }.

## Die Kombinationen, die bleiben

hint-set-count = { count-word } Kombinationen
    .any = eine von { count-word } Kombinationen
hint-cage-sets = { CAP($cage) } kann nur { OR(FORM($sets, "any")) } sein.
hint-rest-sets = Das kann nur { OR(FORM($sets, "any")) } sein.
hint-cells-have = In diesen Feldern kann nur { OR($symbols) } stehen.
hint-cells-lack =
    { $count ->
        [2] In keinem der beiden Felder kann { OR($symbols) } stehen.
       *[other] In keinem dieser Felder kann { OR($symbols) } stehen.
    }
hint-blocking-cell = { $cell } braucht { OR($symbols) } und muss sich von all diesen Feldern unterscheiden.
hint-blocking-symbol = { CAP(FORM($house, "in")) } muss { $symbol } in einem dieser Felder stehen.
hint-blocking-cage =
    { $is_whole ->
        [yes] { CAP(FORM($cage, "in")) } muss noch { OR(FORM($sets, "any")) } möglich sein.
       *[no] Für den Rest { FORM($cage, "in") } muss noch { OR(FORM($sets, "any")) } möglich sein.
    }
hint-rules-out-sets = Das schließt { $sets } aus.
hint-sets-do-not-fit = Die Kandidaten der Felder passen nicht zu { OR($sets) }.
hint-leaves-sets = Das lässt { $sets } übrig.

## Was daraus folgt

hint-in-no-set =
    { $are_any ->
        [yes] Keine Kombination aus { count-word } Zeichen mit der Summe { $sum } enthält { OR($symbols) }.
       *[no] Keine Kombination aus { count-word } verbliebenen Zeichen mit der Summe { $sum } enthält { OR($symbols) }.
    }
hint-sets-lack = Keine davon enthält { OR($symbols) }.
hint-rest-would-not-fit =
    { $count ->
        [one] Mit { hint-choices } passte der Rest dieser Kombination nicht in die anderen Felder.
       *[other] Mit { hint-choices } passte bei keiner Kombination der Rest in die anderen Felder.
    }
hint-sets-have =
    { $count ->
        [one] Diese Kombination enthält { $symbols }.
       *[other] Jede dieser Kombinationen enthält { $symbols }.
    }
hint-only-cell-for = Nur { $cell } kann { $symbol } aufnehmen.
hint-must-go-in =
    { COUNT($symbols) ->
        [one] Dabei muss { $symbols } in { OR($cells) } stehen.
       *[other] Dabei müssen { $symbols } in { OR($cells) } stehen.
    }

## Feld für Feld

hint-partner-lacks = Für { OR($symbols) } in { $cell } müsste { OR($wanted) } in { $partner } stehen, und das geht nicht.
hint-no-partner = Zu { hint-choices } würde kein Zeichen passen.
hint-partners-differ = In den beiden Feldern darf nicht dasselbe Zeichen stehen.
hint-not-consecutive = Nachbarn unter ihnen dürfen nicht aufeinander folgen.
hint-ways = Für { $cells }, in dieser Reihenfolge, erlauben die Kandidaten nur { OR($ways) }.
hint-extremes = Die kleinsten und größten Kandidaten der anderen Felder setzen Grenzen.
hint-between = { $cell } liegt zwischen { $lowest } und { $highest }.
hint-at-least = { $cell } ist mindestens { $lowest }.
hint-at-most = { $cell } ist höchstens { $highest }.
hint-no-way = Mit { hint-choices } würden keine Kandidaten der anderen Felder passen.
