### Zusehen: die Bedienelemente und die gezeigte Suche.

## Bedienelemente

watch-restart = Zum Anfang
watch-step-back = Schritt zurück
watch-run = Start
watch-pause = Pause
watch-step = Schritt
watch-to-end = Zum Ende
watch-next-guess = Zur Annahme
watch-next-dead-end = Zur Sackgasse
watch-grain = Schrittweite
watch-grain-placement = Je Setzung
watch-grain-cover = Je Element
watch-grain-link = Je Zeiger
watch-search = Suche
watch-search-firstItem = Lehrbuch, erstes
watch-search-textbook = Lehrbuch, kleinstes
watch-search-learning = Lernend
watch-compare = Vergleich
watch-count = Zählen
watch-probe = Stichprobe
watch-take-lesson = Zur Lektion
watch-speed = Tempo
watch-flat-out = Volles Tempo
watch-per-second = { $speed } pro Sek.
watch-timeline = Zeitleiste
watch-timeline-key =
    { $deepest ->
        [0] Offene Annahmen im Verlauf
       *[other] Offene Annahmen, höchstens { $deepest }
    }

## Was sich beobachten lässt

watch-topic = Rätsel zum Zusehen
watch-topic-own = Dein Rätsel
watch-topic-guesses = Wenige Annahmen
watch-topic-gentle = Ganz ohne Annahme
watch-topic-stubborn = Zu schwer fürs Lehrbuch
watch-topic-small = 4×4 mit seinen Zeigern
watch-topic-linked = Das Rätsel aus dem Link
watch-topic-seven = Sieben Elemente
watch-topic-queens = Damenproblem
watch-topic-pentominoes = Pentominos
watch-topic-words = Ein Wortquadrat
watch-topic-dominating = Fünf dominierende Damen
watch-topic-packing = Eigenen Rahmen füllen
watch-topic-typed = Dein eigenes Problem
watch-topic-opened = Das geöffnete Problem
watch-bad-link = Dieser Link ist unvollständig oder beschädigt
    .detail = Lass ihn dir noch einmal schicken und öffne ihn ganz.

## Der Status

watch-at-step = Schritt { $step }
watch-at-part = Schritt { $step }, Teil { $part }
watch-searching = Die Suche läuft …
watch-going-to = Unterwegs zu Schritt { $step }. „{ watch-pause }“ hält hier an.
watch-step-count =
    { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }

## Die Algorithmen, Zeile für Zeile

watch-x = Algorithmus X
    .solution = Kein Element übrig: eine Lösung. Zurück.
    .first = Wähle das erste übrige Element.
    .fewest = Wähle das Element mit den wenigsten Optionen.
    .dead-end = Hat es keine Option: Sackgasse. Zurück.
    .cover = Überdecke das Element.
    .each = Für jede seiner Optionen:
    .place = Setze die Option.
    .cover-others = Überdecke ihre anderen Elemente.
    .descend = Durchsuche den Rest, ab Zeile 1.
    .uncover-others = Decke jene Elemente rückwärts auf.
    .take-back = Nimm die Option zurück.
    .uncover = Decke das Element auf.
    .return = Zurück zu Zeile 9, oder ganz oben: Ende.
watch-c = Algorithmus C: X mit Farben
    .cover-others = Überdecke oder färbe ihre anderen Elemente.
    .uncover-others = Mach das rückwärts rückgängig.
watch-m = Algorithmus M: X mit Vielfachheiten
    .solution = Kein Element fasst mehr: eine Lösung. Zurück.
    .fewest = Wähle das Element mit den wenigsten Wegen.
    .dead-end = Hat es zu wenige Optionen: Sackgasse. Zurück.
    .cover = Fasst es nur noch eine, überdecke es.
    .place = Hänge die Option aus und setze sie.
    .cover-others = Überdecke ihre nun vollen Elemente.
    .uncover-others = Mach das rückwärts rückgängig.
    .close = Hat das Element genug, suche ohne weitere.
    .uncover = Decke es auf oder hänge seine Optionen ein.
watch-learning = Die lernende Suche
    .dead-end = Element ohne Option, oder Nogood verletzt:
    .end = Ist keine Annahme schuld: Ende.
    .learn = Lerne ein Nogood und springe zurück.
    .solution = Kein Element übrig: eine Lösung.
    .take-back = Schließe sie aus und geh zurück.
    .force = Ist eine Option erzwungen, setze sie.
    .restart = Sonst starte ab und zu neu.
    .guess = Sonst rate eine Option der letzten Sackgassen.
    .cover = Überdecke die Elemente der gesetzten Option.
    .drop = Hänge jede ausgeschlossene Option aus.
    .repeat = Weiter bei Zeile 1.

