### French. This translation is model-made, and no native speaker has reviewed it.
### Glossary (tu): game partie, round manche, turn tour, match match, party fête, room salon,
### lobby lobby, owner admin, host hôte, seat place, computer player bot, goal arrivée, gem gemme,
### checkpoint checkpoint, item objet, coin pièce, piece élément, cell case, stun étourdir,
### ground pound pilon, idle inactif, replay replay, ghost fantôme, best time record perso,
### pad manette, kick exclure, ban bannir. The space before : ; ! ? and inside « » is U+00A0.

language-name = Français

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Coop
mode-race = Course
mode-bomber = Bombes
mode-party = Fête
mode-crown = Couronne
mode-flags = Drapeaux
mode-stampede = Débandade
mode-build = Chantier

## What each mode is, in one line

mode-coop-line = Rejoins l’arrivée en équipe
mode-race-line = Arrive avant les autres
mode-bomber-line = Survis à tous les autres
mode-party-line = Plusieurs jeux, un seul score
mode-crown-line = Prends la couronne et garde-la
mode-flags-line = Ramène leur drapeau à ta base
mode-stampede-line = Échappe au troupeau
mode-build-line = Pose des pièges, puis fonce

## Lists

list-items = { $first }, { $second }
list-clauses = { $first } ; { $second }
number-decimal = { $whole },{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = Tu joues sans le son : { $cause }.
window-no-pads = Manettes inutilisables : { $cause }.

## Why there is no sound

sound-no-library = la bibliothèque ALSA, libasound.so.2, n’est pas installée
sound-no-device = aucune sortie audio n’a pu s’ouvrir
sound-device-lost = la sortie audio ne répond plus
sound-no-web-audio = ce navigateur n’a pas Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Stompede se charge...
page-needs-script = JavaScript est requis.
page-reload = Recharger
page-retrying = Stompede n’a pas pu se charger : { $cause }. Nouvel essai...
page-missing-file = { $file } n’est pas arrivé
page-failed = Stompede doit s’arrêter : { $cause }.
page-no-wasm = WebAssembly est absent ou désactivé dans ce navigateur
page-no-webgl = WebGL est absent ou désactivé dans ce navigateur
page-too-old = ce navigateur est trop ancien pour décompresser le jeu
page-needs-host = il a été ouvert comme fichier, et il lui faut un serveur web
page-graphics-reset = Le navigateur a réinitialisé l’affichage. Redémarrage...

## Rows that several menus have

menu-back = Retour
menu-cancel = Annuler
menu-start = Lancer
menu-leave = Quitter
menu-watch = Regarder
menu-on = Oui
menu-off = Non
menu-name = Nom
menu-mode = Mode
menu-first-level = 1er niveau
menu-local-players = Joueurs ici
menu-password = Mot de passe
menu-no-password = Aucun
menu-pick-row = Choisis avec Haut ou Bas
menu-keyboard-help = A : taper   X : effacer   B : OK
menu-keyboard-letters = àâæçéèêëîïôœùûüÿ
menu-with-key = { $label } ({ $key })
menu-your-best = Ton record : { $time }
menu-no-best = Pas de record perso
settings-hat = Chapeau
people-idle = inactif
hint-idle = Tu ne joues plus. Une touche pour revenir
hint-idle-touch = Tu ne joues plus. Touche l’écran pour revenir
hint-idle-player = { $name } ne joue plus. Une de ses touches pour revenir

## The title screen

title-play = Jouer en coop
title-quit = Quitter

## Arriving

arrival-heading = Salut ! Qui es-tu ?
arrival-suggest = Proposer un autre nom
arrival-accept = C’est moi
arrival-name = { $animal } { $adjective }
arrival-adjectives =
    Adroit Agile Aimable Alerte Brave Câlin Calme Chic Coquet Doré Doux Espiègle Farceur Fier Fringant Futé
    Gentil Habile Hardi Jovial Joyeux Loyal Malin Noble Rapide Rêveur Rieur Rusé Sage Vaillant Veinard Vif
arrival-animals =
    Alpaga Bison Blaireau Castor Élan Faucon Furet Gecko Héron Hibou Koala Lama Lapin Loir Lynx Macareux
    Merle Morse Panda Phoque Pinson Poney Puma Quokka Renard Tapir Tigre Toucan Triton Wombat Yak Zèbre

## House rules

rules-combat = Combat
rules-teams = Équipes
rules-heading = Règles
rules-owner-decides = { $name } peut les changer
rules-restart = Changer peut relancer la manche
rules-short = Courte
rules-medium = Moyenne
rules-long = Longue
rules-preset = env. { $minutes } min
rules-preset-chosen = [ env. { $minutes } min ]
rules-activities = Mini-jeux
rules-levels = Niveaux
rules-rounds = Manches
rules-wins = Victoires par match
rules-time = Temps limite
rules-items = Objets
rules-item =
    { $item ->
        [acorn] Gland
        [trap] Piège
        [shield] Bouclier
        [boost] Turbo
        [hornet] Frelon
        [storm] Orage
        [comet] Comète
        [range] Flammes longues
        [bomb] Bombe bonus
        [speed] Vitesse
        [kick] Shoot
        [glove] Gant
        [remote] Détonateur
        [pierce] Flammes perçantes
        [line] Ligne de bombes
        [curse] Maléfice
       *[other] { $item }
    }
rules-idle = Inactif après
rules-handicap = Avantages
rules-handicap-help = Des bonus à chaque départ et après chaque mort
rules-levels-help = Un mode sans niveau activé les utilise tous
rules-usual = Standard
rules-never = Jamais
rules-seconds = { $seconds } s
rules-all = Tous
rules-none = Aucun
rules-some = { $count } sur { $all }
rules-change = { $rule } : { $value }
rules-chosen = { $count } en tout
rules-fresh = Niveaux générés
rules-fresh-some = Parfois
rules-difficulty = Leur difficulté
rules-turn-all-on = Tout activer
rules-turn-all-off = Tout retirer
rules-needs-one = Actives-en au moins un

## A game against computer players

bots-count = Bots
bots-skill = Leur niveau
bots-easy = Facile
bots-normal = Normal
bots-hard = Fort
bots-mixed = Varié
bots-more-can-join = D’autres peuvent rejoindre en jeu, avec A sur une manette ou F2

## Hosting

host-heading = Héberger
host-open-to = Accès
host-network = Le réseau
host-this-machine = Cet appareil seul
host-port = Port
host-bad-port = Un port est un nombre jusqu’à 65535
host-game-name = Chez { $name }
host-friends-can-join = Pour tes amis : { $address }

## The lobby

lobby-join-at = Rejoins { $link }
lobby-change-game = Mode
lobby-mode-and-level = { $mode } : { $level }
lobby-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
lobby-wins =
    { $count ->
        [one] En { $count } victoire
       *[other] En { $count } victoires
    }
lobby-length = env. { $minutes } min
lobby-teams = { $count } équipes
lobby-ready = prêt
lobby-more = et { $count } de plus
lobby-ready-count = Prêts : { $ready } sur { $count }
lobby-press-ready = On y va ? Presse { $action }
lobby-waiting-for = On attend { $name }
lobby-vote = Vote de départ : { $votes }/{ $needed }
lobby-starting = Début dans { $seconds }

## The Invite screen

invite-heading = Inviter des amis
invite-copy-link = Copier le lien
invite-link-copied = Le lien est copié
invite-needs-password = Il leur faut aussi le mot de passe.
invite-no-browser-client = Cette version n’a pas de client web : il faut Stompede à tes amis. Pour l’ajouter, lance « cargo web » et recompile.
invite-network-title = Sur ce réseau
invite-network-audience = Sur le même réseau, Wi-Fi ou filaire, chacun peut ouvrir ce lien ou le coller dans « Rejoindre ».
invite-several-addresses = Cet appareil a plusieurs adresses. Si l’une échoue, essaie la suivante.
invite-address-of = { $number } sur { $count }
invite-local-title = Sur cet appareil
invite-local-only = Cette partie est fermée au réseau : le lien ne marche que sur cet appareil. « Héberger » en lance une ouverte.
invite-no-network = Cet appareil était hors réseau au début de la partie : le lien ne marche qu’ici.
invite-internet = Inviter par Internet
invite-internet-on = Inviter par Internet : oui
invite-start = Inviter
invite-stop = Ne plus inviter
invite-stop-question = Ne plus inviter ?
invite-stop-consequence = Le code et le lien ne marcheront plus, et les amis venus par le code seront déconnectés
invite-no-quic-title = Indisponible ici
invite-no-quic = Les codes d’invitation et les demandes au routeur exigent l’option « quic », incluse par « cargo build --release ».
invite-code-title = Un code, pour les amis qui ont Stompede
invite-code-offer = Aucun compte, aucun réglage de routeur.
invite-relay-public = Cela contacte les relais des créateurs d’iroh, gratuits, bridés et sans garantie : { $hosts }. Ils voient ton adresse IP, mais ne peuvent pas lire la partie.
invite-relay-own = Cela contacte ton relais, { $host }.
invite-relay-none = Aucun relais n’est contacté : tes amis doivent pouvoir joindre cet appareil directement.
invite-code-starting = Code en cours...
invite-code-ready = À coller dans « Rejoindre ». Quiconque l’a peut entrer.
invite-code-direct = À coller dans « Rejoindre ». Sans relais, il faut pouvoir joindre cet appareil directement.
invite-code-no-relay = Aucun relais n’a répondu : il risque de ne marcher que sur ce réseau.
invite-copy-code = Copier le code
invite-code-copied = Le code est copié
invite-new-code = Autre code
invite-new-code-question = Changer de code ?
invite-new-code-consequence = L’ancien ne fera plus entrer personne. Les amis déjà là restent
invite-new-code-made = Le code a changé. Recopie-le
invite-link-title = Un lien, pour navigateurs et mobiles
invite-link-offer = Cela demande à ton routeur d’ouvrir le port { $port } jusqu’à ce que tu arrêtes. Tout Internet pourra accéder à la partie.
invite-link-asking = Demande au routeur...
invite-link-audience = Tout Internet peut l’ouvrir.
invite-link-local-only = Cette partie est fermée au réseau : rien n’est demandé au routeur. « Héberger » en lance une ouverte.
invite-link-unmappable = Cette partie écoute sur une adresse IPv6, or un routeur n’ouvre de ports qu’en IPv4.
invite-ask-router = Demander un lien au routeur
invite-ask-router-again = Redemander au routeur
invite-router-no-answer = Aucun routeur n’a répondu. L’UPnP y est peut-être désactivé.
invite-router-refused = Ton routeur refuse d’ouvrir un port.
invite-router-shared = Ton opérateur partage une adresse entre ses clients, ou il y a un second routeur : impossible d’ouvrir un port.
invite-code-still-works = Le code marche quand même.
invite-forward-port = Pour un lien, redirige le port TCP { $port } sur le routeur, ou ouvre un tunnel HTTP vers lui.
invite-use-tunnel = Pour un lien, ouvre un tunnel HTTP vers le port { $port }.

## Joining

join-heading = Rejoindre
join-address = Adresse
join-hint = 192.168.1.20 ou un code
join-hint-in-page = wss://example.org
join-paste = Coller une adresse ou un code
join-rooms = Salons à cette adresse
join-network = Parties sur ce réseau
join-button = Entrer
join-recent = Récent
join-needs-password = Il faut un mot de passe
join-empty-clipboard = Aucun texte dans le presse-papiers
join-cannot-search = Recherche réseau impossible : { $cause }

rooms-heading = Salons
rooms-searching = Recherche. Un ami peut en créer avec « Héberger »
rooms-asking = Appel du serveur
rooms-only-watch = Spectateur
rooms-another-server = Autre serveur
rooms-on-server = { $server } : { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Protégé, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = Partie
rooms-empty = Encore personne
rooms-unreachable = Échec de connexion : { $reason }
rooms-refused = Refus : { $reason }
rooms-lost = Déconnexion : { $reason }

rejoin-heading = Partie quittée
rejoin-button = Revenir

## The connection

connection-joining = Connexion
connection-by-invite = Une partie sur invitation
connection-unreachable = Échec de connexion
connection-refused = Le serveur a refusé
connection-lost = Déconnexion
connection-retry = Réessayer
connection-unsent = Non envoyé : { $text }
connection-reconnecting = Reconnexion, car { $reason }...
connection-stalled = En attente du serveur...
connection-unsteady = Réseau instable
connection-slow = Réseau lent : { $milliseconds } ms
connection-other-version = Le serveur a une autre version : mise à jour conseillée

## Settings

settings-heading = Options
settings-language = Langue (Language)
settings-system-language = Auto : { $name }
settings-default-name = Joueur
settings-colour = Couleur
settings-any-colour = Peu importe
settings-music = Musique
settings-effects = Effets
settings-hide-ghost = Sans fantôme
settings-full-screen = Plein écran
settings-reduced-motion = Mouvement réduit
settings-not-saved = Rien n’est enregistré, car le fichier d’options est illisible : { $cause }
settings-replace = Écarter ce fichier et en créer un autre
settings-replaced = Ancien fichier : { $path }.
settings-cannot-replace = Fichier d’options non remplacé : { $cause }.
settings-cannot-save = Options non enregistrées dans { $path } : { $cause }.
settings-using-defaults = Options par défaut, car { $path } est illisible : { $cause }.
settings-error-encoding = pas en UTF-8
settings-error-later = il est en version { $version }, d’un Stompede plus récent
settings-error-version = sa version n’est pas { $version }
settings-error-line = ligne { $line } : { $cause }
settings-error-volume = un volume va de 0 à { $max }, pas { $value }
settings-error-key = la touche { $value } n’existe pas ; exemples : « A », « Space » ou « LeftControl »
settings-error-button = le bouton { $value } n’est pas attribuable ; choix : A, B, X, Y, LB, RB, LT, RT, L3 et R3
settings-error-touch-size = la taille des commandes tactiles va de { $min } à { $max }, pas { $value }

display-heading = Écran
display-text-size = Texte
display-text-normal = Normal
display-text-large = Grand
display-text-largest = Maximal
display-text-help = Menus, scores, chat, panneaux et noms
display-text-limited = Limité par la taille de la fenêtre
display-high-contrast = Contraste fort
display-high-contrast-help = Un fond uni, et des contours sur l’essentiel

assists-heading = Aides
assists-player = Joueur
assists-help = Pour la campagne. Niveaux et gemmes comptent, pas les temps.
assists-second-jump = Double saut
assists-second-jump-help = Saute encore une fois en l’air.
assists-no-damage = Sans dégâts
assists-no-damage-help = Créatures et pics ne te font rien. Gouffres et lave, si.
assists-speed = Vitesse
assists-speed-help = Le jeu ne ralentit que si tu joues en solo.
assists-percent = { $percent } %

keys-heading = Touches
keys-right-half-heading = Touches du côté droit
keys-show-right-half = Côté droit, à deux sur un clavier
keys-show-own = Tes touches
keys-press = Appuie...
keys-none = Aucune
keys-reset = Tout rétablir
keys-reset-question = Tout rétablir ?
keys-reset-consequence = Les touches choisies seront perdues, des deux côtés
keys-refused = Touche inutilisable ici ; essaies-en une autre
keys-help = Choisis une ligne, puis sa nouvelle touche

control-left = Gauche
control-right = Droite
control-up = Haut
control-down = Bas
control-jump = Sauter
control-run = Courir
control-action = Lancer, bombe
control-respawn = Au checkpoint

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Commandes
controls-player-help = Chaque joueur ici a les siennes
controls-always-run = Course auto
controls-always-run-help = La touche Courir fait marcher
controls-always-run-touch = Pousse un peu pour marcher
controls-rumble = Vibration
controls-rumble-help = Pour les manettes à vibreur
controls-rumble-gentle = Douce
controls-rumble-strong = Forte
controls-pad-buttons = Boutons manette
controls-pad-heading = Boutons du joueur { $number }
controls-pad-help = Les menus gardent A et B
controls-press = Presse un bouton
controls-press-help = Start annule
controls-pad-reset = Réinitialiser
controls-pad-reset-question = Rétablir les boutons ?
controls-pad-reset-consequence = Les boutons choisis par ce joueur sont perdus

controls-touch = Tactile
controls-touch-help = Taille, côté et position
controls-touch-size = Taille
controls-left-handed = Pour gaucher
controls-touch-move = Déplacer
controls-touch-drag = Fais glisser les commandes. Un réglage par orientation
controls-touch-reset = Rétablir
controls-touch-reset-question = Rétablir le tactile ?
controls-touch-reset-consequence = Taille, côté et position sont perdus, dans les deux sens

controls-map = Calibrer manette
controls-map-help = Si ses boutons sont mélangés
controls-map-which = Presse un de ses boutons
controls-forget = Oublier manettes
controls-forget-question = Oublier les manettes ?
controls-forget-consequence = Chaque manette calibrée sera à calibrer de nouveau
controls-offer-heading = Manette inconnue
controls-offer = Boutons peut-être mélangés. Presses-en un pour calibrer
controls-offer-map = Calibrer
controls-offer-keep = Elle marche déjà
controls-closes-in = Se ferme dans { $seconds } s
controls-step = Étape { $step } sur { $count }
controls-step-skip = Pas présent
controls-step-taken = Déjà pris. Presses-en un autre
controls-step-needed = Obligatoire
controls-step-a = A : passer
controls-step-b = B : retour
controls-step-start = Start : OK
controls-ask-button =
    { $button ->
        [A] Presse A, le bouton du bas
        [B] Presse B, le bouton de droite
        [X] Presse X, le bouton de gauche
        [Y] Presse Y, le bouton du haut
        [Start] Presse Start ou un bouton libre
        [LB] Presse le bouton de tranche gauche
        [RB] Presse le bouton de tranche droit
        [LT] Presse la gâchette gauche et lâche
        [RT] Presse la gâchette droite et lâche
        [L3] Enfonce le stick gauche
        [R3] Enfonce le stick droit
       *[Select] Presse Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Presse haut sur la croix
        [Down] Presse bas sur la croix
        [Left] Presse gauche sur la croix
       *[Right] Presse droite sur la croix
    }
controls-ask-stick =
    { $button ->
        [Up] Stick en haut, puis lâche
        [Down] Stick en bas, puis lâche
        [Left] Stick à gauche, puis lâche
       *[Right] Stick à droite, puis lâche
    }

controls-line-ignored = Le calibrage de manette à la ligne { $line } de { $origin } est ignoré : { $cause }.
controls-line-guid = « { $text } » n’est pas un GUID de 32 chiffres hexadécimaux
controls-line-field = « { $text } » n’est pas de la forme a:b0, dpup:h0.1 ou leftx:a0
controls-line-empty = il n’attribue aucun bouton
controls-more-lines =
    { $count ->
        [one] { $count } autre calibrage de manette est ignoré.
       *[other] { $count } autres calibrages de manette sont ignorés.
    }
controls-mappings-unreadable = Calibrages de manette illisibles dans { $path } : { $cause }.

## Hats

hat-0 = Aucun
hat-1 = Gibus
hat-2 = Cotillon
hat-3 = Cow-boy
hat-4 = Casque à cornes
hat-5 = Toque
hat-6 = Magicien
hat-7 = Hélice
hat-8 = Lapin
hat-9 = Fleur
hat-10 = Pirate
hat-11 = Nœud
hat-12 = Canard

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] Espace
        [Enter] Entrée
        [Left] Gauche
        [Right] Droite
        [Up] Haut
        [Down] Bas
        [Backspace] Ret. arr.
        [LeftShift] Maj gauche
        [RightShift] Maj droite
        [LeftControl] Ctrl gauche
        [RightControl] Ctrl droite
        [LeftAlt] Alt gauche
        [RightAlt] Alt Gr
        [Delete] Suppr
        [Escape] Échap
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (aucune)
prompt-keyboard-scores = Tab
prompt-always-run = { $left } ou { $right }
prompt-pad =
    { $control ->
        [left] Gauche
        [right] Droite
        [up] Haut
        [down] Bas
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] Gauche
        [right] Droite
        [up] Haut
        [down] Bas
        [jump] A
        [run] stick à fond
        [action] B
        [respawn] Menu
       *[scores] Menu
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right } : bouger   { $jump } : saut   { $run } : courir   { $scores } : scores
hint-course = { $left } { $right } : bouger   { $jump } : saut   { $run } : courir   { $respawn } : au checkpoint   { $scores } : scores
hint-arena = { $left } { $right } { $up } { $down } : bouger   { $jump } : bombe   { $scores } : scores
hint-combat = { $left } { $right } : bouger   { $jump } : saut   { $run } : courir   { $down } + { $jump } en l’air : pilon   { $action } : objet   { $scores } : scores
hint-walk = { $run } : marcher
hint-out = Hors jeu. Vole devant et pose des pièges avec { $action }
hint-duck = Stop ! Maintiens { $down } !
hint-float = { $action } : voler vers un ami
hint-springboard = Maintiens { $down } pour faire tremplin
hint-spring-off = Saute sur ton ami pour bondir haut
hint-vote = { $left } { $right } : bouger   { $jump } : saut   { $action } : prêt
hint-arena-glove = { $left } { $right } { $up } { $down } : bouger   { $jump } : bombe   { $action } : lancer
hint-ghost = Longe le bord et jette des bombes avec { $jump }
hint-alone = { $controls }   T : chat   Q : phrases   F2 ou A (manette) : autre joueur
hint-watching = Tu regardes { $name }.  Gauche, Droite : changer
hint-nobody-playing = Tu regardes.  Personne ne joue encore
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Échap : menu
        [pad] { $sentence }   Start : menu
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Pause
pause-menu = Menu
pause-local-only = Cet appareil seul, sur le port { $port }
pause-in-page = Ce navigateur seul
pause-friends-can-join = Ouvert à tes amis
pause-invited-only = Ouvert aux amis invités
pause-invited-or-join = Ouvert aux amis invités, ou sur
pause-game-goes-on = La partie continue
pause-resume = Reprendre
pause-scores = Scores
pause-respawn = Retour au checkpoint
pause-respawn-player = Joueur { $number } : retour au checkpoint
pause-end = Terminer
pause-end-question = Terminer ?
pause-end-consequence = La partie s’arrête pour tous
pause-leave-question = Quitter la partie ?
pause-leave-as-player = Tu perds ta place et ton score
pause-leave-with-unsent-edits = Tes dernières retouches ne sont pas encore sur le serveur et seraient perdues
pause-leave-as-spectator = Tu cesses de regarder

