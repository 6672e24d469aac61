alphabet-lacks =
    { COUNT($keys) ->
        [one] { $keys } gehört nicht zu { $alphabet }
       *[other] { $keys } gehören nicht zu { $alphabet }
    }
alphabet-choose-other = Wähle den Zeichensatz deines Rätsels. Alles Getippte bleibt erhalten.
alphabet-delete-strays = Lösche oder überschreibe, was rot umrandet ist.
alphabet-nothing-written = Es wurde nichts eingetragen.
alphabet-zero = 0 steht bei { $alphabet } für ein leeres Feld
    .detail = Ist 0 in deinem Rätsel ein Zeichen? Wechsle den Zeichensatz, dann erscheinen deine Nullen.
alphabet-use = { $alphabet } verwenden
alphabet-show-in = Rätsel mit { $alphabet } zeigen
alphabet-leave-out = Weglassen, was nicht zu { $alphabet } gehört?
    .detail =
        { $count ->
            [one] Ein getipptes Zeichen gehört nicht zu diesem Zeichensatz und kann keine Vorgabe sein.
           *[other] { $count } getippte Zeichen gehören nicht zu diesem Zeichensatz und können keine Vorgaben sein.
        }
    .yes = Weglassen
    .no = Weiter eingeben
