### Warum der Text eines Überdeckungsproblems abgelehnt wird, und Hinweise dazu, wie er gelesen wurde.

problem-fault = Zeile { $line }: { $cause }
problem-encoding = Die Kodierung ist nicht UTF-8, daher lassen sich die Namen nicht unterscheiden. Speichere die Datei als UTF-8.
problem-too-large = Eine Matrix darf höchstens { $items } Elemente haben, und ihre Optionen zusammen { $nodes }.

## Knuths Format

problem-no-items = Die Eingabe endet, bevor eine Zeile die Elemente nennt.
problem-unknown-item = Element { $name } wird in Zeile { $heading } nicht genannt.
problem-unknown-after-hash = Element { $name } wird in Zeile { $heading } nicht genannt. Ein Kommentar beginnt mit // oder |, nicht mit #.
problem-unknown-among-commas = Element { $name } wird in Zeile { $heading } nicht genannt. Nur Leerzeichen trennen Namen.
problem-repeated-item = Element { $name } kommt doppelt vor.
problem-second-bar = Hier steht ein zweites |.
problem-bad-name = { $name } kann kein Element sein. Namen enthalten weder | noch einen Doppelpunkt.
problem-bad-colour = { $name } muss aus einem Element, einem Doppelpunkt und einer Farbe bestehen, etwa x:rot.
problem-coloured-primary = Element { $name } ist primär. Eine Farbe können nur Elemente nach dem | haben.
problem-bad-multiplicity = { $name } hat keine gültige Vielfachheit. Schreibe 2|a oder einen steigenden Bereich wie 0:3|a, der über 0 endet.
problem-secondary-multiplicity = Element { $name } ist sekundär. Eine Vielfachheit können nur Elemente vor dem | haben.
problem-late-comment = Ein Kommentar mit // braucht eine eigene Zeile.

## Zeilen aus Nullen und Einsen

problem-no-rows = Die Eingabe endet vor der ersten Zeile aus Nullen und Einsen.
problem-not-a-bit = { $entry } ist weder 0 noch 1.
problem-several-rows = Jede Zeile der Matrix braucht eine eigene Textzeile.
problem-empty-entry = Ein Eintrag ist leer, wo eine 0 oder 1 stehen muss.
problem-width =
    Die Zeile hat { $found ->
        [one] { $found } Eintrag
       *[other] { $found } Einträge
    }, die Matrix aber { $columns ->
        [one] { $columns } Spalte
       *[other] { $columns } Spalten
    }.

## Hinweise

problem-also-matrix = In Knuths Format gelesen, obwohl es auch wie eine 0/1-Matrix aussieht.
problem-comment-as-item = Zeile { $line }: // wird als Element gelesen. Ein Kommentar mit // braucht eine eigene Zeile.
problem-no-primary-item =
    { $count ->
        [one] Zeile { $line }: Eine Option ohne primäres Element wurde übergangen.
       *[other] Ab Zeile { $line } wurden { $count } Optionen ohne primäres Element übergangen.
    }
problem-title = Zeile { $line } wurde als Titel übergangen.
problem-long-title = Die Zeilen { $first } bis { $last } wurden als Titel übergangen.
