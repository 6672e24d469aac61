ways-name = Ein anderes Rätsel
ways-empty = Leeres Gitter beginnen
ways-back = Zurück zu „{ $name }“
next-puzzle = Nächstes Rätsel
next-puzzle-today = Rätsel des Tages
next-puzzle-stop = Erstellen stoppen

open-title = Rätsel öffnen
open-text-label = Oder füge es als Text oder Link ein
open-not-kept-full = Dieser Text ist zu groß zum Speichern und geht beim Neuladen verloren.
open-not-kept-blocked = Der Browser speichert diesen Text nicht. Beim Neuladen geht er verloren.
open-text = Text öffnen
open-file = Foto oder Datei
open-examples = Oder wähle ein Beispiel
open-reading = Wird gelesen …
open-reading-count = bisher { $count } Rätsel

open-read-with-blank = Gelesen als { $side }×{ $side } mit { $alphabet }; „{ $blank }“ steht für ein leeres Feld.
open-read-with-gaps = Gelesen als { $side }×{ $side } mit { $alphabet }; Lücken stehen für leere Felder.
open-read-full = Gelesen als { $side }×{ $side } mit { $alphabet }, ohne leere Felder.
open-read-position = Gelesen als { $side }×{ $side }-Spielstand mit { $alphabet }, samt Einträgen und Notizen.
open-read-givens = Gelesen als { $side }×{ $side } mit { FORM($givens, "dat") }.
open-other-alphabets = Auch andere Zeichensätze passen.
open-resumed = Du hast dieses Rätsel schon begonnen und spielst an derselben Stelle weiter.
open-change = Ändern

open-refused-paste = Der eingefügte Text ist nicht lesbar
open-refused-link = Der Link ist nicht lesbar
open-refused-file = Die Datei ist nicht lesbar
open-refused-typed = Der Text ist nicht lesbar
open-one-file = Öffne immer nur eine Datei
open-not-loaded = Der Browser konnte sie nicht laden.
open-too-large = Die Grenze liegt bei { $mebibytes } MiB.
open-mend-line = Korrigiere unten die markierte Textzeile { $line }.
open-board-unchanged = Das Gitter bleibt, wie es ist.

mend-text = Der Text zum Einlesen
    .detail = Ändere ihn oder wähle seinen Zeichensatz, und lies ihn neu ein.
mend-which-rules = Welche Regeln gelten?
mend-read = Neu lesen
mend-alphabet = Mit diesem Zeichensatz lesen
mend-any-alphabet = Automatisch
mend-box = Rätseltext
mend-box-with-fault = Rätseltext, mit einem Fehler in Textzeile { $line }
mend-too-long = Der Text ist zu lang, um ihn hier zu korrigieren.
mend-line-starts = Textzeile { $line } beginnt so:
mend-open-readable =
    { $count ->
        [one] Das lesbare Rätsel öffnen
       *[other] Die { $count } lesbaren Rätsel öffnen
    }
mend-as-problem = Als Problem der exakten Überdeckung lesen
mend-discard = Text verwerfen
mend-discard-question = Deinen Text verwerfen?
    .detail = Er wurde noch nicht als Rätsel gelesen. Was du getippt hast, ginge verloren.
    .yes = Verwerfen
    .no = Weiter bearbeiten

list-name = Rätselliste
list-heading = { $count } Rätsel
list-solve-all = Alle lösen
list-download = Ergebnisse speichern
list-close = Liste schließen
list-progress = Geprüfte Rätsel
list-tally = { $label }:{ "\u00A0" }{ $count }
list-puzzle = Rätsel { $number }
list-line = Textzeile { $line }
list-unreadable = Nicht lesbar
list-changed = Geändert
list-puzzle-refused = Rätsel { $number } ist nicht lesbar
list-not-kept-full = Diese Liste ist zu groß zum Speichern und wird beim Neuladen geschlossen.
list-not-kept-blocked = Der Browser speichert diese Liste nicht. Beim Neuladen wird sie geschlossen.

skipped-count =
    { $count ->
        [one] { $count } Textzeile wurde übersprungen.
       *[other] { $count } Textzeilen wurden übersprungen.
    }
skipped-show = Zeigen
skipped-title = Übersprungene Textzeilen
skipped-lines = Die Zeilen
skipped-column-line = Zeile
skipped-column-text = Text
skipped-column-reason = Gelesen als
skipped-as-comment = Kommentar
skipped-as-words = Sonstiger Text
skipped-as-spacer = Trennzeile
skipped-as-heading = Überschrift
skipped-as-solution = Lösung
skipped-as-section = Anderer Abschnitt
skipped-first-only = Das sind die ersten { $shown } von { $total }.
