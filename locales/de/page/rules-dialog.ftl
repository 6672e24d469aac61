### Die Regeln eines Rätsels nennen und ändern.

## Neben dem Gitter

in-force-panel = Die Regeln
in-force-heading = { $title }.
in-force-applied = Geltende Regeln
in-force-titles =
    { COUNT($titles) ->
        [0] Klassisch.
       *[other] { JOIN($titles, ", ") }.
    }
in-force-setters-words = Text des Autors
in-force-no-others = Weitere Regeln darin werden nicht angewendet.

## Der Dialog

rules-dialog-limits = Einschränkungen
rules-dialog-removes-cages =
    { $count ->
        [one] Das entfernt den Käfig. „{ undo }“ holt ihn zurück.
       *[other] Das entfernt alle { $count } Käfige. „{ undo }“ holt sie zurück.
    }
rules-dialog-use = Regeln übernehmen
rules-dialog-reset = Zurücksetzen
rules-dialog-discard = Diese Änderungen verwerfen?
    .detail = Hier stehen dann wieder die Regeln und Regionen des Gitters.
    .yes = Verwerfen
    .no = Behalten

## Die Regionen eines Chaos-Sudokus malen

painter-palette = Region zum Malen
painter-region =
    { $count ->
        [one] Region { $name }, { $count } Feld
       *[other] Region { $name }, { $count } Felder
    }
painter-text = Oder als Text, mit einem Buchstaben oder einer Zahl je Feld
painter-locked = Malen kannst du, sobald der Text jedem Feld eine Region gibt.