people-heading = Joueurs et chat
people-chat = Ouvrir le chat
people-mute-all = Tous en sourdine
people-entry = { $number }. { $name }
people-you = toi
people-owner = admin
people-watching = regarde
people-computer = bot
people-away = absent
people-muted = muet
people-mute = Sourdine
people-kick = Exclure
people-kick-question = Exclure { $name } ?
people-kick-consequence = Cette personne perd sa place et son score, mais peut revenir
people-ban = Bannir du salon pour un jour
people-ban-question = Bannir { $name } ?
people-ban-consequence = Personne à son adresse ne pourra entrer ici pendant un jour

room-heading = Salon
room-own-heading = Ton salon
room-locked = Avec mot de passe
room-unlocked = Sans mot de passe
room-no-owner = Ce salon n’a pas d’admin
room-owner = { $name } est admin et peut modifier le salon
room-now-yours = Ce salon est à toi.
room-new-password = Un nouveau
room-unlock = Ôter mon mot de passe
room-begin = Lancer cette partie pour tous
room-begin-question = Nouvelle partie ?
room-begin-consequence = Celle en cours s’arrête pour tous

couch-heading = Canapé
couch-help = Jusqu’à quatre dans cette fenêtre. Pour rejoindre à la manette, presse A en jeu
couch-add = Ajouter un joueur au clavier (F2)
couch-on-keyboard = Joueur { $number }, clavier
couch-on-left-keys = Joueur { $number }, côté gauche
couch-on-right-keys = Joueur { $number }, côté droit
couch-on-pad = Joueur { $number }, manette
couch-without-pad = Joueur { $number }, sans manette
couch-remove = Quitter le jeu
couch-remove-question = Retirer le joueur { $number } ?
couch-remove-consequence = Sa place et son score sont perdus
couch-joined = Joueur { $number }.   { $controls }
couch-refused = Joueur { $number } refusé : { $reason }.
couch-full = On tient à quatre sur un canapé, à deux sur un clavier.
couch-use-pad = Joueur { $number } : presse un bouton de manette
couch-use-pad-or-touch = Joueur { $number } : presse un bouton de manette ou bouge le stick à l’écran
couch-use-pad-or-keyboard = Joueur { $number } : presse un bouton de manette ou une flèche
couch-use-pad-or-share = Joueur { $number } : presse un bouton de manette, ou F2 pour partager le clavier
pause-start = Lancer la partie
pause-phrases = Dire un mot
pause-for-everyone = Pause pour tous
pause-resume-everyone = Reprendre pour tous
pause-by = Pause par { $name }
pause-time-left = Reprise dans { $time } au plus tard
pause-skip = Passer la manche
pause-skip-question = Passer la manche ?
pause-skip-consequence = Elle s’arrête pour tous, sans points de classement
pause-skip-ahead = Passer
pause-vote-to-skip = Voter pour passer : { $votes }/{ $needed }
pause-sit-out = Regarder cette manche
pause-sit-out-next = Regarder la prochaine
pause-sit-out-question = Regarder cette manche ?
pause-sit-out-consequence = Tu n’y joues plus, et tu reviens à la suivante
pause-play-again = Revenir en jeu
pause-for-player = Joueur { $number } : { $action }
pause-hand-over = Céder le salon
pause-hand-over-question = Céder le salon à { $name } ?
pause-hand-over-consequence = Seule cette personne pourra lancer, suspendre et régler le jeu

