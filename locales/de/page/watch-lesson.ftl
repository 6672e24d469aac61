### Die geführte Lektion. Ein Wort zwischen Sternchen ist ein Begriff, der dort erklärt wird. Auf
### dem Handy müssen Text und Aufgabe einer Seite über die Bedienelemente passen.

lesson-region = Die Lektion
lesson-position = { $page } von { $pages }
lesson-previous = Vorige Seite
lesson-skip = Seite überspringen
lesson-next = Nächste Seite
lesson-finish = Beenden
lesson-close = Lektion schließen
lesson-try = Probier es aus:

## Die Seiten. Ist die Aufgabe (.task) erledigt, tritt das Ergebnis (.outcome) an ihre Stelle.

lesson-page-problem = Exakte Überdeckung
    .text = Hier sind sieben *Elemente*, A bis G, und sechs *Optionen*, die jeweils einige davon überdecken. Eine *exakte Überdeckung* ist eine Auswahl von Optionen, die jedes Element genau einmal überdeckt. Die *Matrix* sagt dasselbe wie das Bild: eine Spalte je Element, eine Zeile je Option, und ein Punkt, wo die Option das Element überdeckt.
    .task = Wähle nummerierte Optionen, bis jedes Element genau einmal überdeckt ist.
    .outcome = Die Optionen 3, 4 und 6 sind die einzige Lösung. Die nächste Seite findet sie mit Methode.

lesson-page-search = Algorithmus X
    .text = Donald Knuths Algorithmus X wählt ein Element und *setzt* eine seiner Optionen: Sie kommt in die Lösung. Hat es mehrere, ist das eine *Annahme* (orange), bei nur einer ist es *erzwungen* (blau). Optionen, die sich mit ihr überschneiden, fallen weg und werden hohl. Ein Element ohne Option ist eine *Sackgasse*: Die Suche nimmt die letzte Annahme zurück und versucht die nächste. Das ist *Backtracking*.
    .task = Drücke „{ watch-step }“ oder die Punkt-Taste, bis die Lösung gefunden ist. Lies bei jedem Schritt mit.
    .outcome = Option 1 führte in eine Sackgasse, Option 6 zur Lösung. Die nächste Seite erklärt das Überdecken und Aufdecken.

lesson-page-cover = Überdecken und aufdecken
    .text = „{ watch-step }“ zeigt jetzt die Teile einer Setzung. Ein Element zu *überdecken* heißt im Algorithmus, es als erledigt zu behandeln. Es verlässt die Liste der offenen Elemente und verblasst, ebenso seine Optionen. Deren Punkte in anderen Spalten werden hohl, damit kein anderes Element sie setzt. Seine eigene Spalte bleibt, als Liste der Optionen zum Ausprobieren. *Aufdecken* macht all das rückgängig.
    .task = Geh über die Sackgasse hinaus, bis ein Element aufgedeckt wird.
    .outcome = Was zuletzt überdeckt wurde, wird zuerst aufgedeckt. Der Rückweg folgt dem Hinweg.

lesson-page-links = Warum die Zeiger tanzen
    .text = Jeder Punkt ist ein *Knoten*. Er hat zwei *Zeiger* (Pfeile), zum Knoten darüber und darunter. Der letzte zeigt zurück zum *Kopf* des Elements, dem Quadrat, das den Ring schließt. Auch die Köpfe bilden einen Ring, durch die *Wurzel*: die Elementliste. Wird ein Knoten *ausgehängt*, zeigen seine Nachbarn an ihm vorbei. Er behält seine eigenen Zeiger und weiß so, wohin er gehört.
    .task = Mach ein paar Schritte und achte auf die Pfeile. Drücke dann „{ watch-next-dead-end }“ und geh weiter.
    .outcome = Die Zeiger eines Knotens verraten, welche Nachbarn wieder auf ihn zeigen müssen. Nichts wird kopiert oder gesucht. Das sind die Dancing Links.

lesson-page-choice = Wähle das kleinste Element
    .text = Zwölf *Pentominos*, nach Buchstaben benannte Teile aus fünf Quadraten, sollen diesen Rahmen füllen. Jedes Teil ist ein Element, jedes Feld auch: r1c8 ist Zeile 1, Spalte 8. Jede Lage eines Teils ist eine Option. Welches Element Algorithmus X (hier „Lehrbuch“) auch wählt, er findet dieselben Lösungen. Doch das *kleinste*, das mit den wenigsten Optionen, braucht die wenigsten Versuche.
    .task = Drücke „{ watch-run }“: Diese Suche nimmt immer das erste Element. Drücke dann „{ watch-compare }“.
    .outcome = Mit dem kleinsten Element reichen 32.643 Setzungen. Mit dem ersten braucht die Suche ein Vielfaches und ist nicht fertig. „{ watch-search-learning }“ erklärt Seite 8.

