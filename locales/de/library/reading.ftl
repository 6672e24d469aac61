subject-line = Textzeile { $line }
subject-input = Die Eingabe
subject-file = Die Datei

## Der Text als Ganzes

read-no-puzzle = { $subject } enthält kein Rätsel.
read-other-file =
    { $kind ->
        [picture] { $subject } ist ein Bild ({ $extension }), kein Text.
        [recording] { $subject } ist eine Aufnahme ({ $extension }), kein Text.
        [document] { $subject } ist ein Dokument ({ $extension }), kein Text.
        [archive] { $subject } ist ein Archiv ({ $extension }), kein Text.
       *[binary] { $subject } ist eine Binärdatei ({ $extension }), kein Text.
    }
read-binary-file = { $subject } ist eine Binärdatei, kein Text.
read-wide-encoding = { $subject } hat eine Kodierung, die sich nicht lesen lässt, etwa UTF-16 ohne BOM. Speichere die Datei als UTF-8.
read-blame-encoding = Das kann an der Kodierung liegen, denn Textzeile { $line } ist kein gültiges UTF-8. Speichere die Datei als UTF-8.
read-too-many-bytes = { $subject } ist zu groß: Erlaubt sind höchstens { $limit } MiB.
read-too-many-lines = { $subject } ist zu groß: Erlaubt sind höchstens { $limit } Textzeilen.
read-too-many-puzzles = { $subject } ist zu groß: Erlaubt sind höchstens { $limit } Rätsel.
read-unused-alphabet = { $subject } enthält kein { $size }-Rätsel, zu dem der Zeichensatz { $alphabet } passen würde.
read-several-puzzles = { $subject } enthält { $count } Rätsel, es darf aber nur eines sein.

## Gitter

read-unknown-symbol = { $subject } enthält „{ $text }“ { FORM($cell, "in") }. Das ist weder ein leeres Feld noch ein Zeichen aus { $alphabet }.
read-foreign-character = { $subject } sieht aus wie ein Rätsel, enthält aber „{ $text }“. Schreibe jedes leere Feld als Punkt und jedes Zeichen als Ziffer oder Buchstaben.
read-row-length =
    { $found ->
        [one] { $subject } hat { $found } Feld statt { $expected }.
       *[other] { $subject } hat { $found } Felder statt { $expected }.
    }
read-line-length = { $subject } hat { $found } Felder, ein einzeiliges Rätsel hat aber { OR($counts) }.
read-uneven-groups = { $subject } hat ungleich große Gruppen von Feldern. Vielleicht fehlt ein Feld, und ein anderes ist zu viel.
read-row-count =
    { $found ->
        [one] { $subject } ist der Anfang eines Gitters mit { $found } Zeile statt { $expected }.
       *[other] { $subject } ist der Anfang eines Gitters mit { $found } Zeilen statt { $expected }.
    }
read-repeated-row = { $subject } wiederholt die vorige, und das Gitter hat { $found } Zeilen statt { $expected }.
read-indivisible = { $subject } ist die erste von { $found } Zeilen, die sich nicht in Gitter zu je { $side } Zeilen aufteilen lassen.
read-other-size =
    { $overlaps ->
        [yes] { $subject } ist der Anfang eines { $size }-Gitters. Lesbar sind aber nur { $sizes }. Überlappende Gitter wie beim Samurai werden nicht unterstützt.
       *[no] { $subject } ist der Anfang eines { $size }-Gitters. Lesbar sind aber nur { $sizes }.
    }
read-overlapping = { $subject } ist der Anfang überlappender Gitter wie beim Samurai. Die unterstützt Hexadoku nicht.
read-doubtful-size = { $subject } ist der Anfang eines { $size }-Gitters oder eines beschädigten Gitters anderer Größe.
read-not-a-row = { $subject } steht in einem Gitter, ist aber anders geschrieben als die übrigen Zeilen.
read-answer-alone = { $subject } enthält eine Lösung, aber kein Rätsel dazu.
read-out-of-frame = { $subject } passt nicht in den Rahmen. Deshalb lassen sich die leeren Felder nicht zählen.
read-rows-or-puzzles = { $subject } ist die erste von { $count } Zeilen, die ein unvollständiges 16×16 oder je ein 4×4 sein können.
read-doubtful-zero = { $subject } ist der Anfang eines Gitters, in dem 0 ein Zeichen oder ein leeres Feld sein kann.
read-zero-for-o = { $subject } enthält { FORM($cell, "in") } eine Null. Gemeint ist wohl der Buchstabe O.
read-x-for-blank = { $subject } ist der Anfang eines Gitters, in dem X für ein leeres Feld steht. X ist aber ein Zeichen aus { $alphabet }.
read-unknown-candidate = { $subject } enthält den Kandidaten „{ $text }“, der nicht zum Gitter passt.
read-candidates = { $subject } hat { $found } Zeichen. Eine Kandidatenliste hat aber { $expected }, und jeder Kandidat steht an seiner eigenen Stelle.
read-mixed-candidates = { $subject } ist der Anfang eines Gitters, dessen Kandidaten nicht alle aus einem Zeichensatz stammen.
read-stray-section = { $subject } ist der Anfang eines Abschnitts, der nicht zum Rätsel darüber passt.

