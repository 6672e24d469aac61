## Was zu tun ist

scan-typing = Tippe die Vorgaben aus dem Bild ab
    .detail = „{ tool-skip }“ lässt ein Feld leer. Wähle zum Schluss „{ done }“.
scan-finish-typing = Tippe die übrigen Vorgaben ab, falls es noch welche gibt. Wähle dann „{ done }“.
scan-compare-clues = Vergleiche jedes kleine blaue Zeichen mit dem gedruckten daneben.
scan-compare-lines = Vergleiche die blauen Summen und Linien mit den gedruckten.
scan-pick-unclear = Wähle ein orange umrahmtes Feld.
scan-all-checked = Du hast alle unklaren Felder geprüft.
scan-caught-up = Dein Spielstand ist jetzt aktuell.
scan-redraw-cage = Zeichne den Käfig neu
    .detail =
        { $hasCells ->
            [yes] Gib die Summe dieser Felder ein.
           *[no] Wähle seine Felder aus und gib ihre Summe ein.
        }

## Angaben für eine Überschrift

scan-to-check =
    { $count ->
        [one] { $count } Feld zu prüfen
       *[other] { $count } Felder zu prüfen
    }
scan-entries =
    { $count ->
        [one] { $count } Eintrag
       *[other] { $count } Einträge
    }
scan-mistakes = { $count } Fehler
scan-grid-of = Gitter { $number } von { $count }
scan-one-of-grids = Eines von { $count } Gittern

## Wie es um die eigenen Einträge steht

scan-entries-wrong =
    { $wrong ->
        [one] { scan-entries }, { $wrong } ist falsch
       *[other] { scan-entries }, { $wrong } sind falsch
    }
scan-entries-right = { scan-entries }, bisher alles richtig
scan-entries-solved = { scan-entries }, alles richtig
    .detail = Du hast es gelöst.
scan-verdict = { $verdict }.
scan-answer-judged =
    { $isWrong ->
        [yes] { FORM($cell, "long") } ist falsch.
       *[no] { FORM($cell, "long") } ist richtig.
    }

## Fragen zu einem Feld, das vielleicht falsch gelesen wurde

scan-ask-writing = Was steht in { FORM($cell, "long") }?
scan-ask-unclear = { FORM($cell, "long") } ist im Bild undeutlich.
scan-ask-changed = { FORM($cell, "long") } wurde geändert, damit das Rätsel aufgeht.
scan-ask-blank = Steht in { FORM($cell, "long") } ein Zeichen?
scan-ask-whose = Ist das Zeichen in { FORM($cell, "long") } gedruckt oder von dir?
scan-ask-clash = { FORM($cell, "long") } passt nicht zu einer anderen Vorgabe.
scan-ask-cut-off = { FORM($cell, "long") } ist im Bild abgeschnitten.
scan-ask-sum = Welche Summe steht in { FORM($cell, "long") }?
scan-ask-border-right =
    { $group ->
        [cage] Liegt { FORM($cell, "long") } im selben Käfig wie das Feld rechts daneben?
       *[region] Liegt { FORM($cell, "long") } in derselben Region wie das Feld rechts daneben?
    }
scan-ask-border-below =
    { $group ->
        [cage] Liegt { FORM($cell, "long") } im selben Käfig wie das Feld darunter?
       *[region] Liegt { FORM($cell, "long") } in derselben Region wie das Feld darunter?
    }

## Antworten

scan-answer-right = Stimmt
scan-answer-symbol = Da steht { $symbol }
scan-answer-nothing = Leer
scan-answer-clue = Gedruckt
scan-answer-entry = Von mir
scan-answer-joined =
    { $group ->
        [cage] Ein Käfig
       *[region] Eine Region
    }
scan-answer-apart =
    { $group ->
        [cage] Zwei Käfige
       *[region] Zwei Regionen
    }

## Der Bildausschnitt eines Feldes, und was dort gelesen wurde

scan-selected-cell = Das ausgewählte Feld
scan-caption-picture = Bild
scan-caption-clue = Vorgabe
scan-caption-entry = Dein Eintrag
scan-caption-sum = Summe
scan-caption-border = Gelesen als
scan-read-blank = leer
scan-read-no-sum = keine
scan-mend-symbol = Wähle das Zeichen, das du siehst.
scan-mend-entry = Wähle das Zeichen, das du siehst. Notizen zählen nicht.
scan-mend-sum = Gib die gedruckte Summe ein.
scan-mend-border = Schau in den Ring.
scan-enter-keeps = { KEY("Eingabe") } bestätigt.
scan-previous-cell = Voriges Feld
scan-next-cell = Nächstes Feld

## Bedienelemente

scan-straightened = Dein Bild, begradigt
scan-entry-tool = Eintrag
    .title = Dein eigener Eintrag, keine Vorgabe ( = )
scan-show-picture = Bild
    .title = Das Bild unter den Vorgaben zeigen
scan-adjust = Anpassen
    .title = Ecken, Größe oder Zeichen ändern
scan-read-as = Erkannt: { $size }, { $alphabet }
scan-typing-size = Du tippst { $size } ab.
scan-show-mistakes = Meine Fehler zeigen
scan-grid-count = Das Bild hat { $count } Gitter.
scan-pick-another = Anderes wählen
scan-shaded =
    { $count ->
        [one] Ist das dunklere Feld für ein Gewinnspiel?
       *[other] Sind die { $count } dunkleren Felder für ein Gewinnspiel?
    }
scan-mark-shaded =
    { $count ->
        [one] Ja, Feld markieren
       *[other] Ja, Felder markieren
    }

## In den anderen Ansichten des Spiels

scan-from-picture = Es stammt aus einem Bild.
scan-compare = Vergleichen
scan-may-differ = Die orange umrahmten Felder waren undeutlich. Vielleicht ist das nicht dein Rätsel.
scan-may-be-misread =
    { $count ->
        [one] { $count } Feld ist vielleicht falsch gelesen.
       *[other] { $count } Felder sind vielleicht falsch gelesen.
    }
scan-check-on-paper =
    { $count ->
        [one] Vergleiche das orange umrahmte Feld mit deiner Vorlage.
       *[other] Vergleiche die { $count } orange umrahmten Felder mit deiner Vorlage.
    }
scan-type-entries = Gib ein, was du geschrieben hast.
scan-edit-clues = Vorgaben und Regeln änderst du unter „{ mode-edit }“.
scan-all-right = Alles stimmt
scan-spoiling =
    { $count ->
        [one] { $count } Eintrag ist noch nicht geprüft
       *[other] { $count } Einträge sind noch nicht geprüft
    }
    .detail = Das kann verraten, was in ein ungeprüftes Feld gehört.
    .no = Zurück

## Etwas im Bild, das eine Regel sein könnte

scan-unread = Vielleicht fehlt eine Regel
    .detail =
        { $kind ->
            [shading] Gefärbte Felder im Bild ließen sich nicht deuten.
            [outsideClues] Zahlen außerhalb des Gitters ließen sich nicht deuten.
            [regions] Die Regionen im Bild ließen sich nicht lesen.
            [cages] Die Käfige im Bild ließen sich nicht lesen.
           *[markings] Linien oder Formen im Bild ließen sich nicht deuten.
        }
scan-not-a-rule = Keine Regel?
scan-ignore = Ignorieren
