verbatim = { $text }

## Gitter, Blöcke und Regionen

refused-cell = Ein { $size }-Gitter hat kein Feld { $cell }.
refused-symbol = Ein { $size }-Gitter hat kein Zeichen mit der Nummer { $number }.
refused-alphabet = Es gibt diese Zeichensätze: { JOIN($alphabets, ", ") }.
refused-rule = Es gibt diese Regeln: { JOIN($rules, ", ") }. Ein Chaos-Sudoku braucht seine Regionen, ein Killer-Sudoku seine Käfige.
refused-boxes = { $rows }×{ $columns }-Blöcke passen nicht in ein { $size }-Gitter: Jeder Block muss { $cells } Felder haben.
refused-two-layouts = Ein Rätsel kann nur eine Aufteilung in Blöcke oder Regionen haben, angegeben sind aber zwei.
refused-regions-size = Die Regionen gehören zu einem { $own }-Gitter, dieses ist aber ein { $size }-Gitter.
refused-regions-cells =
    { $count ->
        [one] Die Regionen bedecken { $count } Feld, ein Gitter hat aber { OR($counts) }.
       *[other] Die Regionen bedecken { $count } Felder, ein Gitter hat aber { OR($counts) }.
    }
refused-region-sizes =
    { $more ->
        [yes] { JOIN($regions, ", ") } und so weiter. Jede Region muss aber { $cells } Felder haben.
       *[no] { JOIN($regions, ", ") }. Jede Region muss aber { $cells } Felder haben.
    }
refused-region =
    { $cells ->
        [one] Region { $name } hat { $cells } Feld
       *[other] Region { $name } hat { $cells } Felder
    }

## Käfige und Einschränkungen

refused-cage-text = Käfige schreibt man so: 17:r1c1,r1c2 9:r2c1. „{ $text }“ passt nicht dazu.
refused-empty-cage = Der Käfig mit der Summe { $sum } hat keine Felder.
refused-cage-off-board = Der Käfig bei { $cage } enthält das Feld { $cell }, das es in einem { $size }-Gitter nicht gibt.
refused-cage-repeat = Der Käfig bei { $cage } enthält { $cell } doppelt.
refused-cage-overlap = Der Käfig bei { $cage } und der Käfig bei { $other } enthalten beide { $cell }.
refused-cage-cells = Der Käfig bei { $cage } hat { $cells } Felder, es gibt aber nur { $symbols } verschiedene Zeichen.
refused-cage-fixed-sum = Der Käfig bei { $cage } hat { $cells } Felder. Seine Summe ist also { $only } und kann nicht { $sum } sein.
refused-cage-sum =
    { $cells ->
        [one] Der Käfig bei { $cage } hat { $cells } Feld. Seine Summe liegt also zwischen { $least } und { $most } und kann nicht { $sum } sein.
       *[other] Der Käfig bei { $cage } hat { $cells } Felder. Seine Summe liegt also zwischen { $least } und { $most } und kann nicht { $sum } sein.
    }
refused-cage-sets = Die Käfige sind zu groß: Für ihre Summen gibt es insgesamt über { $limit } Kombinationen.
refused-limit-text = Einschränkungen schreibt man so: r1c1-ABD_r1c2-CE. „{ $text }“ passt nicht dazu.
refused-limit-symbol = { $cell } ist auf ein Zeichen eingeschränkt, das es in einem { $size }-Gitter nicht gibt.
refused-empty-limit = Die Einschränkungen lassen für { $cell } kein Zeichen übrig.
refused-figure-text = Figuren schreibt man so: thermometer.r1c1r1c2_sandwich.8.r1c1r2c1. „{ $text }“ passt nicht dazu.
refused-figure-cell = { CAP($figure) } enthält das Feld { $cell }, das es in einem { $size }-Gitter nicht gibt.
refused-figure-cells =
    { $entry ->
        [line] { CAP($figure) } braucht mindestens zwei Felder, der Reihe nach.
        [edge] { CAP($figure) } braucht zwei Felder mit gemeinsamer Kante.
        [corner] { CAP($figure) } braucht die vier Felder um eine Ecke.
        [cell] { CAP($figure) } braucht genau ein Feld.
        [cells] { CAP($figure) } braucht einige Felder, jedes nur einmal.
        [margin] { CAP($figure) } braucht eine Zeile oder Spalte, vom Rand des Gitters aus.
        [diagonal] { CAP($figure) } braucht eine Diagonale, vom Rand des Gitters aus.
       *[switch] { CAP($figure) } gilt überall und hat keine Felder.
    }
refused-figure-numbers =
    { $most ->
        [0] { CAP($figure) } hat keine Zahl.
        [one] { CAP($figure) } braucht eine Zahl.
       *[other] { CAP($figure) } braucht eine bis { $most } Zahlen.
    }
refused-figure-number = { CAP($figure) } hat die Zahl { $number }, braucht aber eine von { $least } bis { $most }.
refused-figure-size = { CAP($figure) } macht die Regeln zu groß: Erlaubt sind höchstens { $limit } Kanten in ihren Graphen.
refused-figure-count = Es gibt zu viele Linien, Punkte und andere Figuren: Erlaubt sind höchstens { $limit }.
refused-house-count = Es gibt zu viele Zusatzregionen: Erlaubt sind insgesamt höchstens { $limit } Zeilen, Spalten, Blöcke und Regionen.
refused-groups-without-boxes = Disjunkte Gruppen brauchen rechteckige Blöcke.