## Die Zähler und die offenen Annahmen

watch-tree = Die Suche
watch-figure-placements = Setzungen
watch-figure-guesses = Annahmen
watch-figure-deadEnds = Sackgassen
watch-figure-updates = Updates
watch-figure-depth = Tiefe
watch-figure-deepest = Max. Tiefe
watch-open-guesses = Offene Annahmen
watch-no-open-guess = Keine Annahme ist offen.
watch-untried =
    { COUNT($options) ->
        [0] (keine Alternative mehr)
       *[other] oder { OR($options) }
    }
watch-no-more = keine
watch-run-over =
    { $guesses ->
        [0] Die Suche ist zu Ende und kam ohne Annahme aus.
        [one] Die Suche ist zu Ende. Sie hat { $guesses } Annahme getroffen und geklärt.
       *[other] Die Suche ist zu Ende. Sie hat { $guesses } Annahmen getroffen und alle geklärt.
    }
## Der Suchbaum, seine Schätzung und Stichproben

watch-tree-keys = Der Suchbaum; die Pfeiltasten führen zu seinen Annahmen und Setzungen
watch-tree-key = Rot ist eine Sackgasse, Grün führt zu einer Lösung. Drücke einen Punkt, um hinzugehen.
watch-estimate =
    { $placements ->
        [one] Der ganze Lehrbuch-Baum hat eine Setzung.
       *[other] Der ganze Lehrbuch-Baum hat { $placements } Setzungen.
    }
watch-estimate-solutions = Lösungen: { $solutions }.
watch-estimating = Der ganze Baum wird geschätzt …
watch-probed = Stichprobe { $number } schätzt { $placements } Setzungen
watch-probe-sum = Ihre Elemente hatten { $degrees } Optionen, das ergibt { $sum }.
watch-probe-mean = Das Mittel aus { $count } Stichproben ist { $mean }.
watch-print = Diesen Moment drucken
    .detail = Das Bild, die Matrix, der Baum und der Text zum Schritt kommen auf eine Seite.

## Der Vergleich

watch-comparison = Vergleich der Suchen
watch-comparison-stopped = gestoppt
watch-comparison-over = über { $count }
watch-comparison-key = Gesucht werden alle Lösungen, beim Sudoku die ersten zwei. Das Lehrbuch wählt das erste Element oder das kleinste, also das mit den wenigsten Optionen. Ein Update hängt einen Knoten aus. Die Skala ist logarithmisch: Jeder Strich steht für das Zehnfache. Jede Suche hat drei Sekunden; gestreift heißt unfertig.

## Die Matrix eines Rätsels, als Tafeln von Elementen

watch-matrix = Die Matrix
watch-panel-cell = Felder
watch-panel-row = Zeile × Zeichen
watch-panel-column = Spalte × Zeichen
watch-panel-box = Block × Zeichen
watch-panel-region = Region × Zeichen
watch-panel-diagonal = Diagonale × Zeichen
watch-panel-window = Fenster × Zeichen
watch-panel-group = Gruppe × Zeichen
watch-panel-extra = Zusatzregion × Zeichen
watch-panel-cage = Zeichen × Käfig, darunter seine Summe
watch-items-keys = { $title }: Die Pfeiltasten zeigen auf die Elemente
watch-axis-row = Zeile
watch-axis-column = Spalte
watch-axis-box = Block
watch-axis-region = Region
watch-axis-symbol = Zeichen
watch-axis-cage = Käfig
watch-axis-sum = Summe
watch-look-many = viele Optionen
watch-look-one = eine
watch-look-none = keine
watch-look-covered = überdeckt
watch-look-chosen = gewählt
watch-panels-key = Jedes Quadrat ist ein Element und muss genau einmal überdeckt werden. Zeige auf eines, um es zu lesen.

## Eine Matrix mit ihren Zeigern

watch-matrix-keys = Die Matrix; die Pfeiltasten zeigen auf ihre Optionen und Elemente
watch-links = Die Zeiger. Elemente: { $items }. Optionen: { $options }.
watch-links-key = Kurze Pfeile führen zum anderen Ende, grüne sind eben geändert. Was ausgehängt ist, ist hohl und hat gestrichelte Pfeile.
watch-root = Wurzel
watch-secondary-items = sekundär
    .short = sek.
watch-close-up =
    { $linked ->
        [yes] „{ $before }“ und „{ $after }“ zeigen auf „{ $own }“
       *[no] „{ $before }“ und „{ $after }“ zeigen an „{ $own }“ vorbei
    }
