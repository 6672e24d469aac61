workbook-no-worker = Das Lesen von Arbeitsmappen ließ sich nicht starten. Lade die Seite neu und versuche es noch einmal.
workbook-not-fetched = Das Modul für Arbeitsmappen ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
workbook-unreadable = Die Datei ließ sich nicht lesen.
workbook-trapped = Die Arbeitsmappe ließ sich nicht lesen. Vielleicht ist sie beschädigt.
drawing-of-puzzle = Das Rätsel
drawing-of-progress = Mein Spielstand
drawing-of-solution = Die Lösung