## Chat. The text of a line follows its prefix after one space.

chat-label = Chat
chat-author-prefix = { $name } :
chat-pending-prefix = Envoi...
chat-touch-hint = Écris ici
chat-pad-hint = A : écrire   Start : envoi
chat-keyboard-hint = Entrée : envoyer
chat-send = Envoyer
chat-close = Fermer

## Quick phrases and emotes

phrase-hello = Salut !
phrase-ready = Go !
phrase-wait = Attends-moi !
phrase-help = À l’aide !
phrase-thanks = Merci !
phrase-sorry = Pardon !
phrase-good-game = Bien joué !
phrase-again = Encore !
phrase-laugh = Ha ha !
phrase-love = J’adore !
phrase-wow = Waouh !
phrase-sad = Oh non !

## Replays

replays-heading = Replays
replays-records-only = Records seuls
replays-none = Chaque manche que tu héberges est enregistrée ici
replays-error-foreign = ce n’est pas un replay Stompede
replays-error-later = c’est un replay en version { $version }, d’un Stompede plus récent
replays-error-damaged = il est abîmé : { $cause }
replays-damage-heading = son en-tête est illisible
replays-damage-too-long = il est trop long
replays-damage-compression = flux deflate corrompu
replays-damage-no-snapshot = il finit avant son premier instantané
replays-unplayable = Lecture impossible : { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = À l’instant
replays-minutes-ago = Il y a { $count } min
replays-hours-ago = Il y a { $count } h
replays-days-ago =
    { $count ->
        [one] Il y a { $count } jour
       *[other] Il y a { $count } jours
    }

playback-rewind = -{ $seconds } s
playback-rewind-key = Gauche
playback-forward = +{ $seconds } s
playback-forward-key = Droite
playback-play = Lire
playback-pause = Pause
playback-again = Revoir
playback-pause-key = Espace
playback-speed = Vitesse { $speed }x
playback-speed-keys = - +
playback-following = Vue sur { $name }
playback-follow-keys = Haut Bas
playback-all-in-view = Vue globale
playback-leave-key = Échap
playback-cut-short = L’enregistrement est coupé ici
playback-damaged = Le fichier est abîmé : { $cause }

## The HUD

hud-go = GO !
hud-ghost = Record
hud-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
hud-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er sur { $count }
       *[other] { $place }e sur { $count }
    }
hud-survivors = Manche { $round }   { $alive } sur { $count } en vie
hud-walls-close = Les murs avancent dans { $seconds }
hud-you-wait = Tu attends la prochaine manche
hud-others-wait = À la prochaine manche : { $names }
hud-practice = Entraînement, faute de rival
hud-moving-on = Arrivée atteinte ! La suite dans { $seconds }
hud-round-ends = Fin de manche dans { $seconds }
hud-goal-guarded = Bats le boss pour ouvrir l’arrivée
hud-clock-stopped = -:--
hud-gems = { $found } sur { $count }
hud-team =
    { $number ->
        [1] Ronds
        [2] Triangles
        [3] Carrés
       *[4] Losanges
    }
hud-you-sit-out = Tu regardes cette manche

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Garde la couronne le plus longtemps. À 45 s, c’est gagné.
    Écrase ou étourdis son porteur pour qu’il la lâche.
hud-crown = Couronne
hud-held = { $name } { $seconds }s
hud-flags-explained =
    Ramène trois fois le drapeau adverse jusqu’au tien.
    Écrase ou étourdis le voleur, puis touche ton drapeau.
hud-flag = Drapeau
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  À la base
        [taken] { $captures }/{ $target }  Drapeau volé !
        [dropped] { $captures }/{ $target }  Drapeau lâché
    }
hud-bring-it-home = Ramène-le à ton drapeau !
hud-own-flag-missing = Ton drapeau doit être à la base
hud-stampede-explained =
    Fuis le troupeau. Chaque checkpoint élimine les derniers.
    Une fois hors jeu, vole devant et piège les autres.
hud-still-in = { $left } en lice
hud-next-cut = { $left } en lice, { $places } après le prochain checkpoint
hud-herd-close = Le troupeau arrive. Cours !
hud-missed-cut = Trop tard !

## What happens to a player

event-for-player = { $name } : { $text }
event-checkpoint = Checkpoint !
event-grow = Géant ! Tu casses les briques
event-throw = Des glands ! Lance avec { $action }
event-star = Invincible !
event-range = Flammes longues
event-bomb = Bombe bonus
event-speed = Plus vite
event-kick = Fonce dans une bombe pour shooter
event-glove = Lance une bombe avec { $action }
event-remote = Déclenche tes bombes avec { $action }
event-pierce = Tes flammes percent les caisses
event-spare-shield = Un bouclier pour un coup
event-line = Deux fois { $jump } : une ligne de bombes
event-cursed = Maléfice ! Refile-le à un rival
event-curse = Maléfice : { $curse ->
        [slow] pieds lourds
        [weak] flammes courtes
        [reversed] touches inversées
       *[unarmed] plus de bombes
    } ! C’est contagieux
event-fell = Chute dans le vide
event-spiked = Aïe, des pics
event-burned = Bain de lave
event-gave-up = Retour au checkpoint
event-crushed = Les murs t’écrasent
event-own-bomb = Victime de ta propre bombe
event-blasted = Victime de { $name }
event-blasted-by-absent = Victime d’un joueur déjà parti
event-defeated = Tu as eu { $name } !
event-defeated-absent = Tu as eu un joueur déjà parti !
event-killed = Un ennemi t’attrape

## What players do to and for each other

