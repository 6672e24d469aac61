keypad = Tastenfeld
keypad-left = Noch { $count }-mal
keypad-has-mark = Notiert
keypad-has-corner-mark = In der Ecke notiert
keypad-no-sum = Ohne Summe

tool-marks = Notizen
    .title = Notizen schreiben ( / )
tool-corner = Ecke
    .title = Ecknotizen schreiben ( # )
tool-places = Mögliche Felder
    .title = Felder tönen, in die ein Zeichen passt ( * )
tool-delete = Löschen
tool-skip = Weiter
tool-cages-title = Käfige zeichnen ( / )

pen-writes-centre = Notizen
    .detail = Sie sagen: „In dieses Feld gehört eines dieser Zeichen.“
pen-writes-corner = Ecknotizen
    .detail = Sie sagen: „Dieses Zeichen gehört in eines dieser Felder.“
pen-hold-a-key =
    { $kind ->
       *[centre] Langes Drücken setzt eine Notiz.
        [corner] Langes Drücken setzt eine Ecknotiz.
    }
pen-past-the-end = Hier endet das Gitter
    .detail = Es wurde nichts eingetragen. Wähle ein Feld, um es zu ändern.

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
