### Listen, Zahlen und die Namen der Teile eines Gitters.

list-and = { JOIN($most, ", ") } und { $last }
list-or = { JOIN($most, ", ") } oder { $last }
passage = { JOIN($sentences, " ") }
number-range = { $first } bis { $last }
count-word =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $count }
    }

## Substantive, deren Artikel oder Endung vom Fall abhängt

-diagonal =
    { $case ->
       *[nominative] die Diagonale
        [dative] der Diagonale
    }
-cage =
    { $case ->
       *[nominative] der Käfig
        [accusative] den Käfig
        [dative] dem Käfig
    }

## Orte. Der Wert steht im Nominativ. FORM($ort, "acc") gibt den Akkusativ, "dat" den Dativ und
## "in" die Ortsangabe samt Präposition. Wo eine Form fehlt, gilt der Wert.

cell = z{ $row }s{ $column }
    .long = Zeile { $row }, Spalte { $column }
    .in = im Feld { cell }
house-row = Zeile { $number }
    .in = in Zeile { $number }
house-column = Spalte { $number }
    .in = in Spalte { $number }
house-box = Block { $number }
    .in = in Block { $number }
house-region = Region { $number }
    .in = in Region { $number }
house-window = Fenster { $number }
    .in = in Fenster { $number }
house-group = Gruppe { $number }
    .in = in Gruppe { $number }
house-extra = Zusatzregion { $number }
    .in = in Zusatzregion { $number }
house-diagonal = { -diagonal }
    .dat = { -diagonal(case: "dative") }
    .in = auf { -diagonal(case: "dative") }
house-falling-diagonal = die fallende Diagonale
    .dat = der fallenden Diagonale
    .in = auf der fallenden Diagonale
house-rising-diagonal = die steigende Diagonale
    .dat = der steigenden Diagonale
    .in = auf der steigenden Diagonale
houses =
    { $kind ->
        [row] die Zeilen { $numbers }
        [column] die Spalten { $numbers }
        [box] die Blöcke { $numbers }
        [region] die Regionen { $numbers }
        [window] die Fenster { $numbers }
        [group] die Gruppen { $numbers }
        [extra] die Zusatzregionen { $numbers }
       *[diagonal] beide Diagonalen
    }
    .dat =
        { $kind ->
            [row] den Zeilen { $numbers }
            [column] den Spalten { $numbers }
            [box] den Blöcken { $numbers }
            [region] den Regionen { $numbers }
            [window] den Fenstern { $numbers }
            [group] den Gruppen { $numbers }
            [extra] den Zusatzregionen { $numbers }
           *[diagonal] beiden Diagonalen
        }
    .in = in { houses.dat }
cage-with-sum = der { $sum }er-Käfig bei { $cell }
    .acc = den { $sum }er-Käfig bei { $cell }
    .dat = dem { $sum }er-Käfig bei { $cell }
    .in = im { $sum }er-Käfig bei { $cell }
cage-without-sum = { -cage } bei { $cell }
    .acc = { -cage(case: "accusative") } bei { $cell }
    .dat = { -cage(case: "dative") } bei { $cell }
    .in = im Käfig bei { $cell }