event-stunned = { $name } t’étourdit
event-you-stunned = Tu étourdis { $name } !
event-blocked = Même pas mal !
event-floating = En vol vers un ami
event-rescued = Tu rejoins { $name }
event-eliminated = Hors jeu, mais tu peux poser des pièges
event-gem = { $name } a une gemme !
event-crown-taken = { $name } a la couronne !
event-crown-dropped = { $name } lâche la couronne
event-crown-returned = La couronne est à sa place
event-flag-taken = { $name } a le drapeau des { $team } !
event-flag-dropped = { $name } lâche le drapeau des { $team }
event-flag-returned = Drapeau des { $team } rentré
event-flag-captured = { $name } capture le drapeau !
event-race-item =
    { $item ->
       *[acorn] Un gland ! { $action } le lance sur un rival
        [trap] Un piège ! { $action } le pose derrière toi
        [shield] Un bouclier ! { $action } le lève pour parer un coup
        [boost] Un turbo ! { $action } te fait accélérer
        [hornet] Un frelon ! { $action } l’envoie sur le premier
        [storm] Un orage ! { $action } frappe ceux de devant
        [comet] Une comète ! { $action } te rend rapide et invincible
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = Un boulet te percute
killed-by-bat = Une chauve-souris te mord
killed-by-beetle = Un scarabée t’attrape
killed-by-boar = Un sanglier te charge
killed-by-boss = Le boss t’aplatit
killed-by-boulder = Un rocher t’aplatit
killed-by-cactus = Un cactus te pique
killed-by-digger = Le Fouisseur te griffe
killed-by-ember = Une braise te brûle
killed-by-fish = Un poisson te mord
killed-by-flyer = Un voltigeur t’attrape
killed-by-frog = Une grenouille t’aplatit
killed-by-hailstone = Un grêlon te frappe
killed-by-hedgehog = Un hérisson te pique
killed-by-icicle = Un glaçon te frappe
killed-by-mammoth = Le mammouth t’aplatit
killed-by-mole = Une taupe te mord
killed-by-plant = Une plante te mord
killed-by-press = Une presse t’écrase
killed-by-puffer = Un gonfleur te pique
killed-by-roc = Le rokh te frappe
killed-by-rock = Une pierre t’assomme
killed-by-scorpion = Le scorpion t’attrape
killed-by-shell = Un escargot t’attrape
killed-by-slime = Un blob t’attrape
killed-by-snowball = Boule de neige fatale
killed-by-spider = Une araignée te mord
killed-by-sting = Le scorpion te pique
killed-by-thorn = Une épine te pique
killed-by-tremor = Une onde de choc te renverse
killed-by-tusker = Le Solitaire te piétine
killed-by-walker = Un marcheur t’attrape
killed-by-wisp = Un follet te glace

## The scoreboard

scores-time = Temps
scores-wins = Gagnées
scores-held = Durée
scores-captures = Captures
scores-seconds = { $seconds } s
scores-out = sorti
scores-score = Score
scores-ping = Ping
scores-away = absent
scores-bot = bot
scores-scroll = Défile pour les { $count }
scores-best-times = Records
scores-match-winner = { $name } gagne le match !
scores-round-winner = { $name } gagne la manche !
scores-winner = { $name } gagne !
scores-team-match-winner = Les { $team } gagnent le match !
scores-team-round-winner = Les { $team } gagnent la manche !
scores-team-winner = Les { $team } gagnent !
scores-enemies =
    { $count ->
        [one] { $count } ennemi
       *[other] { $count } ennemis
    }
scores-assists =
    { $count ->
        [one] { $count } aide
       *[other] { $count } aides
    }
scores-deaths =
    { $count ->
        [one] { $count } chute
       *[other] { $count } chutes
    }
scores-draw = Égalité !
scores-cleared = { $level } : réussi !
scores-next-level = La suite dans { $seconds }

## Results

hud-time-left = Reste { $time }
scores-this-round = Cette manche
scores-standings = Classement
scores-earned = Points
scores-points = +{ $points }
scores-idle-note = Pas de points aux inactifs
scores-sitting-out-note = Ne joue pas
scores-handicap-note = A un avantage
scores-time-up = Temps écoulé !
scores-starting = Début dans { $seconds }
scores-next-podium = Podium dans { $seconds }
scores-next-round = Manche { $round } sur { $rounds } finie. Suite dans { $seconds }

hint-lobby = { $left } { $right } : bouger   { $jump } : saut   { $run } : courir
party-best = Record { $time }
party-well-played = Bien joué à tous !
party-game-tie = La partie finit à égalité !
party-next-lobby = Retour au lobby dans { $seconds }
party-next-game = Nouvelle partie dans { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Le plus de victoires : { $count }
       *[other] A gagné { $count ->
            [one] une manche
           *[other] { $count } manches
        }
    }
award-finishes =
    { $rank ->
        [best] Le plus d’arrivées : { $count }
       *[other] A fini { $count ->
            [one] une fois
           *[other] { $count } fois
        }
    }
award-rivals =
    { $rank ->
        [best] Le plus de K.-O. : { $count }
       *[other] A renversé { $count ->
            [one] un rival
           *[other] { $count } rivaux
        }
    }
award-enemies =
    { $rank ->
        [best] Le plus d’ennemis : { $count }
       *[other] A battu { $count ->
            [one] un ennemi
           *[other] { $count } ennemis
        }
    }
award-coins =
    { $rank ->
        [best] Le plus de pièces : { $count }
       *[other] A ramassé { $count ->
            [one] une pièce
           *[other] { $count } pièces
        }
    }
award-bombs =
    { $rank ->
        [best] Le plus de bombes : { $count }
       *[other] A posé { $count ->
            [one] une bombe
           *[other] { $count } bombes
        }
    }
award-jumps =
    { $rank ->
        [best] Le plus de sauts : { $count }
       *[other] A sauté { $count ->
            [one] une fois
           *[other] { $count } fois
        }
    }
award-falls =
    { $rank ->
        [best] Le plus de retours : { $count }
       *[other] A su se relever { $count ->
            [one] une fois
           *[other] { $count } fois
        }
    }
award-rounds =
    { $rank ->
        [best] Le plus de manches : { $count }
       *[other] A joué { $count ->
            [one] une manche
           *[other] { $count } manches
        }
    }
award-arrived = A mis l’ambiance

## Text of one mode

race-ends = Fin de course dans { $seconds }
race-tie = Ex æquo !

bomber-next-round = Victoire à { $wins }. Suite dans { $seconds }
bomber-next-match = Nouveau match dans { $seconds }

party-heading = La fête
party-next-round = La fête reprend dans { $seconds }
party-round = Manche { $round } sur { $rounds } : { $mode }
party-round-begins = { $round } dans { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
party-ready-count = Prêts : { $ready } sur { $count }
party-press-ready = On y va ? Presse { $action }
party-player-press-ready = { $name } : on y va ? Presse { $action }
party-vote-first = Saute sur un niveau pour voter. { $next }
party-winner = { $name } gagne la fête !
party-tie = La fête finit à égalité !
party-next-party = Nouvelle fête dans { $seconds }

## The building round

build-explained =
    Chacun pose un élément, puis tous courent avec une vie.
    Marque en arrivant et en piégeant tes rivaux.
    Si tous arrivent, ou aucun, pas de points. Victoire à { $points }.
build-turn = Tour { $turn }/{ $turns }
build-target = Victoire à { $points }
build-chip = { $name } : { $points }
build-points-title = Cette manche
build-practice-over = C’était un essai. Invite un rival !
build-pick = Prends un élément avec { $jump }
build-taken = Déjà pris. Change
build-others-pick = Les autres choisissent
build-others-place = Les autres posent
build-not-your-turn = D’autres construisent. Tu cours avec eux
build-place = { $piece } : déplace, puis pose avec { $jump }
build-place-or-turn = { $piece } : tourne avec { $action }, pose avec { $jump }
build-obstacle =
    { $obstacle ->
        [reserved] Laisse libres le départ et l’arrivée
       *[occupied] La place est prise
        [no-floor] Il faut un sol dessous
        [no-ground] Il faut un sol où s’enfoncer
        [no-piece] Vise un élément d’un tour précédent
    }
build-checking = On vérifie que l’arrivée est accessible
build-ready = Atteins l’arrivée. Tu as une vie
build-taken-back = Retiré pour passage bloqué : { $names }
build-next-turn = Tu joues au prochain tour
build-out = Hors jeu jusqu’au prochain tour
build-outcome =
    { $outcome ->
       *[scored] Points de ce tour
        [too-easy] Trop facile ! Tous arrivés, pas de points
        [too-hard] Trop dur ! Personne n’arrive, pas de points
        [practice] Entraînement. Pas de points sans rival
    }
build-reason =
    { $reason ->
       *[goal] Arrivée
        [first] 1er
        [traps] Pièges
        [coins] Pièces
    } +{ $points }
build-finished = A fini
build-caught-by = Piège de { $name }
build-own-trap = Victime de son piège
build-fell = Raté
build-too-slow = Hors délai
build-piece =
    { $piece ->
       *[platform] Plateforme
        [spring] Ressort
        [lift] Navette
        [ladder] Échelle
        [coin] Pièce
        [wall] Mur
        [spikes] Pics
        [lava] Lave
        [cannon] Canon
        [walker] Marcheur
        [flyer] Voltigeur
        [ice] Glace
        [conveyor] Tapis
        [crumble] Friable
        [remover] Gomme
    }
build-piece-line =
    { $piece ->
       *[platform] Monte dessus, même par-dessous
        [spring] Projette en l’air qui marche dessus
        [lift] Transporte les joueurs, aller-retour
        [ladder] Grimpe, et tiens-toi au sommet
        [coin] Un point pour qui l’amène à l’arrivée
        [wall] Solide. Gêne un saut, ou le protège
        [spikes] Piègent qui marche dessus
        [lava] Change le sol en mare mortelle
        [cannon] Tire tout droit, sans arrêt
        [walker] Avance et attrape ceux qu’il croise
        [flyer] Va et vient, et attrape les sauteurs
        [ice] Ça glisse. Tu marques si un rival en tombe
        [conveyor] Ça entraîne. Tu marques si un rival en tombe
        [crumble] Ça cède. Tu marques si un rival en tombe
        [remover] Retire un élément d’un tour précédent
    }
hint-build-pick = { $left } { $right } { $up } { $down } : choisir   { $jump } : prendre
hint-build-place = { $left } { $right } { $up } { $down } : bouger   { $jump } : poser   { $action } : tourner
event-trapped = Dans le piège de { $name } !
event-own-trap = Dans ton propre piège !
event-you-trapped = Tu as piégé { $name } !

## The editor's buttons

editor-brush = Pinceau
editor-line = Ligne
editor-rectangle = Rectangle
editor-fill = Remplir
editor-eraser = Gomme
editor-picker = Pipette
editor-select = Choisir et bouger
editor-join = Relier tuyaux, ou levier et porte
editor-pan = Explorer
editor-mirror = Peindre en miroir
editor-undo = Annuler
editor-redo = Refaire
editor-zoom-out = Dézoomer
editor-zoom-in = Zoomer
editor-level = Titre, style et musique
editor-people = Qui construit
editor-chat = Chat
editor-drop-in = Tester d’un point
editor-test = Tester du départ
editor-play = Jouer ce niveau
editor-menu = Menu
editor-copy = Copier
editor-cut = Couper
editor-paste = Coller
editor-delete = Effacer
editor-flip = Inverser gauche-droite
editor-flip-vertical = Inverser haut-bas
editor-group-ground = Sol
editor-group-blocks = Blocs
editor-group-creatures = Créatures
editor-group-devices = Engins
editor-group-scenery = Décor

editor-piece = { $piece ->
    [ground] Sol
    [slope-up] Montée
    [slope-down] Descente
    [gentle-up] Montée douce
    [gentle-down] Descente douce
    [platform] Plateforme
    [ladder] Échelle
    [cover] Cachette
    [ice] Glace
    [conveyor-left] Tapis, gauche
    [conveyor-right] Tapis, droite
    [conveyor-up] Tapis, haut
    [conveyor-down] Tapis, bas
    [teleporter] Téléporteur
    [grip] Mur d’appui
    [crumble] Bloc friable
    [spikes] Pics
    [lava] Lave
    [lava-deep] Lave
    [water] Eau
    [waves] Eau
    [coin] Pièce
    [gem] Gemme
    [bricks] Briques
    [arena-wall] Mur
    [crate] Caisse
    [prize] Bloc à pièce
    [prize-power] Bloc à bonus
    [prize-star] Bloc à étoile
    [chocolate] Pierre
    [plank] Planches
    [metal] Métal
    [coral] Corail
    [bridge] Pont
    [cloud-tile] Nuage solide
    [cannon-base] Socle de canon
    [walker] Marcheur
    [shell] Escargot
    [flyer] Voltigeur
    [plant] Plante
    [fish] Poisson
    [cannon] Canon
    [boss] Boss
    [tusker] Solitaire, boss
    [digger] Fouisseur, boss
    [roc] Rokh, boss
    [scorpion] Scorpion, boss
    [mammoth] Mammouth, boss
    [frog] Grenouille
    [hedgehog] Hérisson
    [boar] Sanglier
    [bat] Chauve-souris
    [mole] Taupe
    [cactus] Cactus
    [spider] Araignée
    [wisp] Follet
    [puffer] Gonfleur
    [tortoise] Tortue
    [raft] Radeau
    [geyser] Geyser
    [press] Presse
    [boulder] Rocher
    [icicle] Glaçon
    [slime] Blob
    [beetle] Scarabée
    [start] Départ
    [checkpoint] Checkpoint
    [goal] Arrivée
    [crown] Couronne
    [flag] Drapeau
    [lift] Navette
    [spring] Ressort
    [plate] Dalle
    [switch] Levier
    [door] Porte
    [pipe-down] Tuyau, bas
    [pipe-up] Tuyau, haut
    [pipe-left] Tuyau, gauche
    [pipe-right] Tuyau, droite
    [sign] Panneau
    [bush] Buisson
    [cloud] Nuage
    [tree] Arbre
    [hill] Colline
    [gatehouse] Châtelet
    [pillar] Pilier
    [tuft] Herbe
    [flower] Fleur
    [rock] Caillou
    [tree-small] Arbuste
    [vine] Liane
    [weed] Algue
    [torch] Torche
    [fence] Clôture
    [chain] Chaîne
    [wall] Mur de fond
    [castle-wall] Rempart
    [castle-window] Meurtrière
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title } : peins-la dans le sol. Elle paraît solide jusqu’à ce qu’on y entre
    [lift] { $title } : fais glisser de son départ à son demi-tour
    [flyer] { $title } : fais glisser de son départ à son demi-tour
    [frog] { $title } : bondit en rythme. Une fois posée, choisis-la pour la tourner ou la retarder
    [hedgehog] { $title } : seul un pilon à côté de lui le renverse
    [boar] { $title } : défonce les briques, mais un mur l’étourdit
    [bat] { $title } : se pose au plafond, et plonge
    [mole] { $title } : se pose au sol, et suit les joueurs par-dessous
    [cactus] { $title } : lance des épines. Une fois posé, choisis-le pour le retarder
    [spider] { $title } : se pose au plafond, et descend
    [wisp] { $title } : traverse les murs. Une fois posé, choisis-le pour le retarder
    [puffer] { $title } : fais glisser pour son trajet. Une fois posé, choisis-le pour le retarder
    [tortoise] { $title } : porte les joueurs sur les pics
    [raft] { $title } : fais glisser de son quai à sa destination
    [geyser] { $title } : fais glisser jusqu’en haut du jet. Une fois posé, choisis-le pour le retarder
    [press] { $title } : s’abat de 6 cases au plus. Une fois posée, choisis-la pour la retarder
    [boulder] { $title } : poursuit les joueurs. Une fois posé, choisis-le pour le tourner
    [icicle] { $title } : se pose au plafond, et tombe
    [plate] { $title } : tient une porte ouverte tant qu’on est dessus
    [switch] { $title } : ouvre et referme une porte
    [door] { $title } : s’ouvre par une dalle ou un levier
    [plant] { $title } : se pose sur la moitié gauche d’un tuyau
    [sign] { $title } : poses-en un pour écrire, ou choisis-en un à modifier
    [teleporter] { $title } : poses-en deux, ils mènent l’un à l’autre
    [walker] { $title } : une fois posé, choisis-le pour le tourner
    [shell] { $title } : une fois posé, choisis-le pour le tourner
    [fish] { $title } : une fois posé, choisis-le pour le tourner
    [cannon] { $title } : une fois posé, choisis-le pour le tourner
   *[other] { $title }
}
editor-hint-pipe = { $title } : poses-en deux, puis vise l’un et l’autre pour les relier
editor-hint-joining = Vise l’autre extrémité
editor-hint-join = Vise deux tuyaux, ou un levier et une porte. Écartes-en un pour les séparer
editor-hint-paste = Choisis où va la copie
editor-hint-eraser = Efface d’abord le premier plan
editor-hint-picker = Vise quelque chose pour peindre avec
editor-hint-select = Fais glisser un cadre, une créature, un bout de trajet ou une flèche du bord
editor-hint-pan = Glisse pour explorer
editor-hint-drop-in = Vise l’endroit où apparaître
editor-hint-testing = { $device ->
    [pad] Select
    [touch] Le bouton rouge
   *[keyboard] Tab
} ramène à l’éditeur
editor-hint-watching = Tu peux regarder, mais seul l’admin peut te laisser construire
editor-mouse-controls = Clic droit : effacer   Molette : zoom   Flèches : explorer   Tab : tester
editor-touch-controls = À deux doigts : explorer et zoomer
editor-key-controls = { $jump } : peindre   { $action } : effacer   { $run } : outils
editor-pad-controls = { $jump } : peindre   { $action } : effacer   { $run } : outils   Select : tester
editor-too-many-cells = Cela dépasse { $max } cases. Peins en plusieurs fois

## The editor's badge

editor-checking = Analyse...
editor-route = Faisable en { $seconds } s
editor-ready = Prêt à jouer
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 alerte
   *[other] { $verdict }, { $count } alertes
}
editor-no-route = Arrivée inaccessible
editor-no-route-yet = Encore aucun chemin...
editor-unfair = Pas équitable pour tous
editor-unplayable = Pas encore jouable
editor-show-stop = Voir où les joueurs bloquent
editor-show-marks = { $mark ->
    [trap] Voir un endroit sans issue
    [unreachable-coin] Voir une pièce inaccessible
    [unreachable-gem] Voir une gemme inaccessible
    [bad-start] Voir un départ injuste
   *[other] Voir couronne ou drapeau inaccessible
} ({ $count })
editor-show-route = Voir le chemin
editor-more-warnings = Et { $count } de plus
editor-saving = En cours...
editor-saved = Sauvé
editor-saved-as = Sauvé sous { $file }
editor-not-saved = Non sauvé : { $cause }