## Tabellen

read-rounded = { $subject } enthält die Zahl { $text }. Das ist ein Rätsel, das ein Tabellenprogramm gerundet hat. Formatiere die Zelle als Text und gib das Rätsel neu ein.
read-taken-for-formula = { $subject } enthält #NAME?. Das macht ein Tabellenprogramm aus einem Rätsel, das mit einem Strich beginnt. Formatiere die Zelle als Text und gib das Rätsel neu ein.
read-doubtful-placement = { $subject } ist der Anfang eines Gitters mit einem leeren Rand, und die Tabelle zeigt nicht, welcher es ist. Setze einen Punkt in die Felder oben links und unten rechts, wenn sie leer sind.

## Links

read-name-on-server = { $subject } enthält einen Link ohne Gitter, und Hexadoku ruft keine Seiten ab. Kopiere das Gitter von der Website.
read-packed-link = { $subject } enthält einen Link, in dem das Rätsel in einer unlesbaren Form steckt.
read-broken-link = { $subject } enthält einen Link, der sich nicht lesen lässt. { $why }
read-cut-link = { $subject } enthält einen abgeschnittenen Link. Kopiere den ganzen Link.
read-link-to-drawing = { $subject } enthält einen SudokuPad-Link, in dem nur eine Zeichnung des Rätsels steckt. Die Regeln gehen daraus nicht hervor. Lesbar ist ein Link, der mit fpuzzles beginnt.
read-too-much-data = { $subject } enthält einen Link mit zu vielen Daten: Entpackt sind höchstens { $limit } Zeichen erlaubt, und höchstens die { $growth }-fache Länge des Links.
read-solo-seed = { $subject } enthält einen Startwert für Solo, aus dem nur Solo das Rätsel erzeugen kann. Kopiere die Spiel-ID: Sie hat einen Doppelpunkt statt des #.

## Regeln

read-unusable-rules = { $subject } enthält Regeln, die sich nicht verwenden lassen. { $why }
read-rules-in-words = { $subject } enthält Regeln, die nur in Worten beschrieben sind und sich deshalb nicht anwenden lassen: { $words }
read-grid-beside-rules = { $subject } enthält neben einem Rätsel mit Regeln die Felder „{ $text }“, die nicht dazugehören.
read-cage-map = { $subject } ist der Anfang eines Käfigplans, der sich nicht lesen lässt. Liste stattdessen jeden Käfig auf, etwa so: 17:r1c1,r1c2.
read-rules-without-grid = { $subject } enthält Regionen oder Käfige, aber daneben steht kein passendes Gitter.
read-unsupported = { $subject } enthält eine Regel, die Hexadoku nicht unterstützt: { $rule }.
unsupported-keyword = „{ $text }“
unsupported-shape = die Form „{ $text }“
unsupported-flag = die Kennung „{ $text }“
unsupported-cage-label = ein Käfig mit der Aufschrift „{ $text }“
unsupported-loose-cells = Felder ohne Region

## Regeln, die ein Titel oder ein Link erwähnt

mentioned-rules = { $subject } erwähnt { $rules }, aber damit hat das Rätsel nicht genau eine Lösung.
mentioned-several-boxes = { $subject } erwähnt mehrere Blockformen, aber damit hat das Rätsel nicht genau eine Lösung.
mentioned-killer-in-link = { $subject } enthält einen Link zu einem Killer-Sudoku, aus dem sich die Regeln nicht lesen lassen.
mentioned-jigsaw-in-link = { $subject } enthält einen Link zu einem Chaos-Sudoku, aus dem sich die Regeln nicht lesen lassen.
mentioned-cages = { $subject } erwähnt ein Killer-Sudoku, aber es sind keine Käfige lesbar. Liste sie unter dem Gitter auf, etwa so: 17:r1c1,r1c2.
mentioned-regions = { $subject } erwähnt ein Chaos-Sudoku, aber es sind keine Regionen lesbar. Schreibe ihren Plan unter das Gitter, mit einem Buchstaben je Feld.
mentioned-limits = { $subject } erwähnt Einschränkungen für Felder, aber sie sind nicht lesbar. Schreibe das Rätsel als JSON oder als Link.
mentioned-figures = { $subject } erwähnt die Regel „{ $rule }“, aber nicht, wo sie eingezeichnet ist. Nimm einen Link oder einen Constraint-String, der sie enthält, oder zeichne sie auf der Seite ein.
mentioned-overlapping-grids = { $subject } erwähnt überlappende Gitter. Das unterstützt Hexadoku nicht, und das Gitter allein hat nicht genau eine Lösung.
mentioned-rules-in-words = { $subject } erwähnt Regeln in Worten. Das unterstützt Hexadoku nicht, und das Gitter allein hat nicht genau eine Lösung.

