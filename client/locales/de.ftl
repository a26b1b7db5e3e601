### German. This translation is model-made, and no native speaker has reviewed it.
### Glossary (du): level das Level, round Runde, turn Zug, match Match, room Raum, owner Admin,
### host Host, seat Platz, computer player Bot, goal Ziel, checkpoint Checkpoint, gem Juwel,
### item Item, piece Teil, cell Feld, stun betäuben, ground pound Stampfer, idle inaktiv,
### sit out aussetzen, house rules Hausregeln, map Karte, replay Replay, ghost Geist,
### best time Bestzeit, record Rekord, time trial Zeitrennen, pad Pad, ban sperren.

language-name = Deutsch

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Koop
mode-race = Rennen
mode-bomber = Bombenarena
mode-party = Party
mode-crown = Krone
mode-flags = Flaggen
mode-stampede = Stampede
mode-build = Bauen

## What each mode is, in one line

mode-coop-line = Gemeinsam ins Ziel
mode-race-line = Komm zuerst ins Ziel
mode-bomber-line = Überlebe alle anderen
mode-party-line = Viele Spiele, eine Wertung
mode-crown-line = Hol die Krone und behalte sie
mode-flags-line = Bring ihre Flagge zur Basis
mode-stampede-line = Lauf der Herde davon
mode-build-line = Stell Fallen und renn hindurch

## Lists

list-items = { $first }, { $second }
list-clauses = { $first }; { $second }
number-decimal = { $whole },{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = Du spielst ohne Ton: { $cause }.
window-no-pads = Pads funktionieren nicht: { $cause }.

## Why there is no sound

sound-no-library = die ALSA-Bibliothek libasound.so.2 ist nicht installiert
sound-no-device = kein Audiogerät ließ sich öffnen
sound-device-lost = das Audiogerät ist ausgefallen
sound-no-web-audio = dieser Browser hat kein Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Stompede lädt...
page-needs-script = Dafür ist JavaScript nötig.
page-reload = Neu laden
page-retrying = Stompede ließ sich nicht laden: { $cause }. Neuer Versuch...
page-missing-file = { $file } kam nicht an
page-failed = Stompede kann nicht weiterlaufen: { $cause }.
page-no-wasm = WebAssembly fehlt in diesem Browser oder ist abgeschaltet
page-no-webgl = WebGL fehlt in diesem Browser oder ist abgeschaltet
page-too-old = dieser Browser ist zu alt, um das Spiel zu entpacken
page-needs-host = es wurde als Datei geöffnet und braucht einen Webserver
page-graphics-reset = Der Browser hat seine Grafik zurückgesetzt. Neustart...

## Rows that several menus have

menu-back = Zurück
menu-cancel = Abbruch
menu-start = Start
menu-leave = Verlassen
menu-watch = Zusehen
menu-on = An
menu-off = Aus
menu-name = Name
menu-mode = Modus
menu-first-level = Erstes Level
menu-local-players = Spieler hier
menu-password = Passwort
menu-no-password = Keins
menu-pick-row = Wähle mit Hoch oder Runter
menu-keyboard-help = A: tippen   X: löschen   B: fertig
menu-keyboard-letters = äöüß
menu-with-key = { $label } ({ $key })
menu-your-best = Bestzeit: { $time }
menu-no-best = Noch keine Bestzeit
settings-hat = Hut
people-idle = inaktiv
hint-idle = Du bist inaktiv. Weiter mit beliebiger Taste
hint-idle-touch = Du bist inaktiv. Tippe, um weiterzuspielen
hint-idle-player = { $name } ist inaktiv. Weiter mit einer eigenen Taste

## The title screen

title-play = Koop spielen
title-quit = Ende

## Arriving

arrival-heading = Hallo! Wer bist du?
arrival-suggest = Anderer Vorschlag
arrival-accept = Das bin ich
arrival-name = { $adjective } { $animal }
arrival-adjectives =
    Bunter Cooler Edler Fairer Feiner Fescher Fitter Fixer Flinker Flotter Frecher Freier Froher Großer Heller Kecker
    Kleiner Kluger Kühner Lieber Munterer Mutiger Netter Sanfter Schicker Schlauer Starker Stolzer Toller Treuer Wacher Wilder
arrival-animals =
    Adler Bär Biber Bison Dachs Delfin Elch Falke Fink Frosch Fuchs Gecko Hamster Hase Igel Kater
    Kauz Koala Lemur Löwe Luchs Molch Otter Panda Rabe Reiher Tapir Tiger Tukan Wal Wolf Wombat

## House rules

rules-combat = Kampf
rules-teams = Teams
rules-heading = Hausregeln
rules-owner-decides = { $name } kann sie ändern
rules-restart = Ändern kann die Runde neu starten
rules-short = Kurz
rules-medium = Mittel
rules-long = Lang
rules-preset = ca. { $minutes } Min.
rules-preset-chosen = [ ca. { $minutes } Min. ]
rules-activities = Partyspiele
rules-levels = Level
rules-rounds = Runden
rules-wins = Siege pro Match
rules-time = Zeitlimit
rules-items = Items
rules-item =
    { $item ->
        [acorn] Eichel
        [trap] Falle
        [shield] Schild
        [boost] Turbo
        [hornet] Hornisse
        [storm] Sturm
        [comet] Komet
        [range] Längere Flammen
        [bomb] Extrabombe
        [speed] Tempo
        [kick] Kick
        [glove] Handschuh
        [remote] Zünder
        [pierce] Stichflammen
        [line] Bombenreihe
        [curse] Fluch
       *[other] { $item }
    }
rules-idle = Inaktiv nach
rules-handicap = Starthilfe
rules-handicap-help = Sie bekommen Power-ups bei jedem Start und nach jedem Tod
rules-levels-help = Sind alle Level eines Modus aus, nimmt er jedes
rules-usual = Standard
rules-never = Nie
rules-seconds = { $seconds } s
rules-all = Alle
rules-none = Keine
rules-some = { $count } von { $all }
rules-change = { $rule }: { $value }
rules-chosen = { $count } gewählt
rules-fresh = Generierte Level
rules-fresh-some = Einige
rules-difficulty = Schwierigkeit
rules-turn-all-on = Alle an
rules-turn-all-off = Alle aus
rules-needs-one = Wähle mindestens eins

## A game against computer players

bots-count = Bots
bots-skill = Bot-Stärke
bots-easy = Leicht
bots-normal = Normal
bots-hard = Schwer
bots-mixed = Mix
bots-more-can-join = Weitere steigen im Spiel mit A auf dem Pad oder F2 ein

## Hosting

host-heading = Spiel hosten
host-open-to = Offen für
host-network = Das Netzwerk
host-this-machine = Nur dieses Gerät
host-port = Port
host-bad-port = Ein Port ist eine Zahl bis 65535
host-game-name = Spiel von { $name }
host-friends-can-join = Freunde finden dich: { $address }

## The lobby

lobby-join-at = Beitritt: { $link }
lobby-change-game = Modus
lobby-mode-and-level = { $mode }: { $level }
lobby-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
lobby-wins =
    { $count ->
        [one] { $count } Sieg gewinnt
       *[other] { $count } Siege gewinnen
    }
lobby-length = ca. { $minutes } Min.
lobby-teams = { $count } Teams
lobby-ready = bereit
lobby-more = und { $count } mehr
lobby-ready-count = { $ready } von { $count } bereit
lobby-press-ready = Bereit? Drück { $action }
lobby-waiting-for = Warten auf { $name }
lobby-vote = Für den Start: { $votes }/{ $needed }
lobby-starting = Start in { $seconds }

## The Invite screen

invite-heading = Freunde einladen
invite-copy-link = Link kopieren
invite-link-copied = Der Link wurde kopiert
invite-needs-password = Freunde brauchen auch das Passwort.
invite-no-browser-client = Dieser Build hat keinen Browser-Client, Freunde brauchen also Stompede. Für den Client führe „cargo web“ aus und baue neu.
invite-network-title = In diesem Netzwerk
invite-network-audience = Alle im selben WLAN oder LAN können diesen Link öffnen oder bei „Mitspielen“ einfügen.
invite-several-addresses = Dieses Gerät hat mehrere Adressen. Geht eine nicht, nimm die nächste.
invite-address-of = { $number } von { $count }
invite-local-title = Auf diesem Gerät
invite-local-only = Dieses Spiel ist nicht im Netzwerk offen, der Link geht nur auf diesem Gerät. „Spiel hosten“ startet ein offenes.
invite-no-network = Dieses Gerät war beim Spielstart in keinem Netzwerk, der Link geht also nur hier.
invite-internet = Übers Internet einladen
invite-internet-on = Übers Internet einladen: an
invite-start = Jetzt einladen
invite-stop = Einladung beenden
invite-stop-question = Einladung beenden?
invite-stop-consequence = Code und Link gelten nicht mehr, und wer per Code kam, wird getrennt
invite-no-quic-title = Nicht in diesem Build
invite-no-quic = Einladungscodes und Router-Anfragen brauchen das Feature „quic“, das in „cargo build --release“ enthalten ist.
invite-code-title = Ein Code für Freunde mit Stompede
invite-code-offer = Ohne Konto und ohne Änderung am Router.
invite-relay-public = Das kontaktiert die Relays der iroh-Entwickler – kostenlos, gedrosselt und ohne Garantie: { $hosts }. Sie sehen deine IP-Adresse, können das Spiel aber nicht mitlesen.
invite-relay-own = Das kontaktiert dein Relay { $host }.
invite-relay-none = Das kontaktiert kein Relay, Freunde müssen dieses Gerät also direkt erreichen.
invite-code-starting = Erstelle Code...
invite-code-ready = Sie fügen ihn bei „Mitspielen“ ein. Wer ihn hat, kann beitreten.
invite-code-direct = Sie fügen ihn bei „Mitspielen“ ein. Ohne Relay müssen sie dieses Gerät direkt erreichen.
invite-code-no-relay = Kein Relay antwortet, er geht also vielleicht nur in diesem Netzwerk.
invite-copy-code = Code kopieren
invite-code-copied = Der Code wurde kopiert
invite-new-code = Neuer Code
invite-new-code-question = Code erneuern?
invite-new-code-consequence = Der alte lässt niemanden mehr herein. Wer schon da ist, bleibt
invite-new-code-made = Der Code ist neu. Kopiere ihn erneut
invite-link-title = Ein Link für Browser und Handys
invite-link-offer = Dein Router soll Port { $port } öffnen, bis du es beendest. Dann erreichen alle im Internet das Spiel.
invite-link-asking = Frage den Router...
invite-link-audience = Alle im Internet können ihn öffnen.
invite-link-local-only = Dieses Spiel ist nicht im Netzwerk offen, der Router wird nicht gefragt. „Spiel hosten“ startet ein offenes.
invite-link-unmappable = Dieses Spiel nutzt eine IPv6-Adresse, doch Router öffnen Ports nur für IPv4.
invite-ask-router = Router um Link bitten
invite-ask-router-again = Router erneut fragen
invite-router-no-answer = Kein Router antwortet. Vielleicht ist dort UPnP aus.
invite-router-refused = Dein Router will keinen Port öffnen.
invite-router-shared = Dein Anbieter teilt eine Adresse unter mehreren Kunden, oder es gibt einen zweiten Router. So lässt sich kein Port öffnen.
invite-code-still-works = Der Code geht auch so.
invite-forward-port = Für einen Link leite TCP-Port { $port } im Router weiter oder nutze einen HTTP-Tunnel dorthin.
invite-use-tunnel = Für einen Link nutze einen HTTP-Tunnel zu Port { $port }.

## Joining

join-heading = Mitspielen
join-address = Adresse
join-hint = 192.168.1.20 oder Code
join-hint-in-page = wss://example.org
join-paste = Adresse oder Code einfügen
join-rooms = Räume dieser Adresse
join-network = Spiele im Netzwerk
join-button = Los
join-recent = Zuletzt
join-needs-password = Der Raum hat ein Passwort
join-empty-clipboard = Kein Text in der Zwischenablage
join-cannot-search = Netzwerksuche geht nicht: { $cause }

rooms-heading = Räume
rooms-searching = Suche läuft. Freunde starten eins mit „Spiel hosten“
rooms-asking = Frage den Server
rooms-only-watch = Nur zusehen
rooms-another-server = Anderer Server
rooms-on-server = { $server }: { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Passwort, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = Ein Spiel
rooms-empty = Noch niemand da
rooms-unreachable = Keine Verbindung: { $reason }
rooms-refused = Abgelehnt: { $reason }
rooms-lost = Getrennt: { $reason }

rejoin-heading = Spiel verlassen
rejoin-button = Wieder rein

## The connection

connection-joining = Verbinde
connection-by-invite = Ein Spiel auf Einladung
connection-unreachable = Keine Verbindung
connection-refused = Der Server lehnt ab
connection-lost = Getrennt
connection-retry = Nochmal
connection-unsent = Ungesendet: { $text }
connection-reconnecting = Verbinde neu ({ $reason })...
connection-stalled = Warten auf den Server...
connection-unsteady = Netz instabil
connection-slow = Netz langsam: { $milliseconds } ms
connection-other-version = Andere Version als der Server: Ein Update hilft

## Settings

settings-heading = Optionen
settings-language = Sprache (Language)
settings-system-language = Auto: { $name }
settings-default-name = Spieler
settings-colour = Farbe
settings-any-colour = Beliebig
settings-music = Musik
settings-effects = Effekte
settings-hide-ghost = Geist ausblenden
settings-full-screen = Vollbild
settings-reduced-motion = Weniger Bewegung
settings-not-saved = Änderungen werden nicht gesichert, die Optionsdatei ist unlesbar: { $cause }
settings-replace = Datei beiseitelegen und neu anlegen
settings-replaced = Die alte Datei heißt jetzt { $path }.
settings-cannot-replace = Optionsdatei nicht ersetzbar: { $cause }.
settings-cannot-save = Optionen nicht in { $path } gesichert: { $cause }.
settings-using-defaults = Es gelten Standardwerte, da { $path } unlesbar ist: { $cause }.
settings-error-encoding = sie ist kein UTF-8
settings-error-later = sie hat Version { $version }, von einem neueren Stompede
settings-error-version = ihre Version ist nicht { $version }
settings-error-line = Zeile { $line }: { $cause }
settings-error-volume = Lautstärke geht von 0 bis { $max }, nicht { $value }
settings-error-key = es gibt keine Taste { $value }; Namen sind etwa „A“, „Space“ oder „LeftControl“
settings-error-button = es gibt keine belegbare Taste { $value }; möglich sind A, B, X, Y, LB, RB, LT, RT, L3 und R3
settings-error-touch-size = die Größe der Touch-Tasten ist { $min } bis { $max }, nicht { $value }

display-heading = Anzeige
display-text-size = Textgröße
display-text-normal = Normal
display-text-large = Groß
display-text-largest = Maximal
display-text-help = Für Menüs, Punkte, Chat, Tafeln, Namen
display-text-limited = Durch die Fenstergröße begrenzt
display-high-contrast = Hoher Kontrast
display-high-contrast-help = Schlichter Hintergrund, Wichtiges umrandet

assists-heading = Hilfen
assists-player = Für Spieler
assists-help = Für die Kampagne. Level und Juwelen zählen, Zeiten nicht.
assists-second-jump = Doppelsprung
assists-second-jump-help = Spring im Flug noch einmal.
assists-no-damage = Kein Schaden
assists-no-damage-help = Gegner und Stacheln tun dir nichts. Abgründe und Lava schon.
assists-speed = Spieltempo
assists-speed-help = Langsamer nur, solange du allein spielst.
assists-percent = { $percent } %

keys-heading = Tasten
keys-right-half-heading = Tasten der rechten Hälfte
keys-show-right-half = Rechte Hälfte, zu zweit an einer Tastatur
keys-show-own = Deine Tasten
keys-press = Taste drücken
keys-none = Keine
keys-reset = Standardtasten
keys-reset-question = Tasten zurücksetzen?
keys-reset-consequence = Deine Belegung geht verloren, für beide Hälften
keys-refused = Diese Taste geht hier nicht; nimm eine andere
keys-help = Wähle eine Zeile, dann die neue Taste

control-left = Links
control-right = Rechts
control-up = Hoch
control-down = Runter
control-jump = Sprung
control-run = Sprint
control-action = Wurf, Bombe
control-respawn = Zum Checkpoint

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Steuerung
controls-player-help = Jeder hier hat seine eigene
controls-always-run = Dauersprint
controls-always-run-help = Mit der Sprinttaste gehst du
controls-always-run-touch = Mit leichtem Druck gehst du
controls-rumble = Vibration
controls-rumble-help = Für Pads mit Vibration
controls-rumble-gentle = Sanft
controls-rumble-strong = Stark
controls-pad-buttons = Pad-Tasten
controls-pad-heading = Pad-Tasten: Spieler { $number }
controls-pad-help = In Menüs bleiben A und B
controls-press = Taste drücken
controls-press-help = Start bricht ab
controls-pad-reset = Zurücksetzen
controls-pad-reset-question = Tasten zurücksetzen?
controls-pad-reset-consequence = Die Tastenwahl dieses Spielers geht verloren

controls-touch = Touch-Tasten
controls-touch-help = Größe, Seite und Position
controls-touch-size = Größe
controls-left-handed = Linkshändig
controls-touch-move = Verschieben
controls-touch-drag = Zieh die Tasten. Hoch- und Querformat sind getrennt
controls-touch-reset = Zurücksetzen
controls-touch-reset-question = Touch-Tasten zurücksetzen?
controls-touch-reset-consequence = Größe, Seite und Position gehen verloren, hoch wie quer

controls-map = Pad anlernen
controls-map-help = Wenn Pad-Tasten vertauscht sind
controls-map-which = Drück eine Taste am Pad
controls-forget = Pads vergessen
controls-forget-question = Pads vergessen?
controls-forget-consequence = Jedes angelernte Pad musst du neu anlernen
controls-offer-heading = Unbekanntes Pad
controls-offer = Tasten evtl. vertauscht. Drück eine zum Anlernen
controls-offer-map = Anlernen
controls-offer-keep = Es geht auch so
controls-closes-in = Schließt in { $seconds } s
controls-step = Schritt { $step }/{ $count }
controls-step-skip = Hat es nicht
controls-step-taken = Schon belegt. Drück eine andere
controls-step-needed = Das ist nötig
controls-step-a = A: weiter
controls-step-b = B: zurück
controls-step-start = Start: fertig
controls-ask-button =
    { $button ->
        [A] Drück A, die untere Taste
        [B] Drück B, die rechte Taste
        [X] Drück X, die linke Taste
        [Y] Drück Y, die obere Taste
        [Start] Drück Start oder eine freie Taste
        [LB] Drück die linke Schultertaste
        [RB] Drück die rechte Schultertaste
        [LT] Linken Trigger ziehen, loslassen
        [RT] Rechten Trigger ziehen, loslassen
        [L3] Drück den linken Stick ein
        [R3] Drück den rechten Stick ein
       *[Select] Drück Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Steuerkreuz: oben drücken
        [Down] Steuerkreuz: unten drücken
        [Left] Steuerkreuz: links drücken
       *[Right] Steuerkreuz: rechts drücken
    }
controls-ask-stick =
    { $button ->
        [Up] Stick nach oben, dann loslassen
        [Down] Stick nach unten, dann loslassen
        [Left] Stick nach links, dann loslassen
       *[Right] Stick nach rechts, dann loslassen
    }

controls-line-ignored = Die Pad-Belegung in Zeile { $line } von { $origin } wird ignoriert: { $cause }.
controls-line-guid = „{ $text }“ ist keine GUID aus 32 Hexadezimalziffern
controls-line-field = „{ $text }“ hat nicht die Form a:b0, dpup:h0.1 oder leftx:a0
controls-line-empty = sie belegt keine Taste
controls-more-lines =
    { $count ->
        [one] { $count } weitere Pad-Belegung wird ignoriert.
       *[other] { $count } weitere Pad-Belegungen werden ignoriert.
    }
controls-mappings-unreadable = Pad-Belegungen in { $path } unlesbar: { $cause }.

## Hats

hat-0 = Kein Hut
hat-1 = Zylinder
hat-2 = Partyhut
hat-3 = Cowboyhut
hat-4 = Hörnerhelm
hat-5 = Kochmütze
hat-6 = Zauberhut
hat-7 = Propeller
hat-8 = Hasenohren
hat-9 = Blume
hat-10 = Piratenhut
hat-11 = Schleife
hat-12 = Ente

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] Leertaste
        [Left] Links
        [Right] Rechts
        [Up] Hoch
        [Down] Runter
        [Backspace] Rücktaste
        [LeftShift] Shift links
        [RightShift] Shift rechts
        [LeftControl] Strg links
        [RightControl] Strg rechts
        [LeftAlt] Alt links
        [RightAlt] Alt Gr
        [Delete] Entf
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Strg+{ $key }
prompt-no-key = (keine)
prompt-keyboard-scores = Tab
prompt-always-run = { $left } oder { $right }
prompt-pad =
    { $control ->
        [left] Links
        [right] Rechts
        [up] Hoch
        [down] Runter
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] Links
        [right] Rechts
        [up] Hoch
        [down] Runter
        [jump] A
        [run] Stick ganz außen
        [action] B
        [respawn] Menü
       *[scores] Menü
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }: gehen   { $jump }: Sprung   { $run }: Sprint   { $scores }: Punkte
hint-course = { $left } { $right }: gehen   { $jump }: Sprung   { $run }: Sprint   { $respawn }: zum Checkpoint   { $scores }: Punkte
hint-arena = { $left } { $right } { $up } { $down }: gehen   { $jump }: Bombe   { $scores }: Punkte
hint-combat = { $left } { $right }: gehen   { $jump }: Sprung   { $run }: Sprint   { $down } + { $jump } im Flug: Stampfer   { $action }: Item   { $scores }: Punkte
hint-walk = { $run }: langsam
hint-out = Du bist raus. Flieg voraus und leg Fallen mit { $action }
hint-duck = Stopp! Halte { $down }!
hint-float = { $action }: zum Team schweben
hint-springboard = Halte { $down } und sei ein Sprungbrett
hint-spring-off = Spring auf Freunde, um hoch zu fliegen
hint-vote = { $left } { $right }: gehen   { $jump }: Sprung   { $action }: bereit
hint-arena-glove = { $left } { $right } { $up } { $down }: gehen   { $jump }: Bombe   { $action }: werfen
hint-ghost = Geh am Rand entlang und wirf Bomben mit { $jump }
hint-alone = { $controls }   T: Chat   Q: Sprüche   F2 oder A am Pad: mehr Spieler
hint-watching = Du siehst { $name } zu.  Links, Rechts: wechseln
hint-nobody-playing = Du siehst zu.  Noch spielt niemand
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc: Menü
        [pad] { $sentence }   Start: Menü
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Pause
pause-menu = Menü
pause-local-only = Nur für dieses Gerät, auf Port { $port }
pause-in-page = Nur in diesem Browser
pause-friends-can-join = Offen für Freunde
pause-invited-only = Offen für Freunde mit Einladung
pause-invited-or-join = Offen für Freunde mit Einladung oder unter
pause-game-goes-on = Das Spiel läuft
pause-resume = Weiter
pause-scores = Punkte
pause-respawn = Zurück zum Checkpoint
pause-respawn-player = Spieler { $number }: zurück zum Checkpoint
pause-end = Spiel beenden
pause-end-question = Spiel beenden?
pause-end-consequence = Es endet für alle
pause-leave-question = Spiel verlassen?
pause-leave-as-player = Du verlierst Platz und Punkte
pause-leave-with-unsent-edits = Deine letzten Änderungen sind noch nicht beim Server und gingen verloren
pause-leave-as-spectator = Du siehst nicht mehr zu