## The editor's forms

editor-title = Titre
editor-look = Style
editor-tune = Musique
editor-size = { $width } × { $height } cases
editor-style = { $name ->
    [meadow] Prairie
    [cave] Grotte
    [sky] Ciel
    [castle] Château
    [forest] Forêt
    [canyon] Canyon
    [glacier] Glacier
    [garden] Jardin
    [dunes] Dunes
    [frost] Givre
    [foundry] Fonderie
    [arena] Arène
    [title] Ouverture
    [crown] Couronne
    [flags] Drapeaux
    [stampede] Débandade
    [map] Voyage
    [boss] Boss
    [ending] Retour
   *[other] Selon le style
}
editor-start-with = Départ : { $pickup ->
    [range] flammes longues
    [bomb] bombe bonus
    [speed] vitesse
    [kick] shoot
    [glove] gant
    [remote] détonateur
    [pierce] perçantes
    [shield] bouclier
    [line] ligne de bombes
   *[other] { $pickup }
}
editor-sign-text = Texte du panneau
editor-space = Espace
editor-all-may-edit = Ouvert à tous
editor-may-edit = { $name } peut éditer
editor-find = Voir { $name }
editor-revert = Tout annuler pour { $name }
editor-revert-question = Tout annuler pour { $name } ?
editor-revert-consequence = Ce que d’autres ont changé depuis reste tel quel.
editor-alone = Personne d’autre ici. Invite depuis le menu.
editor-play-note = Tout le monde ici y joue. Le menu ramène à l’éditeur.
editor-play-owner-only = Seul l’admin peut lancer une partie.
editor-return = Retour à l’éditeur
editor-close = Fermer l’éditeur
editor-close-question = Fermer l’éditeur ?
editor-close-consequence = Il se ferme pour tous. Le niveau est alors enregistré.

## Making a level

make-heading = Créer un niveau
make-kind = Type
make-title = Titre
make-default-title = Mon niveau
make-kind-name =
    { $kind ->
        [arena] Arène
        [versus] Carte versus
       *[platform] Plateformes
    }
make-kind-line =
    { $kind ->
        [arena] Vue de dessus, pour les bombes
        [versus] Pour couronne ou drapeaux, sans arrivée
       *[platform] Du départ à l’arrivée, pour coop et courses
    }

problem-at = { $problem } (à { $path })
problem-count = { $problem } ({ $count } en tout)
problem-also = { $problem } ; de plus, la clé { $key } est inconnue ; voulais-tu dire { $word } ?
problem-suggestion = { $problem } ; voulais-tu dire { $word } ?
problem-no-start = aucun départ, la case { $cell } en tient lieu ; places-en un ("start")
problem-guessed-goal = aucune arrivée, la case { $cell } en tient lieu ; places-en une ("goal")
problem-no-goal = le niveau n’a pas d’arrivée ; places-en une ("goal")
problem-several-starts = il y a plusieurs départs ; le premier compte, sauf si "kind" vaut "arena" ou "versus"
problem-two-starts = la case { $cell } a deux départs ; un est ignoré
problem-all-solid = toutes les cases sont pleines, aucun joueur ne tient
problem-in-wall = [{ $position }] est hors du niveau ou dans un mur ; c’est ignoré
problem-goal-outside = cette arrivée est hors du niveau ; elle est ignorée
problem-coin-outside = cette pièce est hors du niveau ou dans un autre bloc ; elle est ignorée
problem-door-outside = la porte en case { $cell } est hors du niveau ; elle est ignorée
problem-door-overlaps = la porte en case { $cell } en chevauche une autre ; elle est ignorée
problem-door-in-wall = la porte en case { $cell } remplace un mur ou un bloc ; libère sa case et celle du dessus
problem-lone-door = une porte n’est reliée à aucune dalle ni à aucun levier
problem-lone-switch = une dalle ou un levier n’est relié à aucune porte
problem-channel-door = le canal { $name } a une porte, mais ni dalle ni levier
problem-channel-switch = le canal { $name } a une dalle ou un levier, mais pas de porte
problem-no-pipe = aucun tuyau n’a l’id { $name }, donc rien n’y mène
problem-no-level = il n’y a pas de niveau { $name } à côté, donc rien n’y mène
problem-empty-sign = un panneau sans texte ("text") est ignoré
problem-placeholder = le champ inconnu { $name } est affiché tel quel
problem-misplaced = { $name } n’a pas sa place dans { $problem } ; c’est ignoré
problem-misplaced-exit = une sortie n’a pas sa place dans { $problem } ; ce tuyau ne mène nulle part
problem-kind-platform = un niveau de plateformes
problem-kind-arena = une arène
problem-kind-versus = une carte versus
problem-arena-starts = une arène demande au moins deux départs ; marque chacun d’un S
problem-no-escape = du départ en { $cell }, on n’échappe pas à sa première bombe ; ajoute un coin où s’abriter
problem-cramped = on n’échappe pas à une bombe posée sur le départ en { $cell }, mais à une voisine, si
problem-cut-off = le départ en { $cell } ne mène pas à celui en { $other } ; change un mur entre eux en caisse
problem-teleporter = le téléporteur en { $cell } est seul et ne fait rien ; ajoutes-en ou retires-en un
problem-arena-cell = la case { $cell } est pleine ou hors de l’arène ; son contenu est ignoré
problem-arena-wall = dans une arène, { $name } est un mur
problem-arena-scenery = dans une arène, { $name } n’est qu’un décor
problem-arena-only = hors d’une arène, { $name } n’est qu’un décor
problem-arena-size = cette arène fait { $width } × { $height } cases, et la limite est de { $max } par côté
problem-versus-size = cette carte versus fait { $width } × { $height } cases, et la limite est de { $wide } × { $high }
problem-versus-starts = une carte versus demande au moins deux départs, celle-ci en a { $count } ; ajoutes-en ("start")
problem-crowns = une carte versus a une couronne, ou aucune pour l’avoir au centre, et celle-ci en a { $count }
problem-flags = une carte versus a deux drapeaux, ou aucun pour les avoir aux départs extrêmes, et celle-ci en a { $count }
problem-crown-outside = cette couronne est hors de la carte ou dans un mur
problem-flag-outside = ce drapeau est hors de la carte ou dans un mur
problem-start-over = le départ en case { $cell } surplombe { $problem } ; mets du sol dessous
problem-crown-over = la couronne en case { $cell } surplombe { $problem } ; mets du sol dessous
problem-flag-over = le drapeau en case { $cell } surplombe { $problem } ; mets du sol dessous
problem-pit = un gouffre
problem-lava = de la lave
problem-spikes = des pics
problem-entities = le niveau dépasse la limite de { $max } entités
problem-unknown-key = la clé inconnue { $name } est ignorée
problem-unknown-entity = l’entité inconnue { $name } est ignorée
problem-empty = le fichier est vide
problem-large = le fichier dépasse la limite de { $max } Mio
problem-later = ce niveau est en version { $version }, et ce Stompede lit jusqu’à la { $max } ; mets-le à jour
problem-open-list = le fichier finit dans cette liste ; il manque un `]`
problem-open-object = le fichier finit dans cet objet ; il manque un `{ "}" }`
problem-json = ce n’est pas du JSON valide : { $detail }
problem-no-tiles = aucun bloc dans "rows", ni en "ranges" dans "layers", "tiles" ou "backgrounds"
problem-legend = { $name }, en x = { $x } sur cette ligne, n’est pas dans la légende
problem-pattern = le motif { $name } n’est pas défini
problem-ldtk = c’est un fichier LDtk ; active l’export Tiled dans les réglages du projet, enregistre et prends le .tmx
problem-xml = c’est du XML ; le nom d’une carte Tiled doit finir par .tmx
problem-tiled-json = c’est le JSON de Tiled ; enregistre la carte en .tmx
problem-tiled-browser = un navigateur ne lit pas les cartes Tiled ; prends son code de niveau
problem-unreadable = impossible de lire { $path } : { $cause }
problem-in-file = { $file } : { $problem }

## My levels

levels-heading = Mes niveaux
levels-none = Aucun pour l’instant. Crées-en un, colle le code d’un ami ou dépose un fichier ici. Ils sont rangés dans { $folder }
levels-none-in-page = Aucun pour l’instant. Crées-en un, ouvre un fichier ou colle le code d’un ami. Ils restent dans ce navigateur
levels-open = Ouvrir fichier
levels-damaged = Illisible
levels-unfinished = Pas encore jouable
levels-details = { $kind }, { $width } × { $height }
levels-added = Ce niveau est dans Mes niveaux
levels-unreadable = Ce fichier n’est pas un niveau : { $cause }
levels-play = Jouer
levels-edit = Éditer
levels-edit-together = Éditer entre amis sur ce réseau
levels-host = Héberger ce niveau
levels-export = Exporter
levels-exported = Écrit dans { $file }
levels-rename = Renommer
levels-copy = Dupliquer
levels-title-of-copy = { $title } copie
levels-copied = Voici la copie
levels-delete = Effacer
levels-delete-question = Effacer { $title } ?
levels-delete-consequence = Il quitte Mes niveaux. Une dernière copie reste dans le dossier earlier-versions
levels-delete-consequence-in-page = Il est supprimé pour de bon, avec ses anciennes versions
versions-heading = Anciennes versions
versions-none = Une version est gardée à chaque modification
versions-help = Ce que tu remplaces devient aussi une version
versions-restore = Rétablir
versions-restore-original = Rétablir l’original
versions-restored = Version rétablie

## Level codes

code-copy = Copier son code
code-paste = Coller un code
code-copied = { $count } caractères copiés. À coller dans Mes niveaux ou Rejoindre
code-copied-without-art = { $count } caractères copiés. Un code omet les images propres au niveau
code-missing = Aucun code de niveau là-dedans. Copies-en un : il commence par level:
code-cut = Ce code de niveau est incomplet ; copie-le en entier
code-mistyped = Ce code de niveau contient une erreur ; refais le copier-coller
code-too-new = Ce code vient d’un Stompede plus récent ; mets le tien à jour
code-too-large = Ce niveau est trop grand pour un code, limité à { $max } caractères ; utilise son fichier
code-invalid = Ce code ne contient aucun niveau valide : { $cause }

## Levels during a game

keep-in-folder = Garder
keep-as-download = Télécharger
keep-done = { $title } est dans Mes niveaux
keep-downloaded = Téléchargé : { $title }
bring-heading = Garder/envoyer un niveau
bring-help = Envoie un de tes niveaux, ou dépose son fichier ici
bring-not-allowed = Ce salon refuse les niveaux des joueurs
bring-not-in-editor = Ce salon n’a qu’un niveau. Ouvre les autres depuis Mes niveaux
bring-owner-only = Seul l’admin peut envoyer un niveau
bring-own = Envoyer un de tes niveaux
bring-row = Envoyer
bring-and-choose = Pour la prochaine partie
bring-and-play = Y jouer
bring-and-add = Ajouter aux niveaux du salon
bring-without-art = Ses images ne sont pas envoyées : il utilise celles du jeu
bring-sending = Envoi : { $title }...

