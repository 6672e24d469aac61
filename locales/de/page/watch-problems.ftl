### Zusehen: andere Probleme der exakten Überdeckung als Sudoku.

## Das gezeigte Problem

watch-problem-size =
    { $items ->
        [one] { $items } Element
       *[other] { $items } Elemente
    } { $secondary ->
        [0] und
       *[other] ({ $secondary } sekundär) und
    } { $options ->
        [one] { $options } Option.
       *[other] { $options } Optionen.
    }
watch-size = Größe
watch-queens-size = { $count } Damen
watch-tray-size = { $rows }×{ $columns }
watch-edit-text = Text ändern
watch-flower = Sieben Scheiben unter den gesetzten Optionen
watch-tile = Option { $number }: { JOIN($items, " ") }
watch-chessboard = Ein Schachbrett mit { $placed } von { $queens } Damen
watch-tray = Ein Rahmen mit { $placed } von { $pieces } Teilen
watch-word-square =
    { COUNT($words) ->
        [0] Ein leeres Wortquadrat
       *[other] Ein Wortquadrat mit { $words }
    }
watch-reading = Wird gelesen …
watch-stopped-reading = Gestoppt, bevor das Problem gelesen war
watch-unreadable = Das Problem lässt sich nicht lesen
watch-too-large = Zu groß zum Zeichnen
watch-still-solvable = „{ solve }“ und „{ watch-count }“ gehen trotzdem.
watch-undrawn = Dieses Problem ist zu groß zum Zeichnen.
watch-problem-gone = Das Problem war zu lang für einen Link
    .detail = In diesem Tab fehlt es. Füge es noch einmal ein oder öffne seine Datei.
watch-not-kept-full = Dieses Problem ist zu groß zum Speichern und geht beim Neuladen verloren.
watch-not-kept-blocked = Der Browser speichert dieses Problem nicht, beim Neuladen geht es also verloren.
## Wie eine Option heißt

watch-queen = Dame { $square }
watch-piece =
    { $turn ->
        [0] Teil { $piece } auf { $square }
       *[other] Teil { $piece } auf { $square } (Lage { $turn })
    }
watch-no-piece = ohne Teil { $piece }
watch-word =
    { $down ->
        [yes] { $word } in Spalte { $line }
       *[no] { $word } in Zeile { $line }
    }
watch-option-with-items = Option { $number } ({ JOIN($items, " ") })

## Einen Rahmen zeichnen und seine Teile wählen

watch-change-packing = Ändern
watch-packing-about = Zeichne den Rahmen durch Drücken oder Ziehen und wähle die Teile.
watch-packing-tray = Der Rahmen; die Pfeiltasten bewegen, Eingabe setzt oder entfernt ein Feld
watch-packing-pieces = Teile
watch-packing-piece = Teil { $piece }, aus { $count } Quadraten
watch-packing-reduced = Symmetrische Kopien weglassen
watch-packing-clear = Rahmen leeren
watch-packing-done = Fertig
watch-packing-empty = Der Rahmen hat noch kein Feld.
watch-packing-even = Felder: { $tray } im Rahmen und ebenso viele in den Teilen.
watch-packing-misfit = Keine Auswahl dieser Teile hat so viele Felder wie der Rahmen, nämlich { $tray }.
watch-packing-spare = Felder: { $tray } im Rahmen und { $pieces } in den Teilen, es bleiben also Teile übrig.

## Die Ränder einer großen Matrix

watch-group-rows = { $count } Zeilen
watch-group-columns = { $count } Sp.
watch-group-diagonals = { $count } Diagonalen (sekundär)
watch-group-squares = { $count } Felder
watch-group-pieces = { $count } Teile
watch-group-lines = { $count } Reihen
watch-group-words = { $count } Wörter
watch-group-squaresAndQueens = { $count } Elemente: die Felder und „queens“
watch-group-secondary = { $count } sekundär
watch-group-primary =
    { $count ->
        [one] { $count } Element
       *[other] { $count } Elemente
    }
