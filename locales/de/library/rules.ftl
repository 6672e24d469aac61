main-rule = Jedes Zeichen aus { $alphabet } kommt genau einmal { $houses } vor.
main-rule-house =
    { $kind ->
        [row] in jeder Zeile
        [column] in jeder Spalte
        [box] in jedem Block
        [region] in jeder Region
        [window] in jedem Fenster
       *[diagonal] auf jeder Diagonale
    }
rule-classic = Klassisch
    .statement = Jede Zeile, jede Spalte und jeder Block enthält jedes Zeichen einmal.
rule-diagonal = Diagonal
    .statement = Beide langen Diagonalen enthalten jedes Zeichen einmal.
rule-rising-diagonal = Steigende Diagonale
    .statement = Die Diagonale von links unten enthält jedes Zeichen einmal.
rule-falling-diagonal = Fallende Diagonale
    .statement = Die Diagonale von links oben enthält jedes Zeichen einmal.
rule-windoku = Windoku
    .statement = Jedes getönte Fenster enthält jedes Zeichen einmal.
rule-anti-knight = Anti-Springer
    .statement = Felder im Abstand eines Springerzugs enthalten verschiedene Zeichen.
rule-anti-king = Anti-König
    .statement = Felder, die sich an einer Ecke berühren, enthalten verschiedene Zeichen.
rule-non-consecutive = Ohne Nachbarzahlen
    .statement = Felder mit gemeinsamer Kante enthalten keine aufeinanderfolgenden Zeichen.
rule-disjoint-groups = Disjunkte Gruppen
    .statement = Felder, die in ihren Blöcken an derselben Stelle liegen, enthalten verschiedene Zeichen.
rule-jigsaw = Chaos
    .statement = Umrandete Regionen ersetzen die Blöcke.
rule-latin = Ohne Blöcke
    .statement = Es ist ein lateinisches Quadrat.
rule-killer = Killer
    .statement = Die Zahlen in einem gestrichelten Käfig sind verschieden. Steht eine kleine Zahl in seiner Ecke, ist das ihre Summe.
rule-limits = Einschränkungen
    .statement = Ein Feld mit kleinen getönten Zeichen enthält eines davon.
rule-split-cages = Geteilte Käfige
    .statement = Teile mit demselben Buchstaben sind ein Käfig.
rule-thermometer = Thermo
rule-arrow = Pfeile
rule-dot = Punkte
rule-xv = XV
rule-sandwich = Sandwich
rule-figures = Gezeichnete Regeln
statement-by-number = Eine Zahl darauf sagt, was gilt.
named-rule =
    { $rule ->
        [diagonal] „{ rule-diagonal }“
        [rising-diagonal] „{ rule-rising-diagonal }“
        [falling-diagonal] „{ rule-falling-diagonal }“
        [windoku] „{ rule-windoku }“
        [anti-knight] „{ rule-anti-knight }“
        [anti-king] „{ rule-anti-king }“
        [non-consecutive] „{ rule-non-consecutive }“
        [disjoint-groups] „{ rule-disjoint-groups }“
       *[classic] „{ rule-classic }“
    }
named-boxes = „{ $rows }×{ $columns }-Blöcke“
named-no-boxes = „{ rule-latin }“
applied-rules = { JOIN($titles, ", ") }
caption-unapplied = Nur diese Regeln werden angewendet. Im Rätsel steht: „{ $words }“
