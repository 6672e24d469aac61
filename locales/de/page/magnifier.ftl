magnifier-row = Zeile { $number }
magnifier-column = Spalte { $number }
