site-name = Hexadoku
site-title = { site-name }: ein Löser für 16×16-Sudokus
site-description = Löse jedes 16×16-Sudoku in deinem Browser, mit Dancing Links.
site-welcome = 16×16-Sudokus spielen und lösen
    .detail = Das ist ein Beispiel. { $verdict }

command-today = Heute
command-scan = Scannen
command-new = Neu
command-open = Öffnen
command-calendar = Kalender
command-type = Rätsel eintippen
command-library = Meine Rätsel
command-share = Teilen
command-print = Drucken
command-settings = Einstellungen
command-help = Hilfe
shell-menu = Menü
shell-alphabet = Zeichensatz

clock-played = Spielzeit
clock-pause = Bei { $time } pausieren
    .title = Pause (F8)
clock-resume = Ab { $time } weiterspielen
    .title = Weiterspielen (F8)

shell-modes = Modus
shell-actions = Aktionen
shell-notices = Meldungen

shell-go-on-to-hint = Tipp geben
shell-go-on-to-solve = Lösung zeigen

shell-dismiss = Ausblenden
update-ready = Eine neue Version ist bereit.
update-accept = Aktualisieren

fetching = Einen Moment …
fetching-dialog = Einen Moment
    .detail = Dieser Teil der Seite wird geladen …
fetching-failed = Dieser Teil der Seite ließ sich nicht laden
    .detail = Prüfe deine Verbindung und lade die Seite neu. Das Gitter bleibt, wie es ist.
language-not-fetched = Die Sprache „{ $language }“ ließ sich nicht laden
    .detail = Prüfe deine Verbindung und wähle sie noch einmal.

start-failed = { site-name } konnte nicht starten
    .detail = Der Löser braucht WebAssembly, und das wurde nicht geladen.
start-no-webassembly = WebAssembly ist ausgeschaltet.
start-file-refused = Der Server hat die Anfrage nach der Datei mit { $status } beantwortet.
start-advice = Lade die Seite neu oder versuche es mit einem anderen Browser. Vielleicht blockiert ein strenger Sicherheitsmodus oder eine Erweiterung den Start. Deine gespeicherten Rätsel bleiben erhalten.

embed-title = Ein Sudoku von { site-name }
embed-not-saved = Nicht gespeichert
embed-full-page = In { site-name } öffnen
embed-failed = Dieses Rätsel lässt sich nicht anzeigen
embed-no-puzzle = Die Adresse enthält kein Rätsel.
