### Die Stufen eines Tipps und die Gründe der einfacheren Techniken.
###
### Zeichen stehen ohne Artikel, denn es heißt „die 3“, aber „das A“.

## Wohin man schauen soll

hint-look-at = Sieh dir { FORM($place, "acc") } an
hint-try-at = Hier hilft nur Ausprobieren, in { FORM($cell, "long") }
highlighted =
    { $kind ->
        [box] der markierte Block
        [region] die markierte Region
        [window] das markierte Fenster
        [group] die markierte Gruppe
        [extra] die markierte Region
        [cage] der markierte Käfig
       *[cells] die markierten Felder
    }
    .acc =
        { $kind ->
            [box] den markierten Block
            [cage] den markierten Käfig
           *[other] { highlighted }
        }
    .dat =
        { $kind ->
            [box] dem markierten Block
            [region] der markierten Region
            [window] dem markierten Fenster
            [group] der markierten Gruppe
            [extra] der markierten Region
            [cage] dem markierten Käfig
           *[cells] den markierten Feldern
        }
    .in =
        { $kind ->
            [box] im markierten Block
            [window] im markierten Fenster
            [cage] im markierten Käfig
           *[other] in { highlighted.dat }
        }
cell-in-full = { FORM($cell, "long") }
    .acc = das Feld in { FORM($cell, "long") }
    .in = in { FORM($cell, "long") }

## Eine Frage, die zum Grund führt

nudge-naked-single = In welches Feld { FORM($place, "in") } passt nur noch ein Zeichen?
nudge-hidden-single = Wo kann { $symbol } { FORM($place, "in") } stehen?
nudge-naked-subset = In welche { count-word } Felder { FORM($place, "in") } passen nur dieselben { count-word } Zeichen?
nudge-hidden-subset = Welche { count-word } Zeichen passen { FORM($place, "in") } nur in { count-word } Felder?
nudge-confined = Wo kann { $symbol } { FORM($place, "in") } stehen, und was haben diese Felder gemeinsam?
nudge-finned = Wo kann { $symbol } { FORM($place, "in") } stehen, und welche Felder stören das Muster?
nudge-candidates-force = Was erzwingt jeder Kandidat { FORM($place, "in") }?
nudge-places-force = Was erzwingt jedes mögliche Feld für { $symbol } { FORM($place, "in") }?
nudge-candidates-rule-out = Was schließt jeder Kandidat { FORM($place, "in") } aus?
nudge-places-rule-out = Was schließt jedes mögliche Feld für { $symbol } { FORM($place, "in") } aus?
nudge-rectangle = Was wäre, wenn in diesen vier Feldern nur { $symbols } stünden?
nudge-chain = Was folgt, wenn { $symbol } nicht { FORM($place, "in") } steht?
nudge-forcing = Was folgt, wenn { $symbol } in { FORM($cell, "long") } steht?
nudge-search = Keine kurze Begründung füllt ein Feld. Probiere hier jedes passende Zeichen.
nudge-last-in-cage = Was bleibt für das letzte Feld dieses Käfigs übrig?
nudge-cage-sets = Welche Kombinationen können diesen Käfig füllen?
nudge-cage-partner = Welchen Kandidaten in diesem Käfig fehlt der Partner zur Summe?
nudge-cage-fit = Welche Kombinationen passen zu den Kandidaten dieses Käfigs, und wie?
nudge-cage-symbol = Welche Zeichen muss dieser Käfig enthalten, und wo können sie stehen?
nudge-cage-clash = Welche Kombinationen dieses Käfigs ließen seiner Umgebung keinen Platz?
nudge-total = Was bleibt übrig, wenn du die Käfige mit der Gesamtsumme { FORM($place, "in") } vergleichst?
nudge-figure =
    { $technique ->
        [figure-range] Welche Zeichen schließt { $figure } schon durch Form und gefüllte Felder aus?
        [figure-partner] Welche Kandidaten lässt { $figure } ohne Partner im anderen Feld?
        [figure-symbol] Welches Zeichen braucht { $figure }, und wo kann es stehen?
       *[figure-fit] Mit welchen Kandidaten ginge { $figure } nicht mehr auf?
    }

## Was ein Schritt findet

hint-placed = In { FORM($cell, "long") } steht { $symbol }.
hint-so-placed = Also steht { $symbol } in { FORM($cell, "long") }.
hint-solver-places = Der Löser findet { $symbol } für { FORM($cell, "long") }.
hint-removed =
    { $role ->
        [conclusion] Also { hint-falls } { $symbols } in { $cells } weg.
        [further] Außerdem { hint-falls } { $symbols } in { $cells } weg.
       *[alone] In { $cells } { hint-falls } { $symbols } weg.
    }
