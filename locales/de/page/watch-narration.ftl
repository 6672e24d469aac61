### Was zu jedem Schritt einer beobachteten Suche gesagt wird. Auch die Rust-Tests lesen diese
### Datei, daher gibt es hier kein KEY und kein NUMBER.

## Optionen und Elemente. Sie beschriften die Matrix, die 14 Zeichen zeigt, und werden in Sätzen zitiert.

watch-option = Option { $number }
watch-option-fact =
    { $taken ->
        [yes] { $option } ist gesetzt
       *[no] { $option } fällt weg
    }
watch-candidate-fact =
    { $taken ->
        [yes] { $cell } ist { $symbol }
       *[no] { $cell } ist nicht { $symbol }
    }
watch-set-fact =
    { $taken ->
        [yes] { $cage } ist { $set }
       *[no] { $cage } ist nicht { $set }
    }
watch-set = die Kombination { $set }
watch-part-fact =
    { $taken ->
        [yes] { $figure } nimmt { $part }
       *[no] { $figure } nimmt nicht { $part }
    }
watch-arc = eine Kante mit { $symbol } in { $cell }
watch-unused-symbol = einen Pfad ohne { $symbol } in { $cell }
watch-unused-state = einen Pfad an einem Zustand vorbei
watch-symbol-in = { $symbol } { FORM($place, "in") }
watch-at-most-one = höchstens eins von: { $facts }
watch-the-root = Wurzel
watch-the-header = Kopf

## Die Optionen, die einem Element bleiben

watch-left-cell =
    { $count ->
        [0] Für { FORM($place, "long") } bleibt kein Zeichen.
        [one] Für { FORM($place, "long") } bleibt nur ein Zeichen.
       *[other] Für { FORM($place, "long") } bleiben { count-word } Zeichen.
    }
watch-left-house =
    { $count ->
        [0] { CAP(FORM($place, "in")) } bleibt kein Feld für { $symbol }.
        [one] { CAP(FORM($place, "in")) } bleibt nur ein Feld für { $symbol }.
       *[other] { CAP(FORM($place, "in")) } bleiben { count-word } Felder für { $symbol }.
    }
watch-left-cage =
    { $count ->
        [0] { CAP($place) } geht weder mit { $symbol } noch ohne auf.
        [one] { CAP(FORM($place, "dat")) } bleibt nur ein Weg, mit oder ohne { $symbol }.
       *[other] { CAP(FORM($place, "dat")) } bleiben { count-word } Wege, mit oder ohne { $symbol }.
    }
watch-left-sum =
    { $count ->
        [0] Für { FORM($place, "acc") } bleibt keine Kombination.
        [one] Für { FORM($place, "acc") } bleibt nur eine Kombination.
       *[other] Für { FORM($place, "acc") } bleiben { count-word } Kombinationen.
    }
watch-left-figure =
    { $count ->
        [0] { CAP($place) } kann nicht mehr weitergehen.
        [one] { CAP($place) } kann nur auf eine Art weitergehen.
       *[other] { CAP($place) } kann auf { count-word } Arten weitergehen.
    }
watch-left-named =
    { $count ->
        [0] Element „{ $place }“ hat keine Option mehr.
        [one] Element „{ $place }“ hat nur noch eine Option.
       *[other] Element „{ $place }“ hat noch { count-word } Optionen.
    }

## Setzungen

watch-only-cell = Für { FORM($place, "long") } bleibt nur ein Zeichen: { $choice }.
watch-only-house = { CAP(FORM($place, "in")) } bleibt nur ein Feld für { $symbol }: { FORM($choice, "long") }.
watch-only-cage = { CAP(FORM($place, "dat")) } bleibt nur ein Weg, mit oder ohne { $symbol }: { $choice }.
watch-only-sum = Für { FORM($place, "acc") } bleibt nur eine Kombination: { $choice }.
watch-only-figure = { CAP($place) } hat nur noch eine Möglichkeit: { $choice }.
watch-only-named = Element „{ $place }“ hat nur noch eine Option: { $choice }.
watch-trying-first = Erster Versuch: { FORM($choice, "long") }.
watch-trying-next = Nächster Versuch: { FORM($choice, "long") }.
watch-trying-last = Letzter Versuch: { FORM($choice, "long") }.
watch-forced-by-nogood = Ein Nogood lässt keine Wahl: { $fact }.
watch-placement-complete = Die Option ist gesetzt. Die Suche geht mit den übrigen Elementen weiter.
watch-out-by-intersection = Eine Überschneidung, etwa ein zeigendes Paar, hat { $options } ausgeschlossen.
watch-out-by-pair = Ein Paar, etwa ein nacktes oder ein X-Wing, hat { $options } ausgeschlossen.
watch-out-by-learning = Das bisher Gelernte hat { $options } ausgeschlossen.
watch-ways = Für Element „{ $item }“ geht es auf { count-word } Arten weiter.
watch-needs-all = Element „{ $item }“ braucht alle übrigen Optionen. Zuerst: { $choice }.
watch-closed = Element „{ $item }“ hat genug. Letzter Versuch: keine weitere Option.
watch-too-few = Element „{ $item }“ braucht mehr Optionen, als ihm bleiben.

## Anfang, Lösungen und Ende