people-heading = Leute und Chat
people-chat = Chat öffnen
people-mute-all = Alle stumm
people-entry = { $number }. { $name }
people-you = du
people-owner = Admin
people-watching = sieht zu
people-computer = Bot
people-away = weg
people-muted = stumm
people-mute = Stumm
people-kick = Kicken
people-kick-question = { $name } kicken?
people-kick-consequence = Platz und Punkte verfallen, ein neuer Beitritt ist möglich
people-ban = Hier für einen Tag sperren
people-ban-question = { $name } sperren?
people-ban-consequence = Von dieser Adresse kommt einen Tag lang niemand in den Raum

room-heading = Raum
room-own-heading = Dein Raum
room-locked = Mit Passwort
room-unlocked = Ohne Passwort
room-no-owner = Der Raum hat keinen Admin
room-owner = { $name } ist Admin und kann den Raum ändern
room-now-yours = Der Raum gehört jetzt dir.
room-new-password = Ein neues
room-unlock = Mein Passwort entfernen
room-begin = Dieses Spiel für alle starten
room-begin-question = Neues Spiel starten?
room-begin-consequence = Das laufende endet für alle

couch-heading = Couch
couch-help = In diesem Fenster spielen bis zu vier. Mit Pad: im Spiel A drücken
couch-add = Weiterer Tastaturspieler (F2)
couch-on-keyboard = Spieler { $number }, Tastatur
couch-on-left-keys = Spieler { $number }, Tasten links
couch-on-right-keys = Spieler { $number }, Tasten rechts
couch-on-pad = Spieler { $number }, Pad
couch-without-pad = Spieler { $number }, kein Pad
couch-remove = Spiel verlassen
couch-remove-question = Spieler { $number } entfernen?
couch-remove-consequence = Platz und Punkte verfallen
couch-joined = Spieler { $number }.   { $controls }
couch-refused = Spieler { $number } kommt nicht rein: { $reason }.
couch-full = Auf die Couch passen vier, an die Tastatur zwei.
couch-use-pad = Spieler { $number }: Drück eine Pad-Taste
couch-use-pad-or-touch = Spieler { $number }: Drück eine Pad-Taste oder beweg den Stick auf dem Bildschirm
couch-use-pad-or-keyboard = Spieler { $number }: Drück eine Pad- oder Pfeiltaste
couch-use-pad-or-share = Spieler { $number }: Drück eine Pad-Taste, oder F2 zum Teilen der Tastatur
pause-start = Spiel starten
pause-phrases = Etwas sagen
pause-for-everyone = Pause für alle
pause-resume-everyone = Weiter für alle
pause-by = Pause von { $name }
pause-time-left = Weiter geht’s spätestens in { $time }
pause-skip = Runde auslassen
pause-skip-question = Runde auslassen?
pause-skip-consequence = Sie endet für alle, ohne Punkte für Plätze
pause-skip-ahead = Nicht warten
pause-vote-to-skip = Fürs Auslassen: { $votes }/{ $needed }
pause-sit-out = Diese Runde aussetzen
pause-sit-out-next = Nächste Runde aussetzen
pause-sit-out-question = Diese Runde aussetzen?
pause-sit-out-consequence = Du siehst zu und spielst in der nächsten wieder mit
pause-play-again = Wieder mitspielen
pause-for-player = Spieler { $number }: { $action }
pause-hand-over = Raum übergeben
pause-hand-over-question = Raum an { $name } übergeben?
pause-hand-over-consequence = Nur diese Person kann dann starten, pausieren und ändern

