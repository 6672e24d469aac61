command-standard-input = Standardeingabe
command-argument = Argument
command-puzzle = Rätsel { $number }

## Hinweise

command-assumed-alphabet = Als { $alphabet } gelesen (mehrere Zeichensätze passen; --alphabet wählt einen anderen).
command-rules-replaced = Die Optionen ersetzen Regeln aus der Eingabe.
command-marks-used = Die Vorgaben allein haben mehrere Lösungen, daher gelten die Notizen als Einschränkungen.
command-marks-unused = Die Vorgaben allein haben mehrere Lösungen. Die Notizen schließen weitere Kandidaten aus, wurden aber nicht verwendet.
command-unapplied = Angewendet werden diese Regeln: { $applied }. Was der Text des Rätsels darüber hinaus sagt, wird nicht angewendet:{ $words }
command-layout-drops-rules = Ein Rätsel ist eine Variante. Dieses Format lässt ihre Regeln weg; --to constraints behält sie.
command-layout-drops-new-rules = Dieses Format lässt die Regeln des Rätsels weg; --to constraints oder --json behält sie.
command-not-made = Startwert { $seed }: Das Zeitlimit war erreicht, bevor das Rätsel fertig war.
command-search-cut = Das Zeitlimit hat die Suche beendet, es kann also weitere Lösungen geben.
command-progress = { $done } von { $puzzles } Rätseln
command-progress-counting = { $done } von { $puzzles } Rätseln, { $found } Lösungen
command-progress-found = { $found } gefunden
command-progress-share = etwa { $percent } % des Baums, { $found } gefunden
command-textbook-instead = Vielfachheiten beherrscht nur die Lehrbuchsuche, daher läuft diese.
command-stats = { $nodes } Knoten, { $updates } Updates, { $solutions } gefunden
command-profile = Ebene       Knoten

## Bilder

command-several-grids = Das Bild zeigt { $count } Gitter. Gelesen wurde Nummer { $number } in Leserichtung; schneide das Bild zu, um ein anderes zu lesen.
command-unread = Das Bild zeigt { $shown }. Das könnte eine Regel sein und wurde nicht gelesen. Angewendet werden diese Regeln: { $applied }. Gib die des Rätsels mit --rules, --regions oder --cages an, oder --rules classic, wenn es keine weiteren hat.
command-picture-rule = Das Bild zeigt { $shown }. Das könnte eine Regel sein und wurde nicht gelesen.
command-compare-cell =
    Vergleiche { $cell } mit dem Bild: { $reason ->
        [changed] als { $read } gelesen, was zum Rätsel passt, obwohl es eher nach einem anderen Zeichen aussieht.
        [handwriting] als { $read } gelesen, aber Vorgabe und Eintrag sind dort schwer zu unterscheiden.
        [clash] als { $read } gelesen, was einer anderen Vorgabe widerspricht.
        [cut-off] als { $read } gelesen, aber das Feld liegt teilweise außerhalb des Bilds.
        [entry] als { $read } gelesen, aber vielleicht falsch.
       *[unsure] als { $read } gelesen, aber nicht sicher.
    }
command-read-entry = Eintrag { $symbol }
command-read-blank = leer
command-compare-sum =
    { $sum ->
        [0] Vergleiche die Summe des Käfigs bei { $cell } mit dem Bild: Es wurde keine gelesen, aber das ist nicht sicher.
       *[other] Vergleiche die Summe des Käfigs bei { $cell } mit dem Bild: als { $sum } gelesen, aber nicht sicher.
    }
command-compare-border = Vergleiche { $cell } und { $other } mit dem Bild: Es ist unklar, ob zwischen ihnen ein Käfig oder eine Region endet.

## Fehler

command-other-size = Das Bild zeigt kein { $size }-Gitter, für das der Zeichensatz { $alphabet } gedacht ist.
command-pdf = Die Eingabe ist ein PDF, das nur die Webseite liest. Öffne es dort, oder speichere die Seite mit dem Rätsel als PNG.
command-unused-alphabet = --output-alphabet { $alphabet } ist für { $size }-Rätsel, und es gibt keines.
command-stray-json = --json geht nicht mit --to link oder --to svg.
command-stray-option = { $option } geht nur mit { $needed }.
command-cannot-write = Die Ausgabe lässt sich nicht schreiben: { $cause }
command-give-alphabet = { FORM($meaning, "if") }, gib --alphabet { $alphabet } an
command-give-rules = Um das trotzdem anzuwenden, gib --rules { $rules } an
command-give-classic = Um nur das Gitter zu lesen, gib --rules classic an