lesson-page-queens = Das Damenproblem
    .text = Stelle Damen so auf ein Schachbrett, dass keine zwei eine Zeile, Spalte oder Diagonale teilen. Eine Option ist eine Dame auf einem Feld. Jede Zeile (row) und Spalte (col) braucht genau eine: Das sind *primäre* Elemente, wie alle bisher. Eine Diagonale (up oder down) darf leer bleiben. Sie ist ein *sekundäres* Element: Es darf höchstens einmal überdeckt werden, muss aber nicht.
    .task = Zeige oder tippe auf ein Feld, um seine Option zu sehen. Wähle dann 8 Damen und drücke „{ watch-count }“.
    .outcome = Es gibt 92 Möglichkeiten. Die Suche weiß nichts von Schach: Sie bekam nur eine andere Matrix.

lesson-page-sudoku = Sudoku als Matrix
    .text = Jedes der 256 Felder muss gefüllt werden. Jede Zeile, jede Spalte und jeder 4×4-Block braucht jedes der 16 Zeichen. Das macht 4 × 256 = 1.024 Elemente. Eine Option schreibt ein Zeichen in ein Feld: 256 × 16 = 4.096. Diese Matrix ist zu groß zum Zeichnen, daher zeigen vier Tafeln nur ihre Elemente. Die gedruckten Zeichen, die *Vorgaben*, sind schon gesetzte Optionen.
    .task = Zeige oder tippe auf eine Vorgabe, um ihre vier Elemente zu sehen. Drücke dann „{ watch-next-guess }“.
    .outcome = Bisher hatte immer ein Element nur noch eine Option, jede Setzung war also erzwungen. Das eingekreiste Zeichen ist die erste Annahme.

lesson-page-learning = Was Lernen bringt
    .text = Algorithmus X vergisst, warum eine Annahme scheiterte, und scheitert unter anderen Annahmen wieder genauso. Die *lernende* Suche führt eine Sackgasse auf ihre Ursachen zurück und merkt sie sich als *Nogood*: eine oder mehrere Aussagen, die nicht alle zugleich gelten können. Dann springt sie über unbeteiligte Annahmen zurück. Was sie zurücknimmt, ist rot durchgestrichen. Diese Suche löst auch dein Sudoku.
    .task = Drücke „{ watch-next-dead-end }“ und „{ watch-step }“, um sie lernen zu sehen. Drücke dann „{ watch-compare }“.
    .outcome = Bei den Pentominos lohnte sich das Lernen nicht, doch hier wird nur diese Suche fertig. Bei einem Problem lässt „{ solve }“ beide abwechselnd laufen.
lesson-page-colours = Farben
    .text = Fülle das Quadrat waagerecht und senkrecht mit sechs verschiedenen englischen Wörtern. Die sechs Reihen sind die primären Elemente. In jedem Feld kreuzen sich zwei Wörter, was ein gewöhnliches sekundäres Element verbietet. Hier gibt eine Option jedem ihrer Felder eine *Farbe*: den Buchstaben. Optionen dürfen sich ein sekundäres Element teilen, wenn die Farbe gleich ist. Es zu *färben* schließt alle abweichenden aus.
    .task = Drücke „{ watch-step }“, bis sich zwei Wörter kreuzen. Drücke dann „{ solve }“.
    .outcome = Jedes Feld ist zweimal überdeckt, in einer Farbe. In Knuths Format gibt r1c2:A dem Element r1c2 die Farbe A.

lesson-page-multiplicities = Vielfachheiten
    .text = Fünf Damen sollen jedes Feld besetzen oder angreifen. Eine Option ist eine Dame und überdeckt die Felder, die sie erreicht. Eine *Vielfachheit* sagt, wie oft ein primäres Element überdeckt wird: „queens“ genau 5-mal, jedes Feld 1- bis 5-mal. Ein Element bleibt in der Liste, bis es voll ist. Eine versuchte Option bleibt ausgehängt, damit dieselben fünf nicht in anderer Reihenfolge wiederkehren.
    .task = Drücke zweimal „{ watch-step }“: Ein Feld zeigt, wie oft es überdeckt ist. Drücke dann „{ watch-count }“.
    .outcome = Es gibt 4.860 Möglichkeiten. In Knuths Format heißen diese Elemente 5|queens und 1:5|r1c1.

lesson-page-estimate = Wie lange dauert es?
    .text = Die Setzungen bilden einen *Suchbaum*, der zum Durchlaufen viel zu groß sein kann. Eine *Stichprobe* geht nur einen zufälligen Pfad hinab. Hat ihr erstes Element 8 Optionen und das zweite 5, nimmt sie 8 Setzungen auf der ersten Ebene an, 8 × 5 = 40 auf der zweiten und so weiter. Die Summe ist Knuths *Schätzung*. Eine Stichprobe kann weit danebenliegen, doch das Mittel vieler kommt der Wahrheit nahe.
    .task = Drücke mindestens fünfmal „{ watch-probe }“. Lass die Suche dann bis zum Ende laufen.
    .outcome = Die Suche brauchte 1.198 Setzungen; dein Mittel steht unter dem Baum. Schließe nun die Lektion und wähle „{ watch-topic-typed }“.
