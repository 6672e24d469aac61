library-title = Meine Rätsel
library-empty = Hier erscheint jedes Rätsel, das du öffnest, eintippst oder erstellst.
library-show-more = Mehr anzeigen
library-name = Name
    .title = Umbenennen
library-filled = { $filled } von { $total } ausgefüllt
library-finished = Gelöst
library-solution-shown = Lösung angezeigt
library-copy = Kopie von { $time } Uhr
library-not-saved = Nicht gespeichert
library-resume = Öffnen
library-resume-named = Weiter mit { $name }
library-delete = { $name } löschen
library-deleted = Gelöscht: „{ $name }“
library-bring-back = Zurückholen
library-export-first = Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch, und auf dem iPhone ist die installierte App anfangs leer. Exportiere deine Rätsel vorher.
library-export-all = Exportieren
library-import = Importieren

library-set-aside = Ein gespeichertes Rätsel lässt sich nicht öffnen und bleibt unverändert erhalten.
library-damaged = Es ist beschädigt.
library-download = Herunterladen
library-discard = Rätsel löschen, das sich nicht öffnen lässt
library-discard-question = Endgültig löschen?
    .detail = Vielleicht kann eine spätere Version es öffnen. Du kannst es vorher herunterladen.
    .yes = Löschen
    .no = Behalten

library-storage-full = Deine Züge werden nicht gespeichert: Der Browserspeicher ist voll. Lösche ein Rätsel oder exportiere.
library-storage-blocked = Deine Züge werden nicht gespeichert: Der Browser verhindert es. Exportiere, bevor du gehst.
library-export = Export
library-unopened =
    { $count ->
        [one] { $count } gespeichertes Rätsel ließ sich nicht öffnen.
       *[other] { $count } gespeicherte Rätsel ließen sich nicht öffnen.
    }
library-parted = Ein anderer Tab hat dieses Spiel auch geändert. Beide Fassungen bleiben erhalten.
library-show = Zeigen

import-nothing = Nichts importiert
import-not-loaded = Der Browser konnte die Datei nicht laden.
import-newer = Die Datei stammt aus einer neueren Version von Hexadoku.
import-damaged = Die Datei ist beschädigt.
import-other-file = Das ist keine Datei mit exportierten Rätseln.
import-too-large = Die Datei darf höchstens { $mebibytes } MiB groß sein.
import-too-many-games = Die Datei darf höchstens { $most } Rätsel enthalten.
import-too-many-times = Die Datei darf höchstens { $most } Zeiten enthalten.

import-done = { $count } Rätsel importiert
import-unsaved =
    { $count ->
        [one] { $count } Rätsel ließ sich nicht speichern
       *[other] { $count } Rätsel ließen sich nicht speichern
    }
import-storage-full = Der Browserspeicher ist voll. Was nicht gespeichert ist, bleibt nur, solange dieser Tab offen ist. Behalte die Datei.
import-storage-blocked = Der Browser verhindert das Speichern. Was nicht gespeichert ist, bleibt nur, solange dieser Tab offen ist. Behalte die Datei.
import-others-saved =
    { $count ->
        [one] { $count } anderes wurde gespeichert.
       *[other] { $count } andere wurden gespeichert.
    }
import-continued =
    { $count ->
        [one] { $count } deiner Spiele wurde um spätere Züge ergänzt.
       *[other] { $count } deiner Spiele wurden um spätere Züge ergänzt.
    }
import-diverged =
    { $count ->
        [one] { $count } Spiel wurde an beiden Orten weitergespielt. Du hast jetzt beide Fassungen.
       *[other] { $count } Spiele wurden an beiden Orten weitergespielt. Du hast jetzt jeweils beide Fassungen.
    }
import-present = { $count } Rätsel hattest du schon.
import-times-added =
    { $count ->
        [one] { $count } Zeit wurde übernommen.
       *[other] { $count } Zeiten wurden übernommen.
    }
import-times-unsaved = Nicht alle Zeiten ließen sich speichern.
import-times-damaged =
    { $count ->
        [one] { $count } beschädigte Zeit wurde ausgelassen.
       *[other] { $count } beschädigte Zeiten wurden ausgelassen.
    }
import-left-out = Rätsel { $number } wurde ausgelassen.
import-others-left-out =
    { $count ->
        [one] { $count } weiteres ließ sich auch nicht öffnen.
       *[other] { $count } weitere ließen sich auch nicht öffnen.
    }
