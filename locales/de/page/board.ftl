board-name = Rätsel
board-row = Zeile { $number }
board-drawing = Die Zeichnung

board-colour-1 = Orange
board-colour-2 = Blau
board-colour-3 = Grün
board-colour-4 = Rosa

spoken-cell = { JOIN($facts, ", ") }
spoken-kind-blank = leer
spoken-kind-clue = Vorgabe
spoken-kind-entry = Eintrag
spoken-kind-solved = gelöst
spoken-kind-example = Beispiel
spoken-kind-forced = erzwungen
spoken-kind-guess = geraten
spoken-kind-stray = nicht im Zeichensatz
spoken-marks = Notizen { JOIN($symbols, " ") }
spoken-corner-marks = Ecknotizen { JOIN($symbols, " ") }
spoken-coloured-mark = { $symbol } in { $colour }
spoken-limit = eingeschränkt auf { JOIN($symbols, " ") }
spoken-cage =
    { $count ->
        [one] Käfig aus { $count } Feld ab { $first }
       *[other] Käfig aus { $count } Feldern ab { $first }
    }
spoken-figure =
    { $count ->
        [one] { $figure }
       *[other] { $figure }, Feld { $place } von { $count }
    }
spoken-sum = Summe { $sum }
spoken-no-sum = ohne Summe
spoken-prize = Gewinnfeld
spoken-on-trial = seit dem Lesezeichen
spoken-pair = zwei Kandidaten
spoken-place = mögliches Feld
spoken-flag-clash = Konflikt
spoken-flag-suspect = verdächtig
spoken-flag-wrong = falsch
spoken-flag-witness = Teil der Begründung
spoken-flag-open = je nach Lösung verschieden
spoken-flag-uncaged = in keinem Käfig
spoken-flag-doubt = vielleicht falsch gelesen
spoken-true-mark-removed = das richtige Zeichen fehlt
spoken-proposal = { $symbol } würde passen