## Chat. The text of a line follows its prefix after one space.

chat-label = Chat
chat-author-prefix = { $name }:
chat-pending-prefix = Sende...
chat-touch-hint = Hier tippen
chat-pad-hint = A: tippen   Start: senden
chat-keyboard-hint = Enter sendet
chat-send = Senden
chat-close = Zurück

## Quick phrases and emotes

phrase-hello = Hallo!
phrase-ready = Bereit!
phrase-wait = Wartet mal!
phrase-help = Hilfe!
phrase-thanks = Danke!
phrase-sorry = Sorry!
phrase-good-game = Gutes Spiel!
phrase-again = Nochmal!
phrase-laugh = Haha!
phrase-love = Klasse!
phrase-wow = Wow!
phrase-sad = Oh nein!

## Replays

replays-heading = Replays
replays-records-only = Nur Rekorde
replays-none = Jede Runde, die du hostest, wird hier aufgezeichnet
replays-error-foreign = es ist kein Stompede-Replay
replays-error-later = es hat Version { $version }, von einem neueren Stompede
replays-error-damaged = es ist beschädigt: { $cause }
replays-damage-heading = der Dateikopf ist unlesbar
replays-damage-too-long = es ist zu lang
replays-damage-compression = defekter Deflate-Stream
replays-damage-no-snapshot = es endet vor dem ersten Snapshot
replays-unplayable = Nicht abspielbar: { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = Gerade
replays-minutes-ago = vor { $count } Min.
replays-hours-ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
replays-days-ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }

playback-rewind = -{ $seconds } s
playback-rewind-key = Links
playback-forward = +{ $seconds } s
playback-forward-key = Rechts
playback-play = Start
playback-pause = Pause
playback-again = Erneut
playback-pause-key = Leer
playback-speed = Tempo { $speed }x
playback-speed-keys = - +
playback-following = Kamera: { $name }
playback-follow-keys = Hoch Runter
playback-all-in-view = Alle im Bild
playback-leave-key = Esc
playback-cut-short = Hier bricht die Aufnahme ab
playback-damaged = Datei beschädigt: { $cause }

## The HUD

hud-go = LOS!
hud-ghost = Rekord
hud-players = { $count } Spieler
hud-place = { $place }. von { $count }
hud-survivors = Runde { $round }   Noch { $alive } von { $count }
hud-walls-close = Die Wände kommen in { $seconds }
hud-you-wait = Du wartest auf die nächste Runde
hud-others-wait = Ab nächster Runde dabei: { $names }
hud-practice = Training, bis ein Rivale kommt
hud-moving-on = Jemand ist im Ziel! Weiter in { $seconds }
hud-round-ends = Rundenende in { $seconds }
hud-goal-guarded = Besiege den Boss, dann geht’s ins Ziel
hud-clock-stopped = -:--
hud-gems = { $found } von { $count }
hud-team =
    { $number ->
        [1] Kreise
        [2] Dreiecke
        [3] Quadrate
       *[4] Rauten
    }
hud-you-sit-out = Du setzt diese Runde aus

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Trag die Krone am längsten. 45 Sekunden siegen sofort.
    Spring auf den Träger oder betäube ihn, dann fällt sie.
hud-crown = Krone
hud-held = { $name } { $seconds }s
hud-flags-explained =
    Bring die fremde Flagge dreimal zu deiner eigenen.
    Spring auf Diebe oder betäube sie. Berühr dann deine Flagge.
hud-flag = Flagge
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  Flagge da
        [taken] { $captures }/{ $target }  Flagge weg!
        [dropped] { $captures }/{ $target }  Flagge liegt
    }
hud-bring-it-home = Bring sie zu deiner Flagge!
hud-own-flag-missing = Erst muss deine Flagge zurück sein
hud-stampede-explained =
    Flieh vor der Herde. Die Letzten am Checkpoint sind raus.
    Bist du raus, flieg voraus und leg den anderen Fallen.
hud-still-in = Noch { $left } dabei
hud-next-cut = Noch { $left } dabei, nach dem Checkpoint { $places }
hud-herd-close = Die Herde ist nah. Lauf!
hud-missed-cut = Zu spät!

## What happens to a player

event-for-player = { $name }: { $text }
event-checkpoint = Checkpoint!
event-grow = Groß! Du zerbrichst Ziegel
event-throw = Eicheln! Wirf mit { $action }
event-star = Unbesiegbar!
event-range = Längere Flammen
event-bomb = Eine Bombe mehr
event-speed = Schneller
event-kick = Lauf gegen Bomben und kick sie
event-glove = Wirf Bomben mit { $action }
event-remote = Zünde deine Bomben mit { $action }
event-pierce = Flammen gehen durch Kisten
event-spare-shield = Schild für einen Treffer
event-line = Zweimal { $jump } legt eine Bombenreihe
event-cursed = Verflucht! Steck Rivalen damit an
event-curse = Verflucht: { $curse ->
        [slow] lahme Füße
        [weak] kurze Flammen
        [reversed] Tasten verdreht
       *[unarmed] keine Bomben
    }! Berühren steckt an
event-fell = Abgestürzt
event-spiked = In Stacheln getreten
event-burned = Ab in die Lava
event-gave-up = Zurück zum Checkpoint
event-crushed = Von Wänden zerquetscht
event-own-bomb = Von eigener Bombe erwischt
event-blasted = Von { $name } gesprengt
event-blasted-by-absent = Gesprengt von jemandem, der weg ist
event-defeated = { $name } erwischt!
event-defeated-absent = Jemanden erwischt, der weg ist!
event-killed = Vom Gegner erwischt

## What players do to and for each other

