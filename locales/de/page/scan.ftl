scan-opening = Bild wird geöffnet …
scan-reading = Bild wird gelesen …
scan-percent = { $percent } %
scan-opening-page = Seite { $page } wird geöffnet …
scan-which-page = Auf welcher Seite steht das Rätsel?
    .detail = Das ist Seite { $page } von { $count }.
scan-where-is-grid = Wo ist das Gitter?
    .detail = Zieh die vier Kreise auf seine Ecken. Wähle dann „{ scan-read }“.
scan-which-grid = Welches Gitter ist das Rätsel?
    .detail = Such eines aus oder verschiebe die vier Kreise. Wähle dann „{ scan-read }“.

## Bedienelemente

scan-read = Einlesen
scan-type-in = Abtippen
scan-another-file = Anderes Foto oder andere Datei
scan-size = Größe
scan-symbols = Zeichen
scan-automatic = Automatisch
scan-grid-size = { $side }×{ $side }
scan-page = Seite
scan-page-of = Seite { $page } von { $count }
scan-previous-page = Vorige Seite
scan-next-page = Nächste Seite
scan-your-picture = Dein Bild
scan-grid-number = Gitter { $number }
scan-corner = Ecke { $number }
scan-corner-keys = Oder wähle mit { KEY("1") } bis { KEY("4") } eine Ecke und bewege sie mit den Pfeiltasten, schneller mit { KEY("Umschalt") }. { KEY("Eingabe") } liest das Gitter ein.
scan-zoom-in = Vergrößern
scan-zoom-out = Verkleinern

## Warum kein Rätsel gelesen wurde

scan-no-grid = Kein Gitter gefunden
    .detail = Falls eines zu sehen ist, zieh die vier Kreise auf seine Ecken.
    .camera = Oder fotografiere das ganze Gitter neu, flach und bei gutem Licht.
scan-too-small = Das Gitter ist zu klein zum Lesen
    .detail = Nimm ein größeres Bild.
    .camera = Geh so nah heran, dass das Gitter es ausfüllt.
scan-blurred = Das Gitter ist zu unscharf
    .detail = Prüfe seine Ecken oder nimm ein schärferes Bild.
    .camera = Halte die Kamera ruhig und sorge für gutes Licht.
scan-unknown-symbols = Das Gitter ließ sich nicht lesen
    .detail = Prüfe seine Ecken oder wähle Größe und Zeichen.
scan-too-few-clues = Das Gitter hat zu wenige Vorgaben
    .detail = Falls welche fehlen, prüfe seine Ecken oder tippe es ab.
scan-overlapping = Die Gitter überlappen sich
    .detail = Nur ein einzelnes Gitter lässt sich lösen, kein Samurai.

## Fehlschläge

scan-not-fetched = Die Bilderkennung wurde nicht geladen
    .detail = Prüfe deine Verbindung und lade die Seite neu. { scan-board-unchanged }
scan-failed =
    { $kind ->
        [pdf] PDF nicht lesbar
       *[picture] Bild nicht lesbar
    }
scan-board-unchanged = Dein Spiel bleibt unverändert.

## Ursachen

scan-too-many-bytes = Ein Bild oder PDF darf höchstens { $mebibytes } MiB groß sein.
scan-too-many-pixels = Ein Bild darf höchstens { $megapixels } Megapixel haben.
scan-no-memory = Der Browser hat zu wenig freien Speicher, um es darzustellen.
scan-not-decoded = Es ist beschädigt, oder dieser Browser kennt das Format nicht. Versuch es mit JPEG oder PNG.
scan-no-reader = Die Bilderkennung wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
scan-reader-failed = Die Bilderkennung ist an diesem Bild gescheitert.
scan-no-pdf-reader = Der PDF-Leser wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
scan-pdf-incomplete = Ein Teil des PDF-Lesers wurde nicht geladen. Prüfe deine Verbindung und versuch es noch einmal.
scan-pdf-locked = Es ist mit einem Passwort geschützt. Öffne es in einem anderen Programm und nimm einen Screenshot.
scan-pdf-damaged = Es ist beschädigt oder unvollständig.
