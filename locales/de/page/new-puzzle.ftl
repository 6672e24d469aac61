### Der Dialog für ein neues Rätsel.

new-puzzle-title = Neues Rätsel
new-puzzle-level = Schwierigkeit
new-puzzle-needs-easy = Nur einfache Schritte
new-puzzle-needs-medium = Block-Linie, Paare
new-puzzle-needs-hard = Dreier, Wings
new-puzzle-needs-expert = Ketten
new-puzzle-size = Größe
new-puzzle-classic = Klassisch
new-puzzle-killer = Killer
new-puzzle-jigsaw = Chaos
new-puzzle-no-figures = Nichts gezeichnet
new-puzzle-mix = Gemischt …
new-puzzle-symmetric = Symmetrische Vorgaben
new-puzzle-make = Rätsel erstellen
new-puzzle-sheet-size = Rätsel auf dem Bogen
new-puzzle-count = { $count } Rätsel
new-puzzle-print-sheet = Bogen drucken
new-puzzle-empty = Leeres Gitter für ein eigenes Rätsel
new-puzzle-making =
    { $total ->
        [1] Wird erstellt …
       *[other] Rätsel { $number } von { $total } …
    }
new-puzzle-filling = Gitter wird gefüllt
new-puzzle-clues-left =
    { $count ->
        [one] noch { $count } Vorgabe
       *[other] noch { $count } Vorgaben
    }