watch-option-count =
    { $count ->
        [one] { $count } Option
       *[other] { $count } Optionen
    }

## Worauf gezeigt wird

watch-pointed-option = Option { $number } überdeckt { $items }.
watch-pointed-named = Die Option „{ $name }“ überdeckt { $items }.
watch-state-forced = Sie ist gesetzt.
watch-state-guess = Sie ist als Annahme gesetzt.
watch-state-gone = Sie wurde eben zurückgenommen.
watch-state-out = Sie ist ausgeschlossen.
watch-pointed-item =
    { COUNT($numbers) ->
        [0] Element { $item } kommt in keiner Option vor.
        [one] Element { $item } kommt in Option { $numbers } vor.
       *[other] Element { $item } kommt in diesen Optionen vor: { $numbers }.
    }
watch-pointed-secondary =
    { COUNT($numbers) ->
        [0] Das sekundäre Element { $item } kommt in keiner Option vor.
        [one] Das sekundäre Element { $item } kommt in Option { $numbers } vor.
       *[other] Das sekundäre Element { $item } kommt in diesen Optionen vor: { $numbers }.
    }
watch-times = Es muss { $count }-mal überdeckt werden.
watch-times-between = Es muss { $least }- bis { $most }-mal überdeckt werden.

## Optionen von Hand wählen

watch-picking = Überdecke jedes Element genau einmal
    .detail = Drücke eine Option, um sie an- oder abzuwählen.
watch-picked-some = Noch offen: { $items }
watch-picked-twice = Mehrfach überdeckt: { $items }
    .detail = Drücke eine gewählte Option, um sie abzuwählen.
watch-picked-all = Eine exakte Überdeckung
    .detail = Jedes Element ist genau einmal überdeckt.

## Lösungen

watch-solutions = Lösungen
watch-previous-solution = Vorige Lösung
    .short = Vorige
watch-next-solution = Nächste Lösung
    .short = Nächste
watch-close-solutions = Lösungen schließen
watch-solution-text = Die Optionen dieser Lösung
watch-solution-count = { $count } Lösungen
watch-solution-shown = Dies ist Lösung { $number }.
watch-no-such-solution = Eine Lösung { $number } gibt es nicht.
watch-solving = Wird gelöst …
watch-counting = Wird gezählt …
watch-so-far = bisher { $count }
watch-stopped-with-none = Vor der ersten Lösung gestoppt
watch-how-to-count = „{ watch-count }“ ermittelt, wie viele es sind.
watch-at-least =
    { $count ->
        [one] Mindestens eine Lösung
       *[other] Mindestens { $count } Lösungen
    }

## Der Editor

watch-writing = Dein eigenes Überdeckungsproblem
    .detail = Tippe es, füge es ein oder öffne seine Datei, und drücke dann „{ watch-read }“.
watch-editor-about = Nenne in der ersten Zeile die Elemente, sekundäre nach einem { KEY("|") }. Gib dann jeder Option eine Zeile mit den Namen ihrer Elemente. 2:3|a in der ersten Zeile ist eine Vielfachheit, x:rot in einer Option eine Farbe. Oder schreibe für jede Option eine Zeile aus Nullen und Einsen.
watch-editor-kept = Der Text bleibt erhalten, bis du diesen Tab schließt.
watch-editor-text = Text des Problems
watch-editor-faulty = Text des Problems, mit einem Fehler in Zeile { $line }
watch-editor-example = Ein Beispiel
watch-editor-format = Format
watch-format-either = Jedes Format
watch-format-dlx = Knuths Format
watch-format-matrix = 0/1-Matrix
watch-read = Einlesen
watch-open-file = Datei öffnen
watch-not-loaded = Die Datei ließ sich nicht laden
    .detail = Sie ist unlesbar oder zu groß. Dein Text bleibt unverändert.
watch-replace-typed = Dein eingetipptes Problem ersetzen?
    .detail = Der Editor fasst immer nur ein Problem.
    .yes = Ersetzen
    .no = Behalten
