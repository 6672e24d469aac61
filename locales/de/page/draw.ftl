draw-open = Linien, Punkte und mehr zeichnen
draw-kind = Was gezeichnet wird
draw-add = Setzen
draw-done = Fertig
draw-next-number = Nächste Zahl
draw-take-back = Letzte Zahl zurücknehmen
draw-with-numbers = { $title }: { JOIN($numbers, ", ") }
draw-how =
    { $entry ->
        [line] Ziehe vom Anfang aus entlang oder tippe die Felder der Reihe nach an.
        [edge] Ziehe über die Kante zwischen beiden Feldern oder tippe beide an.
        [corner] Ziehe über die Ecke oder tippe zwei Felder an, die sich dort treffen.
        [cell] Tippe jedes Feld an.
        [cells] Ziehe über die Felder oder tippe jedes an.
        [margin] Ziehe oder tippe vom Feld neben der Zahl ein Feld nach innen.
        [diagonal] Ziehe oder tippe vom Feld neben der Zahl ein Feld schräg weiter.
       *[switch] „{ draw-add }“ schaltet diese Regel ein, „{ tool-delete }“ wieder aus.
    }
draw-type-number = Gib die Zahl ein und wähle dann „{ draw-add }“.
draw-then-add = Wähle „{ draw-add }“, wenn alles da ist.
draw-refused = Nicht gezeichnet
draw-nothing-there = Nichts zu löschen
    .detail = Tippe zuerst auf ein Feld dessen, was weg soll.
draw-about-keys = { KEY("Leertaste") } nimmt das gewählte Feld auf, { KEY("Eingabe") } setzt das Gezeichnete, und { KEY("Entf") } löscht, was in einem Feld liegt.