## The debug overlay (F3)

debug-rates = { $fps } images/s, aller-retour { $milliseconds } ms
debug-prediction = avance { $lead }, marge { $margin }, corrections { $corrections }
debug-predicted = prédit
debug-server = serveur
debug-position = { $world } { $x }, { $y } au tick { $tick }
debug-tick = { $world } tick { $tick }
debug-tiles = cases testées
debug-tiles-and-drag = cases testées ; glisse pour placer le joueur

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = ce salon demande un mot de passe
notice-password-wrong = le mot de passe est faux
notice-too-many-passwords = trop de mots de passe faux depuis ton adresse ; attends une minute
notice-room-full =
    { $max ->
        [one] le salon est plein ({ $max } joueur)
       *[other] le salon est plein ({ $max } joueurs)
    }
notice-too-many-spectators = le salon a son maximum de spectateurs ({ $max })
notice-too-many-seats = une connexion occupe au plus { $max } places
notice-name-too-long = un nom a au plus { $max } caractères
notice-banned = ce serveur t’est interdit
notice-banned-with-reason = ce serveur t’est interdit : { $reason }
notice-invite-replaced = l’hôte a remplacé ce code d’invitation ; demande le nouveau
notice-banned-from-room = l’admin t’interdit ce salon pour un jour
notice-banned-for-now = ce serveur t’est interdit pour encore { $minutes } min
notice-banned-for-now-with-reason = ce serveur t’est interdit pour encore { $minutes } min : { $reason }

## The server's limits.

notice-server-full = le serveur est plein ({ $max } connexions) ; réessaie plus tard
notice-address-full = trop de connexions depuis ton adresse ({ $max } au plus)
notice-connects-too-often = ton adresse se connecte trop souvent ; attends un peu
notice-out-of-files = le serveur n’a plus de descripteurs de fichier ; réessaie plus tard
notice-too-many-rooms = le serveur a son maximum de salons ({ $max }) ; rejoins-en un ouvert
notice-invite-too-busy = trop d’invités se connectent avec ce code ; attends un peu
notice-foreign-origin = cette partie est fermée aux autres pages web

## Losing a connection or a seat.

notice-kicked-by-owner = l’admin t’exclut du salon
notice-kicked-by-host = l’hôte t’exclut
notice-kicked-by-host-with-reason = l’hôte t’exclut : { $reason }
notice-invite-withdrawn = l’hôte n’invite plus par Internet
notice-seat-taken-over = une autre connexion a pris cette place avec son jeton
notice-bot-replaced = ce bot a cédé sa place à une personne
notice-hello-timeout = aucun « hello » reçu en { $seconds } s
notice-ack-timeout = ce client n’a rien lu pendant { $seconds } s
notice-reconnect-timeout = ce client n’est pas revenu
notice-room-evicted = le salon a fermé pour faire place à un autre
notice-room-crashed = le salon a planté ; reviens pour en ouvrir un neuf

## Protocol errors.

