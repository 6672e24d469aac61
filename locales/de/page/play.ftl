play-cells-to-go =
    { $count ->
        [one] Noch { $count } Feld.
       *[other] Noch { $count } Felder.
    }
play-won = Du hast es gelöst
    .detail = Alle Felder stimmen.
play-won-in-time = { play-won }
    .detail = Alle Felder stimmen. Deine Zeit: { $time }.
play-clash = Ein Eintrag passt nicht
play-clash-between =
    { COUNT($cells) ->
        [2] { FORM($cells, "long") } stehen im Konflikt.
       *[other] { $cells } stehen im Konflikt.
    }
play-clash-with-figure = Eine Regel ist verletzt: { $figure }.
play-clash-with-sum = { FORM($cell, "long") } passt nicht zur Summe des Käfigs.
play-clash-with-limit = { FORM($cell, "long") } passt nicht zur Einschränkung oder zum Käfig.
play-places =
    { $count ->
        [one] { $symbol } passt in { $count } Feld
       *[other] { $symbol } passt in { $count } Felder
    }
    .detail =
        { $place ->
            [more] Wähle ein anderes Zeichen oder schalte „{ tool-places }“ unter „{ more }“ aus.
           *[elsewhere] Wähle ein anderes Zeichen oder schalte „{ tool-places }“ aus.
        }
play-places-no-symbol = { tool-places }
    .detail = Wähle ein Zeichen im Gitter, um zu sehen, wohin es passt.
play-pairs =
    { $count ->
        [one] In { $count } Feld passen nur zwei Zeichen
       *[other] In { $count } Felder passen nur zwei Zeichen
    }
    .detail =
        { $place ->
            [more] Mit „{ aid-pairs }“ unter „{ more }“ schaltest du die Markierung aus.
           *[elsewhere] Mit „{ aid-pairs }“ schaltest du die Markierung wieder aus.
        }

play-wrong-entries-too =
    { $count ->
        [one] Außerdem ist ein Eintrag falsch.
       *[other] Außerdem sind { $count } Einträge falsch.
    }
play-restore-marks = Notizen zurückholen
play-marks-restored = Die Notizen sind wieder da
    .detail = Wo eine fehlte, zeigt das Feld wieder alle möglichen Zeichen.
play-before-mistake = Zurück vor den ersten Fehler
play-gone-back = Zurück vor deinem ersten Fehler
    .detail = Jetzt stimmt alles. „{ undo }“ bringt dich wieder dahin, wo du warst.
play-no-mistake = Bisher kein Fehler

aids-title = Hilfe bei diesem Rätsel
aid-colours = Farben
aid-pairs = Paare
    .title = Felder mit nur zwei möglichen Zeichen ( : )
aid-bookmark = Lesezeichen
aid-zoom-in = Größer
aid-zoom-out = Kleiner
aid-pause = Pause
aid-magnifier = Lupe
aid-magnify-box = Block vergrößern
aid-magnify-row = Zeile vergrößern
aid-magnify-column = Spalte vergrößern
aid-magnified =
    { $part ->
        [row] Die Lupe zeigt die Zeile
        [column] Die Lupe zeigt die Spalte
       *[box] Die Lupe zeigt den Block
    }
    .detail = Zum Wechseln kannst du auch auf die Zeilen- oder Spaltennummern tippen.
aid-back-to-bookmark = Zurück zum Lesezeichen
aid-check = Meine Einträge prüfen
aid-reveal = Dieses Feld aufdecken
aid-fill-marks = Alle Kandidaten notieren
aid-add-prize = Gewinnfelder markieren
aid-remove-prize = Gewinnfelder entfernen
aid-survey = Alle möglichen Schritte
aid-walk = Lösungsweg zeigen
aid-practise = Eine Technik üben
aid-start-again = Von vorn beginnen
aid-start-from-clues = Nur mit den Vorgaben beginnen
aids-need-one-solution = Die übrigen Hilfen brauchen ein Rätsel mit genau einer Lösung.
aid-reveal-no-cell = Wähle das Feld zum Aufdecken
    .detail = Wähle dann noch einmal „{ aid-reveal }“.
aid-reveal-ask = { FORM($cell, "long") } aufdecken?
    .detail = Das zählt als Tipp.
    .yes = Aufdecken
    .no = Weiterspielen
aid-revealed = In { FORM($cell, "long") } steht { $symbol }
aid-started-again = Von vorn begonnen
    .detail = „{ undo }“ holt deine Einträge und deine Zeit zurück.
aid-started-as-received = { aid-started-again }
    .detail =
        { $place ->
            [more] Dieser Spielstand kam mit dem Rätsel. „{ aid-start-from-clues }“ unter „{ more }“ löscht auch ihn.
           *[elsewhere] Dieser Spielstand kam mit dem Rätsel. „{ aid-start-from-clues }“ löscht auch ihn.
        }

bookmark-set = Lesezeichen gesetzt
    .detail =
        { $place ->
            [more] Neue Einträge werden jetzt unterstrichen. Zurück geht es unter „{ more }“.
           *[elsewhere] Neue Einträge werden jetzt unterstrichen. „{ bookmark-go-back }“ bringt dich wieder hierher.
        }
bookmark-reached = Zurück beim Lesezeichen
    .detail = „{ undo }“ holt deinen Versuch zurück.
bookmark-never-left = { bookmark-reached }
    .detail = Es hatte sich nichts geändert.
bookmark-missing = Es gibt kein Lesezeichen
    .detail =
        { $place ->
            [more] Setze eines unter „{ more }“, bevor du etwas ausprobierst.
           *[elsewhere] Wähle „{ aid-bookmark }“, bevor du etwas ausprobierst.
        }
bookmark-entries-since =
    { $count ->
        [one] { $count } Eintrag seit dem Lesezeichen
       *[other] { $count } Einträge seit dem Lesezeichen
    }
bookmark-go-back = Zurück
bookmark-remove = Lesezeichen entfernen

prize-no-cell = Wähle die Gewinnfelder
    .detail = Wähle dann noch einmal „{ aid-add-prize }“.
prize-count =
    { $count ->
        [one] { $count } Gewinnfeld
       *[other] { $count } Gewinnfelder
    }
prize-code = Der Code:
prize-code-so-far = Dein Code bisher:
prize-copy = Kopieren
    .label = Code kopieren
prize-show = Code zeigen
prize-hide = Code verbergen
prize-copied = Der Code ist kopiert
prize-not-copied = Der Browser hat den Code nicht kopiert
    .detail = Markiere ihn und kopiere ihn selbst.

paused = Pause
    .detail = Die Uhr steht, bis du weiterspielst.
paused-show-board = Gitter zeigen
paused-resume = Weiterspielen

embedded-start = Wähle ein Feld und dann ein Zeichen.
embedded-keys = Tasten
    .detail = Mit den Pfeiltasten wechselst du das Feld. Die Taste eines Zeichens trägt es ein, { KEY("Entf") } löscht es. { KEY("/") } schaltet Notizen ein und aus, { KEY("+") } vergrößert und { KEY("Strg+Z") } nimmt einen Zug zurück.
