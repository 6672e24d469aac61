daily-of = Das Rätsel des Tages vom { $date }.
daily-making = Rätsel wird erstellt …
daily-failed = Das Rätsel ließ sich nicht erstellen
daily-other = Anderes wählen

calendar-title = Jeden Tag ein Rätsel
calendar-previous = Voriger Monat
calendar-next = Nächster Monat
calendar-day =
    { $state ->
        [done] { $date }: gelöst
        [begun] { $date }: begonnen
        [doneInOtherSeries] { $date }: mit anderer Größe, Schwierigkeit oder anderen Regeln gelöst
       *[open] { $date }
    }
calendar-state =
    { $state ->
        [begun] Begonnen
        [doneInOtherSeries] Andere Art gelöst
       *[done] Gelöst
    }
calendar-usual-boxes = Ein Rätsel des Tages hat die üblichen Blöcke oder gar keine.
