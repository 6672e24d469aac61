keypad = Tastenfeld
keypad-left = Noch { $count }-mal
keypad-no-sum = Ohne Summe

tool-marks = Notizen
    .title = Notizen schreiben ( / )
tool-places = Mögliche Felder
    .title = Felder tönen, in die ein Zeichen passt ( * )
tool-delete = Löschen
tool-skip = Weiter
tool-cages-title = Käfige zeichnen ( / )

palette = Farben
palette-clear = Alle Farben entfernen
palette-close = Farben ausblenden
palette-for-marks = Wähle eine Farbe und dann das Zeichen der Notiz.
palette-colour-first = Wähle eine Farbe, dann Felder. Mit „{ tool-marks }“ färbst du Notizen.
palette-cells-first = Wähle Felder, dann eine Farbe. Mit „{ tool-marks }“ färbst du Notizen.

caging-by-touch = { cages }
    .detail = Tippe oder ziehe über die Felder eines Käfigs und gib seine Summe ein.
caging-by-mouse = { cages }
    .detail = Ziehe über die Felder eines Käfigs und gib seine Summe ein.
caging-selected =
    { $count ->
        [one] { $count } Feld gewählt
       *[other] { $count } Felder gewählt
    }
    .detail = Gib ihre Summe ein.
caging-waiting = Summe { $digits }…
    .detail = Gib die nächste Ziffer ein.
caging-changed =
    { $sum ->
        [0] Summe { $old } entfernt
       *[other] Von { $old } auf { $sum } geändert
    }
    .detail = Ein Versehen? Dann wähle „{ undo }“.
caging-cage =
    { $sum ->
        [0] Ein Käfig ohne Summe
       *[other] Ein Käfig mit Summe { $sum }
    }
    .detail = Wähle den nächsten oder gib eine andere Summe ein.
caging-split = { caging-cage }
    .detail = Seine Felder hängen nicht zusammen. { caging-changed.detail }
caging-cells-left =
    { $count ->
        [one] { $count } Feld hat keinen Käfig.
       *[other] { $count } Felder haben keinen Käfig.
    }