## Formate anderer Programme

read-damaged =
    { $format ->
        [constraints] { $subject } enthält einen beschädigten Constraint-String: { $damage }.
        [f-puzzles] { $subject } enthält einen beschädigten f-puzzles-Link: { $damage }.
        [json] { $subject } enthält beschädigtes JSON: { $damage }.
        [jsudoku] { $subject } enthält ein beschädigtes Killer-Sudoku aus JSudoku: { $damage }.
        [solo] { $subject } enthält eine beschädigte Spiel-ID aus Solo: { $damage }.
       *[link] { $subject } enthält einen beschädigten Link: { $damage }.
    }
damage-unreadable = Die Stelle „{ $text }“ ist nicht lesbar
damage-cut-short = Das Ende fehlt
damage-cut-or-broken = Es ist abgeschnitten oder auf mehrere Zeilen umbrochen
damage-nested = Es ist zu tief verschachtelt
damage-not-json = Die Daten sind kein JSON
damage-cut-data = Die Daten sind abgeschnitten oder verändert
damage-cut-grid = Das Gitter ist abgeschnitten oder verändert
damage-no-size = Die Größe fehlt
damage-grid-size = Das Gitter hat nicht die angegebene Größe
damage-cell-count = Die Zahl der Felder ist { $found } statt { $expected }
damage-jigsaw-cell-count = Die Zahl der Felder im Regionenplan ist { $found } statt { $expected }
damage-symbol = { CAP(FORM($cell, "in")) } steht ein Zeichen, das es im Gitter nicht gibt
damage-key = Der Wert von „{ $key }“ ist nicht lesbar
damage-cell-list = Der Wert von „{ $key }“ ist keine Liste von Feldern des Gitters
damage-rules-apart = Die Regeln stehen getrennt von den Rätseln
damage-entries = Die Einträge passen nicht zum Rätsel
damage-two-sums = Der Käfig bei { $cell } hat zwei Summen, { $first } und { $second }
damage-not-one-sum = Der Käfig bei { $cell } hat nicht genau eine Summe
damage-lacks-section = Die { damage-section } fehlen
damage-short-section = Die { damage-section } reichen nur für { $found } von { $expected } Feldern
damage-long-section = Die { damage-section } reichen für mehr als { $expected } Felder
damage-walls = Die Grenzen der { damage-section } passen nicht zum Gitter
damage-section =
    { $section ->
        [regions] Regionen
        [cages] Käfige
        [sums] Summen
       *[clues] Vorgaben
    }

## Was ein Zeichensatz über einen mehrdeutigen Text sagen würde. Die Form "if" ist der Nebensatz.

meaning-small-puzzles = Jede Zeile ist ein 4×4
    .if = Wenn jede Zeile ein 4×4 ist
meaning-zero-is-symbol = 0 ist ein Zeichen
    .if = Wenn 0 ein Zeichen ist
meaning-zero-is-blank = 0 ist ein leeres Feld
    .if = Wenn 0 ein leeres Feld ist
meaning-size = Die Größe stimmt
    .if = Wenn die Größe stimmt
remedy-alphabet = Als { $alphabet } lesen: { $meaning }
remedy-rules = Als { $titles } lesen
remedy-grid-alone = Nur das Gitter lesen
remedy-fill-rows = Kurze Zeilen mit leeren Feldern auffüllen
give-alphabet = { FORM($meaning, "if") }, gib den Zeichensatz { $alphabet } an.
give-rules = Um das trotzdem anzuwenden, gib die Regeln { $rules } an.
give-classic = Um nur das Gitter zu lesen, gib die Regeln classic an.

## Wie ein Rätsel gelesen wurde

reading-belied = Der Text erwähnt eine weitere Regel, aber das Rätsel hat auch ohne sie genau eine Lösung.
reading-mentioned = Das Rätsel wurde als { $rules } gelesen. Das steht im Text, und so gibt es genau eine Lösung.
reading-rules-left-out = Die Regeln in Textzeile { $line } wurden weggelassen: Ohne sie hat das Rätsel genau eine Lösung, mit ihnen keine.
reading-rules-beside = Das Rätsel wurde mit den Regeln gelesen, die daneben stehen.
reading-of-puzzles = Rätsel { $numbers }: { $note }
reading-passed-over =
    { COUNT($numbers) ->
        [one] Textzeile { $numbers } wurde übersprungen, könnte aber ein Rätsel sein.
       *[other] Die Textzeilen { $numbers } wurden übersprungen, könnten aber ein Rätsel sein.
    }
reading-more = { $count } weitere
reading-drawings = { "[" }Das Rätsel enthält Zeichnungen, die für Regeln stehen können: { JOIN($drawings, ", ") }.]
reading-words-and-drawings =
    { $words }
    { $drawings }
reading-drawing =
    { $kind ->
        [line] Linien
        [circle] Kreise
        [rectangle] Rechtecke
        [text] Text
        [cage] Umrisse
       *[colour] farbige Felder
    }