event-stunned = Von { $name } betäubt
event-you-stunned = Du betäubst { $name }!
event-blocked = Nichts passiert!
event-floating = Du schwebst zum Team
event-rescued = Zurück bei { $name }
event-eliminated = Du bist raus, kannst aber noch Fallen legen
event-gem = { $name } hat ein Juwel!
event-crown-taken = { $name } hat die Krone!
event-crown-dropped = { $name } verliert die Krone
event-crown-returned = Die Krone ist wieder am Platz
event-flag-taken = { $name } hat die Flagge der { $team }!
event-flag-dropped = { $name } verliert die Flagge der { $team }
event-flag-returned = Flagge der { $team } ist zurück
event-flag-captured = { $name } erobert die Flagge!
event-race-item =
    { $item ->
       *[acorn] Eine Eichel! { $action } wirft sie auf Rivalen
        [trap] Eine Falle! { $action } legt sie hinter dich
        [shield] Ein Schild! { $action } wehrt eine Betäubung ab
        [boost] Ein Turbo! { $action } macht dich schneller
        [hornet] Eine Hornisse! { $action } schickt sie zu Platz 1
        [storm] Ein Sturm! { $action } trifft die vor dir
        [comet] Ein Komet! { $action } macht schnell und unbesiegbar
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = Von Kanone getroffen
killed-by-bat = Von Fledermaus gebissen
killed-by-beetle = Vom Käfer erwischt
killed-by-boar = Vom Eber umgerannt
killed-by-boss = Vom Boss geplättet
killed-by-boulder = Vom Felsen überrollt
killed-by-cactus = Vom Kaktus gepikt
killed-by-digger = Vom Wühler erwischt
killed-by-ember = Von Glut versengt
killed-by-fish = Vom Fisch gebissen
killed-by-flyer = Vom Flieger erwischt
killed-by-frog = Vom Frosch geplättet
killed-by-hailstone = Vom Hagel getroffen
killed-by-hedgehog = Vom Igel gepikt
killed-by-icicle = Vom Eiszapfen erwischt
killed-by-mammoth = Vom Mammut geplättet
killed-by-mole = Vom Maulwurf gezwickt
killed-by-plant = Von Pflanze gebissen
killed-by-press = Von der Presse geplättet
killed-by-puffer = Vom Pusterich gepikt
killed-by-roc = Vom Roch getroffen
killed-by-rock = Vom Steinschlag getroffen
killed-by-scorpion = Vom Skorpion erwischt
killed-by-shell = Von Schnecke erwischt
killed-by-slime = Vom Schleim erwischt
killed-by-snowball = Vom Schneeball erwischt
killed-by-spider = Von Spinne gebissen
killed-by-sting = Vom Skorpion gestochen
killed-by-thorn = Vom Dorn getroffen
killed-by-tremor = Von Druckwelle umgeworfen
killed-by-tusker = Vom Keiler zertrampelt
killed-by-walker = Vom Läufer erwischt
killed-by-wisp = Vom Irrlicht vereist

## The scoreboard

scores-time = Zeit
scores-wins = Siege
scores-held = Dauer
scores-captures = Flaggen
scores-seconds = { $seconds } s
scores-out = raus
scores-score = Punkte
scores-ping = Ping
scores-away = weg
scores-bot = Bot
scores-scroll = Scrolle für alle { $count }
scores-best-times = Bestzeiten
scores-match-winner = { $name } gewinnt das Match!
scores-round-winner = { $name } gewinnt die Runde!
scores-winner = { $name } gewinnt!
scores-team-match-winner = { $team } gewinnen das Match!
scores-team-round-winner = { $team } gewinnen die Runde!
scores-team-winner = { $team } gewinnen!
scores-enemies = { $count } Gegner
scores-assists =
    { $count ->
        [one] { $count } Hilfe
       *[other] { $count } Hilfen
    }
scores-deaths =
    { $count ->
        [one] { $count } Sturz
       *[other] { $count } Stürze
    }
scores-draw = Remis!
scores-cleared = { $level } geschafft!
scores-next-level = Neues Level in { $seconds }

## Results

hud-time-left = Noch { $time }
scores-this-round = Diese Runde
scores-standings = Rangliste
scores-earned = Punkte
scores-points = +{ $points }
scores-idle-note = Inaktive gehen leer aus
scores-sitting-out-note = Setzt aus
scores-handicap-note = Hat Starthilfe
scores-time-up = Zeit ist um!
scores-starting = Spielstart in { $seconds }
scores-next-podium = Siegerehrung in { $seconds }
scores-next-round = Runde { $round } von { $rounds } vorbei. Weiter in { $seconds }

hint-lobby = { $left } { $right }: gehen   { $jump }: Sprung   { $run }: Sprint
party-best = Beste { $time }
party-well-played = Gut gespielt, Leute!
party-game-tie = Das Spiel endet remis!
party-next-lobby = Zurück zur Lobby in { $seconds }
party-next-game = Neues Spiel in { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Die meisten Siege: { $count }
       *[other] { $count ->
            [one] Eine Runde
           *[other] { $count } Runden
        } gewonnen
    }
award-finishes =
    { $rank ->
        [best] Am öftesten im Ziel: { $count }
       *[other] { $count ->
            [one] Einmal
           *[other] { $count }-mal
        } im Ziel
    }
award-rivals =
    { $rank ->
        [best] Die meisten Treffer: { $count }
       *[other] { $count ->
            [one] Einen Rivalen
           *[other] { $count } Rivalen
        } erwischt
    }
award-enemies =
    { $rank ->
        [best] Die meisten Gegner: { $count }
       *[other] { $count ->
            [one] Einen Gegner
           *[other] { $count } Gegner
        } besiegt
    }
award-coins =
    { $rank ->
        [best] Die meisten Münzen: { $count }
       *[other] { $count ->
            [one] Eine Münze
           *[other] { $count } Münzen
        } gesammelt
    }
award-bombs =
    { $rank ->
        [best] Die meisten Bomben: { $count }
       *[other] { $count ->
            [one] Eine Bombe
           *[other] { $count } Bomben
        } gelegt
    }
award-jumps =
    { $rank ->
        [best] Die meisten Sprünge: { $count }
       *[other] { $count ->
            [one] Einmal
           *[other] { $count }-mal
        } gesprungen
    }
award-falls =
    { $rank ->
        [best] Die meisten Comebacks: { $count }
       *[other] { $count ->
            [one] Einmal
           *[other] { $count }-mal
        } aufgerappelt
    }
award-rounds =
    { $rank ->
        [best] Die meisten Runden: { $count }
       *[other] { $count ->
            [one] Eine Runde
           *[other] { $count } Runden
        } gespielt
    }
award-arrived = Kam zum Anfeuern

## Text of one mode

race-ends = Das Rennen endet in { $seconds }
race-tie = Gleichauf!

bomber-next-round = Siege nötig: { $wins }. Neue Runde in { $seconds }
bomber-next-match = Neues Match in { $seconds }

party-heading = Die Party
party-next-round = Weiter geht’s in { $seconds }
party-round = Runde { $round } von { $rounds }: { $mode }
party-round-begins = { $round } beginnt in { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [one] { $count } Stimme
       *[other] { $count } Stimmen
    }
party-ready-count = { $ready } von { $count } bereit
party-press-ready = Bereit? Drück { $action }
party-player-press-ready = { $name }: Bereit? Drück { $action }
party-vote-first = Spring auf dein Wunschlevel. { $next }
party-winner = { $name } gewinnt die Party!
party-tie = Die Party endet remis!
party-next-party = Neue Party in { $seconds }

## The building round

build-explained =
    Alle setzen ein Teil und rennen dann mit einem Leben.
    Punkte gibt’s im Ziel und für Rivalen in deinen Fallen.
    Schaffen es alle oder keiner, gibt’s nichts. { $points } Punkte siegen.
build-turn = Zug { $turn }/{ $turns }
build-target = { $points } Punkte siegen
build-chip = { $name }: { $points }
build-points-title = Diese Runde
build-practice-over = Das war Training. Lade Rivalen ein!
build-pick = Nimm ein Teil mit { $jump }
build-taken = Vergeben. Wähle neu
build-others-pick = Die anderen wählen
build-others-place = Die anderen bauen
build-not-your-turn = Diesmal bauen andere. Du rennst mit
build-place = { $piece }: bewegen und mit { $jump } setzen
build-place-or-turn = { $piece }: mit { $action } drehen, mit { $jump } setzen
build-obstacle =
    { $obstacle ->
        [reserved] Halte Start und Ziel frei
       *[occupied] Da ist etwas im Weg
        [no-floor] Es braucht Boden darunter
        [no-ground] Es braucht Boden zum Einsinken
        [no-piece] Zeig auf ein Teil aus früheren Zügen
    }
build-checking = Prüfe, ob das Ziel erreichbar ist
build-ready = Auf ins Ziel. Du hast ein Leben
build-taken-back = Entfernt, weil der Weg zu war: { $names }
build-next-turn = Du bist im nächsten Zug dabei
build-out = Du bist bis zum nächsten Zug raus
build-outcome =
    { $outcome ->
       *[scored] Punkte für diesen Zug
        [too-easy] Zu leicht! Alle im Ziel, keine Punkte
        [too-hard] Zu schwer! Niemand im Ziel, keine Punkte
        [practice] Training. Punkte gibt’s erst mit Rivalen
    }
build-reason =
    { $reason ->
       *[goal] Ziel
        [first] Sieg
        [traps] Fallen
        [coins] Münzen
    } +{ $points }
build-finished = Im Ziel
build-caught-by = Falle von { $name }
build-own-trap = In eigene Falle getappt
build-fell = Raus
build-too-slow = Zu langsam
build-piece =
    { $piece ->
       *[platform] Plattform
        [spring] Feder
        [lift] Lift
        [ladder] Leiter
        [coin] Münze
        [wall] Wand
        [spikes] Stacheln
        [lava] Lava
        [cannon] Kanone
        [walker] Läufer
        [flyer] Flieger
        [ice] Eis
        [conveyor] Laufband
        [crumble] Bröckler
        [remover] Abriss
    }
build-piece-line =
    { $piece ->
       *[platform] Steh darauf oder spring von unten durch
        [spring] Schleudert hoch, wer darauf tritt
        [lift] Trägt Spieler hin und zurück
        [ladder] Klettere hoch und steh oben drauf
        [coin] Ein Punkt für alle, die sie ins Ziel bringen
        [wall] Massiv. Stört einen Sprung oder schützt ihn
        [spikes] Erwischen alle, die darauf treten
        [lava] Macht Boden zum tödlichen Becken
        [cannon] Feuert immer wieder geradeaus
        [walker] Läuft los und erwischt, wen er trifft
        [flyer] Fliegt hin und her, erwischt Springer
        [ice] Glatt. Du punktest, wenn Rivalen abstürzen
        [conveyor] Zieht mit. Du punktest, wenn Rivalen abstürzen
        [crumble] Gibt nach. Du punktest, wenn Rivalen abstürzen
        [remover] Entfernt ein Teil aus früheren Zügen
    }
hint-build-pick = { $left } { $right } { $up } { $down }: wählen   { $jump }: nehmen
hint-build-place = { $left } { $right } { $up } { $down }: bewegen   { $jump }: setzen   { $action }: drehen
event-trapped = In der Falle von { $name }!
event-own-trap = In deine Falle getappt!
event-you-trapped = { $name } ist in deiner Falle!

## The editor's buttons

editor-brush = Pinsel
editor-line = Linie
editor-rectangle = Rechteck
editor-fill = Füllen
editor-eraser = Radierer
editor-picker = Pipette
editor-select = Wählen und bewegen
editor-join = Rohre oder Schalter und Tür verbinden
editor-pan = Umsehen
editor-mirror = Gespiegelt malen
editor-undo = Rückgängig
editor-redo = Wiederholen
editor-zoom-out = Kleiner
editor-zoom-in = Größer
editor-level = Titel, Stil und Musik
editor-people = Wer baut mit?
editor-chat = Chat
editor-drop-in = Ab hier testen
editor-test = Ab Start testen
editor-play = Level spielen
editor-menu = Menü
editor-copy = Kopieren
editor-cut = Ausschneiden
editor-paste = Einfügen
editor-delete = Löschen
editor-flip = Waagerecht spiegeln
editor-flip-vertical = Senkrecht spiegeln
editor-group-ground = Boden
editor-group-blocks = Blöcke
editor-group-creatures = Kreaturen
editor-group-devices = Geräte
editor-group-scenery = Deko

editor-piece = { $piece ->
    [ground] Boden
    [slope-up] Anstieg
    [slope-down] Gefälle
    [gentle-up] Sanfter Anstieg
    [gentle-down] Sanftes Gefälle
    [platform] Plattform
    [ladder] Leiter
    [cover] Geheimraum
    [ice] Eis
    [conveyor-left] Laufband, links
    [conveyor-right] Laufband, rechts
    [conveyor-up] Laufband, hoch
    [conveyor-down] Laufband, runter
    [teleporter] Teleporter
    [grip] Sprungwand
    [crumble] Bröckelblock
    [spikes] Stacheln
    [lava] Lava
    [lava-deep] Lava
    [water] Wasser
    [waves] Wasser
    [coin] Münze
    [gem] Juwel
    [bricks] Ziegel
    [arena-wall] Wand
    [crate] Kiste
    [prize] Block mit Münze
    [prize-power] Block mit Power-up
    [prize-star] Block mit Stern
    [chocolate] Stein
    [plank] Bretter
    [metal] Metall
    [coral] Koralle
    [bridge] Brücke
    [cloud-tile] Feste Wolke
    [cannon-base] Kanonensockel
    [walker] Läufer
    [shell] Schnecke
    [flyer] Flieger
    [plant] Pflanze
    [fish] Fisch
    [cannon] Kanone
    [boss] Boss
    [tusker] Keiler, ein Boss
    [digger] Wühler, ein Boss
    [roc] Roch, ein Boss
    [scorpion] Skorpion, ein Boss
    [mammoth] Mammut, ein Boss
    [frog] Frosch
    [hedgehog] Igel
    [boar] Eber
    [bat] Fledermaus
    [mole] Maulwurf
    [cactus] Kaktus
    [spider] Spinne
    [wisp] Irrlicht
    [puffer] Pusterich
    [tortoise] Schildkröte
    [raft] Floß
    [geyser] Geysir
    [press] Presse
    [boulder] Felsen
    [icicle] Eiszapfen
    [slime] Schleim
    [beetle] Käfer
    [start] Start
    [checkpoint] Checkpoint
    [goal] Ziel
    [crown] Krone
    [flag] Teamflagge
    [lift] Lift
    [spring] Feder
    [plate] Platte
    [switch] Schalter
    [door] Tür
    [pipe-down] Rohr, runter
    [pipe-up] Rohr, hoch
    [pipe-left] Rohr, links
    [pipe-right] Rohr, rechts
    [sign] Tafel
    [bush] Busch
    [cloud] Wolke
    [tree] Baum
    [hill] Hügel
    [gatehouse] Torhaus
    [pillar] Säule
    [tuft] Gras
    [flower] Blume
    [rock] Fels
    [tree-small] Bäumchen
    [vine] Ranke
    [weed] Seegras
    [torch] Fackel
    [fence] Zaun
    [chain] Kette
    [wall] Rückwand
    [castle-wall] Burgmauer
    [castle-window] Burgfenster
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }: in den Boden malen. Wirkt massiv, bis jemand hineinläuft
    [lift] { $title }: vom Start bis zum Wendepunkt ziehen
    [flyer] { $title }: vom Start bis zum Wendepunkt ziehen
    [frog] { $title }: hüpft im Takt. Zum Drehen oder Verzögern anwählen
    [hedgehog] { $title }: Nur ein Stampfer daneben wirft ihn um
    [boar] { $title }: rennt durch Ziegel, eine Wand betäubt ihn
    [bat] { $title }: hängt an der Decke und stößt herab
    [mole] { $title }: kommt auf den Boden und folgt Spielern darunter
    [cactus] { $title }: wirft Dornen. Zum Verzögern anwählen
    [spider] { $title }: hängt an der Decke und seilt sich ab
    [wisp] { $title }: gleitet durch Wände. Zum Verzögern anwählen
    [puffer] { $title }: Ziehen legt den Weg fest. Zum Verzögern anwählen
    [tortoise] { $title }: trägt Spieler über Stacheln
    [raft] { $title }: vom Anleger bis zum Ende der Fahrt ziehen
    [geyser] { $title }: bis zur Spitze des Strahls ziehen. Zum Verzögern anwählen
    [press] { $title }: saust bis zu 6 Felder hinab. Zum Verzögern anwählen
    [boulder] { $title }: rollt Spielern nach. Zum Umdrehen anwählen
    [icicle] { $title }: hängt an der Decke und fällt
    [plate] { $title }: hält eine Tür offen, solange jemand darauf steht
    [switch] { $title }: öffnet und schließt eine Tür
    [door] { $title }: öffnet per Platte oder Schalter
    [plant] { $title }: kommt über die linke Hälfte eines Rohrs
    [sign] { $title }: zum Beschriften setzen, zum Ändern anwählen
    [teleporter] { $title }: Setze zwei, sie führen zueinander
    [walker] { $title }: nach dem Setzen zum Umdrehen anwählen
    [shell] { $title }: nach dem Setzen zum Umdrehen anwählen
    [fish] { $title }: nach dem Setzen zum Umdrehen anwählen
    [cannon] { $title }: nach dem Setzen zum Umdrehen anwählen
   *[other] { $title }
}
editor-hint-pipe = { $title }: Setze zwei und zeig nacheinander auf beide, um sie zu verbinden
editor-hint-joining = Zeig nun aufs andere Ende
editor-hint-join = Zeig auf zwei Rohre oder auf Schalter und Tür. Wegziehen trennt sie
editor-hint-paste = Wähle, wohin die Kopie soll
editor-hint-eraser = Löscht das Vorderste zuerst
editor-hint-picker = Zeig auf etwas, um damit zu malen
editor-hint-select = Zieh einen Rahmen, eine Kreatur, ein Wegende oder einen Pfeil am Levelrand
editor-hint-pan = Zieh zum Umsehen
editor-hint-drop-in = Zeig, wo du einsteigen willst
editor-hint-testing = { $device ->
    [pad] Select
    [touch] Der rote Knopf
   *[keyboard] Tab
} führt zurück zum Bauen
editor-hint-watching = Du darfst zusehen. Bauen kann dir nur der Admin erlauben
editor-mouse-controls = Rechtsklick: löschen   Rad: Zoom   Pfeile: umsehen   Tab: testen
editor-touch-controls = Zwei Finger: umsehen und zoomen
editor-key-controls = { $jump }: malen   { $action }: löschen   { $run }: Knöpfe
editor-pad-controls = { $jump }: malen   { $action }: löschen   { $run }: Knöpfe   Select: testen
editor-too-many-cells = Das sind über { $max } Felder. Male in Etappen

