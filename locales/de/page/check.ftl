### Was die Prüfung über die Vorgaben sagt. Auf dem Handy fasst die Statuszeile etwa 130 Buchstaben.

check-running = Wird geprüft …
check-still-running = Prüfung läuft noch …
check-cut-short = Die Prüfung wurde vorzeitig gestoppt.
check-again = Erneut prüfen
check-findings = Befund

## Eine Lösung

check-clues-decide =
    { $count ->
        [one] Die eine Vorgabe legt jedes Feld fest.
       *[other] Die { $count } Vorgaben legen jedes Feld fest.
    }
check-play-to-begin = Wähle „{ mode-play }“, um anzufangen.
check-play-to-go-on = Wähle „{ mode-play }“, um weiterzumachen.

## Mehrere Lösungen

check-clue-missing = Vermutlich fehlt eine Vorgabe. Gepunktete Felder sind nicht eindeutig.
check-cage-or-clue-missing = Vermutlich fehlt ein Käfig oder eine Vorgabe. Gepunktete Felder sind nicht eindeutig.
check-too-few = Bisher { $givens }. Das reicht noch nicht.
check-unique-under = Mit der Regel „{ $rule }“ gibt es genau eine.
check-use-rule = Regel „{ $rule }“ verwenden
check-marks-unused = Geprüft sind nur die Vorgaben. Die Notizen schließen mehr aus.
check-marks-as-limits = Notizen als Einschränkungen nutzen
check-marks-refused = Die Notizen taugen nicht als Einschränkungen
check-show-possibility = Möglichkeit { $number } zeigen

## Keine Lösung

check-clues-clash = Vorgaben im Konflikt
check-cells-clash =
    { COUNT($cells) ->
        [2] Konflikt: { FORM($cells, "long") }.
       *[other] Konflikt: { $cells }.
    }
check-without-cage =
    { COUNT($cells) ->
        [one] { FORM($cells, "long") } liegt in keinem Käfig.
       *[other] { $cells } liegen in keinem Käfig.
    }
check-clue-mistyped = Vermutlich ist eine Vorgabe vertippt.
check-sum-or-clue-mistyped = Vermutlich ist eine Summe oder Vorgabe vertippt.
check-rules-impossible = Kein Gitter erfüllt diese Regeln, egal mit welchen Vorgaben.
check-several-clues-wrong = Keine einzelne Änderung hilft, also sind mindestens zwei Vorgaben falsch.
check-start-with-clashes = Fang bei den Konflikten an.
check-suspect-clues = Die { $count } umrahmten Vorgaben können nicht alle stimmen. Prüfe sie zuerst.
check-several-things-wrong = Keine einzelne Änderung hilft, also gibt es mindestens zwei Fehler.
check-suspect-figures = Keine einzelne Vorgabe oder Zahl hilft. Verdächtig sind die umrahmten Felder sowie { $figures }.
check-figure-or-clue-mistyped = Vermutlich ist eine Vorgabe oder etwas Gezeichnetes falsch.
check-figure-or-clue-missing = Vermutlich fehlt eine Vorgabe oder etwas Gezeichnetes. Gepunktete Felder sind nicht eindeutig.
check-suspect-sums =
    { $count ->
        [one] Prüfe zuerst die Summe des umrahmten Käfigs.
       *[other] Prüfe zuerst die Summen der { $count } umrahmten Käfige.
    }
check-suspect-sums-and-clues =
    { $count ->
        [one] Prüfe zuerst die umrahmten Vorgaben und die Summe des umrahmten Käfigs.
       *[other] Prüfe zuerst die umrahmten Vorgaben und die Summen der { $count } umrahmten Käfige.
    }
check-other-rules = Oder es gelten andere Regeln.
check-rule-to-add = Vielleicht kannst du diese Regel hinzufügen.
check-change-rules = Regeln ändern

## Korrekturen

repair-symbol = In { FORM($cell, "long") } passt { $fitting } statt { $typed }.
    .done = In { FORM($cell, "long") } steht jetzt { $fitting } statt { $typed }.
repair-place = { $symbol } passt in { FORM($to, "long") } statt in { FORM($from, "long") }.
    .done = { $symbol } steht jetzt in { FORM($to, "long") } statt in { FORM($from, "long") }.
repair-sum = Zum Käfig bei { FORM($cell, "long") } passt { $fitting } statt { $typed }.
    .done = Der Käfig bei { FORM($cell, "long") } hat jetzt die Summe { $fitting } statt { $typed }.
repair-number = { CAP($figure) } würde mit { $fitting } passen.
    .done = { CAP($figure) } hat jetzt { $fitting } statt { $typed }.
repair-list = Korrekturen
repair-count = { $count } Korrekturen sind möglich. Vergleiche mit dem Original.
repair-count-so-far =
    { $count ->
        [one] Bisher passt eine Korrektur, es kann aber weitere geben.
       *[other] Bisher passen { $count } Korrekturen, es kann weitere geben.
    }
repair-leaves-several = Es bleiben mehrere Lösungen.
repair-likeliest-first = Die wahrscheinlichsten stehen oben.
repair-compare = Vergleiche mit dem Original.
repair-show-all = Alle { $count } zeigen
repair-undo-if-wrong = Weicht das Original ab, drücke „{ undo }“.

## Lösungen zählen

counting-start = Lösungen zählen
counting-limit = Zählen bis
counting-up-to = bis { $limit }
counting-running = Wird gezählt …
counting-so-far =
    { $count ->
        [one] bisher { $count } Lösung
       *[other] bisher { $count } Lösungen
    }
counting-exactly =
    { $count ->
        [one] Genau { $count } Lösung
       *[other] Genau { $count } Lösungen
    }
counting-at-least =
    { $count ->
        [one] Mindestens { $count } Lösung
       *[other] Mindestens { $count } Lösungen
    }
counting-stopped = Die Zählung wurde gestoppt.
counting-at-limit = Die Zählung hat ihre Grenze erreicht.
counting-estimate = Laut Stichproben sind es insgesamt { $about }.
counting-share = etwa { $percent } % durchsucht
counting-only-clues = Es zählen nur die Vorgaben, nicht deine Einträge oder Notizen.
