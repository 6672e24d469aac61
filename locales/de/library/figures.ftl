### Die Arten von Figuren. Der Name einer Figur steht in allen Sätzen im Nominativ.

drawn-thermometer = Thermometer
    .statement = Auf einem grauen Thermometer steigen die Zahlen vom Kolben aus an.
figure-thermometer = das Thermometer bei { $cell }
reason-thermometer =
    { $is_alone ->
        [yes] { CAP($figure) } steigt an. Sein zweites Feld ist also mindestens 2, das dritte mindestens 3 und so weiter, und jedes muss Platz für die folgenden lassen.
       *[no] { CAP($figure) } steigt von Feld zu Feld an.
    }

drawn-slow-thermometer = Langsames Thermometer
    .statement = Auf einem blauen Thermometer steigen die Zahlen vom Kolben aus an oder bleiben gleich.
figure-slow-thermometer = das langsame Thermometer bei { $cell }
reason-slow-thermometer = { CAP($figure) } fällt von keinem Feld zum nächsten ab.

drawn-arrow = Pfeil
    .statement = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis.
figure-arrow = der Pfeil bei { $cell }
reason-arrow = { CAP($figure) } hat seine Summe im Kreis.

drawn-pill-arrow = Pfeil mit Oval
    .statement = Die Zahlen auf einem Pfeil ergeben zusammen die Zahl in seinem Oval, von links oder von oben gelesen.
figure-pill-arrow = der Pfeil bei { $cell }
reason-pill-arrow = { CAP($figure) } hat seine Summe im Oval, Ziffer für Ziffer.
needs-pill-arrow = { CAP($figure) } braucht ein Oval aus zwei bis vier Feldern und mindestens ein weiteres Feld.

drawn-double-arrow = Doppelpfeil
    .statement = Die Zahlen auf einem Doppelpfeil haben dieselbe Summe wie seine beiden Kreise.
figure-double-arrow = der Doppelpfeil bei { $cell }
reason-double-arrow = { CAP($figure) } hat in beiden Kreisen dieselbe Summe wie dazwischen.

drawn-whisper = Flüsterlinie
    .statement = Nachbarn auf einer grünen Linie unterscheiden sich um mindestens { OR($numbers) }.
figure-whisper = die Flüsterlinie bei { $cell }
reason-whisper = { CAP($figure) } verlangt, dass sich Nachbarn um mindestens { $numbers } unterscheiden.

drawn-renban = Renban
    .statement = Eine violette Linie enthält aufeinanderfolgende Zahlen in beliebiger Reihenfolge.
figure-renban = die Renban-Linie bei { $cell }
reason-renban = { CAP($figure) } enthält eine lückenlose Folge von Zahlen, jede einmal.

drawn-palindrome = Palindrom
    .statement = Eine schlichte graue Linie liest sich von beiden Enden gleich.
figure-palindrome = das Palindrom bei { $cell }
reason-palindrome = { CAP($figure) } hat im selben Abstand von der Mitte dasselbe Zeichen.

drawn-between = Zwischenlinie
    .statement = Die Zahlen auf einer Linie zwischen zwei Kreisen liegen zwischen den Zahlen in den Kreisen.
figure-between = die Zwischenlinie bei { $cell }
reason-between = { CAP($figure) } enthält nur Zahlen, die größer als der eine Kreis und kleiner als der andere sind.

drawn-lockout = Sperrlinie
    .statement = Zwei verbundene Rauten unterscheiden sich um mindestens { OR($numbers) }. Jede Zahl auf ihrer Linie ist kleiner als beide oder größer als beide.
figure-lockout = die Sperrlinie bei { $cell }
reason-lockout = { CAP($figure) } hat Rauten im Abstand von mindestens { $numbers }, und jedes Feld dazwischen ist kleiner als beide oder größer als beide.

drawn-region-sum = Blocksummenlinie
    .statement = Eine schlichte blaue Linie hat in jedem Block, den sie durchquert, dieselbe Summe.
figure-region-sum = die Blocksummenlinie bei { $cell }
reason-region-sum = { CAP($figure) } hat in jedem Block, den sie durchquert, dieselbe Summe.
needs-region-sum = { CAP($figure) } braucht ein Gitter mit Blöcken oder Regionen.

drawn-zipper = Reißverschluss
    .statement = Auf einer roten Linie haben je zwei Felder im selben Abstand von der Mitte dieselbe Summe. Gibt es ein Mittelfeld, steht sie dort.
figure-zipper = der Reißverschluss bei { $cell }
reason-zipper = { CAP($figure) } hat in je zwei Feldern im selben Abstand von der Mitte dieselbe Summe. Ein Mittelfeld enthält sie.

drawn-modular = Modulo-Linie
    .statement = Auf einer gepunkteten Linie lassen je { OR($numbers) } Felder in Folge verschiedene Reste, wenn man sie durch diese Zahl teilt.