## The editor's badge

editor-checking = Prüfe...
editor-route = Schaffbar in { $seconds } s
editor-ready = Spielbereit
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 Warnung
   *[other] { $verdict }, { $count } Warnungen
}
editor-no-route = Kein Weg ins Ziel
editor-no-route-yet = Noch kein Weg...
editor-unfair = Nicht für alle fair
editor-unplayable = Noch nicht spielbar
editor-show-stop = Zeigen, wo es nicht weitergeht
editor-show-marks = { $mark ->
    [trap] Stelle ohne Ausweg zeigen
    [unreachable-coin] Unerreichbare Münze zeigen
    [unreachable-gem] Unerreichbares Juwel zeigen
    [bad-start] Unfairen Start zeigen
   *[other] Unerreichbare Krone/Flagge zeigen
} ({ $count })
editor-show-route = Weg zeigen
editor-more-warnings = Und { $count } mehr
editor-saving = Sichere...
editor-saved = Gesichert
editor-saved-as = Gesichert als { $file }
editor-not-saved = Ungesichert: { $cause }

## The editor's forms

editor-title = Titel
editor-look = Stil
editor-tune = Musik
editor-size = { $width } Felder breit, { $height } hoch
editor-style = { $name ->
    [meadow] Wiese
    [cave] Höhle
    [sky] Himmel
    [castle] Burg
    [forest] Wald
    [canyon] Canyon
    [glacier] Gletscher
    [garden] Garten
    [dunes] Dünen
    [frost] Frost
    [foundry] Gießerei
    [arena] Arena
    [title] Ouvertüre
    [crown] Krone
    [flags] Flaggen
    [stampede] Stampede
    [map] Reise
    [boss] Boss
    [ending] Heimkehr
   *[other] Passend zum Stil
}
editor-start-with = Start: { $pickup ->
    [range] Längere Flammen
    [bomb] Extrabombe
    [speed] Tempo
    [kick] Kick
    [glove] Handschuh
    [remote] Zünder
    [pierce] Stichflammen
    [shield] Schild
    [line] Bombenreihe
   *[other] { $pickup }
}
editor-sign-text = Text der Tafel
editor-space = Leer
editor-all-may-edit = Alle bauen mit
editor-may-edit = { $name } darf bauen
editor-find = Zu { $name }
editor-revert = Alles von { $name } rückgängig
editor-revert-question = Alles von { $name } rückgängig?
editor-revert-consequence = Was andere seitdem geändert haben, bleibt.
editor-alone = Sonst ist niemand da. Lade im Menü ein.
editor-play-note = Alle hier spielen mit. Das Menü führt zurück zum Editor.
editor-play-owner-only = Nur der Admin kann ein Spiel starten.
editor-return = Zurück zum Editor
editor-close = Editor schließen
editor-close-question = Editor schließen?
editor-close-consequence = Er schließt für alle. Das Level wird dabei gesichert.

## Making a level

make-heading = Level bauen
make-kind = Art
make-title = Titel
make-default-title = Mein Level
make-kind-name =
    { $kind ->
        [arena] Arena
        [versus] Versus-Karte
       *[platform] Plattform-Level
    }
make-kind-line =
    { $kind ->
        [arena] Von oben gesehen, für Bomben
        [versus] Für Krone oder Flaggen, ohne Ziel
       *[platform] Vom Start ins Ziel, für Koop und Rennen
    }