## Links und gespeicherte Spiele

refused-link-alphabet = Der Zeichensatz im Link ist abgeschnitten oder unbekannt.
refused-cut-link = Der Link ist abgeschnitten. Kopiere den ganzen Link.
refused-damaged-progress = Der Spielstand ist abgeschnitten oder verändert.
refused-newer-progress = Der Spielstand stammt aus einer neueren Version von Hexadoku.
refused-other-progress = Der Spielstand gehört zu einem anderen Rätsel.
refused-damaged-game = Das Spiel ist beschädigt.
refused-newer-game = Das Spiel wurde mit einer neueren Version von Hexadoku gespeichert.

## Neue Rätsel

recipe-extreme = Neue Rätsel gibt es in den Stufen { level-easy }, { level-medium }, { level-hard } und { level-expert }.
recipe-too-small = Ein { $size }-Rätsel kann nur leicht sein.
recipe-killer-too-large = Killer-Sudokus gibt es nicht in der Größe { $size }.
recipe-figures-too-large = Rätsel mit Linien, Punkten oder Randzahlen gibt es nicht in der Größe { $size }.
recipe-impossible = Mit diesen Blöcken gibt es kein { $size }-Gitter, das { $rules } erfüllt.
recipe-too-hard-to-fill = Die Suche nach einem { $size }-Gitter, das { $rules } erfüllt, dauert zu lange. Vielleicht gibt es keines.
recipe-no-regions = Für ein { $size }-Gitter, das { $rules } erfüllt, lassen sich keine unregelmäßigen Regionen finden.
recipe-out-of-reach =
    { $level ->
        [easy] Solche { $size }-Rätsel erreichen selten oder nie die Stufe { level-easy }.
        [medium] Solche { $size }-Rätsel erreichen selten oder nie die Stufe { level-medium }. Wähle eine leichtere.
        [hard] Solche { $size }-Rätsel erreichen selten oder nie die Stufe { level-hard }. Wähle eine leichtere.
       *[expert] Solche { $size }-Rätsel erreichen selten oder nie die Stufe { level-expert }. Wähle eine leichtere.
    }

## Arbeitsmappen

refused-workbook =
    { $kind ->
        [not-an-archive] { $subject } ist keine Arbeitsmappe im Format .xlsx oder .ods.
        [damaged-archive] { $subject } ist ein beschädigtes oder unvollständiges Archiv.
        [other-archive] { $subject } ist ein Archiv, aber keine Arbeitsmappe.
        [encrypted] { $subject } ist eine Arbeitsmappe mit Passwortschutz.
        [no-result] { $subject } enthält in Zeile { $row }, Spalte { $column } eine Formel ohne gespeichertes Ergebnis. Öffne sie in einem Tabellenprogramm und speichere sie neu.
        [too-large-unpacked] { $subject } ist eine Arbeitsmappe, die entpackt größer ist als die erlaubten { $limit } MiB.
        [too-many-cells] { $subject } ist eine Arbeitsmappe mit zu vielen Zellen. Die Grenze liegt bei { $limit } Mio.
        [too-much-text] { $subject } ist eine Arbeitsmappe mit mehr als den erlaubten { $limit } MiB Text.
        [too-many-sheets] { $subject } ist eine Arbeitsmappe mit mehr als den erlaubten { $limit } Blättern.
        [too-many-styles] { $subject } ist eine Arbeitsmappe mit zu vielen Formatvorlagen.
       *[damaged] { $subject } ist eine beschädigte Arbeitsmappe.
    }

## Bilder

refused-picture-bytes = Das Bild ist zu groß: Erlaubt sind höchstens { $limit } MiB.
refused-picture-pixels = Das Bild ist zu groß: Erlaubt sind höchstens { $limit } Megapixel.
refused-damaged-picture = Das Bild ist beschädigt oder unvollständig.
refused-by-network = Die Bilderkennung ist fehlgeschlagen: { $report }.
refused-no-grid = Das Bild zeigt kein ganzes Gitter mit 6, 8, 9, 10, 12, 16 oder 25 Zeilen. Fotografiere es gerade von oben, mit allen vier Ecken im Bild.
refused-small-grid = Das Gitter im Bild ist zu klein zum Lesen. Geh näher heran oder nimm ein größeres Bild.
refused-blurred-grid = Das Gitter im Bild ist zu unscharf zum Lesen. Fotografiere es noch einmal, scharf und bei gleichmäßigem Licht.
refused-unknown-symbols = Die Vorgaben im Bild lassen sich nicht als Zahlen oder Buchstaben eines Zeichensatzes lesen.
refused-few-clues = Das Gitter im Bild hat zu wenige Vorgaben für ein Rätsel.
refused-overlapping-grids = Das Bild zeigt überlappende Gitter wie beim Samurai. Lösen lässt sich nur ein einzelnes Gitter.
pictured-markings = Linien, Punkte oder andere Formen auf dem Gitter
pictured-shading = getönte Felder
pictured-outside-clues = Zahlen außerhalb des Gitters
pictured-regions = Regionen, deren Grenzen nicht zu erkennen waren
pictured-cages = Käfige, deren Grenzen oder Summen nicht zu erkennen waren
