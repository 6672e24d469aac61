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
givens-figures =
    { $count ->
        [one] { $count } gezeichnete Regel
       *[other] { $count } gezeichnete Regeln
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

mix-choices = Die geltenden Regeln
mix-killer = Killer-Käfige
mix-jigsaw = Chaos-Regionen
mix-boxes = Blöcke
mix-no-boxes = Keine Blöcke
mix-box-width = Blöcke { $width } breit

pen-no-cell = Wähle zuerst ein Feld
    .detail = Es wurde nichts geändert.
pen-on-clue = Das ist eine Vorgabe
    .detail = Beim Spielen sind Vorgaben gesperrt. Unter „{ mode-edit }“ kannst du sie ändern.
pen-on-fixed-clue = { pen-on-clue }
    .detail = Sie lässt sich nicht ändern.
pen-nothing-to-undo = Kein Zug mehr zum Zurücknehmen
    .detail = Änderungen an Vorgaben oder Regeln nimmst du unter „{ mode-edit }“ zurück.
pen-writes-marks = Notizen
    .detail = Jedes Zeichen setzt oder entfernt jetzt seine Notiz.
pen-writes-entries = Einträge
    .detail = Jedes Zeichen füllt jetzt das Feld.
pen-no-lone-mark = Nichts einzutragen
    .detail = Wähle ein Feld mit genau einer Notiz.
pen-holding = { $symbol } ist gewählt
    .detail = Tippe auf die Felder, in die es gehört.
pen-colours-marks = Farbe für Notizen: { $colour }
    .detail = Jedes Zeichen färbt jetzt seine Notiz.
pen-no-mark-to-colour = Keine Notiz { $symbol } zum Färben
    .detail = Um Notizen zu setzen, tippe noch einmal auf die Farbe.

cage-pen-no-cell = Wähle zuerst die Felder des Käfigs
    .detail = { pen-no-cell.detail }
cage-pen-cell-taken = { FORM($cell, "long") } liegt in einem anderen Käfig
    .detail = Das Feld wurde ausgelassen. Tippe weitere an oder gib die Summe ein.
cage-pen-not-made = Käfig nicht angelegt
cage-pen-sum-kept = Summe nicht geändert

mistakes-entries =
    { $count ->
        [one] Einer deiner Einträge ist falsch
       *[other] { $count } deiner Einträge sind falsch
    }
mistakes-marks =
    { $count ->
        [one] Du hast eine richtige Notiz entfernt
       *[other] Du hast { $count } richtige Notizen entfernt
    }
mistakes-where =
    { COUNT($cells) ->
        [1] Prüfe { FORM($cells, "long") }.
        [2] Prüfe { FORM($cells, "long") }.
       *[other] Prüfe { $cells }.
    }

solver-crashed = Der Löser ist abgestürzt
    .detail = Dein Gitter ist unverändert. Versuche es noch einmal, dann startet er neu.
solver-unloaded = Der Löser ließ sich nicht laden
    .detail = Dein Gitter ist unverändert. Prüfe die Verbindung und versuche es noch einmal oder lade die Seite neu.
solver-refused = Das hat nicht geklappt
