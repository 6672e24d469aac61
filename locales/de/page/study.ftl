### Viele Schritte durchgehen und eine Technik üben.

study-back = Zurück zum Spiel
study-previous = Zurück
study-next = Weiter
study-overview = Alle Schritte
study-place = Schritt { $number } von { $total }
study-place-so-far = Schritt { $number } von bisher { $total }
study-chain =
    { $count ->
        [one] { $technique } mit { $count } Glied
       *[other] { $technique } mit { $count } Gliedern
    }

## Der Weg zur Lösung

walk-title = Der Lösungsweg
walk-length =
    { $count ->
        [one] { $count } Schritt.
       *[other] { $count } Schritte.
    }
walk-length-so-far =
    { $count ->
        [one] Bisher { $count } Schritt.
       *[other] Bisher { $count } Schritte.
    }
walk-how = „{ study-next }“ zeigt einen nach dem anderen.
walk-techniques = Techniken
walk-list = Schritte auflisten
walk-spoils = Die späteren Schritte zeigen?
    .detail = Sie verraten Zeichen der Lösung. Dein Gitter bleibt, wie es ist.
    .yes = Zeigen
    .no = Jetzt nicht
walk-skip = Einer überspringen
walk-play-on = Ab hier spielen
walk-only-singles = Es bleiben nur Einer
    .detail = Es folgt kein schwererer Schritt. Drücke „{ study-next }“.
walk-only-singles-so-far = Bisher nur Einer
    .detail = Die Suche läuft noch. Versuch es gleich noch einmal.

## Alle Schritte, die jetzt möglich sind

survey-title = Alle möglichen Schritte
survey-count =
    { $count ->
        [one] { $count } Schritt.
       *[other] { $count } Schritte, die einfachsten zuerst.
    }
survey-count-so-far =
    { $count ->
        [one] Bisher { $count } Schritt.
       *[other] Bisher { $count } Schritte, die einfachsten zuerst.
    }
survey-nothing = Kein Schritt gefunden
    .detail = „{ hint }“ versucht auch verschachtelte Ketten, die länger dauern.

## Eine Technik wählen

practice-title = Eine Technik üben
practice-technique = Technik
practice-killer = Killer
practice-try = { $side }×{ $side } üben
practice-none = Dazu gibt es keine Übung: Zu viele Antworten wären richtig.

## Üben

practice-finding = Übung wird gesucht …
practice-placing = Übung: { $technique }
    .detail = Welches Zeichen setzt diese Technik? Wähle sein Feld und drücke das Zeichen.
practice-removing = Übung: { $technique }
    .detail = Welche Notiz kannst du mit dieser Technik streichen? Wähle ihr Feld und drücke das Zeichen.
practice-another = Neue Übung
practice-all = Alle Techniken
practice-keypad = Tastenfeld
practice-lighting = Wähle ein gefülltes Feld, um die Notizen seines Zeichens hervorzuheben.
practice-half-typed = { $digit } …
    .detail = Tippe die zweite Ziffer oder drücke { KEY("Eingabe") }.
practice-wrong = Leider nicht
practice-ruled-out = { $symbol } ist in { FORM($cell, "long") } schon ausgeschlossen.
practice-in-solution =
    { $holds ->
        [yes] In der Lösung steht { $symbol } in { FORM($cell, "long") }.
       *[no] In der Lösung steht { $symbol } nicht in { FORM($cell, "long") }.
    }
practice-unproven = Stimmt, aber aus anderem Grund
practice-not-shown =
    { $holds ->
        [yes] { $symbol } steht in { FORM($cell, "long") }, doch diese Technik zeigt das nicht.
       *[no] { $symbol } steht nicht in { FORM($cell, "long") }, doch diese Technik zeigt das nicht.
    }
practice-try-again = Versuch es noch einmal oder drücke „{ hint }“.
