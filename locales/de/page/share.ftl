share-title = Teilen
share-other-forms = Andere Arten zu teilen
share-page-device = Auf anderem Gerät weiterspielen
share-page-text = Text
share-page-picture = Bild
share-page-embed = Einbetten
share-back = Zurück zum Teilen
share-copy = Kopieren
share-not-copied = Nicht kopiert. Markiere und kopiere es selbst.
share-lacks-words = Der Text des Autors fehlt, und mit ihm jede Regel, die nur dort steht.
share-file-name =
    { $subject ->
       *[puzzle] raetsel
        [progress] spielstand
        [solution] loesung
        [marks] notizen
        [regions] regionen
    }

## Ein Link

share-link = Der Link
share-link-to = Inhalt des Links
share-link-puzzle = Nur das Rätsel
share-link-progress = Mit Spielstand
share-send-link = Link senden
share-copy-link = Link kopieren
share-link-copied = Link kopiert.

## Dasselbe Spiel auf einem anderen Gerät

share-device-code = QR-Code des Links
share-device-scan = Scanne den Code mit dem anderen Gerät oder öffne dort den Link.
share-device-no-code = Dieses Spiel ist zu groß für einen QR-Code. Öffne den Link auf dem anderen Gerät.
share-device-return = Schickst du das Spiel genauso zurück, wird es hier aktualisiert.

## Ein Text

share-text = Der Text
share-subject = Inhalt
share-subject-puzzle = Rätsel
share-subject-solution = Lösung
share-subject-marks = Notizen
share-subject-regions = Regionen
share-layout = Format
share-layout-rows = Zeilen
share-layout-line = Einzeilig
share-layout-framed = Gerahmt
share-layout-csv = CSV
share-layout-constraints = Mit Regeln
share-alphabet = Zeichen
share-text-lacks = In diesem Text fehlen { $parts }.
share-lacks-regions = die Regionen
share-lacks-cages = die Käfige
share-lacks-figures = die Linien und Punkte
share-lacks-limits = die Einschränkungen
share-lacks-rules = die Regeln
share-include = Hinzufügen
share-text-copied = Text kopiert.
share-download-text = Speichern

## Ein Bild

share-picture-of = Inhalt
share-picture-title = Titel (optional)
share-download-png = PNG speichern
share-download-svg = SVG speichern
share-downloading = { $name } wird gespeichert.
share-no-png = Der Browser hat das PNG nicht erzeugt. Das SVG zeigt dasselbe Bild.

## HTML für ein Gitter auf einer anderen Webseite

share-embed-about = Füge das ins HTML einer Webseite ein, dann lässt sich das Rätsel dort spielen. „{ solve }“ gibt es dort nicht, und deine Einträge und Notizen bleiben bei dir.
share-embed-hints = Tipps anbieten
share-snippet = Der HTML-Code
share-copy-snippet = Code kopieren
share-snippet-copied = Code kopiert.
share-frame-title = Sudoku, { $side } mal { $side }
share-embed-no-solution = Dieses Rätsel hat keine Lösung.
share-embed-several = Dieses Rätsel hat mehrere Lösungen.

## Beim Zusehen

share-step-title = Diesen Schritt teilen
share-step-about = Der Link öffnet „{ mode-watch }“ genau wie jetzt: mit diesem Problem, dieser Suche und diesem Schritt oder dieser Lösung.
share-step-too-long = Dieses Problem ist zu lang für einen Link. Schick stattdessen die Datei oder den Text, aus dem es stammt.
