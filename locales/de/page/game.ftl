## FORM($givens, "dat") gibt den Dativ: „mit 2 Vorgaben und 30 Käfigen“.

givens-clues =
    { $count ->
        [one] { $count } Vorgabe
       *[other] { $count } Vorgaben
    }
givens-cages =
    { $count ->
        [one] { $count } Käfig
       *[other] { $count } Käfige
    }
    .dat =
        { $count ->
            [one] { $count } Käfig
           *[other] { $count } Käfigen
        }
givens-limits =
    { $count ->
        [one] { $count } eingeschränktes Feld
       *[other] { $count } eingeschränkte Felder
    }
    .dat =
        { $count ->
            [one] { $count } eingeschränkten Feld
           *[other] { $count } eingeschränkten Feldern
        }
kind-titles = { JOIN($titles, ", ") }
kind-reminder = Regeln: { $kind }.
unapplied-in-picture = Das Bild zeigt wohl eine Regel, die sich nicht lesen ließ.
unapplied-in-text = Der Text oder die Zeichnungen zum Rätsel nennen wohl eine Regel, die hier nicht angewendet wird.