notice-malformed-message = message mal formé : { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = le premier message doit être un « hello »
notice-hello-repeated = une connexion ne dit « hello » qu’une fois
notice-request-repeated = une connexion ne fait qu’une requête
notice-mixed-frames = une connexion ne peut pas mêler trames texte et binaires
notice-message-too-large = un message a au plus { $max } octets
notice-too-many-messages = un client envoie au plus { $max } messages par seconde
notice-too-many-bytes = un client envoie au plus { $kib } Kio par seconde
notice-unknown-key = la touche « { $name } » n’existe pas ; il y a left, right, up, down, jump, run et action
notice-unknown-mode = le mode « { $name } » n’existe pas ; il y a { $others } et { $last }
notice-several-commands = un message contient une seule commande ; seuls mode et level vont ensemble
notice-unknown-phrase = la phrase « { $name } » n’existe pas ; il y a { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = une ligne de chat a au plus { $max } caractères
notice-too-much-chat = trop de lignes de chat ; attends un peu
notice-too-many-requests = trop de requêtes ; attends un peu
notice-not-owner = seul l’admin peut faire ça
notice-target-is-self = c’est toi
notice-target-is-senior = tu ne fais que remplacer { $name }
notice-unknown-guest = personne n’a le numéro { $number }
notice-unknown-level = le niveau « { $name } » n’existe pas ici
notice-wrong-level-kind = { $mode } demande un autre type de niveau
notice-unknown-rule = la règle « { $name } » n’existe pas ; il y a { $rules }
notice-bad-rule-value = la règle { $name } ne peut pas valoir « { $value } » ; elle accepte { $allowed }
notice-no-level-for-activity = activities ne peut pas contenir { $activity }, faute de niveau ici
notice-no-spare-bots = le serveur n’a plus de bots disponibles
notice-password-too-long = un mot de passe a au plus { $max } caractères
notice-muted = l’hôte te met en sourdine : personne ne voit tes messages
notice-unmuted = l’hôte te rend la parole
notice-unknown-hat = un chapeau est un nombre de 0 à { $max }
notice-cannot-own = { $name } ne peut pas être admin : il faut une personne active qui joue
notice-already-started = la partie a déjà commencé
notice-not-a-voter = seule une personne qui a une place peut voter
notice-already-paused = la partie est déjà en pause
notice-not-paused = la partie n’est pas en pause
notice-paused-by-host = seul l’hôte peut lever sa pause
notice-pause-used-up = ce salon a fait trop de pauses ; réessaie après { $seconds } s de jeu

## Announcements.

notice-owner-started-level = { $owner } a lancé { $level } ({ $mode })
notice-owner-started-party = { $owner } a lancé une fête
notice-owner-set-rules = { $owner } change les règles. { $rules }
notice-owner-set-password = { $owner } a mis un mot de passe
notice-owner-removed-password = { $owner } a ôté le mot de passe
notice-owner-restored-password = { $owner } a remis le mot de passe du serveur
notice-owner-kicked = { $owner } a exclu { $name }
notice-owner-banned = { $owner } a banni { $name }
notice-owner-could-not-ban = { $owner } a exclu { $name }, qui n’a pas d’adresse propre à bannir
notice-host-started-level = L’hôte a lancé { $level } ({ $mode })
notice-host-started-party = L’hôte a lancé une fête
notice-host-set-rules = L’hôte change les règles. { $rules }
notice-host-removed-password = L’hôte a ôté le mot de passe
notice-host-restored-password = L’hôte a remis le mot de passe du serveur
notice-new-record = { $name } a établi un record : { $seconds } s
notice-time-not-saved = Le serveur n’a pas pu enregistrer ce temps
notice-update-needed = Ton Stompede ne peut pas tout afficher dans cette manche. Mets-le à jour pour bien jouer
notice-owner-chose-level = { $owner } a choisi { $level } ({ $mode })
notice-owner-chose-mode = { $owner } a choisi { $mode }
notice-owner-started-game = { $owner } a lancé la partie
notice-owner-skipped-round = { $owner } a passé la manche
notice-owner-skipped-wait = { $owner } a écourté l’attente
notice-owner-paused = { $owner } a mis la partie en pause
notice-owner-resumed = { $owner } a repris la partie
notice-owner-handed-over = { $owner } a cédé le salon à { $name }
notice-host-chose-level = L’hôte a choisi { $level } ({ $mode })
notice-host-chose-mode = L’hôte a choisi { $mode }
notice-host-started-game = L’hôte a lancé la partie
notice-host-skipped-round = L’hôte a passé la manche
notice-host-skipped-wait = L’hôte a écourté l’attente
notice-host-paused = L’hôte a mis la partie en pause
notice-host-resumed = L’hôte a repris la partie
notice-voted-to-start = { $name } a voté pour lancer ({ $votes } sur { $needed })
notice-voted-to-skip = { $name } a voté pour passer ({ $votes } sur { $needed })
notice-players-started-game = Les joueurs ont lancé la partie
notice-players-skipped-round = Les joueurs ont passé la manche
notice-players-skipped-wait = Les joueurs ont écourté l’attente
notice-pause-over = La pause est finie
notice-game-paused = La partie est en pause
notice-in-lobby = Voici le lobby, avant une partie en mode { $mode }. Balade-toi en attendant, et presse la touche d’action quand tu veux commencer
notice-marked-idle = { $name } ne joue plus : ni points ni départ. Une touche pour revenir

## Editing, building and bringing levels.

notice-in-editor = Un niveau se construit ici. Tu peux t’y balader ; mets Stompede à jour pour construire aussi
notice-no-editor = ce salon n’édite aucun niveau ; ouvres-en un avec `stompede edit FILE`
notice-no-seat-to-edit = un spectateur ne peut pas éditer
notice-unknown-symbol = « { $name } » n’est pas un caractère de la légende du jeu, comme # ou .
notice-negative-cell = les cases se comptent à partir de 0
notice-not-playable = le niveau n’est pas encore jouable : { $cause }
notice-level-not-saved = Le niveau n’a pas pu être enregistré : { $cause }
notice-level-saved-as = Un autre programme a modifié le fichier du niveau : ton travail est enregistré sous { $file }
notice-owner-opened-editor = { $owner } retourne à l’éditeur
notice-owner-allowed-edits = { $owner } laisse tout le monde éditer
notice-owner-stopped-edits = { $owner } ne laisse plus les autres éditer
notice-owner-allowed-edits-by = { $owner } laisse { $name } éditer
notice-owner-stopped-edits-by = { $owner } ne laisse plus { $name } éditer
notice-owner-reverted-edits = { $owner } a annulé toutes les retouches de { $name }
notice-edit-too-large = ce type de niveau fait au plus { $width } cases de large et { $height } de haut
notice-edit-file-too-large = le niveau ne tiendrait pas dans un fichier de 4 Mio
notice-edit-too-many = un niveau a au plus { $max } { $what ->
        [entities] entités
        [checkpoints] checkpoints
        [starts] départs
        [pipes] tuyaux
        [signs] panneaux
        [triggers] déclencheurs
        [tiles] tuiles
        [layers] calques
       *[other] { $what }
    }
notice-edit-cell-full = une case contient au plus { $max } entités
notice-edit-bad-text = un texte a au plus { $max } caractères, sans caractère de contrôle
notice-edit-path-too-long = un trajet fait au plus { $max } cases
notice-edit-bad-prop = une entité ne peut pas avoir cette propriété
notice-edit-too-many-changes = trop de changements d’un coup ; fais-les en plusieurs fois
notice-owner-reverted-latest-edits = { $owner } a annulé les dernières retouches de { $name } ; les premières sont trop anciennes
notice-edit-not-allowed = l’admin ne te laisse pas éditer
notice-piece-taken-back = L’élément de { $name } a été retiré : il bloquait l’arrivée
notice-pieces-not-checked = Les nouveaux éléments ont été retirés : le serveur n’a pas pu les vérifier à temps
notice-uploads-off = ce serveur refuse les niveaux des joueurs ; son hôte peut les autoriser avec --allow-uploads
notice-upload-too-long = le code d’un niveau envoyé a au plus { $max } caractères
notice-upload-too-large = ce niveau a { $cells } cases, tous calques compris, et un niveau envoyé en a au plus { $max }
notice-upload-busy = le dernier niveau est encore en lecture ; attends un peu
notice-upload-invalid = ce niveau n’est pas jouable : { $cause }
notice-too-many-uploads = ce salon a son maximum de niveaux envoyés ({ $max }) ; un niveau de même titre remplace l’ancien
notice-owner-uploaded = { $owner } a envoyé { $level }

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = impossible de lire les bannissements dans { $path } : { $cause }
notice-bans-too-new = impossible de lire les bannissements dans { $path } : ils viennent d’un Stompede plus récent

## Shutting down.

notice-shutting-down = le serveur s’arrête
notice-host-left = l’hôte a quitté la partie
notice-host-crashed = le jeu de l’hôte a planté

level-bramble-hills = Mont des Ronces
level-clover-run = Pré aux Trèfles
level-leapfrog-wood = Bois Bondissant
level-shell-alley = Allée Escargot
level-tusker-glade = Clairière Grogne
level-burrow-deep = Grand Terrier
level-echo-maze = Dédale d’Échos
level-glimmer-cave = Grotte Luisante
level-rubble-shaft = Puits d’Éboulis
level-sunken-grotto = Grotte Noyée
level-cloud-ferry = Bac des Nuages
level-puffer-tower = Tour Gonfleur
level-sleet-mill = Moulin à Grésil
level-spring-heights = Pics à Ressorts
level-storm-roost = Nid d’Orage
level-cannon-keep = Fort Canon
level-ember-throne = Trône de Braise
level-latch-keep = Fort Loquet
level-lava-barge = Barge de Lave
level-press-works = Les Presses
level-boulder-run = Course au Rocher
level-cactus-gulch = Ravin des Cactus
level-mesa-climb = La Mesa
level-scorpion-den = Antre Scorpion
level-tortoise-trail = Sente Tortue
level-aurora-summit = Cime des Aurores
level-avalanche-slope = Pente Avalanche
level-crevasse-drop = La Crevasse
level-icicle-pass = Col des Glaçons
level-wisp-halls = Hall des Follets
level-ambush-alleys = Guet-apens
level-beetle-pens = Les Enclos
level-curling-rink = La Patinoire
level-dune-ruins = Ruines des Dunes
level-frozen-pond = Étang Gelé
level-fuse-field = Champ de Mèches
level-hedge-garden = Jardin de Haies
level-iron-foundry = La Fonderie
level-lobbers-orchard = Verger Volant
level-mirage-court = Cour des Mirages
level-parcel-depot = Dépôt de Colis
level-timber-yard = La Scierie
level-belt-works = Les Tapis
level-chimney-rocks = Les Cheminées
level-frost-hollow = Creux du Givre
level-icicle-bridges = Ponts de Glace
level-ladder-loft = Le Grenier
level-root-pools = Mares à Racines
level-spring-grove = Bosquet Ressort
level-tumble-downs = Monts Culbute
level-hot-moat = Douve Brûlante
level-switchback = Les Lacets
level-thin-air = Dans le Vide
level-three-banks = Trois Rives
level-lobby = Lobby
level-vote = Vote
level-podium = Podium
level-ending = Fin
level-world-map = Carte du monde

sign-hold-down-on-a-slope-to-slide = Maintiens { $down } en pente pour glisser
sign-in-the-air-down-and-jump-pounds = En l’air, { $down } et { $jump } : pilon
sign-left-right-to-move = { $left } { $right } pour bouger
sign-jump-to-jump = { $jump } pour sauter
sign-knock-blocks-from-below = Cogne les blocs par-dessous
sign-land-on-top-of-enemies = Retombe sur les ennemis
sign-hold-jump-to-jump-higher = Maintiens { $jump } pour sauter plus haut
sign-hold-run-to-run = Maintiens { $run } pour courir
sign-grow-big-to-break-bricks = Grandis pour casser les briques
sign-with-acorns-action-throws = Avec des glands, { $action } lance
sign-frogs-leap-in-time = Les grenouilles sautent en rythme
sign-run-under-or-stomp = Passe dessous, ou écrase
sign-jump-on-a-friend-who-holds-down = Saute sur un ami qui maintient { $down }
sign-stomp-a-shell-then-kick-it = Écrase un escargot, puis frappe-le
sign-left-this-way = { $left } Par ici
sign-boars-charge-jump = Le sanglier charge. Saute !
sign-a-wall-dazes-them-then-stomp = Un mur l’étourdit. Écrase-le alors
sign-lure-a-boar-into-the-bricks = Attire un sanglier dans les briques
sign-hide-in-a-dip = Cache-toi dans un creux
sign-this-one-takes-a-friend = Ici, il faut un ami
sign-jump-the-charge-stomp-him-while-he-is-dazed = Saute sa charge. Écrase-le étourdi
sign-moles-come-up-under-you-keep-moving = Les taupes sortent sous toi. Bouge
sign-stand-until-it-gives-way = Reste jusqu’à ce que ça cède
sign-when-the-ground-shakes-move = Si le sol tremble, bouge !
sign-bats-dive-at-where-you-were = La chauve-souris vise où tu étais
sign-torches-mark-the-way = Les torches montrent la voie
sign-keep-running = Continue de courir !
sign-up-and-down-climb = { $up } et { $down } pour grimper
sign-down-to-enter-a-pipe = { $down } pour entrer dans un tuyau
sign-jump-and-hold-up = Saute et maintiens { $up }
sign-up-climbs = { $up } pour grimper
sign-these-do-not-last = Ça ne tient pas longtemps
sign-press-against-the-wall-and-jump = Pousse contre le mur, puis { $jump }
sign-jump-to-swim-down-to-dive = { $jump } pour nager, { $down } pour plonger
sign-bounce-on-puffers-but-not-on-their-spikes = Rebondis sur les gonfleurs, pas sur leurs pics
sign-slip-through-while-it-is-calm = Passe tant qu’il est calme
sign-belts-carry-whatever-stands-on-them = Les tapis emportent tout
sign-stand-on-a-geyser-and-ride-it-up = Monte sur un geyser et envole-toi
sign-steer-from-jet-to-jet = Va de jet en jet
sign-leave-the-mark-before-she-dives = Quitte la marque avant son piqué
sign-a-plate-opens-its-door = Une dalle ouvre sa porte
sign-a-switch-stays-on = Un levier reste actif
sign-step-on-a-raft-and-it-leaves = Monte sur un radeau, et il part
sign-jump-over-and-catch-it-again = Saute, puis rattrape-le
sign-change-rafts = Change de radeau
sign-presses-shake-and-then-slam = Les presses tremblent, puis tombent
sign-ride-on-top = Monte dessus
sign-cross-on-their-tops = Passe par-dessus
sign-pass-it-then-run = Dépasse-le, puis cours
sign-it-rolls-over-a-dip = Il roule par-dessus les creux
sign-a-friend-can-hold-this = Un ami peut tenir ceci
sign-these-come-at-you = Ceux-ci foncent sur toi
sign-watch-where-the-thorns-land = Regarde où tombent les épines
sign-down-slides-through-them = { $down } pour glisser au travers
sign-a-friend-who-ducks-is-a-springboard = Un ami baissé sert de tremplin
sign-ride-the-tortoise = Monte sur la tortue
sign-draw-it-out-then-pass = Attire-le, puis passe
sign-the-sand-gives-way = Le sable cède
sign-stand-still-to-go-down = Ne bouge plus pour descendre
sign-make-the-tail-miss-then-stomp = Évite la queue, puis écrase
sign-pound-beside-a-hedgehog = Fais un pilon près du hérisson
sign-hop-over-and-land-on-it-again = Saute, et retombe sur elle
sign-jump-from-wall-to-wall = Saute de mur en mur
sign-jump-the-waves-strike-when-he-is-out-of-breath = Saute les ondes. Frappe quand il souffle
sign-slide-to-outrun-it = Glisse pour le semer
sign-jump-it-or-drop-in-the-dip = Saute-le, ou va dans le creux
sign-hold-down-to-slide = Maintiens { $down } pour glisser
sign-jump-at-the-lip = Saute au bord
sign-a-slide-clears-the-way = Glisser dégage la voie
sign-let-go-and-stop-in-time = Lâche, et freine à temps
sign-run-through-or-let-it-fall = Fonce, ou laisse-le tomber
sign-do-not-stop = Ne t’arrête pas
sign-follow-the-torches = Suis les torches
sign-move-when-it-flares = Avance quand il brille
sign-a-friend-who-holds-down-is-a-springboard = Un ami qui maintient { $down } sert de tremplin
sign-jump-swims = { $jump } pour nager

generated-title = { $place } { $idea }
generated-ideas =
    des culbutes, des luges, en lacets, des rampes, du toboggan
    du rebond, en spirale, du saut, du ressort, des bonds
    des crocs, du bec, du siphon, de l’entonnoir, des pinces
    des tirs, à poudre, des salves, du canon, du siège
    du bac, du palan, des poulies, des navettes, du treuil
    du patin, du grésil, de la glisse, du verglas, du dérapage
    des pédales, des rouages, du rouleau, des tapis, du fret
    d’éboulis, d’ardoise, en ruine, du séisme, de gravier
    du vairon, des ondes, des rames, du lagon, du brochet
    de l’escargot, des quilles, du ricochet, des volutes, des coques
    du papillon, de l’essaim, du vol, des plumes, des ailes
    du loquet, du levier, des échelles, du verrou, du gardien
    des grenouilles, du crapaud, des têtards, des rainettes, des lotus
    d’épines, des piquants, du cactus, des aiguilles, des crins
    du geyser, à vapeur, du chaudron, du panache, des fumées
    du gonfleur, des bobines, du ballon, en dérive, des bulles
    de l’enclume, du piston, du marteau, du pilon, de la forge
    du vampire, du piqué, des toiles, du nid, du rôdeur
    des glaçons, des éclats, des échardes, des gouttes, de cristal
generated-places =
    Monts, Champs, Allée, Pâture, Val, Pré, Prairie, Clos, Lande, Vallon
    Bois, Clairière, Fourré, Bosquet, Taillis, Creux, Sentier, Combe, Hallier, Forêt
    Ravin, Mesa, Butte, Gorge, Plaine, Falaise, Ravine, Oued, Rebord, Bassin
    Passe, Corniche, Banquise, Crête, Fjord, Toundra, Pic, Col, Dôme, Désert
    Îles, Hauteurs, Voie, Confins, Perchoir, Marches, Aire, Passage, Pont, Cimes
    Cave, Grotte, Caverne, Mine, Tunnel, Abîme, Antre, Terrier, Filon, Galerie
    Donjon, Fort, Salle, Bastion, Cour, Atelier, Rempart, Porte, Citadelle, Château
generated-arena = { $fight } { $centre }
generated-centres = du tapis, du carrefour, des glaces, du donjon, du dédale, du pilier, de la place, du portail, de la piste
generated-fights = Bagarre, Rixe, Duel, Lutte, Défi, Mêlée, Chahut, Choc

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Vieux Solitaire
        [digger] Le Fouisseur
        [roc] Rokh des orages
        [scorpion] Le Scorpion de jade
        [mammoth] Mammouth de givre
       *[boss] Le Roi scarabée
    }

## The title screen

title-begin = Lancer l’aventure
title-begin-line = Six mondes à traverser, en solo ou entre amis
title-continue = Continuer
title-continue-line =
    Suite : { $level }. { $count ->
        [one] { $count } niveau réussi
       *[other] { $count } niveaux réussis
    }, { $gems ->
        [one] { $gems } gemme
       *[other] { $gems } gemmes
    }
title-finished-line =
    Tous niveaux réussis, { $gems ->
        [one] { $gems } gemme
       *[other] { $gems } gemmes
    }
title-trial = Chrono
title-trial-line = Bats ton record et gagne des médailles
title-daily = Défi du jour
title-daily-line = Un nouveau niveau par jour, le même pour tous
title-games = Jeu rapide
title-games-line = Courses, arènes et fêtes avec des bots
title-editor = Éditeur
title-records-and-replays = Records et replays
title-progress = Ta progression
title-records = Records
title-start-again = Recommencer l’aventure
title-start-again-question = Repartir du premier niveau ?
title-start-again-consequence = Niveaux réussis et gemmes repartent à zéro. Tu gardes temps, médailles, chapeaux et une copie de l’ancien fichier

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Exporter progression
backup-export-line = Écrit ta progression et Mes niveaux dans un fichier de tes téléchargements
backup-export-line-in-page = Ta progression et Mes niveaux ne sont que dans ce navigateur. Télécharge-les en un fichier
backup-import = Importer progression
backup-import-line = Ajoute à ce que tu as le dernier export de tes téléchargements
backup-import-line-in-page = Ajoute à ce que tu as un fichier exporté d’un navigateur ou d’un ordinateur
backup-imported =
    { $count ->
        [0] Progression importée
        [one] Progression importée, avec { $count } niveau
       *[other] Progression importée, avec { $count } niveaux
    }
backup-levels-failed = Niveaux non ajoutés : { $count }. { $cause }
backup-left-out = Le niveau { $title } est omis, car abîmé. Exporte-le depuis Mes niveaux
backup-none = Aucune progression exportée dans { $folder }. Mets-y le fichier, ou dépose-le ici
backup-unreadable = Rien n’est importé, car ce fichier est illisible : { $cause }

## The progress file

progress-set-aside = Ta sauvegarde était abîmée ({ $cause }). Elle est gardée sous { $path }, et une nouvelle commence.
progress-not-saved = Progression non enregistrée dans { $path } : { $cause }.
progress-old-file = Ton ancienne sauvegarde est dans { $path }.

## The campaign

mode-campaign = Campagne
mode-campaign-line = Traverse six mondes en équipe
lobby-campaign = Six mondes, là où en est l’admin
hint-map = { $left } { $right } { $up } { $down } : bouger
hint-ending = { $left } { $right } : bouger   { $jump } : saut   { $action } : retour à la carte
pause-map = Retour à la carte
pause-map-question = Revenir à la carte ?
pause-map-consequence = Le niveau s’arrête pour tous. Les gemmes trouvées sont gardées
pause-vote-for-map = Voter pour la carte : { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Prés aux trèfles
        [cave] Grottes aux lueurs
        [sky] Îles des nuages
        [castle] Fort des braises
        [canyon] Canyon aux cactus
        [glacier] Glacier boréal
    }
campaign-share = { $found }/{ $count }
campaign-no-time = Aucun temps
campaign-next-medal =
    { $medal ->
        [gold] Or
        [silver] Argent
       *[bronze] Bronze
    } : { $time }
campaign-new-medal =
    Tu gagnes { $medal ->
        [gold] l’or
        [silver] l’argent
       *[bronze] le bronze
    } !
campaign-new-hat = Nouveau chapeau : { $hat } ! Vois les Options
campaign-play = { $jump } : jouer
campaign-vote = { $jump } : voter
campaign-take-back = { $jump } : annuler
campaign-votes =
    { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } pour { $level }. Départ dans { $seconds }
campaign-entering = Cap sur { $level } !
campaign-going-on = L’aventure reprend dans { $seconds }
campaign-ending = Tu as traversé les six mondes !
campaign-ending-guest = Tu as aidé à finir le dernier monde !

notice-no-campaign = la campagne demande les niveaux du jeu, et ce serveur en a d’autres
notice-owner-started-campaign = { $owner } a lancé la campagne
notice-host-started-campaign = L’hôte a lancé la campagne
notice-owner-left-level = { $owner } retourne à la carte

## The credits. The first line of each is its heading.

credits-group =
    Joué par
    { $names }{ $more ->
        [0] { "" }
       *[other] { " " }et { $more } de plus
    }
credits-makers =
    Code, images, son et niveaux
    Les contributeurs de Stompede
    Logiciel libre, sous licence MIT
credits-format =
    Format des niveaux
    Tiré des tutoriels de meth-meth-method
credits-font =
    Lettres hors ASCII
    GNU Unifont
credits-window =
    La fenêtre et le navigateur
    macroquad et miniquad
credits-network =
    Invitations et datagrammes
    iroh, portmapper et igd-next
credits-libraries =
    Cartes, messages et codes QR
    tiled, fluent-rs et qrcodegen, de Project Nayuki
credits-thanks =
    Merci d’avoir joué !
    Les gemmes débloquent des chapeaux, et chaque niveau a sa médaille d’or

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } gemmes)
settings-hat-needs-gems = Ce chapeau est verrouillé. Tu as { $gems } des { $price } gemmes requises
hat-13 = Gland
hat-14 = Rainette
hat-15 = Lampe frontale
hat-16 = Ailes
hat-17 = Bougie
hat-18 = Cactus
hat-19 = Ramure
hat-20 = Diadème