problem-at = { $problem } (bei { $path })
problem-count = { $problem } (insgesamt { $count })
problem-also = { $problem }; außerdem ist der Schlüssel { $key } unbekannt; meinst du { $word }?
problem-suggestion = { $problem }; meinst du { $word }?
problem-no-start = kein Start markiert, daher gilt Feld { $cell }; setze einen Start ("start")
problem-guessed-goal = kein Ziel markiert, daher gilt Feld { $cell }; setze ein Ziel ("goal")
problem-no-goal = das Level hat kein Ziel; setze eines ("goal")
problem-several-starts = es gibt mehrere Starts; der erste zählt, außer "kind" ist "arena" oder "versus"
problem-two-starts = Feld { $cell } hat zwei Starts; einer entfällt
problem-all-solid = jedes Feld ist fest, kein Spieler hat Platz
problem-in-wall = [{ $position }] liegt außerhalb des Levels oder tief in einer Wand und entfällt
problem-goal-outside = dieses Ziel liegt außerhalb des Levels und entfällt
problem-coin-outside = diese Münze liegt außerhalb des Levels oder in einer anderen Kachel und entfällt
problem-door-outside = die Tür auf Feld { $cell } liegt außerhalb des Levels und entfällt
problem-door-overlaps = die Tür auf Feld { $cell } überlappt eine andere und entfällt
problem-door-in-wall = die Tür auf Feld { $cell } ersetzt eine Wand oder Kachel; räume ihr Feld und das darüber
problem-lone-door = eine Tür ist mit keiner Platte und keinem Schalter verbunden
problem-lone-switch = eine Platte oder ein Schalter ist mit keiner Tür verbunden
problem-channel-door = der Kanal { $name } hat eine Tür, aber weder Platte noch Schalter
problem-channel-switch = der Kanal { $name } hat Platte oder Schalter, aber keine Tür
problem-no-pipe = kein Rohr hat die ID { $name }, also führt nichts dorthin
problem-no-level = neben diesem Level liegt kein Level { $name }, also führt nichts dorthin
problem-empty-sign = eine Tafel ohne Text ("text") entfällt
problem-placeholder = der unbekannte Platzhalter { $name } wird unverändert gezeigt
problem-misplaced = { $name } passt nicht in { $problem } und entfällt
problem-misplaced-exit = ein Ausgang passt nicht in { $problem }; dieses Rohr führt nirgendwohin
problem-kind-platform = ein Plattform-Level
problem-kind-arena = eine Arena
problem-kind-versus = eine Versus-Karte
problem-arena-starts = eine Arena braucht mindestens zwei Starts; setze jeden mit S
problem-no-escape = vom Start bei { $cell } entkommt man der eigenen ersten Bombe nicht; gib ihm eine Ecke als Deckung
problem-cramped = einer Bombe direkt auf dem Start bei { $cell } entkommt man nicht, einer daneben schon
problem-cut-off = vom Start bei { $cell } führt kein Weg zu dem bei { $other }; mach eine Wand dazwischen zur Kiste
problem-teleporter = der Teleporter bei { $cell } hat kein Gegenstück und tut nichts; setze oder entferne einen
problem-arena-cell = Feld { $cell } ist fest oder außerhalb der Arena; was dort steht, entfällt
problem-arena-wall = in einer Arena ist { $name } eine Wand
problem-arena-scenery = in einer Arena ist { $name } nur Kulisse
problem-arena-only = außerhalb einer Arena ist { $name } nur Kulisse
problem-arena-size = diese Arena hat { $width } mal { $height } Felder, erlaubt sind { $max } je Richtung
problem-versus-size = diese Versus-Karte hat { $width } mal { $height } Felder, erlaubt sind { $wide } mal { $high }
problem-versus-starts = eine Versus-Karte braucht mindestens zwei Starts, diese hat { $count }; setze weitere ("start")
problem-crowns = eine Versus-Karte hat eine Krone oder keine (dann liegt sie in der Mitte), diese hat { $count }
problem-flags = eine Versus-Karte hat zwei Flaggen oder keine (dann stehen sie an den äußersten Starts), diese hat { $count }
problem-crown-outside = diese Krone liegt außerhalb der Karte oder tief in einer Wand
problem-flag-outside = diese Flagge steht außerhalb der Karte oder tief in einer Wand
problem-start-over = der Start auf Feld { $cell } ist über { $problem }; setze Boden darunter
problem-crown-over = die Krone auf Feld { $cell } ist über { $problem }; setze Boden darunter
problem-flag-over = die Flagge auf Feld { $cell } ist über { $problem }; setze Boden darunter
problem-pit = einem Abgrund
problem-lava = Lava
problem-spikes = Stacheln
problem-entities = das Level hat mehr als die erlaubten { $max } Objekte
problem-unknown-key = der unbekannte Schlüssel { $name } wird ignoriert
problem-unknown-entity = das unbekannte Objekt { $name } entfällt
problem-empty = die Datei ist leer
problem-large = die Datei ist größer als die erlaubten { $max } MiB
problem-later = dieses Level hat Version { $version }, dieses Stompede liest bis Version { $max }; aktualisiere Stompede
problem-open-list = die Datei endet in dieser Liste; ein `]` fehlt
problem-open-object = die Datei endet in diesem Objekt; ein `{ "}" }` fehlt
problem-json = das ist kein gültiges JSON: { $detail }
problem-no-tiles = keine Kacheln gefunden, weder in "rows" noch als "ranges" in "layers", "tiles" oder "backgrounds"
problem-legend = { $name } bei x = { $x } in dieser Zeile steht nicht in der Legende
problem-pattern = das Muster { $name } ist nicht definiert
problem-ldtk = das ist eine LDtk-Datei; schalte in LDtks Projekteinstellungen den Tiled-Export ein, speichere und nimm die .tmx-Datei
problem-xml = das ist XML; der Name einer Tiled-Karte muss auf .tmx enden
problem-tiled-json = das ist Tileds eigenes JSON; speichere die Karte als .tmx-Datei
problem-tiled-browser = ein Browser kann keine Tiled-Karte lesen; nimm ihren Level-Code
problem-unreadable = { $path } ist nicht lesbar: { $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = Meine Level
levels-none = Noch keine. Bau eins, füge einen Code ein oder zieh eine Datei in dieses Fenster. Sie liegen in { $folder }
levels-none-in-page = Noch keine. Bau eins, öffne eine Datei oder füge einen Code ein. Sie liegen in diesem Browser
levels-open = Datei öffnen
levels-damaged = Nicht lesbar
levels-unfinished = Noch nicht spielbar
levels-details = { $kind }, { $width } × { $height }
levels-added = Jetzt unter „Meine Level“
levels-unreadable = Diese Datei ist kein Level: { $cause }
levels-play = Spielen
levels-edit = Bauen
levels-edit-together = Mit Freunden im Netzwerk bauen
levels-host = Spiel damit hosten
levels-export = Exportieren
levels-exported = Gesichert in { $file }
levels-rename = Neuer Name
levels-copy = Duplizieren
levels-title-of-copy = { $title } Kopie
levels-copied = Das ist die Kopie
levels-delete = Löschen
levels-delete-question = { $title } löschen?
levels-delete-consequence = Es verlässt „Meine Level“. Eine letzte Kopie bleibt im Ordner earlier-versions
levels-delete-consequence-in-page = Es wird endgültig gelöscht, samt früheren Versionen
versions-heading = Frühere Versionen
versions-none = Bei jeder Bearbeitung bleibt eine Version erhalten
versions-help = Was du ersetzt, bleibt auch als Version
versions-restore = Laden
versions-restore-original = Originaldatei laden
versions-restored = Die Version ist zurück

## Level codes

code-copy = Code kopieren
code-paste = Levelcode einfügen
code-copied = { $count } Zeichen kopiert. Freunde fügen sie bei „Meine Level“ oder „Mitspielen“ ein
code-copied-without-art = { $count } Zeichen kopiert. Eigene Bilder des Levels fehlen im Code
code-missing = Darin ist kein Levelcode. Kopiere erst einen, er beginnt mit level:
code-cut = Dieser Levelcode ist unvollständig; kopiere ihn ganz
code-mistyped = Dieser Levelcode hat einen Fehler; kopiere ihn noch einmal
code-too-new = Dieser Levelcode braucht ein neueres Stompede; mach ein Update
code-too-large = Das Level ist zu groß für einen Code (höchstens { $max } Zeichen); nimm die Datei
code-invalid = Dieser Code enthält kein gültiges Level: { $cause }

## Levels during a game

keep-in-folder = Kopie sichern
keep-as-download = Download
keep-done = { $title } ist nun in „Meine Level“
keep-downloaded = { $title } ist in deinen Downloads
bring-heading = Level sichern/hochladen
bring-help = Lade ein eigenes Level hoch oder zieh die Datei hierher
bring-not-allowed = Dieser Raum nimmt keine Spielerlevel an
bring-not-in-editor = Dieser Raum ist für ein Level. Andere öffnest du in „Meine Level“
bring-owner-only = Nur der Admin kann Level hochladen
bring-own = Eigenes Level hochladen
bring-row = Upload
bring-and-choose = Fürs nächste Spiel wählen
bring-and-play = Jetzt spielen
bring-and-add = Zu den Leveln des Raums
bring-without-art = Eigene Bilder werden nicht gesendet, es nutzt die eingebauten
bring-sending = Sende { $title }...

## The debug overlay (F3)

debug-rates = { $fps } Bilder/s, Ping { $milliseconds } ms
debug-prediction = Vorlauf { $lead }, Puffer { $margin }, Korrekturen { $corrections }
debug-predicted = Prognose
debug-server = Server
debug-position = { $world } { $x }, { $y } bei Tick { $tick }
debug-tick = { $world } Tick { $tick }
debug-tiles = geprüfte Felder
debug-tiles-and-drag = geprüfte Felder; Ziehen versetzt die Figur

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = dieser Raum hat ein Passwort
notice-password-wrong = das Passwort ist falsch
notice-too-many-passwords = zu viele falsche Passwörter von deiner Adresse; warte eine Minute
notice-room-full = der Raum ist voll ({ $max } Spieler)
notice-too-many-spectators = der Raum nimmt keine Zuschauer mehr auf (höchstens { $max })
notice-too-many-seats = eine Verbindung hat höchstens { $max } Plätze
notice-name-too-long = ein Name hat höchstens { $max } Zeichen
notice-banned = du bist auf diesem Server gesperrt
notice-banned-with-reason = du bist auf diesem Server gesperrt: { $reason }
notice-invite-replaced = der Host hat diesen Einladungscode ersetzt; frag nach dem neuen
notice-banned-from-room = der Admin hat dich hier für einen Tag gesperrt
notice-banned-for-now = du bist auf diesem Server noch { $minutes } Min. gesperrt
notice-banned-for-now-with-reason = du bist auf diesem Server noch { $minutes } Min. gesperrt: { $reason }

## The server's limits.

notice-server-full = der Server ist voll ({ $max } Verbindungen); versuch es später
notice-address-full = zu viele Verbindungen von deiner Adresse (höchstens { $max })
notice-connects-too-often = deine Adresse verbindet sich zu oft; warte kurz
notice-out-of-files = der Server hat keine Dateideskriptoren mehr; versuch es später
notice-too-many-rooms = der Server nimmt keine Räume mehr auf (höchstens { $max }); geh in einen offenen
notice-invite-too-busy = zu viele Gäste nutzen gerade diesen Einladungscode; warte kurz
notice-foreign-origin = dieses Spiel ist für andere Webseiten nicht offen

## Losing a connection or a seat.

notice-kicked-by-owner = der Admin hat dich gekickt
notice-kicked-by-host = der Host hat dich gekickt
notice-kicked-by-host-with-reason = der Host hat dich gekickt: { $reason }
notice-invite-withdrawn = der Host lädt nicht mehr übers Internet ein
notice-seat-taken-over = eine andere Verbindung hat diesen Platz mit seinem Token übernommen
notice-bot-replaced = dieser Bot hat seinen Platz einem Menschen überlassen
notice-hello-timeout = in { $seconds } s kam kein „hello“
notice-ack-timeout = dieser Client hat { $seconds } s lang nichts gelesen
notice-reconnect-timeout = dieser Client kam nicht zurück
notice-room-evicted = der Raum musste einem anderen weichen
notice-room-crashed = der Raum ist abgestürzt; tritt für einen neuen erneut bei

## Protocol errors.

notice-malformed-message = fehlerhafte Nachricht: { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = die erste Nachricht muss ein „hello“ sein
notice-hello-repeated = eine Verbindung sagt nur einmal „hello“
notice-request-repeated = eine Verbindung stellt nur eine Anfrage
notice-mixed-frames = eine Verbindung darf Text- und Binärframes nicht mischen
notice-message-too-large = eine Nachricht hat höchstens { $max } Bytes
notice-too-many-messages = ein Client sendet höchstens { $max } Nachrichten pro Sekunde
notice-too-many-bytes = ein Client sendet höchstens { $kib } KiB pro Sekunde
notice-unknown-key = es gibt keine Taste „{ $name }“, nur left, right, up, down, jump, run und action
notice-unknown-mode = es gibt keinen Modus „{ $name }“, nur { $others } und { $last }
notice-several-commands = eine Nachricht enthält einen Befehl; nur mode und level gehen zusammen
notice-unknown-phrase = es gibt keinen Spruch „{ $name }“, nur { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = eine Chatzeile hat höchstens { $max } Zeichen
notice-too-much-chat = zu viele Chatzeilen; warte kurz
notice-too-many-requests = zu viele Anfragen; warte kurz
notice-not-owner = das kann nur der Admin
notice-target-is-self = das bist du
notice-target-is-senior = du vertrittst { $name } nur
notice-unknown-guest = niemand hat die Nummer { $number }
notice-unknown-level = hier gibt es kein Level „{ $name }“
notice-wrong-level-kind = { $mode } braucht eine andere Levelart
notice-unknown-rule = es gibt keine Regel „{ $name }“, nur { $rules }
notice-bad-rule-value = die Regel { $name } kann nicht „{ $value }“ sein; erlaubt: { $allowed }
notice-no-level-for-activity = activities kann { $activity } nicht enthalten, dafür fehlt hier ein Level
notice-no-spare-bots = der Server hat keine Bots mehr übrig
notice-password-too-long = ein Passwort hat höchstens { $max } Zeichen
notice-muted = der Host hat dich stummgeschaltet, niemand sieht deinen Chat
notice-unmuted = der Host lässt dich wieder chatten
notice-unknown-hat = ein Hut ist eine Zahl von 0 bis { $max }
notice-cannot-own = { $name } kann nicht Admin sein, das kann nur ein Mensch, der aktiv mitspielt
notice-already-started = das Spiel läuft schon
notice-not-a-voter = nur Menschen mit einem Platz stimmen ab
notice-already-paused = das Spiel ist schon pausiert
notice-not-paused = das Spiel ist nicht pausiert
notice-paused-by-host = nur der Host kann seine Pause beenden
notice-pause-used-up = in diesem Raum gab es zu viele Pausen; versuch es nach { $seconds } s Spielzeit

## Announcements.

notice-owner-started-level = { $owner } startet { $level } ({ $mode })
notice-owner-started-party = { $owner } startet eine Party
notice-owner-set-rules = { $owner } ändert Regeln. { $rules }
notice-owner-set-password = { $owner } hat ein Passwort gesetzt
notice-owner-removed-password = { $owner } hat das Passwort entfernt
notice-owner-restored-password = { $owner } nutzt wieder das Passwort des Servers
notice-owner-kicked = { $owner } hat { $name } gekickt
notice-owner-banned = { $owner } hat { $name } gesperrt
notice-owner-could-not-ban = { $owner } hat { $name } gekickt; zum Sperren fehlt eine eigene Adresse
notice-host-started-level = Der Host startet { $level } ({ $mode })
notice-host-started-party = Der Host startet eine Party
notice-host-set-rules = Der Host ändert Regeln. { $rules }
notice-host-removed-password = Der Host hat das Passwort entfernt
notice-host-restored-password = Der Host nutzt wieder das Passwort des Servers
notice-new-record = Neuer Rekord von { $name }: { $seconds } s
notice-time-not-saved = Der Server konnte die Zeit nicht sichern
notice-update-needed = Dein Stompede kann in dieser Runde nicht alles zeigen. Mach ein Update, um richtig zu spielen
notice-owner-chose-level = { $owner } wählt { $level } ({ $mode })
notice-owner-chose-mode = { $owner } wählt { $mode }
notice-owner-started-game = { $owner } startet das Spiel
notice-owner-skipped-round = { $owner } lässt die Runde aus
notice-owner-skipped-wait = { $owner } beendet das Warten
notice-owner-paused = { $owner } pausiert das Spiel
notice-owner-resumed = { $owner } setzt das Spiel fort
notice-owner-handed-over = { $owner } übergibt den Raum an { $name }
notice-host-chose-level = Der Host wählt { $level } ({ $mode })
notice-host-chose-mode = Der Host wählt { $mode }
notice-host-started-game = Der Host startet das Spiel
notice-host-skipped-round = Der Host lässt die Runde aus
notice-host-skipped-wait = Der Host beendet das Warten
notice-host-paused = Der Host pausiert das Spiel
notice-host-resumed = Der Host setzt das Spiel fort
notice-voted-to-start = { $name } stimmt für den Start ({ $votes } von { $needed })
notice-voted-to-skip = { $name } stimmt fürs Auslassen ({ $votes } von { $needed })
notice-players-started-game = Die Spieler starten das Spiel
notice-players-skipped-round = Die Spieler lassen die Runde aus
notice-players-skipped-wait = Die Spieler beenden das Warten
notice-pause-over = Die Pause ist vorbei
notice-game-paused = Das Spiel ist pausiert
notice-in-lobby = Das ist die Lobby, gleich kommt: { $mode }. Lauf bis dahin herum und drück die Aktionstaste, wenn du bereit bist
notice-marked-idle = { $name } ist inaktiv und bekommt weder Punkte noch Startplatz. Weiter mit beliebiger Taste

## Editing, building and bringing levels.

notice-in-editor = Hier entsteht ein Level. Du kannst darin herumlaufen; zum Mitbauen braucht dein Stompede ein Update
notice-no-editor = dieser Raum hat keinen Editor; starte einen mit `stompede edit FILE`
notice-no-seat-to-edit = Zuschauer können nicht bauen
notice-unknown-symbol = „{ $name }“ ist kein Einzelzeichen der eingebauten Legende wie # oder .
notice-negative-cell = Felder zählen ab 0
notice-not-playable = das Level ist noch nicht spielbar: { $cause }
notice-level-not-saved = Das Level wurde nicht gesichert: { $cause }
notice-level-saved-as = Ein anderes Programm hat die Leveldatei geändert, deine Arbeit liegt daher in { $file }
notice-owner-opened-editor = { $owner } ist zurück im Editor
notice-owner-allowed-edits = { $owner } lässt alle mitbauen
notice-owner-stopped-edits = { $owner } lässt niemanden mehr mitbauen
notice-owner-allowed-edits-by = { $owner } lässt { $name } mitbauen
notice-owner-stopped-edits-by = { $owner } lässt { $name } nicht mehr mitbauen
notice-owner-reverted-edits = { $owner } macht alles von { $name } rückgängig
notice-edit-too-large = diese Levelart ist höchstens { $width } Felder breit und { $height } hoch
notice-edit-file-too-large = das Level würde nicht in eine Datei von 4 MiB passen
notice-edit-too-many = ein Level hat höchstens { $max } { $what ->
        [entities] Objekte
        [checkpoints] Checkpoints
        [starts] Startplätze
        [pipes] Rohre
        [signs] Tafeln
        [triggers] Auslöser
        [tiles] Kacheln
        [layers] Ebenen
       *[other] { $what }
    }
notice-edit-cell-full = ein Feld fasst höchstens { $max } Objekte
notice-edit-bad-text = ein Text hat höchstens { $max } Zeichen und keine Steuerzeichen
notice-edit-path-too-long = ein Weg ist höchstens { $max } Felder lang
notice-edit-bad-prop = diese Eigenschaft kann ein Objekt nicht haben
notice-edit-too-many-changes = das ist zu viel auf einmal; ändere es in Etappen
notice-owner-reverted-latest-edits = { $owner } macht die letzten Änderungen von { $name } rückgängig; die ersten sind zu lange her
notice-edit-not-allowed = der Admin lässt dich nicht mitbauen
notice-piece-taken-back = Das Teil von { $name } wurde entfernt: Es ließ keinen Weg ins Ziel
notice-pieces-not-checked = Die neuen Teile wurden entfernt: Der Server konnte sie nicht rechtzeitig prüfen
notice-uploads-off = dieser Server nimmt keine Spielerlevel an; sein Host kann sie mit --allow-uploads erlauben
notice-upload-too-long = der Code eines hochgeladenen Levels hat höchstens { $max } Zeichen
notice-upload-too-large = das Level hat über alle Ebenen { $cells } Felder, hochladen kannst du höchstens { $max }
notice-upload-busy = das letzte Level wird noch gelesen; warte kurz
notice-upload-invalid = das Level ist nicht spielbar: { $cause }
notice-too-many-uploads = dieser Raum nimmt keine Level mehr an (höchstens { $max }); eins mit gleichem Titel ersetzt das alte
notice-owner-uploaded = { $owner } hat { $level } hochgeladen

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = die Sperren in { $path } sind unlesbar: { $cause }
notice-bans-too-new = die Sperren in { $path } sind unlesbar: Sie stammen von einem neueren Stompede

## Shutting down.

notice-shutting-down = der Server fährt herunter
notice-host-left = der Host hat das Spiel verlassen
notice-host-crashed = das Spiel des Hosts ist abgestürzt

level-bramble-hills = Dornenhügel
level-clover-run = Kleelauf
level-leapfrog-wood = Froschwald
level-shell-alley = Schneckengasse
level-tusker-glade = Keilerlichtung
level-burrow-deep = Tiefer Bau
level-echo-maze = Echo-Irrgarten
level-glimmer-cave = Glimmerhöhle
level-rubble-shaft = Geröllschacht
level-sunken-grotto = Wassergrotte
level-cloud-ferry = Wolkenfähre
level-puffer-tower = Pusterichturm
level-sleet-mill = Graupelmühle
level-spring-heights = Federhöhen
level-storm-roost = Sturmhorst
level-cannon-keep = Kanonenburg
level-ember-throne = Glutthron
level-latch-keep = Riegelburg
level-lava-barge = Lavakahn
level-press-works = Presswerk
level-boulder-run = Felsenjagd
level-cactus-gulch = Kaktusschlucht
level-mesa-climb = Tafelberg
level-scorpion-den = Skorpionhöhle
level-tortoise-trail = Panzerpfad
level-aurora-summit = Polarlichtgipfel
level-avalanche-slope = Lawinenhang
level-crevasse-drop = Gletscherspalte
level-icicle-pass = Eiszapfenpass
level-wisp-halls = Irrlichthallen
level-ambush-alleys = Lauergassen
level-beetle-pens = Käfergehege
level-curling-rink = Eisstockbahn
level-dune-ruins = Dünenruinen
level-frozen-pond = Eisweiher
level-fuse-field = Luntenfeld
level-hedge-garden = Heckengarten
level-iron-foundry = Eisenhütte
level-lobbers-orchard = Werfergarten
level-mirage-court = Trugbildhof
level-parcel-depot = Paketlager
level-timber-yard = Holzplatz
level-belt-works = Bandwerk
level-chimney-rocks = Kaminfelsen
level-frost-hollow = Frostmulde
level-icicle-bridges = Eisbrücken
level-ladder-loft = Leiterboden
level-root-pools = Wurzelteiche
level-spring-grove = Federhain
level-tumble-downs = Purzelhügel
level-hot-moat = Heißer Graben
level-switchback = Serpentine
level-thin-air = Dünne Luft
level-three-banks = Drei Ufer
level-lobby = Lobby
level-vote = Abstimmung
level-podium = Siegerehrung
level-ending = Finale
level-world-map = Weltkarte

sign-hold-down-on-a-slope-to-slide = Halte { $down } am Hang und rutsche
sign-in-the-air-down-and-jump-pounds = Im Flug: { $down } und { $jump } stampft
sign-left-right-to-move = { $left } { $right } zum Gehen
sign-jump-to-jump = { $jump } zum Springen
sign-knock-blocks-from-below = Stoß von unten an Blöcke
sign-land-on-top-of-enemies = Lande auf Gegnern
sign-hold-jump-to-jump-higher = Halte { $jump } und spring höher
sign-hold-run-to-run = Halte { $run } zum Sprinten
sign-grow-big-to-break-bricks = Werde groß, dann brechen Ziegel
sign-with-acorns-action-throws = Mit Eicheln: { $action } wirft
sign-frogs-leap-in-time = Frösche springen im Takt
sign-run-under-or-stomp = Lauf drunter durch oder spring drauf
sign-jump-on-a-friend-who-holds-down = Spring auf einen Freund, der { $down } hält
sign-stomp-a-shell-then-kick-it = Spring auf die Schnecke, dann kick sie
sign-left-this-way = { $left } Hier entlang
sign-boars-charge-jump = Eber stürmen los. Spring!
sign-a-wall-dazes-them-then-stomp = Eine Wand betäubt sie. Dann drauf!
sign-lure-a-boar-into-the-bricks = Lock einen Eber in die Ziegel
sign-hide-in-a-dip = Duck dich in eine Mulde
sign-this-one-takes-a-friend = Das geht nur zu zweit
sign-jump-the-charge-stomp-him-while-he-is-dazed = Spring über ihn. Ist er betäubt: drauf!
sign-moles-come-up-under-you-keep-moving = Maulwürfe kommen von unten. Bleib nicht stehen
sign-stand-until-it-gives-way = Bleib stehen, bis es bricht
sign-when-the-ground-shakes-move = Bebt der Boden: weg da!
sign-bats-dive-at-where-you-were = Fledermäuse zielen dahin, wo du warst
sign-torches-mark-the-way = Fackeln zeigen den Weg
sign-keep-running = Lauf weiter!
sign-up-and-down-climb = { $up } und { $down } zum Klettern
sign-down-to-enter-a-pipe = { $down } führt ins Rohr
sign-jump-and-hold-up = Spring und halte { $up }
sign-up-climbs = { $up } zum Klettern
sign-these-do-not-last = Die halten nicht lange
sign-press-against-the-wall-and-jump = Drück gegen die Wand, dann { $jump }
sign-jump-to-swim-down-to-dive = { $jump }: schwimmen, { $down }: tauchen
sign-bounce-on-puffers-but-not-on-their-spikes = Hüpf auf Pusteriche, nicht auf Stacheln
sign-slip-through-while-it-is-calm = Schlüpf durch, wenn er ruhig ist
sign-belts-carry-whatever-stands-on-them = Bänder tragen alles, was darauf steht
sign-stand-on-a-geyser-and-ride-it-up = Stell dich auf den Geysir und flieg hoch
sign-steer-from-jet-to-jet = Lenk von Strahl zu Strahl
sign-leave-the-mark-before-she-dives = Weg von der Marke, bevor sie herabstößt
sign-a-plate-opens-its-door = Eine Platte öffnet ihre Tür
sign-a-switch-stays-on = Ein Schalter bleibt an
sign-step-on-a-raft-and-it-leaves = Betritt ein Floß, und es legt ab
sign-jump-over-and-catch-it-again = Spring drüber und wieder aufs Floß
sign-change-rafts = Wechsle das Floß
sign-presses-shake-and-then-slam = Pressen zittern, dann schlagen sie zu
sign-ride-on-top = Fahr oben mit
sign-cross-on-their-tops = Geh oben über sie
sign-pass-it-then-run = Geh vorbei, dann lauf
sign-it-rolls-over-a-dip = Er rollt über Mulden hinweg
sign-a-friend-can-hold-this = Ein Freund kann das halten
sign-these-come-at-you = Die rollen auf dich zu
sign-watch-where-the-thorns-land = Sieh, wo die Dornen landen
sign-down-slides-through-them = Mit { $down } rutschst du durch
sign-a-friend-who-ducks-is-a-springboard = Ein geduckter Freund ist ein Sprungbrett
sign-ride-the-tortoise = Reite auf der Schildkröte
sign-draw-it-out-then-pass = Lock es an, dann geh vorbei
sign-the-sand-gives-way = Der Sand gibt nach
sign-stand-still-to-go-down = Steh still, um zu sinken
sign-make-the-tail-miss-then-stomp = Weich dem Stachel aus, dann drauf!
sign-pound-beside-a-hedgehog = Stampf neben einem Igel
sign-hop-over-and-land-on-it-again = Spring drüber und lande wieder auf ihr
sign-jump-from-wall-to-wall = Spring von Wand zu Wand
sign-jump-the-waves-strike-when-he-is-out-of-breath = Spring über die Wellen. Greif an, wenn er schnauft
sign-slide-to-outrun-it = Rutsch ihm davon
sign-jump-it-or-drop-in-the-dip = Spring drüber oder in die Mulde
sign-hold-down-to-slide = Halte { $down } zum Rutschen
sign-jump-at-the-lip = Spring an der Kante
sign-a-slide-clears-the-way = Rutschen räumt den Weg frei
sign-let-go-and-stop-in-time = Lass los und brems rechtzeitig
sign-run-through-or-let-it-fall = Lauf durch oder lass ihn fallen
sign-do-not-stop = Nicht anhalten
sign-follow-the-torches = Folge den Fackeln
sign-move-when-it-flares = Geh, wenn es aufleuchtet
sign-a-friend-who-holds-down-is-a-springboard = Ein Freund, der { $down } hält, ist ein Sprungbrett
sign-jump-swims = { $jump } zum Schwimmen

generated-title = { $idea }{ $place }
generated-ideas =
    Purzel, Schlitten, Zickzack, Rampen, Rutsch
    Hüpf, Spiral, Salto, Feder, Hops
    Schnapp, Speier, Abfluss, Trichter, Zwick
    Knall, Pulver, Salven, Kanonen, Sturm
    Fähr, Kran, Seil, Pendel, Winden
    Kufen, Graupel, Schlitter, Glatteis, Schleuder
    Tret, Zahnrad, Walzen, Band, Fracht
    Geröll, Schiefer, Brösel, Beben, Kies
    Elritzen, Wellen, Paddel, Lagunen, Hecht
    Schnecken, Kegel, Prall, Wirbel, Muschel
    Flatter, Schwarm, Schwebe, Daunen, Flügel
    Riegel, Hebel, Leiter, Bolzen, Wächter
    Frosch, Quak, Quappen, Hüpfer, Lilien
    Dornen, Stachel, Kaktus, Nadel, Borsten
    Geysir, Dampf, Kessel, Fontänen, Schlot
    Puste, Spulen, Ballon, Drift, Blasen
    Amboss, Kolben, Hammer, Stempel, Schmiede
    Nacht, Sturzflug, Spinnen, Nist, Lauer
    Zapfen, Scherben, Splitter, Tropf, Kristall
generated-places =
    hügel, felder, weg, weide, tal, wiese, anger, acker, heide, aue
    wald, lichtung, dickicht, hain, gehölz, mulde, pfad, senke, busch, wildnis
    klamm, plateau, fels, schlucht, ebene, klippe, kluft, rinne, rand, becken
    pass, schelf, scholle, grat, fjord, tundra, gipfel, joch, kuppe, öde
    inseln, höhen, bahn, weite, warte, stufen, horst, steg, brücke, spitzen
    höhle, grotte, kaverne, mine, tunnel, tiefe, loch, bau, ader, stollen
    burg, fort, halle, bastion, hof, werk, wall, tor, festung, turm
generated-arena = { $centre }{ $fight }
generated-centres = Band, Kreuz, Schollen, Burg, Irrweg, Säulen, Markt, Portal, Eisbahn
generated-fights = keilerei, gerangel, duell, rauferei, finale, getümmel, krawall, kampf

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Alter Keiler
        [digger] Der Wühler
        [roc] Der Sturmroch
        [scorpion] Der Jadeskorpion
        [mammoth] Das Frostmammut
       *[boss] Der Käferkönig
    }

## The title screen

title-begin = Abenteuer starten
title-begin-line = Sechs Welten, allein oder mit Freunden
title-continue = Weiter
title-continue-line =
    Weiter: { $level }. { $count } Level geschafft, { $gems ->
        [one] 1 Juwel
       *[other] { $gems } Juwelen
    }
title-finished-line =
    Alle Level geschafft, { $gems ->
        [one] 1 Juwel
       *[other] { $gems } Juwelen
    }
title-trial = Zeitrennen
title-trial-line = Schlag deine Bestzeit, hol Medaillen
title-daily = Tageslevel
title-daily-line = Jeden Tag ein neues Level, für alle gleich
title-games = Sofortspiel
title-games-line = Rennen, Arenen und Partys mit Bots
title-editor = Leveleditor
title-records-and-replays = Rekorde und Replays
title-progress = Spielstand
title-records = Rekorde
title-start-again = Abenteuer neu starten
title-start-again-question = Wieder beim ersten Level anfangen?
title-start-again-consequence = Geschaffte Level und Juwelen werden zurückgesetzt. Zeiten, Medaillen, Hüte und eine Kopie der alten Datei bleiben

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Stand exportieren
backup-export-line = Sichert Spielstand und „Meine Level“ als eine Datei in deinen Downloads
backup-export-line-in-page = Spielstand und „Meine Level“ liegen nur in diesem Browser. Lade sie als eine Datei herunter
backup-import = Stand importieren
backup-import-line = Ergänzt deinen Stand um den neuesten Export in deinen Downloads
backup-import-line-in-page = Ergänzt deinen Stand um einen Export aus Browser oder Desktop
backup-imported =
    { $count ->
        [0] Spielstand importiert
        [one] Spielstand importiert, mit { $count } Level
       *[other] Spielstand importiert, mit { $count } Leveln
    }
backup-levels-failed = Nicht hinzugefügte Level: { $count }. { $cause }
backup-left-out = Das Level { $title } fehlt, da es beschädigt ist. Exportiere es aus „Meine Level“
backup-none = In { $folder } liegt kein exportierter Spielstand. Leg die Datei dort ab oder zieh sie in dieses Fenster
backup-unreadable = Nichts importiert, da die Datei unlesbar ist: { $cause }

## The progress file

progress-set-aside = Dein Spielstand war beschädigt ({ $cause }). Er bleibt als { $path } erhalten, und ein neuer beginnt.
progress-not-saved = Dein Spielstand wird nicht in { $path } gesichert: { $cause }.
progress-old-file = Dein alter Spielstand liegt in { $path }.

## The campaign

mode-campaign = Kampagne
mode-campaign-line = Gemeinsam durch sechs Welten
lobby-campaign = Sechs Welten, ab dem Spielstand des Admins
hint-map = { $left } { $right } { $up } { $down }: gehen
hint-ending = { $left } { $right }: gehen   { $jump }: Sprung   { $action }: zur Karte
pause-map = Zurück zur Karte
pause-map-question = Zurück zur Karte?
pause-map-consequence = Das Level endet für alle. Gefundene Juwelen bleiben
pause-vote-for-map = Für die Karte: { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Kleewiesen
        [cave] Glimmergrotten
        [sky] Die Wolkeninseln
        [castle] Glutfeste
        [canyon] Kaktus-Canyon
        [glacier] Aurora-Gletscher
    }
campaign-share = { $found }/{ $count }
campaign-no-time = Noch ohne Zeit
campaign-next-medal =
    { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }: { $time }
campaign-new-medal =
    Du holst { $medal ->
        [gold] Gold
        [silver] Silber
       *[bronze] Bronze
    }!
campaign-new-hat = Neuer Hut: { $hat }! Zu finden in den Optionen
campaign-play = { $jump }: spielen
campaign-vote = { $jump }: dafür stimmen
campaign-take-back = { $jump }: zurückziehen
campaign-votes =
    { $votes ->
        [one] 1 Stimme
       *[other] { $votes } Stimmen
    } für { $level }. Start in { $seconds }
campaign-entering = Auf geht’s: { $level }!
campaign-going-on = Weiter geht’s in { $seconds }
campaign-ending = Alle sechs Welten geschafft!
campaign-ending-guest = Mit dir ist die letzte Welt geschafft!

notice-no-campaign = die Kampagne braucht die eingebauten Level, dieser Server hat andere
notice-owner-started-campaign = { $owner } startet die Kampagne
notice-host-started-campaign = Der Host startet die Kampagne
notice-owner-left-level = { $owner } geht zurück zur Karte

## The credits. The first line of each is its heading.

credits-group =
    Gespielt von
    { $names }{ $more ->
        [0] { "" }
        [one] { " " }und noch jemandem
       *[other] { " " }und { $more } weiteren
    }
credits-makers =
    Code, Grafik, Ton und Level
    Die Stompede-Mitwirkenden
    Freie Software unter MIT-Lizenz
credits-format =
    Das Levelformat
    Aus der Tutorialreihe von meth-meth-method
credits-font =
    Zeichen jenseits von ASCII
    GNU Unifont
credits-window =
    Fenster und Browser
    macroquad und miniquad
credits-network =
    Einladungen und Datagramme
    iroh, portmapper und igd-next
credits-libraries =
    Karten, Texte und QR-Codes
    tiled, fluent-rs und qrcodegen von Project Nayuki
credits-thanks =
    Danke fürs Spielen!
    Juwelen schalten Hüte frei, und in jedem Level wartet Gold

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } Juwelen)
settings-hat-needs-gems = Dieser Hut ist gesperrt. Du hast { $gems } der nötigen { $price } Juwelen
hat-13 = Eichel
hat-14 = Frosch
hat-15 = Grubenlampe
hat-16 = Flügel
hat-17 = Kerze
hat-18 = Kaktus
hat-19 = Geweih
hat-20 = Juwelkrone