hint-falls =
    { COUNT($symbols) ->
        [one] fällt
       *[other] fallen
    }
hint-narrowed =
    { $role ->
        [conclusion] Also kann in { $cells } nur { OR($symbols) } stehen.
        [further] Außerdem kann in { $cells } nur { OR($symbols) } stehen.
       *[alone] In { $cells } kann nur { OR($symbols) } stehen.
    }
hint-many-narrowed = { $count } Felder verlieren Kandidaten.
hint-choice = { OR($symbols) } in { OR($cells) }
hint-choices = { JOIN($choices, ", oder ") }

## Ein Feld, für das nur ein Zeichen bleibt

hint-last-symbol =
    { $is_plain ->
        [yes] In { FORM($cell, "long") } passt nur ein Zeichen. Alle anderen stehen schon in derselben Zeile, derselben Spalte oder demselben Block.
       *[no] In { FORM($cell, "long") } passt nur ein Zeichen. Jedes andere würde eines wiederholen, das schon im Gitter steht.
    }
hint-one-candidate = In { FORM($cell, "long") } passt nur ein Zeichen.
hint-limited-to = Das Rätsel erlaubt dort nur { OR($symbols) }.
hint-board-leaves = Die Zeichen im Gitter lassen dort nur { $symbols } übrig.
hint-would-repeat = Die Zeichen im Gitter schließen { $symbols } aus.
hint-removed-earlier = Frühere Schritte haben { $members } ausgeschlossen.
hint-tied-to-filled =
    { $tie ->
        [anti-knight] { $cell } liegt einen Springerzug von { $other } entfernt, wo { $symbol } steht.
        [anti-king] { $cell } liegt einen Königszug von { $other } entfernt, wo { $symbol } steht.
        [non-consecutive] { $cell } liegt neben { $other }, wo { $symbol } steht, und kann daher nicht { OR($lost) } sein.
       *[cage] { $cell } liegt im selben Käfig wie { $other }, wo { $symbol } steht.
    }

## Ein Zeichen, für das nur ein Feld bleibt

hint-in-this-house =
    { $kind ->
        [row] in dieser Zeile
        [column] in dieser Spalte
        [box] in diesem Block
        [region] in dieser Region
        [window] in diesem Fenster
        [group] in dieser Gruppe
        [extra] in dieser Region
       *[diagonal] auf dieser Diagonale
    }
hint-in-same-house =
    { $kind ->
        [row] in derselben Zeile
        [column] in derselben Spalte
        [box] im selben Block
        [region] in derselben Region
        [window] im selben Fenster
        [group] in derselben Gruppe
        [extra] in derselben Region
       *[diagonal] auf derselben Diagonale
    }
hint-last-blank = { FORM($cell, "long") } ist das letzte leere Feld { hint-in-this-house }, und dort fehlt nur noch { $symbol }.
hint-one-place = { CAP(hint-in-this-house) } passt { $symbol } nur in { FORM($cell, "long") }.
hint-kept-out = Das Rätsel erlaubt { $symbol } nicht in { OR($cells) }.
hint-others-blocked =
    { $kind ->
        [row] Die anderen leeren Felder haben { $symbol } schon in ihrer Spalte oder ihrem Block.
        [column] Die anderen leeren Felder haben { $symbol } schon in ihrer Zeile oder ihrem Block.
        [box] Die anderen leeren Felder haben { $symbol } schon in ihrer Zeile oder Spalte.
       *[other] In den anderen leeren Feldern dort würde { $symbol } ein Zeichen wiederholen, das schon im Gitter steht.
    }

## Schnitte, Gruppen und Fische

hint-only-places =
    { COUNT($cells) ->
        [one] { $cells } ist das einzige Feld { hint-in-this-house }, wo { $symbol } stehen kann.
       *[other] { $cells } sind die einzigen Felder { hint-in-this-house }, wo { $symbol } stehen kann.
    }
hint-intersection = Sie liegen { hint-in-same-house }, und auch dort darf { $symbol } nur einmal stehen.
hint-naked-subset = { $cells } liegen { hint-in-same-house } und können nur { $symbols } aufnehmen. Damit sind diese { count-word } Zeichen dort vergeben.
hint-hidden-subset = { $cells } sind die einzigen Felder { hint-in-this-house }, wo { $symbols } stehen können. Diese { count-word } Zeichen füllen sie aus.
hint-fish = { CAP(FORM($bases, "in")) } kann { $symbol } nur { FORM($covers, "in") } stehen. Damit ist { $symbol } { FORM($covers, "in") } vergeben.
hint-finned-fish =
    { COUNT($fins) ->
        [one] { CAP(FORM($bases, "in")) } kann { $symbol } nur { FORM($covers, "in") } oder in der Flosse { $fins } stehen.
       *[other] { CAP(FORM($bases, "in")) } kann { $symbol } nur { FORM($covers, "in") } oder in den Flossen { $fins } stehen.
    }
