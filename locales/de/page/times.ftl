times-title = Zeiten
times-group = { $side }×{ $side } { $level }

## Am Ende eines Spiels

finish-needed = Der schwerste Schritt: { $technique }.
finish-needed-chains = Das Rätsel brauchte lange Ketten oder eine Annahme.
finish-tally =
    { $hints ->
        [0] Keine Tipps
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    } und { $mistakes ->
        [0] keine Fehler
       *[other] { $mistakes } Fehler
    }.
finish-practise = Üben: { $technique }
times-first = Deine erste Zeit für { $group }.
times-new-best = Deine Bestzeit für { $group }.
times-best-is = Deine Bestzeit für { $group } ist { $time }.
times-replayed = Ein Spiel zählt nur einmal. Beim ersten Mal hast du { $time } gebraucht.
times-counted-before = Die Zeit dieses Spiels steht nicht mehr unter „{ times-title }“ und lässt sich nicht neu eintragen.
times-came-with-entries = Diese Zeit zählt nicht, weil das Rätsel schon Einträge hatte.
times-solution-shown = Diese Zeit zählt nicht, weil „{ solve }“ die Lösung gezeigt hat.
times-walked = Diese Zeit zählt nicht, weil der Lösungsweg einen Teil des Rätsels ausgefüllt hat.
times-clock-lost = Diese Zeit zählt nicht, weil ein Teil davon beim Neubeginn verloren ging.
times-settled = Diese Zeit zählt nicht: Das Spiel war schon einmal gelöst oder wurde zum Teil für dich ausgefüllt.
times-several-solutions = Diese Zeit zählt nicht, weil das Rätsel mehrere Lösungen hat.
times-not-rated = Diese Zeit zählt noch nicht, weil die Schwierigkeit des Rätsels nicht bekannt ist.

## Die Tabelle

times-table = Zeiten
times-column-puzzle = Rätsel
times-column-solved = Gelöst
times-column-best = Bestzeit
times-column-latest = Zuletzt
times-none = Löse ein Rätsel, dann steht deine Zeit hier.
times-what-counts = Jedes Spiel zählt einmal. Es zählt nicht, wenn es schon Einträge hatte oder wenn „{ solve }“ oder der Lösungsweg es ausgefüllt hat.
times-delete = Zeit { $time } für { $group } löschen
times-delete-question = Diese Zeit löschen?
    .detail = Sie ist vom { $date }: { $time } für { $group }. Deine anderen Zeiten und deine Rätsel bleiben.
    .yes = Löschen
    .no = Behalten