## Time trial

mode-trial = Zeitrennen
mode-trial-line = Schlag die Uhr, deinen Geist und den Rekord
trial-controls = { $left } { $right }: gehen   { $jump }: Sprung   { $run }: Sprint   { $respawn }: Neustart
trial-restart = Neustart
trial-restart-key = { $respawn }: Neustart
trial-restart-asked = { $name } will neu starten
trial-restart-waits = Der Neustart wartet auf { $names }
trial-best = Beste { $time }
trial-record = Rekord { $time }
trial-ghost-record = Rekord: { $name }
trial-ghost-own = Bestzeit
trial-ghost-own-short = Du
trial-ghost-own-record = Dein Rekord

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Goldmedaille
        [silver] Silbermedaille
       *[bronze] Bronzemedaille
    }
trial-next-medal =
    { $medal ->
        [gold] Gold bis { $time }
        [silver] Silber bis { $time }
       *[bronze] Bronze bis { $time }
    }
trial-new-record = Neuer Rekord!
trial-leaderboard-place = Platz { $place } der Bestenliste
trial-first-time = Deine erste Zeit hier
trial-new-best = Bestzeit!  { $difference } zu { $time }
trial-against-best = { $difference } zur Bestzeit { $time }
trial-not-counted = Dieser Lauf zählt nicht als Bestzeit
trial-split = Checkpoint { $number }   { $time }
trial-split-compared = Checkpoint { $number }   { $time }   { $difference }
trial-retry = Erneut
trial-retry-key = Erneut ({ $respawn })
trial-next = Nächstes Level
trial-next-random = Neues Zufallslevel
trial-next-vote = Fürs nächste Level ({ $votes } von { $needed })
trial-choose = Level wählen