figure-modular = die Modulo-Linie bei { $cell }
reason-modular = { CAP($figure) } hat in je { $numbers } Feldern in Folge verschiedene Reste beim Teilen durch { $numbers }. Die Reste wiederholen sich also der Reihe nach.

drawn-entropic = Entropielinie
    .statement = Je drei Felder in Folge auf einer orangen Linie enthalten eine Zahl aus dem unteren, eine aus dem mittleren und eine aus dem oberen Drittel.
figure-entropic = die Entropielinie bei { $cell }
reason-entropic = { CAP($figure) } hat in je drei Feldern in Folge eine kleine, eine mittlere und eine große Zahl. Diese wiederholen sich also der Reihe nach.
needs-entropic = { CAP($figure) } braucht Zeichen, die sich dritteln lassen, wie bei 6×6, 9×9 oder 12×12.

drawn-white-dot = Weißer Punkt
    .statement = Felder mit einem weißen Punkt dazwischen unterscheiden sich um { OR($numbers) }.
figure-white-dot = der weiße Punkt zwischen { $cell } und { $next }
reason-white-dot = { CAP($figure) } verlangt eine Differenz von { $numbers }.

drawn-black-dot = Schwarzer Punkt
    .statement = Von zwei Feldern mit einem schwarzen Punkt dazwischen ist eines { OR($numbers) } Mal so groß wie das andere.
figure-black-dot = der schwarze Punkt zwischen { $cell } und { $next }
reason-black-dot = { CAP($figure) } verlangt, dass eine Zahl { $numbers } Mal so groß ist wie die andere.

drawn-x = X
    .statement = Felder mit einem X dazwischen ergeben zusammen 10.
figure-x = das X zwischen { $cell } und { $next }
reason-x = { CAP($figure) } verlangt zwei verschiedene Zahlen mit der Summe 10.

drawn-v = V
    .statement = Felder mit einem V dazwischen ergeben zusammen 5.
figure-v = das V zwischen { $cell } und { $next }
reason-v = { CAP($figure) } verlangt zwei Zahlen mit der Summe 5.

drawn-greater-than = Größer als
    .statement = Ein Winkel zwischen zwei Feldern zeigt auf die kleinere Zahl.
figure-greater-than = der Winkel zwischen { $cell } und { $next }
reason-greater-than = { CAP($figure) } zeigt auf die kleinere Zahl.

drawn-quadruple = Viererkreis
    .statement = Die Zahlen in einem Kreis auf einer Ecke stehen in den vier Feldern um ihn herum.
figure-quadruple = der Viererkreis bei { $cell }
reason-quadruple = { CAP($figure) } verlangt { $numbers } in seinen vier Feldern.

drawn-all-white-dots = Alle weißen Punkte sind gegeben
    .statement = Nachbarn ohne Punkt dazwischen unterscheiden sich nicht um { OR($numbers) }.
figure-all-white-dots = die Regel „Alle weißen Punkte sind gegeben“
reason-all-white-dots = Alle weißen Punkte sind gegeben, also unterscheiden sich Nachbarn ohne Punkt nicht um { $numbers }.

drawn-all-black-dots = Alle schwarzen Punkte sind gegeben
    .statement = Von zwei Nachbarn ohne Punkt dazwischen ist keiner { OR($numbers) } Mal so groß wie der andere.
figure-all-black-dots = die Regel „Alle schwarzen Punkte sind gegeben“
reason-all-black-dots = Alle schwarzen Punkte sind gegeben, also ist ohne Punkt kein Nachbar { $numbers } Mal so groß wie der andere.

drawn-all-xs = Alle X sind gegeben
    .statement = Nachbarn ohne X oder V dazwischen ergeben zusammen nicht 10.
figure-all-xs = die Regel „Alle X sind gegeben“
reason-all-xs = Alle X sind gegeben, also ergeben Nachbarn ohne X nicht 10.

drawn-all-vs = Alle V sind gegeben
    .statement = Nachbarn ohne X oder V dazwischen ergeben zusammen nicht 5.
figure-all-vs = die Regel „Alle V sind gegeben“
reason-all-vs = Alle V sind gegeben, also ergeben Nachbarn ohne V nicht 5.

drawn-odd = Ungerade
    .statement = Ein Feld mit einer grauen Scheibe ist ungerade.
figure-odd = die graue Scheibe bei { $cell }
reason-odd = { CAP($figure) } verlangt eine ungerade Zahl.

drawn-even = Gerade
    .statement = Ein Feld mit einem grauen Quadrat ist gerade.
figure-even = das graue Quadrat bei { $cell }
reason-even = { CAP($figure) } verlangt eine gerade Zahl.