## Time trial

mode-trial = Chrono
mode-trial-line = Bats la montre, ton fantôme et le record
trial-controls = { $left } { $right } : bouger   { $jump } : saut   { $run } : courir   { $respawn } : relancer
trial-restart = Relancer
trial-restart-key = { $respawn } : relancer
trial-restart-asked = { $name } veut relancer
trial-restart-waits = Pour relancer, on attend { $names }
trial-best = Perso { $time }
trial-record = Record { $time }
trial-ghost-record = Record : { $name }
trial-ghost-own = Record perso
trial-ghost-own-short = Perso
trial-ghost-own-record = Ton record

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Médaille d’or
        [silver] Médaille d’argent
       *[bronze] Médaille de bronze
    }
trial-next-medal =
    { $medal ->
        [gold] Or en { $time }
        [silver] Argent en { $time }
       *[bronze] Bronze en { $time }
    }
trial-new-record = Record battu !
trial-leaderboard-place = Numéro { $place } au classement
trial-first-time = Ton premier temps ici
trial-new-best = Record perso !  { $difference } sur { $time }
trial-against-best = { $difference } sur ton record de { $time }
trial-not-counted = Cet essai ne compte pas comme record
trial-split = Checkpoint { $number }   { $time }
trial-split-compared = Checkpoint { $number }   { $time }   { $difference }
trial-retry = Rejouer
trial-retry-key = Rejouer ({ $respawn })
trial-next = Suivant
trial-next-random = Autre niveau au hasard
trial-next-vote = Voter pour le suivant ({ $votes } sur { $needed })
trial-choose = Choix du niveau

## The choice of a time trial's level

trial-generated = Du jour, au hasard
trial-world = { $number }. { $world }
trial-daily = Défi du jour, { $date }
trial-daily-line = Le même pour tous aujourd’hui
trial-random = Au hasard
trial-random-line = Un niveau pour chaque graine
trial-seed = Graine
trial-seed-invalid = Une graine est un entier de 0 à { $max }
trial-another-seed = Autre graine
trial-difficulty = Difficulté
trial-difficulty-name =
    { $difficulty ->
        [1] 1 : doux
        [2] 2 : facile
        [3] 3 : moyen
        [4] 4 : dur
       *[5] 5 : très dur
    }
trial-edit = Ouvrir dans l’éditeur

## The records screen

records-heading = Records
records-none = Aucun pour l’instant. Finis un chrono, une course sans combat ou un niveau coop que tu héberges
records-left-alone = Le fichier reste tel quel. Déplace-le pour repartir à zéro
records-coop-only = { $level } (coop)
records-seed = Graine { $seed }, difficulté { $difficulty }
records-other-level = { $level } (modifié ou introuvable)
records-race-board = Course et chrono
records-run = { $place }. { $name }
records-you = Toi
records-race = Défier
records-try = Chrono sur ce niveau
records-no-replay = Replay non conservé
records-no-level = Son niveau a changé ou disparu
records-none-on-server = Aucun encore
records-replay-private = Replay non public
records-copy-link = Copier le lien
records-downloading = Réception du replay
records-replay-gone = Le serveur ne montre pas ce replay. Son record est peut-être battu

## The list of replays

replays-show = Voir
replays-played = Manches jouées
replays-all = Toutes, abandons compris
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Temps gagnant : { $time }
replays-length = Durée : { $time }
replays-has-record = Il montre un record
replays-delete-question = Effacer ce replay ?
replays-delete-consequence = Son fichier est effacé pour de bon
replays-delete-record = Il montre un record. Le temps et son fantôme restent, mais tu ne pourras plus le revoir
replays-not-deleted = Non effacé : { $cause }
replays-not-renamed = Non renommé : { $cause }
replays-name-needed = Il faut un nom à ce replay
replays-name-taken = Un replay s’appelle déjà { $label }. Choisis un autre nom

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = ce n’est pas une adresse ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-scheme = le protocole n’est pas ws, wss, http ou https ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-no-host = il manque l’hôte ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-port = le port n’est pas entre 1 et 65535 ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-has-user = une adresse n’a pas de nom d’utilisateur ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-path = le chemin n’est pas /rooms/CODE ; exemples : example.org, 192.168.1.5:7660 ou host/rooms/CODE
notice-client-address-bad-room = { $code } n’est pas un code de salon, fait de 1 à 32 lettres, chiffres ou `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = aucun appareil ne s’appelle { $host } ; vérifie l’adresse
notice-client-connection-refused = rien n’écoute sur { $address } ; le serveur est-il lancé ?
notice-client-connect-timed-out = { $address } ne répond pas ; vérifie l’adresse et le pare-feu de l’hôte
notice-client-unreachable = { $address } est injoignable ({ $cause })
notice-client-connect-crashed = la tentative a planté
notice-client-down-or-full = le serveur sur { $address } est arrêté ou plein
notice-client-needs-wss = une page en https ne peut rejoindre que des adresses wss://, et { $address } est en ws:// ; demandes-en une à son hôte, ou ouvre http://{ $address } dans un nouvel onglet
notice-client-down-or-closed-to-pages = { $address } est à l’arrêt ou ne répond pas à cette page
notice-client-bad-gateway = le proxy sur { $address } n’atteint pas son serveur ; est-il lancé ?
notice-client-tls-unsupported = cette version n’a pas TLS, requis pour wss:// et https://
notice-client-tls-bad-host = { $host } : { $cause }
notice-client-tls-untrusted = le certificat de { $address } n’est pas fiable ({ $cause }) ; son hôte doit en obtenir un qui le soit, ou te donner un fichier pour SSL_CERT_FILE
notice-client-tls-failed = { $address } ne parle pas TLS ({ $cause }) ; essaie ws:// au lieu de wss://
notice-client-handshake-failed = { $address } n’est pas un serveur Stompede ({ $cause }) ; vérifie l’adresse et le port
notice-client-handshake-timed-out = { $address } n’est pas un serveur Stompede (pas de réponse) ; vérifie l’adresse et le port
notice-client-not-http = { $address } n’est pas un serveur Stompede (il ne parle pas HTTP) ; vérifie l’adresse et le port
notice-client-bad-http-status = { $address } n’est pas un serveur Stompede (statut HTTP { $status }) ; vérifie l’adresse et le port
notice-client-no-room-list = { $address } n’est pas un serveur Stompede (pas de liste de salons) ; vérifie l’adresse et le port

## Invite codes.

notice-client-invite-cut = ce code d’invitation est incomplet ; copie-le en entier
notice-client-invite-mistyped = ce code d’invitation contient une erreur ; refais le copier-coller
notice-client-invite-too-new = ce code d’invitation vient d’un Stompede plus récent ; mets le tien à jour
notice-client-invite-unsupported = cette version ne gère pas les codes d’invitation ; il faut le jeu pour ordinateur avec l’option quic
notice-client-invite-host-gone = l’hôte de ce code ne répond pas ; sa partie est peut-être finie, demande un nouveau code
notice-client-invite-host-not-direct = l’hôte de ce code ne répond pas ; sa partie est peut-être finie, ou injoignable sans relais

## Hosting.

notice-client-file-unwritable = impossible d’écrire { $path } : { $cause }
notice-client-storage-full = le stockage du navigateur est plein ; exporte certains de Mes niveaux, puis supprime-les
notice-client-invite-failed = impossible de créer un code d’invitation : { $cause }
notice-client-no-levels = il n’y a aucun niveau
notice-client-port-in-use = impossible d’écouter sur le port { $port } : il est pris, peut-être par un autre Stompede
notice-client-port-unusable = impossible d’écouter sur le port { $port } : { $cause }
notice-client-listen-address-in-use = impossible d’écouter sur { $address } : l’adresse est prise, peut-être par un autre Stompede
notice-client-listen-address-unknown = impossible d’écouter sur { $address } : cet appareil n’a pas cette adresse
notice-client-listen-address-unusable = impossible d’écouter sur { $address } : { $cause }

## Finding servers.

notice-client-room-list-unsupported = un navigateur ne peut pas lister les salons
notice-client-search-unsupported = un navigateur ne le permet pas

## Losing a connection.

notice-client-connection-lost = la connexion au serveur a été coupée
notice-client-server-silent = le serveur ne répond plus
notice-client-server-timed-out = le serveur ne répond plus depuis 10 s
notice-client-message-too-large = le serveur a envoyé un message trop gros
notice-client-protocol-error = le serveur a envoyé des données invalides : { $error }

## Lines in the chat.

notice-client-chat-not-sent = Non envoyé : { $text }
notice-client-chat-unconfirmed = Non envoyé ou non confirmé : { $text }
notice-client-edits-lost = Tes dernières retouches n’ont pas atteint le serveur et ne vont plus avec son niveau
notice-client-seat-lost = Le serveur n’avait plus ta place. Tu en as une nouvelle, sans ton score
notice-client-room-unlocked = Ce salon a perdu son mot de passe : tout le monde peut entrer
notice-client-own-password-lost = Ton mot de passe pour ce salon a disparu
