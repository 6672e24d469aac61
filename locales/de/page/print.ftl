print-title = Drucken
print-subject = Was gedruckt wird
print-page = Seite drucken
print-solution-of = Lösung: { $name }
