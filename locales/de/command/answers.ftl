command-unreadable = unlesbar
command-at-least = mindestens { $count }
command-estimate-nodes = Knoten: { $nodes }
command-estimate-solutions = Lösungen: { $solutions }
command-estimate-no-hit = Lösungen: keine in { $probes } Stichproben
command-estimate-time = Zeit: etwa { $seconds } s auf einem Kern
command-exactly = { $figure }
command-about = etwa { $figure } (±{ $percent } %)
command-over = über { $figure }

## explain

command-step = { $technique }: { $reason }
command-from-the-clues = Diese Schritte gehen daher von den Vorgaben aus.
command-rating = Stufe { $level }, Bewertung { $units },{ $tenths } ({ $technique })
command-explanation-cut = Das Zeitlimit hat diese Erklärung abgebrochen.

## check

command-verdict-without = Das Bild zeigt { $shown }. Das könnte eine Regel sein, die dieses Ergebnis nicht berücksichtigt.
command-blame-words = Wahrscheinlich enthalten Text oder Zeichnungen des Rätsels Regeln, die nicht angewendet werden.
command-clashes = Diese Vorgaben widersprechen einander: { JOIN($cells, " ") }
command-repairs = Jede dieser Änderungen macht es lösbar, die wahrscheinlichste zuerst:
command-repair =
    { $is_unique ->
        [yes] { $repair } (eine Lösung)
       *[no] { $repair } (mehrere Lösungen)
    }
command-more-repairs =
    { $count ->
        [one] und eine weitere, die --json auflistet
       *[other] und { $count } weitere, die --json auflistet
    }
command-impossible-rules = Kein Gitter kann diese Regeln einhalten, gleich mit welchen Vorgaben.
command-suspect-cages = Keine einzelne Änderung hilft. Die Summen der Käfige bei diesen Feldern können nicht alle stimmen: { JOIN($cells, " ") }
command-suspect-clues = Keine einzelne Änderung hilft. Diese Vorgaben können nicht alle stimmen: { JOIN($cells, " ") }
command-or-cages = Oder der Fehler steckt in den Summen der Käfige bei: { JOIN($cells, " ") }
command-suspect-figures = Keine einzelne Änderung hilft. Nicht alle zugleich stimmen können: { $figures }.
command-or-figures = Oder { OR($figures) } ist falsch.
command-unique-under = Mit --rules { $rules } hat es genau eine.
command-open-cells = Wahrscheinlich fehlt eine Vorgabe. Die Lösungen unterscheiden sich in: { JOIN($cells, " ") }
command-check-cut = Das Zeitlimit hat diese Prüfung abgebrochen.

## Die Einträge

command-entries =
    { $count ->
        [one] { $count } Eintrag.
       *[other] { $count } Einträge.
    }
command-entries-solve = { command-entries } Alles stimmt, das Rätsel ist gelöst.
command-entries-right = { command-entries } Bisher stimmt alles.
command-entries-unjudged = { command-entries } Prüfen lässt sich das nur bei genau einer Lösung.
command-wrong = Falsch: { JOIN($cells, " ") }
command-wrong-or-misread = Falsch oder falsch gelesen, also mit dem Bild vergleichen: { JOIN($cells, " ") }