## The choice of a time trial's level

trial-generated = Täglich und Zufall
trial-world = { $number }. { $world }
trial-daily = Tageslevel, { $date }
trial-daily-line = Heute für alle gleich
trial-random = Zufallslevel
trial-random-line = Aus jedem Seed ein Level
trial-seed = Seed
trial-seed-invalid = Ein Seed ist eine ganze Zahl von 0 bis { $max }
trial-another-seed = Anderer Seed
trial-difficulty = Stufe
trial-difficulty-name =
    { $difficulty ->
        [1] 1: sanft
        [2] 2: leicht
        [3] 3: mittel
        [4] 4: schwer
       *[5] 5: sehr schwer
    }
trial-edit = Im Editor öffnen

## The records screen

records-heading = Rekorde
records-none = Noch keine. Schaffe als Host ein Zeitrennen, ein Rennen ohne Kampf oder ein Koop-Level
records-left-alone = Die Datei bleibt, wie sie ist. Verschiebe sie für neue Rekorde
records-coop-only = { $level } (Koop)
records-seed = Seed { $seed }, Stufe { $difficulty }
records-other-level = { $level } (geändert oder fehlt)
records-race-board = Rennen und Zeitrennen
records-run = { $place }. { $name }
records-you = Du
records-race = Antreten
records-try = Zeitrennen in diesem Level
records-no-replay = Kein Replay vorhanden
records-no-level = Das Level ist geändert oder weg
records-none-on-server = Noch keine
records-replay-private = Replay nicht öffentlich
records-copy-link = Link kopieren
records-downloading = Replay wird geladen
records-replay-gone = Der Server zeigt dieses Replay nicht. Der Rekord ist vielleicht gebrochen

## The list of replays

replays-show = Filter
replays-played = Gespielte
replays-all = Alle, auch abgebrochene
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Siegerzeit: { $time }
replays-length = Länge: { $time }
replays-has-record = Zeigt einen Rekord
replays-delete-question = Replay löschen?
replays-delete-consequence = Die Datei ist dann für immer weg
replays-delete-record = Es zeigt einen Rekord. Zeit und Geist bleiben, aber du kannst es nicht mehr ansehen
replays-not-deleted = Nicht gelöscht: { $cause }
replays-not-renamed = Nicht umbenannt: { $cause }
replays-name-needed = Gib dem Replay einen Namen
replays-name-taken = Ein Replay heißt schon { $label }. Wähle einen anderen Namen

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = das ist keine Adresse; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-bad-scheme = das Schema ist nicht ws, wss, http oder https; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-no-host = der Host fehlt; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-bad-port = der Port ist nicht 1 bis 65535; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-has-user = eine Adresse enthält keinen Benutzernamen; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-bad-path = der Pfad ist nicht /rooms/CODE; Beispiele: example.org, 192.168.1.5:7660 oder host/rooms/CODE
notice-client-address-bad-room = { $code } ist kein Raumcode; der hat 1 bis 32 Buchstaben, Ziffern oder `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = kein Gerät heißt { $host }; prüfe die Adresse
notice-client-connection-refused = unter { $address } ist nichts zu erreichen; läuft der Server?
notice-client-connect-timed-out = { $address } antwortet nicht; prüfe die Adresse und die Firewall des Hosts
notice-client-unreachable = { $address } ist nicht erreichbar ({ $cause })
notice-client-connect-crashed = der Versuch ist abgestürzt
notice-client-down-or-full = der Server unter { $address } ist aus oder voll
notice-client-needs-wss = eine https-Seite darf nur wss://-Adressen beitreten, und { $address } ist ws://; frag den Host nach einer oder öffne http://{ $address } in einem neuen Tab
notice-client-down-or-closed-to-pages = { $address } ist aus oder antwortet dieser Seite nicht
notice-client-bad-gateway = der Proxy unter { $address } erreicht seinen Server nicht; läuft der?
notice-client-tls-unsupported = diesem Build fehlt TLS, das wss:// und https:// brauchen
notice-client-tls-bad-host = { $host }: { $cause }
notice-client-tls-untrusted = das Zertifikat von { $address } ist nicht vertrauenswürdig ({ $cause }); der Host braucht ein anderes oder muss dir eine Datei für SSL_CERT_FILE geben
notice-client-tls-failed = { $address } spricht kein TLS ({ $cause }); versuch ws:// statt wss://
notice-client-handshake-failed = { $address } ist kein Stompede-Server ({ $cause }); prüfe Adresse und Port
notice-client-handshake-timed-out = { $address } ist kein Stompede-Server (keine Antwort); prüfe Adresse und Port
notice-client-not-http = { $address } ist kein Stompede-Server (spricht kein HTTP); prüfe Adresse und Port
notice-client-bad-http-status = { $address } ist kein Stompede-Server (HTTP-Status { $status }); prüfe Adresse und Port
notice-client-no-room-list = { $address } ist kein Stompede-Server (keine Raumliste); prüfe Adresse und Port

## Invite codes.

notice-client-invite-cut = dieser Einladungscode ist unvollständig; kopiere ihn ganz
notice-client-invite-mistyped = dieser Einladungscode hat einen Fehler; kopiere ihn noch einmal
notice-client-invite-too-new = dieser Einladungscode braucht ein neueres Stompede; mach ein Update
notice-client-invite-unsupported = dieser Build kennt keine Einladungscodes; sie brauchen das Desktop-Spiel mit dem Feature quic
notice-client-invite-host-gone = der Host dieses Einladungscodes antwortet nicht; vielleicht ist das Spiel vorbei, frag nach einem neuen Code
notice-client-invite-host-not-direct = der Host dieses Einladungscodes antwortet nicht; vielleicht ist das Spiel vorbei oder ohne Relay nicht erreichbar

## Hosting.

notice-client-file-unwritable = kann { $path } nicht schreiben: { $cause }
notice-client-storage-full = der Browserspeicher ist voll; exportiere einige Level aus „Meine Level“ und lösche sie
notice-client-invite-failed = kann keinen Einladungscode erstellen: { $cause }
notice-client-no-levels = es gibt keine Level
notice-client-port-in-use = kann Port { $port } nicht öffnen: Er ist belegt, vielleicht von einem anderen Stompede
notice-client-port-unusable = kann Port { $port } nicht öffnen: { $cause }
notice-client-listen-address-in-use = kann { $address } nicht öffnen: belegt, vielleicht von einem anderen Stompede
notice-client-listen-address-unknown = kann { $address } nicht öffnen: Dieses Gerät hat die Adresse nicht
notice-client-listen-address-unusable = kann { $address } nicht öffnen: { $cause }

## Finding servers.

notice-client-room-list-unsupported = ein Browser kann keine Räume auflisten
notice-client-search-unsupported = ein Browser erlaubt das nicht

## Losing a connection.

notice-client-connection-lost = die Verbindung zum Server ist abgerissen
notice-client-server-silent = der Server meldet sich nicht
notice-client-server-timed-out = der Server antwortet seit 10 s nicht
notice-client-message-too-large = der Server hat eine zu große Nachricht gesendet
notice-client-protocol-error = Ungültiges vom Server: { $error }

## Lines in the chat.

notice-client-chat-not-sent = Ungesendet: { $text }
notice-client-chat-unconfirmed = Ungesendet oder unbestätigt: { $text }
notice-client-edits-lost = Deine letzten Änderungen kamen nicht beim Server an und passen nicht mehr zum Level
notice-client-seat-lost = Der Server hatte deinen Platz nicht mehr. Du hast einen neuen, ohne deine Punkte
notice-client-room-unlocked = Dieser Raum hat kein Passwort mehr, alle können beitreten
notice-client-own-password-lost = Dein Passwort für diesen Raum ist weg
