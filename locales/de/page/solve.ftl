### Das ganze Rätsel auf einmal lösen.

solving-spoils = Die ganze Lösung zeigen?
    .detail = Sie verdeckt deine Einträge, und „{ undo }“ holt sie zurück. Nur den nächsten Schritt zeigt dir „{ hint }“.
    .yes = Lösung zeigen
    .no = Weiterspielen
solving-running = Wird gelöst …
solving-dead-ends =
    { $count ->
        [one] { $count } Sackgasse
       *[other] { $count } Sackgassen
    }
solving-stopped = Gestoppt
solving-undecided = Das Rätsel bleibt ungeklärt.
solving-undo = „{ undo }“ nimmt sie wieder aus dem Gitter.
solving-already-full = Alle Felder sind schon gefüllt.
