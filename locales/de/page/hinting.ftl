### Was einen Tipp umgibt. Die Sätze der Tipps selbst stehen unter `library`.

hinting-thinking = Tipp wird gesucht …
hinting-trying = Versuch: { $technique }
hinting-focus-starts = Die Markierung beginnt in { FORM($cell, "long") }.
hinting-press-again = Drücke noch einmal „{ hint }“, um mehr zu erfahren.
hinting-technique = Technik: { $technique }
hinting-close = Tipp schließen
hinting-rule-missing = Vielleicht fehlt eine Regel.

## Wenn es keinen Tipp gibt

hinting-press-for-mistakes = Drücke noch einmal „{ hint }“, um zu sehen, wo.
hinting-nothing-left = Es gibt nichts mehr zu finden
    .detail = Alle Felder sind gefüllt.
hinting-verdict-multiple = Kein Tipp: mehrere Lösungen
    .detail = Tipps gibt es nur bei genau einer. Vermutlich fehlt etwas.
hinting-verdict-none = Kein Tipp: keine Lösung
    .detail = Vermutlich ist etwas vertippt. Korrigiere das zuerst.
hinting-badly-published = Der Fehler steckt im veröffentlichten Rätsel, nicht in deinen Einträgen. Die vollständige Seite kann ihn suchen.

## Wenn du den Schritt selbst machst

hinting-right = Genau!
hinting-made = { $technique }: { $finding }
hinting-press-for-next = Drücke „{ hint }“ für den nächsten Schritt.

## Die Schritte bis zum nächsten Zeichen

hinting-place =
    { $total ->
        [1] Ein Schritt bis zum nächsten Zeichen
       *[other] Schritt { $number } von { $total } bis zum nächsten Zeichen
    }
    .brief =
        { $total ->
            [1] Ein Schritt
           *[other] Schritt { $number }/{ $total }
        }

## Die Begründung

hinting-panel = Der Schritt
hinting-link = Glied { $label }
hinting-link-of = Glied { $label } von { $total }
hinting-previous-link = Voriges Glied
hinting-next-link = Nächstes Glied
hinting-conclude = Zur Folgerung springen
hinting-unfold = Aufklappen
hinting-fold = Zuklappen
hinting-about = Über diese Technik
hinting-about-variant = Hier zählt eine Diagonale als Linie, und ein Fenster oder eine Region als Block.

## Die Legende

hinting-key-short-name = { $cell } ist das Feld in { FORM($cell, "long") }.
hinting-key-pointing = Tippe oder zeige auf einen Namen, um das Feld zu sehen.
hinting-key-number = Eine kleine Zahl nennt das Glied, das dieses Zeichen gesetzt hat.
hinting-key-solid-arrow = Ein durchgezogener Pfeil erzwingt ein Zeichen.
hinting-key-dashed-arrow = Ein gestrichelter Pfeil schließt ein Zeichen aus.
hinting-key-fin = Eine Flosse ist als Quadrat gezeichnet.
hinting-key-struck = Grau durchgestrichene Zeichen sind schon ausgeschlossen.