drawn-minimum = Minimum
    .statement = Ein graues Feld mit Spitzen nach innen ist kleiner als jeder Nachbar, der kein solches Feld ist.
figure-minimum = das Minimum bei { $cell }
reason-minimum = { CAP($figure) } ist kleiner als seine Nachbarn.

drawn-maximum = Maximum
    .statement = Ein graues Feld mit Spitzen nach außen ist größer als jeder Nachbar, der kein solches Feld ist.
figure-maximum = das Maximum bei { $cell }
reason-maximum = { CAP($figure) } ist größer als seine Nachbarn.

drawn-clone = Klon
    .statement = Türkise Felder mit demselben kleinen Buchstaben enthalten dasselbe Zeichen.
figure-clone = der Klon von { $cell } und { $next }
reason-clone = { CAP($figure) } hat in allen Feldern dasselbe Zeichen.
needs-clone = { CAP($figure) } braucht mindestens zwei Felder und höchstens so viele wie eine Zeile.

drawn-row-indexer = Zeilenzeiger
    .statement = Ein blaues Feld nennt die Zeile, in der in seiner Spalte die Nummer seiner eigenen Zeile steht.
figure-row-indexer = der Zeilenzeiger bei { $cell }
reason-row-indexer = { CAP($figure) } sagt, wo in seiner Spalte die Nummer seiner eigenen Zeile steht.

drawn-column-indexer = Spaltenzeiger
    .statement = Ein rotes Feld nennt die Spalte, in der in seiner Zeile die Nummer seiner eigenen Spalte steht.
figure-column-indexer = der Spaltenzeiger bei { $cell }
reason-column-indexer = { CAP($figure) } sagt, wo in seiner Zeile die Nummer seiner eigenen Spalte steht.

drawn-box-indexer = Blockzeiger
    .statement = Die Felder eines Blocks zählen zeilenweise. Ein grünes Feld nennt das Feld, in dem die Nummer seines eigenen Platzes steht.
figure-box-indexer = der Blockzeiger bei { $cell }
reason-box-indexer = { CAP($figure) } sagt, wo in seinem Block die Nummer seines eigenen Platzes steht.
needs-box-indexer = { CAP($figure) } braucht ein Gitter mit Blöcken oder Regionen.

drawn-sum = Summe
    .statement = Die Zahlen in einer durchgezogenen Umrandung ergeben ihre kleine Zahl und dürfen sich wiederholen.
figure-sum = die Summe { $numbers } bei { $cell }
reason-sum = { CAP($figure) } verteilt sich auf { count-word } Felder.

drawn-extra-region = Zusatzregion
    .statement = In einer getönten, umrandeten Region wiederholt sich kein Zeichen.
figure-extra-region = die Zusatzregion bei { $cell }
reason-extra-region = { CAP($figure) } enthält kein Zeichen doppelt.
needs-extra-region = { CAP($figure) } braucht mindestens zwei Felder und höchstens so viele wie eine Zeile.

drawn-little-killer = Kleiner Killer
    .statement = Eine Zahl am Rand mit einem Pfeil ist die Summe der Diagonale, auf die er zeigt. Dort dürfen sich Zahlen wiederholen.
figure-little-killer = der kleine Killer { $numbers } bei { $cell }
reason-little-killer = { CAP($figure) } gibt die Summe seiner Diagonale an.

drawn-sandwich = Sandwich
    .statement = Eine schlichte Zahl am Rand ist die Summe der Felder zwischen der 1 und der { $highest } ihrer Zeile oder Spalte.
figure-sandwich = die Sandwich-Summe { $numbers } bei { $cell }
reason-sandwich = { CAP($figure) } muss zwischen der 1 und der { $highest } dieser Linie Platz finden.

drawn-skyscraper = Hochhaus
    .statement = Eine Zahl in einem Quadrat am Rand zählt die Felder ihrer Zeile oder Spalte, die größer sind als alle davor.
figure-skyscraper = der Hochhaus-Hinweis { $numbers } bei { $cell }
reason-skyscraper = { CAP($figure) } zählt die Felder dieser Linie, die größer sind als alle davor.

drawn-x-sum = X-Summe
    .statement = Eine Zahl in einem Kreis am Rand ist die Summe der ersten Felder ihrer Zeile oder Spalte. Das erste sagt, wie viele es sind.
figure-x-sum = die X-Summe { $numbers } bei { $cell }
reason-x-sum = { CAP($figure) } verteilt sich auf so viele Felder, wie das erste angibt.

drawn-numbered-room = Zimmernummer
    .statement = Eine Zahl in einer Raute am Rand steht in ihrer Zeile oder Spalte an der Stelle, die das erste Feld nennt.
figure-numbered-room = die Zimmernummer { $numbers } bei { $cell }
reason-numbered-room = { CAP($figure) } steht in dieser Linie an der Stelle, die das erste Feld nennt.