hint-without-fin =
    { $count ->
        [one] Steht { $symbol } nicht in der Flosse, ist { $symbol } auf diesen kreuzenden Linien vergeben und passt in keines ihrer anderen Felder.
       *[other] Steht { $symbol } in keiner Flosse, ist { $symbol } auf diesen kreuzenden Linien vergeben und passt in keines ihrer anderen Felder.
    }
hint-with-fin =
    { $count ->
        [one] Steht { $symbol } in der Flosse, ist { $symbol } in { $cells } ebenfalls ausgeschlossen.
       *[other] Steht { $symbol } in einer Flosse, ist { $symbol } in { $cells } ebenfalls ausgeschlossen.
    }

## Eindeutige Rechtecke

hint-rectangle = Stünden in { $cells } nur { $symbols }, könnten beide die Plätze tauschen, und das Rätsel hätte eine zweite Lösung.
hint-rectangle-corner = Nur { $cell } hat weitere Kandidaten, und einer davon muss dort stehen.
hint-rectangle-extras = Die Felder haben nur einen weiteren Kandidaten, also muss { hint-choices } stehen.
hint-rectangle-pair = Nur { $cells } haben weitere Kandidaten. { CAP(FORM($house, "in")) } muss { $symbol } in einem der beiden Felder stehen, also braucht das andere einen dieser Kandidaten.

## Möglichkeiten, von denen eine stimmt

hint-candidates = In { $cell } kann nur { OR($symbols) } stehen.
hint-places = { CAP(FORM($house, "in")) } kann { $symbol } nur in { OR($cells) } stehen.
hint-each-rules-out =
    { $count ->
        [2] Beide Fälle schließen { hint-choices } aus.
       *[other] Jeder dieser Fälle schließt { hint-choices } aus.
    }

## Warum zwei Felder aufeinander wirken

hint-tie =
    { $tie ->
        [anti-knight] { hint-cells-lie } einen Springerzug von { $others } entfernt.
        [anti-king] { hint-cells-lie } einen Königszug von { $others } entfernt.
        [non-consecutive] { hint-cells-lie } neben { $others }, und Nachbarn dürfen nicht aufeinander folgen.
       *[cage] { hint-cells-lie } im selben Käfig wie { $others }.
    }
hint-cells-lie =
    { COUNT($cells) ->
        [one] { $cells } liegt
       *[other] { $cells } liegen
    }
hint-more-ties = Die übrigen Felder hängen ebenso zusammen.

## Figuren

hint-figure-facts = Hier gilt: { JOIN($facts, "; ") }.
hint-figure-fact =
    { $form ->
        [is] in { $cells } steht { $symbols }
        [at-least] in { $cells } steht mindestens { $symbols }
        [at-most] in { $cells } steht höchstens { $symbols }
        [among] in { $cells } kann nur { OR($symbols) } stehen
       *[not] in { $cells } kann nicht { OR($symbols) } stehen
    }
hint-figure-needs = Das geht nur mit { $symbol } in { OR($cells) } auf.

## Der letzte Ausweg

hint-search =
    Hier lässt sich kein Feld mit einer kurzen Begründung füllen, also hilft nur Ausprobieren. { $count ->
        [0] Dieses Feld grenzt den Rest am stärksten ein.
        [one] Aus diesem Feld folgt ein weiteres.
       *[other] Aus diesem Feld folgen { count-word } weitere.
    }

## Die Legende: wofür die Kreise im Bild eines Schritts stehen

rings-candidates = Die blauen Kreise in einem Feld zeigen alles, was dort noch stehen kann.
rings-places =
    { COUNT($symbols) ->
        [one] Blaue Kreise zeigen, wo { $symbols } { FORM($place, "in") } stehen kann.
       *[other] Blaue Kreise zeigen, wo { $symbols } { FORM($place, "in") } stehen können.
    }
rings-places-in-sum =
    { COUNT($symbols) ->
        [one] Blaue Kreise zeigen, wo { $symbols } in den Feldern dieser Summe stehen kann.
       *[other] Blaue Kreise zeigen, wo { $symbols } in den Feldern dieser Summe stehen können.
    }
rings-either = Mindestens ein Zeichen in einem blauen Kreis ist richtig.
rings-supposing = Blaue Kreise zeigen, was dann noch möglich wäre.
