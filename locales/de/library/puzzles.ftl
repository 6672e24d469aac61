level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-extreme = Extrem
verdict-unique = Eine Lösung
verdict-multiple = Mehrere Lösungen
verdict-none = Keine Lösung
verdict-undecided = Ungeklärt

fitting-change = In { $cell } steht { $typed }; { $symbol } würde passen
fitting-move = { $symbol } aus { $from } würde in { $cell } passen
fitting-add = { $symbol } würde in { $cell } passen
fitting-sum = Der Käfig bei { $cell } hat die Summe { $typed }; { $sum } würde passen
fitting-number = { CAP($figure) } würde mit { $numbers } passen