watch-puzzle-opening = Das Sudoku als exakte Überdeckung: Die Vorgaben sind schon gesetzt.
watch-problem-opening = Noch ist kein Element überdeckt.
watch-how-to-begin = Drücke „{ watch-step }“ oder „{ watch-run }“.
watch-found =
    { $number ->
        [1] Alle Elemente sind überdeckt: eine Lösung. Die Suche prüft nun, ob es noch eine gibt.
       *[other] Alle Elemente sind überdeckt: Lösung { $number }.
    }
watch-ended-with-none = Jeder Zweig ist gescheitert.
watch-ended-with-one = Alle Zweige sind durchsucht, also ist diese Lösung die einzige.
watch-ended-with-all = Alle Zweige sind durchsucht. Dies ist die zuletzt gefundene Lösung.
watch-ended-at-second = Zwei Lösungen wurden gefunden, das Rätsel ist also nicht eindeutig. Das Gitter zeigt die zweite.

## Sackgassen und Backtracking

watch-dead-end = Sackgasse.
watch-dead-end-of-no-item = Sackgasse. Ein Nogood ist verletzt, oder einige Elemente haben zusammen zu wenige Optionen.
watch-back-to-guess =
    { $count ->
        [one] Backtracking: Die Annahme „{ $option }“ wird zurückgenommen.
       *[other] Backtracking: { CAP(count-word) } Setzungen werden zurückgenommen, bis zur Annahme „{ $option }“.
    }
watch-back-to-start =
    { $count ->
        [0] Zu keiner Annahme bleibt eine Alternative.
        [one] Zu keiner Annahme bleibt eine Alternative. Eine Setzung wird zurückgenommen.
       *[other] Zu keiner Annahme bleibt eine Alternative. { CAP(count-word) } Setzungen werden zurückgenommen.
    }
watch-restarting =
    { $count ->
        [0] Neustart: Alle gelernten Nogoods bleiben.
        [one] Neustart: Eine Setzung wird zurückgenommen, alle gelernten Nogoods bleiben.
       *[other] Neustart: { CAP(count-word) } Setzungen werden zurückgenommen, alle gelernten Nogoods bleiben.
    }
watch-learned-fact = Nogood aus nur einer Aussage gelernt. Also gilt für immer: { $fact }.
watch-learned-nogood = Nogood gelernt. Nicht alles zugleich gilt: { $facts }.
watch-jumping-back =
    { $count ->
        [one] Es geht eine Annahme zurück.
       *[other] Es geht { count-word } Annahmen zurück.
    }

## Die Teile eines Schritts

watch-choosing = Ein Element wird gewählt.
watch-placing = „{ $option }“ wird gesetzt.
watch-taking-back = „{ $option }“ wird zurückgenommen.
watch-covering =
    { $count ->
        [0] „{ $item }“ wird überdeckt und verlässt die Elementliste. Optionen hat es keine mehr.
       *[other] „{ $item }“ wird überdeckt: Es verlässt die Elementliste, seine Optionen alle anderen Elemente.
    }
watch-uncovering = „{ $item }“ wird aufgedeckt: Seine Optionen kehren zurück, die letzte zuerst, und dann es selbst.
watch-covering-items = Die Elemente von „{ $option }“ werden überdeckt und verlassen die Elementliste.
watch-uncovering-items = Die Elemente von „{ $option }“ werden aufgedeckt.
watch-ruling-out = „{ $option }“ fällt weg und verlässt alle zugehörigen Elemente.
watch-restoring = „{ $option }“ kehrt in alle zugehörigen Elemente zurück.
watch-purifying = „{ $item }“ wird gefärbt: Es ist nun „{ $colour }“, und abweichende Optionen verlassen alle anderen Elemente.
watch-unpurifying = „{ $item }“ wird entfärbt: Die Optionen anderer Farben kehren zurück.
watch-withdrawing = „{ $option }“ verlässt alle zugehörigen Elemente, um nicht zweimal gesetzt zu werden.

## Einzelne Zeiger

watch-secondary-header = Element „{ $item }“ ist sekundär: Es steht nicht in der Elementliste, sein Kopf zeigt nur auf sich selbst.
watch-unlinking-header = „{ $item }“ wird aus der Elementliste ausgehängt. Die Nachbarn zeigen vorbei, die eigenen Zeiger bleiben.
watch-relinking-header = „{ $item }“ wird wieder in die Elementliste eingehängt. Die eigenen Zeiger führen zu den Nachbarn.
watch-unlinking-node = „{ $option }“ wird aus „{ $item }“ ausgehängt. Die Nachbarn zeigen vorbei, die eigenen Zeiger bleiben.
watch-relinking-node = „{ $option }“ wird wieder in „{ $item }“ eingehängt. Die eigenen Zeiger führen zu den Nachbarn.

## Ein Element eines Rätsels, auf das gezeigt wird: wofür es steht, und dann sein Zustand

watch-meaning-cell = Das Element „{ $place } ist gefüllt“.
watch-meaning-house = Das Element „{ $place } enthält { $symbol }“.
watch-meaning-cage = Das Element „{ $place } enthält { $symbol }, oder seine Kombination kommt ohne aus“.
watch-meaning-sum = Das Element „{ $place } hat eine Kombination mit seiner Summe“.
watch-covered = Es ist überdeckt.
watch-covered-by = Es ist überdeckt, durch die Option „{ $option }“.
watch-options-left = Übrige Optionen: { $options }.
watch-count-left =
    { $count ->
        [0] Es hat keine Option mehr.
        [one] Es hat nur noch eine Option.
       *[other] Es hat noch { count-word } Optionen.
    }
