### Spanish (neutral). This translation is model-made, and no native speaker has reviewed it.
### Glossary (tú): game partida, round ronda, turn turno, match duelo, party fiesta, room sala,
### lobby lobby, owner admin, host anfitrión, seat lugar, place puesto, computer player bot,
### goal meta, checkpoint control, gem gema, item objeto, piece pieza, cell casilla, stun aturdir,
### ground pound pisotón, idle ausente, sit out descansar, replay repetición, ghost fantasma,
### best time marca, record récord, pad mando, kick expulsar, ban vetar, password clave.

language-name = Español

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Coop
mode-race = Carrera
mode-bomber = Bombas
mode-party = Fiesta
mode-crown = Corona
mode-flags = Banderas
mode-stampede = Estampida
mode-build = Taller

## What each mode is, in one line

mode-coop-line = Llega a la meta en equipo
mode-race-line = Llega antes que nadie
mode-bomber-line = Sobrevive a los demás
mode-party-line = Varios juegos, un marcador
mode-crown-line = Toma la corona y consérvala
mode-flags-line = Lleva su bandera a tu base
mode-stampede-line = Huye de la manada
mode-build-line = Pon trampas y corre entre ellas

## Lists

list-items = { $first }, { $second }
list-clauses = { $first }; { $second }
number-decimal = { $whole },{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = Juegas sin sonido: { $cause }.
window-no-pads = Los mandos no funcionan: { $cause }.

## Why there is no sound

sound-no-library = la biblioteca ALSA, libasound.so.2, no está instalada
sound-no-device = no se pudo abrir ninguna salida de audio
sound-device-lost = la salida de audio dejó de funcionar
sound-no-web-audio = este navegador no tiene Web Audio

## The web page. The server copies these into web/index.html and web/stompede.js, so each is one
## line of plain text, with at most one argument.

page-loading = Cargando Stompede...
page-needs-script = Necesita JavaScript.
page-reload = Recargar
page-retrying = No se pudo cargar Stompede: { $cause }. Reintentando...
page-missing-file = { $file } no llegó
page-failed = Stompede no puede seguir: { $cause }.
page-no-wasm = este navegador no tiene WebAssembly, o lo tiene desactivado
page-no-webgl = este navegador no tiene WebGL, o lo tiene desactivado
page-too-old = este navegador es muy antiguo para descomprimir el juego
page-needs-host = se abrió como archivo y necesita un servidor web
page-graphics-reset = El navegador restableció sus gráficos. Reiniciando...

## Rows that several menus have

menu-back = Atrás
menu-cancel = Cancelar
menu-start = Empezar
menu-leave = Salir
menu-watch = Ver
menu-on = Sí
menu-off = No
menu-name = Nombre
menu-mode = Modo
menu-first-level = Primer nivel
menu-local-players = Jugadores aquí
menu-password = Clave
menu-no-password = Ninguna
menu-pick-row = Elige con Arriba o Abajo
menu-keyboard-help = A: escribir   X: borrar   B: listo
menu-keyboard-letters = áéíñóúü¿¡
menu-with-key = { $label } ({ $key })
menu-your-best = Tu marca: { $time }
menu-no-best = Aún no hay marca
settings-hat = Gorro
people-idle = ausente
hint-idle = Estás ausente. Pulsa una tecla para volver
hint-idle-touch = Estás ausente. Toca la pantalla para volver
hint-idle-player = { $name } está ausente. Vuelve con cualquiera de sus teclas

## The title screen

title-play = Jugar coop
title-quit = Salir

## Arriving

arrival-heading = ¡Hola! ¿Quién eres?
arrival-suggest = Sugerir otro nombre
arrival-accept = Soy yo
arrival-name = { $animal } { $adjective }
arrival-adjectives =
    Afable Ágil Alegre Amable Audaz Azul Brillante Capaz Cortés Dulce Elegante Estelar Feliz Feroz Fiel Firme
    Fuerte Fugaz Genial Gentil Hábil Jovial Leal Libre Noble Polar Sagaz Suave Tenaz Valiente Veloz Voraz
arrival-animals =
    Alce Alpaca Ardilla Bisonte Búho Castor Cebra Colibrí Delfín Foca Garza Halcón Hurón Iguana Jaguar Koala
    Lémur Lince Llama Marmota Morsa Nutria Panda Poni Puma Quetzal Tapir Tejón Tigre Tritón Tucán Yak

## House rules

rules-combat = Combate
rules-teams = Equipos
rules-heading = Reglas
rules-owner-decides = { $name } puede cambiarlas
rules-restart = Un cambio puede reiniciar la ronda
rules-short = Corta
rules-medium = Media
rules-long = Larga
rules-preset = unos { $minutes } min
rules-preset-chosen = [ unos { $minutes } min ]
rules-activities = Minijuegos
rules-levels = Niveles
rules-rounds = Rondas
rules-wins = Victorias por duelo
rules-time = Tiempo
rules-items = Objetos
rules-item =
    { $item ->
        [acorn] Bellota
        [trap] Trampa
        [shield] Escudo
        [boost] Turbo
        [hornet] Avispón
        [storm] Tormenta
        [comet] Cometa
        [range] Llamas largas
        [bomb] Bomba extra
        [speed] Rapidez
        [kick] Patada
        [glove] Guante
        [remote] Detonador
        [pierce] Llamas perforantes
        [line] Fila de bombas
        [curse] Maldición
       *[other] { $item }
    }
rules-idle = Ausente tras
rules-handicap = Ventajas
rules-handicap-help = Reciben mejoras al empezar y tras cada muerte
rules-levels-help = Un modo sin niveles activos usa cualquiera
rules-usual = Normal
rules-never = Nunca
rules-seconds = { $seconds } s
rules-all = Todos
rules-none = Ninguno
rules-some = { $count } de { $all }
rules-change = { $rule }: { $value }
rules-chosen = { $count } en total
rules-fresh = Niveles generados
rules-fresh-some = Algunos
rules-difficulty = Su dificultad
rules-turn-all-on = Activar todo
rules-turn-all-off = Quitar todo
rules-needs-one = Activa al menos uno

## A game against computer players

bots-count = Bots
bots-skill = Su destreza
bots-easy = Fácil
bots-normal = Normal
bots-hard = Difícil
bots-mixed = Mixta
bots-more-can-join = Pueden unirse más en la partida, con A en un mando o F2

## Hosting

host-heading = Crear partida
host-open-to = Abierta a
host-network = La red
host-this-machine = Solo esta máquina
host-port = Puerto
host-bad-port = Un puerto es un número hasta 65535
host-game-name = Partida de { $name }
host-friends-can-join = Pueden unirse en { $address }

## The lobby

lobby-join-at = Únete en { $link }
lobby-change-game = Modo
lobby-mode-and-level = { $mode }: { $level }
lobby-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
lobby-wins =
    { $count ->
        [one] A { $count } victoria
       *[other] A { $count } victorias
    }
lobby-length = unos { $minutes } min
lobby-teams = { $count } equipos
lobby-ready = listo
lobby-more = y { $count } más
lobby-ready-count = Listos: { $ready } de { $count }
lobby-press-ready = ¿Vamos? Pulsa { $action }
lobby-waiting-for = Esperando a { $name }
lobby-vote = Votar empezar: { $votes }/{ $needed }
lobby-starting = Empieza en { $seconds }

## The Invite screen

invite-heading = Invitar amigos
invite-copy-link = Copiar enlace
invite-link-copied = Enlace copiado
invite-needs-password = También necesitarán la clave.
invite-no-browser-client = Esta versión no tiene cliente web, así que tus amigos necesitan Stompede. Para añadirlo, ejecuta “cargo web” y recompila.
invite-network-title = En esta red
invite-network-audience = Cualquiera en la misma red, por wifi o cable, puede abrir este enlace o pegarlo en “Unirse”.
invite-several-addresses = Esta máquina tiene varias direcciones. Si una falla, prueba otra.
invite-address-of = { $number } de { $count }
invite-local-title = En esta máquina
invite-local-only = La partida no está abierta a la red: el enlace solo sirve en esta máquina. “Crear partida” inicia una abierta.
invite-no-network = Esta máquina no tenía red al empezar la partida, así que el enlace solo sirve aquí.
invite-internet = Invitar por internet
invite-internet-on = Invitar por internet: sí
invite-start = Invitar ahora
invite-stop = Dejar de invitar
invite-stop-question = ¿Dejar de invitar?
invite-stop-consequence = El código y el enlace dejan de servir, y quien entró con el código se desconecta
invite-no-quic-title = No en esta versión
invite-no-quic = Los códigos de invitación y las peticiones al router necesitan la función “quic”, incluida en “cargo build --release”.
invite-code-title = Un código, para amigos con Stompede
invite-code-offer = No requiere cuenta ni cambios en el router.
invite-relay-public = Esto contacta con los relés de los creadores de iroh, gratuitos, limitados y sin garantías: { $hosts }. Ven tu dirección IP, pero no pueden leer la partida.
invite-relay-own = Esto contacta con tu relé, { $host }.
invite-relay-none = Esto no usa ningún relé: tus amigos deben poder conectar directo con esta máquina.
invite-code-starting = Creando código...
invite-code-ready = Se pega en “Unirse”. Cualquiera que lo tenga puede entrar.
invite-code-direct = Se pega en “Unirse”. Sin relé, deben poder conectar directo con esta máquina.
invite-code-no-relay = Ningún relé respondió, así que quizá solo sirva en esta red.
invite-copy-code = Copiar código
invite-code-copied = Código copiado
invite-new-code = Otro código
invite-new-code-question = ¿Crear otro código?
invite-new-code-consequence = Nadie más entrará con el anterior. Quien ya entró se queda
invite-new-code-made = El código es nuevo. Cópialo otra vez
invite-link-title = Un enlace, para navegador y teléfono
invite-link-offer = Esto pide a tu router abrir el puerto { $port } hasta que pares. Cualquiera en internet podrá llegar a la partida.
invite-link-asking = Consultando al router...
invite-link-audience = Cualquiera en internet puede abrirlo.
invite-link-local-only = La partida no está abierta a la red, así que no se consulta al router. “Crear partida” inicia una abierta.
invite-link-unmappable = La partida usa una dirección IPv6, y un router solo abre puertos para IPv4.
invite-ask-router = Pedir un enlace al router
invite-ask-router-again = Pedirlo otra vez
invite-router-no-answer = Ningún router respondió. Quizá tenga UPnP desactivado.
invite-router-refused = Tu router se niega a abrir un puerto.
invite-router-shared = Tu proveedor comparte una dirección entre sus clientes, o hay un segundo router, así que no se puede abrir un puerto.
invite-code-still-works = El código sirve igual.
invite-forward-port = Para un enlace, redirige el puerto TCP { $port } en el router o abre un túnel HTTP hacia él.
invite-use-tunnel = Para un enlace, abre un túnel HTTP al puerto { $port }.

## Joining

join-heading = Unirse
join-address = Dirección
join-hint = 192.168.1.20 o un código
join-hint-in-page = wss://example.org
join-paste = Pegar dirección o código
join-rooms = Salas en esa dirección
join-network = Partidas en esta red
join-button = Entrar
join-recent = Reciente
join-needs-password = Esa sala pide una clave
join-empty-clipboard = No hay texto en el portapapeles
join-cannot-search = No se puede buscar en la red: { $cause }

rooms-heading = Salas
rooms-searching = Buscando. Alguien puede abrir una con “Crear partida”
rooms-asking = Consultando
rooms-only-watch = Solo ver
rooms-another-server = Otro servidor
rooms-on-server = { $server }: { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Clave, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = Partida
rooms-empty = Aún no hay nadie
rooms-unreachable = No se pudo conectar: { $reason }
rooms-refused = Rechazo: { $reason }
rooms-lost = Sin conexión: { $reason }

rejoin-heading = Saliste
rejoin-button = Reingresar

## The connection

connection-joining = Entrando
connection-by-invite = Una partida a la que te invitaron
connection-unreachable = No se pudo conectar
connection-refused = El servidor se negó
connection-lost = Sin conexión
connection-retry = Reintentar
connection-unsent = Sin enviar: { $text }
connection-reconnecting = Reconectando, porque { $reason }...
connection-stalled = Esperando al servidor...
connection-unsteady = Red inestable
connection-slow = Red lenta: { $milliseconds } ms
connection-other-version = El servidor usa otra versión: conviene actualizar

## Settings

settings-heading = Ajustes
settings-language = Idioma (Language)
settings-system-language = Auto: { $name }
settings-default-name = Jugador
settings-colour = Color
settings-any-colour = Cualquiera
settings-music = Música
settings-effects = Efectos
settings-hide-ghost = Ocultar fantasma
settings-full-screen = Pantalla completa
settings-reduced-motion = Menos movimiento
settings-not-saved = Los cambios no se guardan: no se puede leer el archivo de ajustes: { $cause }
settings-replace = Apartar ese archivo y crear otro
settings-replaced = El anterior ahora es { $path }.
settings-cannot-replace = No se pudo reemplazar el archivo de ajustes: { $cause }.
settings-cannot-save = No se guardaron los ajustes en { $path }: { $cause }.
settings-using-defaults = Se usan los ajustes iniciales, pues no se puede leer { $path }: { $cause }.
settings-error-encoding = no es UTF-8
settings-error-later = es de la versión { $version }, de un Stompede más nuevo
settings-error-version = su versión no es { $version }
settings-error-line = línea { $line }: { $cause }
settings-error-volume = el volumen va de 0 a { $max }, no { $value }
settings-error-key = no existe la tecla { $value }; los nombres son como “A”, “Space” o “LeftControl”
settings-error-button = no se puede asignar el botón { $value }; los válidos son A, B, X, Y, LB, RB, LT, RT, L3 y R3
settings-error-touch-size = el tamaño de los controles táctiles va de { $min } a { $max }, no { $value }

display-heading = Imagen
display-text-size = Texto
display-text-normal = Normal
display-text-large = Grande
display-text-largest = Máximo
display-text-help = En menús, puntos, chat, carteles y nombres
display-text-limited = Limitado por el tamaño de ventana
display-high-contrast = Alto contraste
display-high-contrast-help = Fondo liso y contornos en lo importante

assists-heading = Ayudas
assists-player = Jugador
assists-help = Para la campaña. Conservas niveles y gemas, pero no marcas.
assists-second-jump = Doble salto
assists-second-jump-help = Salta otra vez en el aire.
assists-no-damage = Sin daño
assists-no-damage-help = Las criaturas y las púas no te dañan. Los abismos y la lava sí.
assists-speed = Velocidad
assists-speed-help = Solo va más lento si juegas a solas.
assists-percent = { $percent } %

keys-heading = Teclas
keys-right-half-heading = Teclas del lado derecho
keys-show-right-half = Lado derecho, para dos en un teclado
keys-show-own = Tus teclas
keys-press = Pulsa una
keys-none = Ninguna
keys-reset = Restablecer todo
keys-reset-question = ¿Restablecer todo?
keys-reset-consequence = Se pierden las teclas que elegiste, en ambos lados
keys-refused = Esa tecla no sirve aquí; prueba otra
keys-help = Elige una fila y pulsa su nueva tecla

control-left = Izquierda
control-right = Derecha
control-up = Arriba
control-down = Abajo
control-jump = Saltar
control-run = Correr
control-action = Lanzar, bomba
control-respawn = Ir al control

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Controles
controls-player-help = Cada jugador tiene los suyos
controls-always-run = Autocorrer
controls-always-run-help = Con la tecla de correr, caminas
controls-always-run-touch = Si empujas poco, caminas
controls-rumble = Vibración
controls-rumble-help = Para mandos que vibran
controls-rumble-gentle = Suave
controls-rumble-strong = Fuerte
controls-pad-buttons = Botones del mando
controls-pad-heading = Botones del jugador { $number }
controls-pad-help = En los menús siguen A y B
controls-press = Pulsa un botón
controls-press-help = Start cancela
controls-pad-reset = Restaurar botones
controls-pad-reset-question = ¿Restaurar botones?
controls-pad-reset-consequence = Se pierden los botones que eligió este jugador

controls-touch = Control táctil
controls-touch-help = Su tamaño, lado y posición
controls-touch-size = Tamaño
controls-left-handed = Para zurdos
controls-touch-move = Mover
controls-touch-drag = Arrastra los controles. Cada orientación va aparte
controls-touch-reset = Restaurar
controls-touch-reset-question = ¿Restaurar control táctil?
controls-touch-reset-consequence = Se pierden tamaño, lado y posición en ambas orientaciones

controls-map = Mapear mando
controls-map-help = Si tiene los botones cambiados
controls-map-which = Pulsa un botón del mando
controls-forget = Olvidar mapeos
controls-forget-question = ¿Olvidar mapeos?
controls-forget-consequence = Tendrás que volver a mapear cada mando mapeado
controls-offer-heading = Mando desconocido
controls-offer = Puede tener botones cambiados. Pulsa uno para mapearlo
controls-offer-map = Mapear
controls-offer-keep = Funciona así
controls-closes-in = Se cierra en { $seconds } s
controls-step = Paso { $step } de { $count }
controls-step-skip = No lo tiene
controls-step-taken = Ese ya está en uso. Pulsa otro
controls-step-needed = Es necesario
controls-step-a = A: omitir
controls-step-b = B: atrás
controls-step-start = Start: listo
controls-ask-button =
    { $button ->
        [A] Pulsa A, el botón de abajo
        [B] Pulsa B, el botón derecho
        [X] Pulsa X, el botón izquierdo
        [Y] Pulsa Y, el botón de arriba
        [Start] Pulsa Start o un botón libre
        [LB] Pulsa el botón superior izquierdo
        [RB] Pulsa el botón superior derecho
        [LT] Pulsa y suelta el gatillo izquierdo
        [RT] Pulsa y suelta el gatillo derecho
        [L3] Hunde la palanca izquierda
        [R3] Hunde la palanca derecha
       *[Select] Pulsa Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Cruceta: pulsa arriba
        [Down] Cruceta: pulsa abajo
        [Left] Cruceta: pulsa izquierda
       *[Right] Cruceta: pulsa derecha
    }
controls-ask-stick =
    { $button ->
        [Up] Palanca arriba, y suelta
        [Down] Palanca abajo, y suelta
        [Left] Palanca a la izquierda, y suelta
       *[Right] Palanca a la derecha, y suelta
    }

controls-line-ignored = Se ignora el mapeo de mando de la línea { $line } de { $origin }: { $cause }.
controls-line-guid = “{ $text }” no es un GUID de 32 dígitos hexadecimales
controls-line-field = “{ $text }” no es como a:b0, dpup:h0.1 o leftx:a0
controls-line-empty = no asigna ningún botón
controls-more-lines =
    { $count ->
        [one] Se ignora { $count } mapeo de mando más.
       *[other] Se ignoran { $count } mapeos de mando más.
    }
controls-mappings-unreadable = No se pueden leer los mapeos de mando de { $path }: { $cause }.

## Hats

hat-0 = Ninguno
hat-1 = De copa
hat-2 = De fiesta
hat-3 = De vaquero
hat-4 = Casco vikingo
hat-5 = De chef
hat-6 = De mago
hat-7 = Hélice
hat-8 = De conejo
hat-9 = Flor
hat-10 = De pirata
hat-11 = Lazo
hat-12 = Pato

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

prompt-key =
    { $key ->
        [Space] Espacio
        [Left] Izq.
        [Right] Der.
        [Up] Arriba
        [Down] Abajo
        [Backspace] Retroceso
        [LeftShift] Mayús izq.
        [RightShift] Mayús der.
        [LeftControl] Ctrl izq.
        [RightControl] Ctrl der.
        [LeftAlt] Alt izq.
        [RightAlt] Alt Gr
        [Delete] Supr
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (ninguna)
prompt-keyboard-scores = Tab
prompt-always-run = { $left } o { $right }
prompt-pad =
    { $control ->
        [left] Izq.
        [right] Der.
        [up] Arriba
        [down] Abajo
       *[scores] Select
    }
prompt-touch =
    { $control ->
        [left] Izq.
        [right] Der.
        [up] Arriba
        [down] Abajo
        [jump] A
        [run] palanca a fondo
        [action] B
        [respawn] Menú
       *[scores] Menú
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }: mover   { $jump }: saltar   { $run }: correr   { $scores }: puntos
hint-course = { $left } { $right }: mover   { $jump }: saltar   { $run }: correr   { $respawn }: ir al control   { $scores }: puntos
hint-arena = { $left } { $right } { $up } { $down }: mover   { $jump }: bomba   { $scores }: puntos
hint-combat = { $left } { $right }: mover   { $jump }: saltar   { $run }: correr   { $down } + { $jump } en el aire: pisotón   { $action }: objeto   { $scores }: puntos
hint-walk = { $run }: caminar
hint-out = Estás fuera. Vuela adelante y pon trampas con { $action }
hint-duck = ¡Para y mantén { $down }!
hint-float = { $action }: flotar a un amigo
hint-springboard = Mantén { $down } para ser trampolín
hint-spring-off = Salta sobre tu amigo para subir más
hint-vote = { $left } { $right }: mover   { $jump }: saltar   { $action }: listo
hint-arena-glove = { $left } { $right } { $up } { $down }: mover   { $jump }: bomba   { $action }: lanzarla
hint-ghost = Muévete por el borde y lanza bombas con { $jump }
hint-alone = { $controls }   T: chat   Q: frases   F2 o A del mando: otro jugador
hint-watching = Viendo a { $name }.  Izq., Der.: cambiar
hint-nobody-playing = Observando.  Aún no juega nadie
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc: menú
        [pad] { $sentence }   Start: menú
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Pausa
pause-menu = Menú
pause-local-only = Solo esta máquina, en el puerto { $port }
pause-in-page = Solo en este navegador
pause-friends-can-join = Abierta a tus amigos
pause-invited-only = Abierta a amigos con invitación
pause-invited-or-join = Abierta a amigos con invitación, o en
pause-game-goes-on = La partida sigue
pause-resume = Seguir
pause-scores = Puntos
pause-respawn = Volver al control
pause-respawn-player = Jugador { $number }: volver al control
pause-end = Terminar
pause-end-question = ¿Terminar ya?
pause-end-consequence = La partida acaba para todos
pause-leave-question = ¿Dejar la partida?
pause-leave-as-player = Pierdes tu lugar y tus puntos
pause-leave-with-unsent-edits = Tus últimos cambios aún no llegan al servidor y se perderían
pause-leave-as-spectator = Dejas de verla

people-heading = Gente y chat
people-chat = Abrir el chat
people-mute-all = Silenciar todo
people-entry = { $number }. { $name }
people-you = tú
people-owner = admin
people-watching = viendo
people-computer = bot
people-away = sin red
people-muted = sin voz
people-mute = Silenciar
people-kick = Expulsar
people-kick-question = ¿Expulsar a { $name }?
people-kick-consequence = Pierde su lugar y sus puntos, y puede volver a entrar
people-ban = Vetar de esta sala por un día
people-ban-question = ¿Vetar a { $name }?
people-ban-consequence = Nadie con su dirección podrá entrar en la sala por un día

room-heading = Sala
room-own-heading = Tu sala
room-locked = Tiene clave
room-unlocked = No tiene clave
room-no-owner = La sala no tiene admin
room-owner = { $name } es admin y puede cambiar la sala
room-now-yours = Ahora la sala es tuya.
room-new-password = Una nueva
room-unlock = Quitar mi clave
room-begin = Iniciar esa partida para todos
room-begin-question = ¿Nueva partida?
room-begin-consequence = La actual termina para todos

couch-heading = Sofá
couch-help = En esta ventana juegan hasta cuatro. Para unirte con un mando, pulsa A en la partida
couch-add = Añadir jugador al teclado (F2)
couch-on-keyboard = Jugador { $number }, teclado
couch-on-left-keys = Jugador { $number }, teclas izq.
couch-on-right-keys = Jugador { $number }, teclas der.
couch-on-pad = Jugador { $number }, mando
couch-without-pad = Jugador { $number }, sin mando
couch-remove = Dejar la partida
couch-remove-question = ¿Quitar jugador { $number }?
couch-remove-consequence = Pierde su lugar y sus puntos
couch-joined = Jugador { $number }.   { $controls }
couch-refused = Jugador { $number } no puede entrar: { $reason }.
couch-full = En un sofá caben cuatro, y en un teclado, dos.
couch-use-pad = Jugador { $number }: pulsa un botón del mando
couch-use-pad-or-touch = Jugador { $number }: pulsa un botón del mando o mueve la palanca en pantalla
couch-use-pad-or-keyboard = Jugador { $number }: pulsa un botón del mando o una flecha
couch-use-pad-or-share = Jugador { $number }: pulsa un botón del mando, o F2 para compartir teclado
pause-start = Iniciar partida
pause-phrases = Decir algo
pause-for-everyone = Pausar para todos
pause-resume-everyone = Seguir para todos
pause-by = Pausa de { $name }
pause-time-left = La partida sigue en { $time } como máximo
pause-skip = Omitir la ronda
pause-skip-question = ¿Omitir la ronda?
pause-skip-consequence = Termina para todos y ningún puesto da puntos
pause-skip-ahead = No esperar
pause-vote-to-skip = Votar omitir: { $votes }/{ $needed }
pause-sit-out = Descansar esta ronda
pause-sit-out-next = Descansar la próxima
pause-sit-out-question = ¿Descansar esta ronda?
pause-sit-out-consequence = Ves lo que queda y vuelves a jugar en la próxima
pause-play-again = Volver a jugar
pause-for-player = Jugador { $number }: { $action }
pause-hand-over = Ceder la sala
pause-hand-over-question = ¿Ceder la sala a { $name }?
pause-hand-over-consequence = Solo esa persona podrá iniciar, pausar y cambiar la partida

## Chat. The text of a line follows its prefix after one space.

chat-label = Chat
chat-author-prefix = { $name }:
chat-pending-prefix = Enviando...
chat-touch-hint = Toca y escribe
chat-pad-hint = A: escribir   Start: enviar
chat-keyboard-hint = Enter lo envía
chat-send = Enviar
chat-close = Cerrar

## Quick phrases and emotes

phrase-hello = ¡Hola!
phrase-ready = ¡Vamos!
phrase-wait = ¡Espérame!
phrase-help = ¡Ayuda!
phrase-thanks = ¡Gracias!
phrase-sorry = ¡Perdón!
phrase-good-game = ¡Bien jugado!
phrase-again = ¡Otra!
phrase-laugh = ¡Ja, ja!
phrase-love = ¡Genial!
phrase-wow = ¡Guau!
phrase-sad = ¡Ay, no!

## Replays

replays-heading = Repeticiones
replays-records-only = Solo récords
replays-none = Cada ronda de las partidas que creas se graba y sale aquí
replays-error-foreign = no es una repetición de Stompede
replays-error-later = es de la versión { $version }, de un Stompede más nuevo
replays-error-damaged = tiene daños: { $cause }
replays-damage-heading = no se puede leer su cabecera
replays-damage-too-long = dura demasiado
replays-damage-compression = flujo deflate dañado
replays-damage-no-snapshot = termina antes de su primera instantánea
replays-unplayable = No se puede ver: { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = Ahora
replays-minutes-ago = Hace { $count } min
replays-hours-ago =
    { $count ->
        [one] Hace { $count } hora
       *[other] Hace { $count } horas
    }
replays-days-ago =
    { $count ->
        [one] Hace { $count } día
       *[other] Hace { $count } días
    }

playback-rewind = -{ $seconds } s
playback-rewind-key = Izq.
playback-forward = +{ $seconds } s
playback-forward-key = Der.
playback-play = Ver
playback-pause = Pausa
playback-again = Repetir
playback-pause-key = Espacio
playback-speed = Ritmo { $speed }x
playback-speed-keys = - +
playback-following = Siguiendo a { $name }
playback-follow-keys = ↑ ↓
playback-all-in-view = Vista total
playback-leave-key = Esc
playback-cut-short = La grabación se cortó aquí
playback-damaged = Archivo dañado: { $cause }

## The HUD

hud-go = ¡YA!
hud-ghost = Récord
hud-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
hud-place = { $place }.º de { $count }
hud-survivors = Ronda { $round }   En pie: { $alive } de { $count }
hud-walls-close = Los muros avanzan en { $seconds }
hud-you-wait = Esperas a la próxima ronda
hud-others-wait = En espera de otra ronda: { $names }
hud-practice = Práctica, hasta que haya rival
hud-moving-on = ¡Alguien llegó! Seguimos en { $seconds }
hud-round-ends = La ronda acaba en { $seconds }
hud-goal-guarded = Vence al jefe para abrir la meta
hud-clock-stopped = -:--
hud-gems = { $found } de { $count }
hud-team =
    { $number ->
        [1] Círculos
        [2] Triángulos
        [3] Cuadrados
       *[4] Rombos
    }
hud-you-sit-out = Descansas esta ronda

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Lleva la corona más tiempo. Con 45 segundos ganas ya.
    Pisa o aturde a quien la lleve para que la suelte.
hud-crown = Corona
hud-held = { $name } { $seconds }s
hud-flags-explained =
    Lleva la bandera rival hasta la tuya tres veces.
    Pisa o aturde al ladrón y toca tu bandera para salvarla.
hud-flag = Bandera
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  En la base
        [taken] { $captures }/{ $target }  ¡Robada!
        [dropped] { $captures }/{ $target }  En el suelo
    }
hud-bring-it-home = ¡Llévala hasta tu bandera!
hud-own-flag-missing = Tu bandera debe estar en la base
hud-stampede-explained =
    Huye de la manada. En cada control caen los últimos.
    Si quedas fuera, vuela adelante y pon trampas.
hud-still-in = En pie: { $left }
hud-next-cut = En pie: { $left }. Pasan el control: { $places }
hud-herd-close = Viene la manada. ¡Corre!
hud-missed-cut = ¡Muy tarde!

## What happens to a player

event-for-player = { $name }: { $text }
event-checkpoint = ¡Control!
event-grow = ¡Grande! Ya rompes ladrillos
event-throw = ¡Bellotas! Lanza con { $action }
event-star = ¡Invencible!
event-range = Llamas largas
event-bomb = Una bomba más
event-speed = Más veloz
event-kick = Choca con una bomba y patéala
event-glove = Lanza bombas con { $action }
event-remote = Detona tus bombas con { $action }
event-pierce = Tus llamas atraviesan cajas
event-spare-shield = Escudo para un golpe
event-line = Pulsa { $jump } dos veces: fila de bombas
event-cursed = ¡Maldición! Toca a un rival y pásala
event-curse = ¡Maldición: { $curse ->
        [slow] pies lentos
        [weak] llamas cortas
        [reversed] teclas al revés
       *[unarmed] sin bombas
    }! Se pasa al tocar
event-fell = Caíste al vacío
event-spiked = Pisaste púas
event-burned = Caíste en lava
event-gave-up = De vuelta al control
event-crushed = Te aplastaron los muros
event-own-bomb = Te alcanzó tu propia bomba
event-blasted = { $name } te hizo volar
event-blasted-by-absent = Te hizo volar alguien que se fue
event-defeated = ¡Le diste a { $name }!
event-defeated-absent = ¡Le diste a alguien que se fue!
event-killed = Te atrapó un enemigo

## What players do to and for each other

event-stunned = { $name } te aturdió
event-you-stunned = ¡Aturdiste a { $name }!
event-blocked = ¡Ni un rasguño!
event-floating = Flotando hacia un amigo
event-rescued = Ya con { $name }
event-eliminated = Estás fuera, pero aún puedes poner trampas
event-gem = ¡{ $name } halló una gema!
event-crown-taken = ¡{ $name } tiene la corona!
event-crown-dropped = { $name } soltó la corona
event-crown-returned = La corona volvió a su sitio
event-flag-taken = ¡{ $name } robó la bandera de { $team }!
event-flag-dropped = { $name } soltó la bandera de { $team }
event-flag-returned = Volvió la bandera de { $team }
event-flag-captured = ¡{ $name } capturó la bandera!
event-race-item =
    { $item ->
       *[acorn] ¡Bellota! { $action } la lanza a un rival
        [trap] ¡Trampa! { $action } la deja detrás de ti
        [shield] ¡Escudo! { $action } lo alza contra un golpe
        [boost] ¡Turbo! { $action } te acelera
        [hornet] ¡Avispón! { $action } lo envía contra el líder
        [storm] ¡Tormenta! { $action } golpea a los de adelante
        [comet] ¡Cometa! { $action } te hace veloz e invencible
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = Te dio un cañonazo
killed-by-bat = Te dio un murciélago
killed-by-beetle = Te dio un escarabajo
killed-by-boar = Te arrolló un jabalí
killed-by-boss = Te aplastó el jefe
killed-by-boulder = Te aplastó un peñasco
killed-by-cactus = Te pinchó un cactus
killed-by-digger = Te arañó el Excavador
killed-by-ember = Te quemó una brasa
killed-by-fish = Te mordió un pez
killed-by-flyer = Te atrapó un volador
killed-by-frog = Te aplastó una rana
killed-by-hailstone = Te dio el granizo
killed-by-hedgehog = Te pinchó un erizo
killed-by-icicle = Te dio un carámbano
killed-by-mammoth = Te aplastó el mamut
killed-by-mole = Te mordió un topo
killed-by-plant = Te mordió una planta
killed-by-press = Te aplastó una prensa
killed-by-puffer = Te pinchó un globito
killed-by-roc = Te golpeó el ave roc
killed-by-rock = Te cayó una roca
killed-by-scorpion = Te atrapó el escorpión
killed-by-shell = Te atrapó un caracol
killed-by-slime = Te atrapó un limo
killed-by-snowball = Te dio una bola de nieve
killed-by-spider = Te picó una araña
killed-by-sting = Te picó el escorpión
killed-by-thorn = Te dio una espina
killed-by-tremor = Te derribó un temblor
killed-by-tusker = Te arrolló Colmillos
killed-by-walker = Te atrapó un andarín
killed-by-wisp = Te heló un espíritu

## The scoreboard

scores-time = Tiempo
scores-wins = Ganadas
scores-held = Tiempo
scores-captures = Capturas
scores-seconds = { $seconds } s
scores-out = fuera
scores-score = Puntos
scores-ping = Ping
scores-away = sin red
scores-bot = bot
scores-scroll = Baja y ve a los { $count }
scores-best-times = Marcas
scores-match-winner = ¡{ $name } gana el duelo!
scores-round-winner = ¡{ $name } gana la ronda!
scores-winner = ¡Gana { $name }!
scores-team-match-winner = ¡Los { $team } ganan el duelo!
scores-team-round-winner = ¡Los { $team } ganan la ronda!
scores-team-winner = ¡Ganan los { $team }!
scores-enemies =
    { $count ->
        [one] { $count } enemigo
       *[other] { $count } enemigos
    }
scores-assists =
    { $count ->
        [one] { $count } ayuda
       *[other] { $count } ayudas
    }
scores-deaths =
    { $count ->
        [one] { $count } caída
       *[other] { $count } caídas
    }
scores-draw = ¡Empate!
scores-cleared = ¡Superaste { $level }!
scores-next-level = Otro nivel en { $seconds }

## Results

hud-time-left = Queda { $time }
scores-this-round = Esta ronda
scores-standings = Posiciones
scores-earned = Puntos
scores-points = +{ $points }
scores-idle-note = Los ausentes no puntúan
scores-sitting-out-note = Descansa
scores-handicap-note = Tiene ventaja
scores-time-up = ¡Tiempo!
scores-starting = Empezamos en { $seconds }
scores-next-podium = Al podio en { $seconds }
scores-next-round = Fin de la ronda { $round } de { $rounds }. Otra en { $seconds }

hint-lobby = { $left } { $right }: mover   { $jump }: saltar   { $run }: correr
party-best = Marca { $time }
party-well-played = ¡Bien jugado, gente!
party-game-tie = ¡Partida empatada!
party-next-lobby = De vuelta al lobby en { $seconds }
party-next-game = Nueva partida en { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Más rondas ganadas: { $count }
       *[other] Ganó { $count ->
            [one] una ronda
           *[other] { $count } rondas
        }
    }
award-finishes =
    { $rank ->
        [best] Más metas cruzadas: { $count }
       *[other] Cruzó { $count ->
            [one] la meta una vez
           *[other] { $count } metas
        }
    }
award-rivals =
    { $rank ->
        [best] Más rivales tumbados: { $count }
       *[other] Tumbó a { $count ->
            [one] un rival
           *[other] { $count } rivales
        }
    }
award-enemies =
    { $rank ->
        [best] Más enemigos vencidos: { $count }
       *[other] Venció a { $count ->
            [one] un enemigo
           *[other] { $count } enemigos
        }
    }
award-coins =
    { $rank ->
        [best] Más monedas: { $count }
       *[other] Juntó { $count ->
            [one] una moneda
           *[other] { $count } monedas
        }
    }
award-bombs =
    { $rank ->
        [best] Más bombas puestas: { $count }
       *[other] Puso { $count ->
            [one] una bomba
           *[other] { $count } bombas
        }
    }
award-jumps =
    { $rank ->
        [best] Más saltos: { $count }
       *[other] Saltó { $count ->
            [one] una vez
           *[other] { $count } veces
        }
    }
award-falls =
    { $rank ->
        [best] Más regresos: { $count }
       *[other] Se levantó { $count ->
            [one] una vez
           *[other] { $count } veces
        }
    }
award-rounds =
    { $rank ->
        [best] Más rondas jugadas: { $count }
       *[other] Jugó { $count ->
            [one] una ronda
           *[other] { $count } rondas
        }
    }
award-arrived = Vino a animar

## Text of one mode

race-ends = La carrera acaba en { $seconds }
race-tie = ¡Empate!

bomber-next-round = Se gana con { $wins }. Otra ronda en { $seconds }
bomber-next-match = Nuevo duelo en { $seconds }

party-heading = La fiesta
party-next-round = La fiesta sigue en { $seconds }
party-round = Ronda { $round } de { $rounds }: { $mode }
party-round-begins = { $round } empieza en { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [one] { $count } voto
       *[other] { $count } votos
    }
party-ready-count = Listos: { $ready } de { $count }
party-press-ready = ¿Vamos? Pulsa { $action }
party-player-press-ready = { $name }: ¿vamos? Pulsa { $action }
party-vote-first = Salta a un nivel para votar. { $next }
party-winner = ¡{ $name } gana la fiesta!
party-tie = ¡La fiesta acaba en empate!
party-next-party = Nueva fiesta en { $seconds }

## The building round

build-explained =
    Cada cual pone una pieza y todos corren con una vida.
    Puntúas al llegar y si caen rivales en tus trampas.
    Si llegan todos o nadie, no hay puntos. Se gana con { $points }.
build-turn = Turno { $turn }/{ $turns }
build-target = Se gana con { $points }
build-chip = { $name }: { $points }
build-points-title = Esta ronda
build-practice-over = Era práctica. ¡Invita a un rival!
build-pick = Toma una pieza con { $jump }
build-taken = Ocupada. Elige otra
build-others-pick = Los demás eligen
build-others-place = Los demás colocan
build-not-your-turn = Ahora construyen otros. Tú también corres
build-place = { $piece }: mueve y coloca con { $jump }
build-place-or-turn = { $piece }: gira con { $action }, coloca con { $jump }
build-obstacle =
    { $obstacle ->
        [reserved] Deja libres la salida y la meta
       *[occupied] Hay algo en medio
        [no-floor] Necesita suelo debajo
        [no-ground] Necesita suelo donde hundirse
        [no-piece] Señala una pieza de un turno anterior
    }
build-checking = Comprobando que se llega a la meta
build-ready = Llega a la meta. Tienes una vida
build-taken-back = Se quitó por cerrar el paso: { $names }
build-next-turn = Entras en el próximo turno
build-out = Estás fuera hasta el próximo turno
build-outcome =
    { $outcome ->
       *[scored] Puntos de este turno
        [too-easy] ¡Muy fácil! Llegaron todos: sin puntos
        [too-hard] ¡Muy difícil! No llegó nadie: sin puntos
        [practice] Práctica. Habrá puntos cuando haya rival
    }
build-reason =
    { $reason ->
       *[goal] Meta
        [first] 1.º
        [traps] Trampas
        [coins] Monedas
    } +{ $points }
build-finished = Llegó
build-caught-by = Trampa de { $name }
build-own-trap = Cayó en su propia trampa
build-fell = Fuera
build-too-slow = Sin tiempo
build-piece =
    { $piece ->
       *[platform] Plataforma
        [spring] Resorte
        [lift] Elevador
        [ladder] Escalera
        [coin] Moneda
        [wall] Muro
        [spikes] Púas
        [lava] Lava
        [cannon] Cañón
        [walker] Andarín
        [flyer] Volador
        [ice] Hielo
        [conveyor] Cinta
        [crumble] Frágil
        [remover] Borrador
    }
build-piece-line =
    { $piece ->
       *[platform] Písala o atraviésala desde abajo
        [spring] Lanza muy alto a quien lo pisa
        [lift] Lleva y trae jugadores
        [ladder] Súbela y quédate en lo alto
        [coin] Un punto para quien la lleve a la meta
        [wall] Sólido. Estorba un salto o lo protege
        [spikes] Atrapan a quien las pisa
        [lava] Vuelve el suelo un charco mortal
        [cannon] Dispara de frente una y otra vez
        [walker] Avanza y atrapa a quien encuentra
        [flyer] Va y viene, y atrapa a quien salta
        [ice] Resbala. Puntúas si un rival se cae
        [conveyor] Arrastra. Puntúas si un rival se cae
        [crumble] Se rompe. Puntúas si un rival se cae
        [remover] Quita una pieza de un turno anterior
    }
hint-build-pick = { $left } { $right } { $up } { $down }: elegir   { $jump }: tomar
hint-build-place = { $left } { $right } { $up } { $down }: mover   { $jump }: colocar   { $action }: girar
event-trapped = ¡En la trampa de { $name }!
event-own-trap = ¡Caíste en tu trampa!
event-you-trapped = ¡{ $name } cayó en tu trampa!

## The editor's buttons

editor-brush = Pincel
editor-line = Línea
editor-rectangle = Rectángulo
editor-fill = Relleno
editor-eraser = Goma
editor-picker = Cuentagotas
editor-select = Elegir y mover
editor-join = Unir tubos, o interruptor y puerta
editor-pan = Explorar
editor-mirror = Pintar en espejo
editor-undo = Deshacer
editor-redo = Rehacer
editor-zoom-out = Alejar
editor-zoom-in = Acercar
editor-level = Título, estilo y música
editor-people = Quién construye
editor-chat = Chat
editor-drop-in = Probar en un punto
editor-test = Probar desde la salida
editor-play = Jugar este nivel
editor-menu = Menú
editor-copy = Copiar
editor-cut = Cortar
editor-paste = Pegar
editor-delete = Borrar
editor-flip = Voltear en horizontal
editor-flip-vertical = Voltear en vertical
editor-group-ground = Suelo
editor-group-blocks = Bloques
editor-group-creatures = Criaturas
editor-group-devices = Aparatos
editor-group-scenery = Decorado

editor-piece = { $piece ->
    [ground] Suelo
    [slope-up] Subida
    [slope-down] Bajada
    [gentle-up] Subida suave
    [gentle-down] Bajada suave
    [platform] Plataforma
    [ladder] Escalera
    [cover] Escondite
    [ice] Hielo
    [conveyor-left] Cinta, izquierda
    [conveyor-right] Cinta, derecha
    [conveyor-up] Cinta, arriba
    [conveyor-down] Cinta, abajo
    [teleporter] Portal
    [grip] Muro para saltar
    [crumble] Bloque frágil
    [spikes] Púas
    [lava] Lava
    [lava-deep] Lava
    [water] Agua
    [waves] Agua
    [coin] Moneda
    [gem] Gema
    [bricks] Ladrillos
    [arena-wall] Muro
    [crate] Caja
    [prize] Bloque con moneda
    [prize-power] Bloque con mejora
    [prize-star] Bloque con estrella
    [chocolate] Piedra
    [plank] Tablas
    [metal] Metal
    [coral] Coral
    [bridge] Puente
    [cloud-tile] Nube sólida
    [cannon-base] Base de cañón
    [walker] Andarín
    [shell] Caracol
    [flyer] Volador
    [plant] Planta
    [fish] Pez
    [cannon] Cañón
    [boss] Jefe
    [tusker] Colmillos, jefe
    [digger] Excavador, jefe
    [roc] Ave roc, jefa
    [scorpion] Escorpión, jefe
    [mammoth] Mamut, jefe
    [frog] Rana
    [hedgehog] Erizo
    [boar] Jabalí
    [bat] Murciélago
    [mole] Topo
    [cactus] Cactus
    [spider] Araña
    [wisp] Espíritu
    [puffer] Globito
    [tortoise] Tortuga
    [raft] Balsa
    [geyser] Géiser
    [press] Prensa
    [boulder] Peñasco
    [icicle] Carámbano
    [slime] Limo
    [beetle] Escarabajo
    [start] Salida
    [checkpoint] Punto de control
    [goal] Meta
    [crown] Corona
    [flag] Bandera
    [lift] Elevador
    [spring] Resorte
    [plate] Placa
    [switch] Interruptor
    [door] Puerta
    [pipe-down] Tubo, abajo
    [pipe-up] Tubo, arriba
    [pipe-left] Tubo, izquierda
    [pipe-right] Tubo, derecha
    [sign] Cartel
    [bush] Arbusto
    [cloud] Nube
    [tree] Árbol
    [hill] Colina
    [gatehouse] Torreón
    [pillar] Pilar
    [tuft] Hierba
    [flower] Flor
    [rock] Roca
    [tree-small] Arbolito
    [vine] Liana
    [weed] Alga
    [torch] Antorcha
    [fence] Cerca
    [chain] Cadena
    [wall] Muro de fondo
    [castle-wall] Muralla
    [castle-window] Ventanal
   *[other] { $piece }
}

## The editor's hints

editor-hint-piece = { $piece ->
    [cover] { $title }: píntalo en el suelo. Parece sólido hasta que alguien entra
    [lift] { $title }: arrastra desde donde sale hasta donde da la vuelta
    [flyer] { $title }: arrastra desde donde sale hasta donde da la vuelta
    [frog] { $title }: salta con ritmo. Elige una ya puesta para girarla o retrasarla
    [hedgehog] { $title }: solo un pisotón a su lado lo voltea
    [boar] { $title }: embiste ladrillos, y un muro lo aturde
    [bat] { $title }: va bajo un techo y se lanza
    [mole] { $title }: va en el suelo y sigue a los jugadores por debajo
    [cactus] { $title }: lanza espinas. Elige uno ya puesto para retrasarlo
    [spider] { $title }: va bajo un techo y se descuelga
    [wisp] { $title }: atraviesa muros. Elige uno ya puesto para retrasarlo
    [puffer] { $title }: arrastra para darle ruta. Elige uno ya puesto para retrasarlo
    [tortoise] { $title }: lleva a los jugadores sobre las púas
    [raft] { $title }: arrastra desde donde espera hasta su destino
    [geyser] { $title }: arrastra hasta lo alto del chorro. Elige uno ya puesto para retrasarlo
    [press] { $title }: cae hasta 6 casillas. Elige una ya puesta para retrasarla
    [boulder] { $title }: rueda tras los jugadores. Elige uno ya puesto para girarlo
    [icicle] { $title }: va bajo un techo y cae
    [plate] { $title }: abre una puerta mientras alguien la pisa
    [switch] { $title }: abre y cierra una puerta
    [door] { $title }: se abre con placa o interruptor
    [plant] { $title }: va sobre la mitad izquierda de un tubo
    [sign] { $title }: pon uno para escribir, o elige uno para cambiarlo
    [teleporter] { $title }: pon dos, y uno lleva al otro
    [walker] { $title }: elige uno ya puesto para girarlo
    [shell] { $title }: elige uno ya puesto para girarlo
    [fish] { $title }: elige uno ya puesto para girarlo
    [cannon] { $title }: elige uno ya puesto para girarlo
   *[other] { $title }
}
editor-hint-pipe = { $title }: pon dos y señala uno y luego el otro para unirlos
editor-hint-joining = Señala el otro extremo
editor-hint-join = Señala dos tubos, o un interruptor y una puerta. Aleja uno para separarlos
editor-hint-paste = Elige dónde va la copia
editor-hint-eraser = Borra primero lo de delante
editor-hint-picker = Señala algo para pintar con ello
editor-hint-select = Arrastra un recuadro, una criatura, el fin de una ruta o una flecha del borde
editor-hint-pan = Arrastra para explorar
editor-hint-drop-in = Señala dónde quieres aparecer
editor-hint-testing = { $device ->
    [pad] Select
    [touch] El botón rojo
   *[keyboard] Tab
} vuelve al editor
editor-hint-watching = Puedes mirar, pero solo el admin puede dejarte construir
editor-mouse-controls = Clic derecho: borrar   Rueda: zoom   Flechas: explorar   Tab: probar
editor-touch-controls = Con dos dedos: explorar y zoom
editor-key-controls = { $jump }: pintar   { $action }: borrar   { $run }: botones
editor-pad-controls = { $jump }: pintar   { $action }: borrar   { $run }: botones   Select: probar
editor-too-many-cells = Son más de { $max } casillas. Pinta por partes

## The editor's badge

editor-checking = Revisando...
editor-route = Se supera en { $seconds } s
editor-ready = Ya es jugable
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 aviso
   *[other] { $verdict }, { $count } avisos
}
editor-no-route = Sin ruta a la meta
editor-no-route-yet = Aún sin ruta...
editor-unfair = No es justo para todos
editor-unplayable = Aún no es jugable
editor-show-stop = Ver dónde se corta el paso
editor-show-marks = { $mark ->
    [trap] Ver un sitio sin escape
    [unreachable-coin] Ver moneda inalcanzable
    [unreachable-gem] Ver gema inalcanzable
    [bad-start] Ver salida injusta
   *[other] Ver corona o bandera inalcanzable
} ({ $count })
editor-show-route = Ver la ruta
editor-more-warnings = Y { $count } más
editor-saving = Guardando...
editor-saved = Guardado
editor-saved-as = Guardado: { $file }
editor-not-saved = Sin guardar: { $cause }

## The editor's forms

editor-title = Título
editor-look = Estilo
editor-tune = Música
editor-size = { $width } × { $height } casillas
editor-style = { $name ->
    [meadow] Pradera
    [cave] Cueva
    [sky] Cielo
    [castle] Castillo
    [forest] Bosque
    [canyon] Cañón
    [glacier] Glaciar
    [garden] Jardín
    [dunes] Dunas
    [frost] Escarcha
    [foundry] Forja
    [arena] Arena
    [title] Obertura
    [crown] Corona
    [flags] Banderas
    [stampede] Estampida
    [map] Viaje
    [boss] Jefe
    [ending] Regreso
   *[other] Según el estilo
}
editor-start-with = Inicio: { $pickup ->
    [range] llamas largas
    [bomb] bomba extra
    [speed] rapidez
    [kick] patada
    [glove] guante
    [remote] detonador
    [pierce] perforantes
    [shield] escudo
    [line] fila de bombas
   *[other] { $pickup }
}
editor-sign-text = Texto del cartel
editor-space = Espacio
editor-all-may-edit = Todos editan
editor-may-edit = { $name } edita
editor-find = Ir con { $name }
editor-revert = Deshacer todo lo de { $name }
editor-revert-question = ¿Deshacer todo lo de { $name }?
editor-revert-consequence = Lo que otros cambiaron después se queda igual.
editor-alone = No hay nadie más. Invita desde el menú.
editor-play-note = Todos aquí lo juegan. El menú lleva de vuelta al editor.
editor-play-owner-only = Solo el admin puede iniciar una partida.
editor-return = Volver al editor
editor-close = Cerrar el editor
editor-close-question = ¿Cerrar el editor?
editor-close-consequence = Se cierra para todos. El nivel se guarda al cerrar.

## Making a level

make-heading = Crear nivel
make-kind = Tipo
make-title = Título
make-default-title = Mi nivel
make-kind-name =
    { $kind ->
        [arena] Arena
        [versus] Mapa versus
       *[platform] Plataformas
    }
make-kind-line =
    { $kind ->
        [arena] Vista desde arriba, para bombas
        [versus] Para corona o banderas, sin meta
       *[platform] De la salida a la meta, para coop y carreras
    }

problem-at = { $problem } (en { $path })
problem-count = { $problem } ({ $count } en total)
problem-also = { $problem }; además, la clave { $key } es desconocida; ¿querías decir { $word }?
problem-suggestion = { $problem }; ¿querías decir { $word }?
problem-no-start = no hay salida, así que se usa la casilla { $cell }; pon una ("start")
problem-guessed-goal = no hay meta, así que se usa la casilla { $cell }; pon una ("goal")
problem-no-goal = el nivel no tiene meta; pon una ("goal")
problem-several-starts = hay varias salidas; vale la primera, salvo que "kind" sea "arena" o "versus"
problem-two-starts = la casilla { $cell } tiene dos salidas; se omite una
problem-all-solid = todas las casillas son sólidas y no cabe ningún jugador
problem-in-wall = [{ $position }] está fuera del nivel o dentro de un muro; se omite
problem-goal-outside = esta meta está fuera del nivel; se omite
problem-coin-outside = esta moneda está fuera del nivel o en otro bloque; se omite
problem-door-outside = la puerta de la casilla { $cell } está fuera del nivel; se omite
problem-door-overlaps = la puerta de la casilla { $cell } se solapa con otra; se omite
problem-door-in-wall = la puerta de la casilla { $cell } sustituye un muro o bloque; despeja su casilla y la de arriba
problem-lone-door = una puerta no está unida a ninguna placa ni interruptor
problem-lone-switch = una placa o un interruptor no tiene puerta
problem-channel-door = el canal { $name } tiene puerta, pero no placa ni interruptor
problem-channel-switch = el canal { $name } tiene placa o interruptor, pero no puerta
problem-no-pipe = ningún tubo tiene el id { $name }, así que nada lleva allí
problem-no-level = no hay un nivel { $name } junto a este, así que nada lleva allí
problem-empty-sign = un cartel sin texto ("text") se omite
problem-placeholder = el marcador desconocido { $name } se muestra tal cual
problem-misplaced = { $name } no cabe en { $problem }; se omite
problem-misplaced-exit = una salida del nivel no cabe en { $problem }; este tubo no lleva a nada
problem-kind-platform = un nivel de plataformas
problem-kind-arena = una arena
problem-kind-versus = un mapa versus
problem-arena-starts = una arena necesita al menos dos salidas; marca cada una con S
problem-no-escape = desde la salida en { $cell } no se escapa de la primera bomba propia; dale una esquina donde cubrirse
problem-cramped = no se escapa de una bomba puesta justo en la salida en { $cell }, pero sí de una cercana
problem-cut-off = de la salida en { $cell } no se llega a la de { $other }; cambia un muro entre ellas por una caja
problem-teleporter = el portal en { $cell } no tiene pareja y no hace nada; pon o quita uno
problem-arena-cell = la casilla { $cell } es sólida o está fuera de la arena; se omite lo que haya en ella
problem-arena-wall = en una arena, { $name } es un muro
problem-arena-scenery = en una arena, { $name } es solo decorado
problem-arena-only = fuera de una arena, { $name } es solo decorado
problem-arena-size = esta arena mide { $width } × { $height } casillas, y el límite es { $max } por lado
problem-versus-size = este mapa versus mide { $width } × { $height } casillas, y el límite es { $wide } × { $high }
problem-versus-starts = un mapa versus necesita al menos dos salidas y este tiene { $count }; pon más ("start")
problem-crowns = un mapa versus tiene una corona, o ninguna para que vaya al centro, y este tiene { $count }
problem-flags = un mapa versus tiene dos banderas, o ninguna para que vayan a las salidas extremas, y este tiene { $count }
problem-crown-outside = esta corona está fuera del mapa o dentro de un muro
problem-flag-outside = esta bandera está fuera del mapa o dentro de un muro
problem-start-over = la salida de la casilla { $cell } está sobre { $problem }; pon suelo debajo
problem-crown-over = la corona de la casilla { $cell } está sobre { $problem }; pon suelo debajo
problem-flag-over = la bandera de la casilla { $cell } está sobre { $problem }; pon suelo debajo
problem-pit = un abismo
problem-lava = lava
problem-spikes = púas
problem-entities = el nivel supera el límite de { $max } entidades
problem-unknown-key = se ignora la clave desconocida { $name }
problem-unknown-entity = se omite la entidad desconocida { $name }
problem-empty = el archivo está vacío
problem-large = el archivo supera el límite de { $max } MiB
problem-later = este nivel es de la versión { $version }, y este Stompede lee hasta la { $max }; actualízalo
problem-open-list = el archivo termina dentro de esta lista; falta un `]`
problem-open-object = el archivo termina dentro de este objeto; falta un `{ "}" }`
problem-json = esto no es JSON válido: { $detail }
problem-no-tiles = no hay bloques en "rows", ni como "ranges" en "layers", "tiles" o "backgrounds"
problem-legend = { $name }, en x = { $x } de esta fila, no está en la leyenda
problem-pattern = el patrón { $name } no está definido
problem-ldtk = es un archivo de LDtk; activa la exportación a Tiled en los ajustes del proyecto, guarda y usa el .tmx
problem-xml = esto es XML; el nombre de un mapa de Tiled debe acabar en .tmx
problem-tiled-json = es el JSON propio de Tiled; guarda el mapa como .tmx
problem-tiled-browser = un navegador no lee mapas de Tiled; usa su código de nivel
problem-unreadable = no se puede leer { $path }: { $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = Mis niveles
levels-none = Aún no hay. Crea uno, pega el código de un amigo o suelta un archivo en esta ventana. Se guardan en { $folder }
levels-none-in-page = Aún no hay. Crea uno, abre un archivo o pega el código de un amigo. Se guardan en este navegador
levels-open = Abrir archivo
levels-damaged = Ilegible
levels-unfinished = Aún no es jugable
levels-details = { $kind }, { $width } × { $height }
levels-added = El nivel ya está en Mis niveles
levels-unreadable = Ese archivo no es un nivel: { $cause }
levels-play = Jugar
levels-edit = Editar
levels-edit-together = Editar con amigos en esta red
levels-host = Crear partida en él
levels-export = Exportar
levels-exported = Guardado en { $file }
levels-rename = Renombrar
levels-copy = Duplicar
levels-title-of-copy = { $title } copia
levels-copied = Esta es la copia
levels-delete = Borrar
levels-delete-question = ¿Borrar { $title }?
levels-delete-consequence = Sale de Mis niveles. Queda una última copia en la carpeta earlier-versions
levels-delete-consequence-in-page = Se borra para siempre, con sus versiones previas
versions-heading = Versiones previas
versions-none = Se guarda una versión cada vez que se edita
versions-help = Lo que reemplaces también queda como versión
versions-restore = Restaurar
versions-restore-original = Restaurar el original
versions-restored = Versión restaurada

## Level codes

code-copy = Copiar código
code-paste = Pegar código de nivel
code-copied = { $count } caracteres copiados. Se pegan en Mis niveles o en Unirse
code-copied-without-art = { $count } caracteres copiados. El código no lleva las imágenes propias del nivel
code-missing = Ahí no hay un código de nivel. Copia uno antes: empieza por level:
code-cut = El código de nivel está incompleto; cópialo entero
code-mistyped = El código de nivel tiene un error; cópialo y pégalo de nuevo
code-too-new = El código de nivel es de un Stompede más nuevo; actualiza el tuyo
code-too-large = El nivel no cabe en un código, de { $max } caracteres como máximo; usa su archivo
code-invalid = El código no contiene un nivel válido: { $cause }

## Levels during a game

keep-in-folder = Guardar copia
keep-as-download = Descargar
keep-done = { $title } ya está en Mis niveles
keep-downloaded = { $title } está en tus descargas
bring-heading = Guardar o subir nivel
bring-help = Sube un nivel tuyo o suelta aquí su archivo
bring-not-allowed = Esta sala no acepta niveles de jugadores
bring-not-in-editor = Esta sala es de un solo nivel. Abre otros desde Mis niveles
bring-owner-only = Solo el admin puede subir un nivel
bring-own = Subir un nivel tuyo
bring-row = Subir
bring-and-choose = Elegir para la próxima partida
bring-and-play = Jugarlo ya
bring-and-add = Añadir a los niveles de la sala
bring-without-art = Sus imágenes no se envían, así que usa las del juego
bring-sending = Enviando { $title }...

## The debug overlay (F3)

debug-rates = { $fps } FPS, ida y vuelta { $milliseconds } ms
debug-prediction = adelanto { $lead }, margen { $margin }, correcciones { $corrections }
debug-predicted = predicho
debug-server = servidor
debug-position = { $world } { $x }, { $y } en tick { $tick }
debug-tick = { $world } tick { $tick }
debug-tiles = casillas vistas
debug-tiles-and-drag = casillas vistas; arrastra para mover al jugador

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = esta sala pide una clave
notice-password-wrong = la clave es incorrecta
notice-too-many-passwords = demasiadas claves incorrectas desde tu dirección; espera un minuto
notice-room-full =
    { $max ->
        [one] la sala está llena ({ $max } jugador)
       *[other] la sala está llena ({ $max } jugadores)
    }
notice-too-many-spectators = la sala no admite más espectadores ({ $max })
notice-too-many-seats = una conexión ocupa como máximo { $max } lugares
notice-name-too-long = un nombre tiene como máximo { $max } caracteres
notice-banned = te vetaron de este servidor
notice-banned-with-reason = te vetaron de este servidor: { $reason }
notice-invite-replaced = el anfitrión cambió el código de invitación; pide el nuevo
notice-banned-from-room = el admin te vetó de esta sala por un día
notice-banned-for-now = tu veto en este servidor dura { $minutes } min más
notice-banned-for-now-with-reason = tu veto en este servidor dura { $minutes } min más: { $reason }

## The server's limits.

notice-server-full = el servidor está lleno ({ $max } conexiones); prueba más tarde
notice-address-full = demasiadas conexiones desde tu dirección (máximo { $max })
notice-connects-too-often = tu dirección se conecta muy seguido; espera un momento
notice-out-of-files = el servidor agotó sus descriptores de archivo; prueba más tarde
notice-too-many-rooms = el servidor no admite más salas ({ $max }); entra en una abierta
notice-invite-too-busy = demasiada gente está entrando con este código; espera un momento
notice-foreign-origin = esta partida no está abierta a otras páginas web

## Losing a connection or a seat.

notice-kicked-by-owner = el admin de la sala te expulsó
notice-kicked-by-host = el anfitrión te expulsó
notice-kicked-by-host-with-reason = el anfitrión te expulsó: { $reason }
notice-invite-withdrawn = el anfitrión dejó de invitar por internet
notice-seat-taken-over = otra conexión ocupó este lugar con su token
notice-bot-replaced = este bot cedió su lugar a una persona
notice-hello-timeout = no llegó ningún “hello” en { $seconds } s
notice-ack-timeout = este cliente no leyó nada en { $seconds } s
notice-reconnect-timeout = este cliente no volvió
notice-room-evicted = la sala se cerró para dar paso a otra
notice-room-crashed = la sala falló; vuelve a entrar para abrir otra

## Protocol errors.

notice-malformed-message = mensaje mal formado: { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = el primer mensaje debe ser un “hello”
notice-hello-repeated = una conexión dice “hello” una sola vez
notice-request-repeated = una conexión hace una sola petición
notice-mixed-frames = una conexión no puede mezclar tramas de texto y binarias
notice-message-too-large = un mensaje tiene como máximo { $max } bytes
notice-too-many-messages = un cliente envía como máximo { $max } mensajes por segundo
notice-too-many-bytes = un cliente envía como máximo { $kib } KiB por segundo
notice-unknown-key = no existe la tecla “{ $name }”; son left, right, up, down, jump, run y action
notice-unknown-mode = no existe el modo “{ $name }”; son { $others } y { $last }
notice-several-commands = un mensaje lleva un solo comando; solo mode y level van juntos
notice-unknown-phrase = no existe la frase “{ $name }”; son { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = una línea de chat tiene como máximo { $max } caracteres
notice-too-much-chat = demasiadas líneas de chat; espera un momento
notice-too-many-requests = demasiadas peticiones; espera un momento
notice-not-owner = solo el admin puede hacer eso
notice-target-is-self = eres tú
notice-target-is-senior = solo sustituyes a { $name }
notice-unknown-guest = nadie tiene el número { $number }
notice-unknown-level = aquí no existe el nivel “{ $name }”
notice-wrong-level-kind = { $mode } necesita otro tipo de nivel
notice-unknown-rule = no existe la regla “{ $name }”; son { $rules }
notice-bad-rule-value = la regla { $name } no puede ser “{ $value }”; admite { $allowed }
notice-no-level-for-activity = activities no puede incluir { $activity }: aquí no tiene ningún nivel
notice-no-spare-bots = al servidor no le quedan bots
notice-password-too-long = una clave tiene como máximo { $max } caracteres
notice-muted = el anfitrión te silenció: nadie ve tus mensajes
notice-unmuted = el anfitrión te deja chatear de nuevo
notice-unknown-hat = un gorro es un número de 0 a { $max }
notice-cannot-own = { $name } no puede ser admin: debe ser una persona que juegue y no esté ausente
notice-already-started = la partida ya empezó
notice-not-a-voter = solo votan las personas con un lugar
notice-already-paused = la partida ya está en pausa
notice-not-paused = la partida no está en pausa
notice-paused-by-host = solo el anfitrión puede quitar su pausa
notice-pause-used-up = esta sala se pausó demasiado; prueba tras { $seconds } s de juego

## Announcements.

notice-owner-started-level = { $owner } inició { $level } ({ $mode })
notice-owner-started-party = { $owner } inició una fiesta
notice-owner-set-rules = { $owner } cambió reglas. { $rules }
notice-owner-set-password = { $owner } puso una clave
notice-owner-removed-password = { $owner } quitó la clave
notice-owner-restored-password = { $owner } volvió a la clave del servidor
notice-owner-kicked = { $owner } expulsó a { $name }
notice-owner-banned = { $owner } vetó a { $name }
notice-owner-could-not-ban = { $owner } expulsó a { $name }, que no tiene dirección propia que vetar
notice-host-started-level = El anfitrión inició { $level } ({ $mode })
notice-host-started-party = El anfitrión inició una fiesta
notice-host-set-rules = El anfitrión cambió reglas. { $rules }
notice-host-removed-password = El anfitrión quitó la clave
notice-host-restored-password = El anfitrión volvió a la clave del servidor
notice-new-record = { $name } logró un récord: { $seconds } s
notice-time-not-saved = El servidor no pudo guardar ese tiempo
notice-update-needed = Tu Stompede no puede mostrar todo lo de esta ronda. Actualízalo para jugar bien
notice-owner-chose-level = { $owner } eligió { $level } ({ $mode })
notice-owner-chose-mode = { $owner } eligió { $mode }
notice-owner-started-game = { $owner } inició la partida
notice-owner-skipped-round = { $owner } omitió la ronda
notice-owner-skipped-wait = { $owner } omitió la espera
notice-owner-paused = { $owner } pausó la partida
notice-owner-resumed = { $owner } reanudó la partida
notice-owner-handed-over = { $owner } cedió la sala a { $name }
notice-host-chose-level = El anfitrión eligió { $level } ({ $mode })
notice-host-chose-mode = El anfitrión eligió { $mode }
notice-host-started-game = El anfitrión inició la partida
notice-host-skipped-round = El anfitrión omitió la ronda
notice-host-skipped-wait = El anfitrión omitió la espera
notice-host-paused = El anfitrión pausó la partida
notice-host-resumed = El anfitrión reanudó la partida
notice-voted-to-start = { $name } votó por empezar ({ $votes } de { $needed })
notice-voted-to-skip = { $name } votó por omitir ({ $votes } de { $needed })
notice-players-started-game = Los jugadores iniciaron la partida
notice-players-skipped-round = Los jugadores omitieron la ronda
notice-players-skipped-wait = Los jugadores omitieron la espera
notice-pause-over = Terminó la pausa
notice-game-paused = Partida en pausa
notice-in-lobby = Este es el lobby, antes de una partida de { $mode }. Corre mientras tanto, y pulsa la tecla de acción cuando quieras empezar
notice-marked-idle = { $name } está ausente: no puntúa ni ocupa salida. Pulsa una tecla para volver

## Editing, building and bringing levels.

notice-in-editor = Aquí se construye un nivel. Puedes recorrerlo; actualiza tu Stompede para construir también
notice-no-editor = esta sala no edita un nivel; abre una con `stompede edit FILE`
notice-no-seat-to-edit = un espectador no puede editar
notice-unknown-symbol = “{ $name }” no es un carácter de la leyenda del juego, como # o .
notice-negative-cell = las casillas se cuentan desde 0
notice-not-playable = el nivel aún no es jugable: { $cause }
notice-level-not-saved = No se pudo guardar el nivel: { $cause }
notice-level-saved-as = Otro programa cambió el archivo del nivel, así que tu trabajo se guardó como { $file }
notice-owner-opened-editor = { $owner } volvió al editor
notice-owner-allowed-edits = { $owner } deja editar a todos
notice-owner-stopped-edits = { $owner } ya no deja editar a los demás
notice-owner-allowed-edits-by = { $owner } deja editar a { $name }
notice-owner-stopped-edits-by = { $owner } ya no deja editar a { $name }
notice-owner-reverted-edits = { $owner } deshizo todos los cambios de { $name }
notice-edit-too-large = este tipo de nivel mide como máximo { $width } casillas de ancho y { $height } de alto
notice-edit-file-too-large = el nivel no cabría en un archivo de 4 MiB
notice-edit-too-many = un nivel admite como máximo { $max } { $what ->
        [entities] entidades
        [checkpoints] controles
        [starts] salidas
        [pipes] tubos
        [signs] carteles
        [triggers] activadores
        [tiles] baldosas
        [layers] capas
       *[other] { $what }
    }
notice-edit-cell-full = una casilla admite como máximo { $max } entidades
notice-edit-bad-text = un texto admite como máximo { $max } caracteres, y ninguno de control
notice-edit-path-too-long = una ruta mide como máximo { $max } casillas
notice-edit-bad-prop = una entidad no puede tener esa propiedad
notice-edit-too-many-changes = son demasiados cambios a la vez; hazlo por partes
notice-owner-reverted-latest-edits = { $owner } deshizo los últimos cambios de { $name }; los primeros eran muy antiguos
notice-edit-not-allowed = el admin no te deja editar
notice-piece-taken-back = Se quitó la pieza de { $name }: cerraba el paso a la meta
notice-pieces-not-checked = Se quitaron las piezas nuevas: el servidor no pudo revisarlas a tiempo
notice-uploads-off = este servidor no acepta niveles de jugadores; su anfitrión puede permitirlos con --allow-uploads
notice-upload-too-long = el código de un nivel subido tiene como máximo { $max } caracteres
notice-upload-too-large = ese nivel suma { $cells } casillas en sus capas, y uno subido tiene como máximo { $max }
notice-upload-busy = aún se está leyendo el último nivel; espera un momento
notice-upload-invalid = ese nivel no es jugable: { $cause }
notice-too-many-uploads = esta sala no admite más niveles subidos ({ $max }); uno con el título de otro lo reemplaza
notice-owner-uploaded = { $owner } subió { $level }

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = no se pueden leer los vetos de { $path }: { $cause }
notice-bans-too-new = no se pueden leer los vetos de { $path }: son de un Stompede más nuevo

## Shutting down.

notice-shutting-down = el servidor se está apagando
notice-host-left = el anfitrión dejó la partida
notice-host-crashed = el juego del anfitrión falló

level-bramble-hills = Loma Zarzal
level-clover-run = Campo Trébol
level-leapfrog-wood = Bosque Saltarín
level-shell-alley = Paso Caracol
level-tusker-glade = Claro Colmillos
level-burrow-deep = Madriguera
level-echo-maze = Laberinto Eco
level-glimmer-cave = Cueva Destello
level-rubble-shaft = Pozo Escombro
level-sunken-grotto = Gruta Hundida
level-cloud-ferry = Ferri de Nubes
level-puffer-tower = Torre Globito
level-sleet-mill = Molino Granizo
level-spring-heights = Cumbre Resorte
level-storm-roost = Nido Tormenta
level-cannon-keep = Fuerte Cañón
level-ember-throne = Trono de Brasas
level-latch-keep = Fuerte Cerrojo
level-lava-barge = Balsa de Lava
level-press-works = Las Prensas
level-boulder-run = Ruta Peñasco
level-cactus-gulch = Barranco Cactus
level-mesa-climb = La Meseta
level-scorpion-den = Cubil Escorpión
level-tortoise-trail = Senda Tortuga
level-aurora-summit = Cima Aurora
level-avalanche-slope = Ladera Alud
level-crevasse-drop = La Grieta
level-icicle-pass = Paso Carámbano
level-wisp-halls = Salas Espíritu
level-ambush-alleys = La Emboscada
level-beetle-pens = Los Corrales
level-curling-rink = Pista de Hielo
level-dune-ruins = Ruinas de Arena
level-frozen-pond = Estanque Helado
level-fuse-field = Campo de Mechas
level-hedge-garden = Jardín de Setos
level-iron-foundry = La Fundición
level-lobbers-orchard = Huerto Volador
level-mirage-court = Patio Espejismo
level-parcel-depot = El Almacén
level-timber-yard = El Aserradero
level-belt-works = Las Cintas
level-chimney-rocks = Rocas Chimenea
level-frost-hollow = Hoya Escarcha
level-icicle-bridges = Puentes Helados
level-ladder-loft = El Desván
level-root-pools = Pozas de Raíces
level-spring-grove = Soto Resorte
level-tumble-downs = Lomas Voltereta
level-hot-moat = Foso Ardiente
level-switchback = Zigzag
level-thin-air = En el Aire
level-three-banks = Tres Orillas
level-lobby = Lobby
level-vote = Votación
level-podium = Podio
level-ending = Final
level-world-map = Mapa del mundo

sign-hold-down-on-a-slope-to-slide = Mantén { $down } en una cuesta y resbala
sign-in-the-air-down-and-jump-pounds = En el aire, { $down } y { $jump }: pisotón
sign-left-right-to-move = { $left } { $right } para moverte
sign-jump-to-jump = { $jump } para saltar
sign-knock-blocks-from-below = Golpea los bloques por debajo
sign-land-on-top-of-enemies = Cae encima de los enemigos
sign-hold-jump-to-jump-higher = Mantén { $jump } y salta más alto
sign-hold-run-to-run = Mantén { $run } para correr
sign-grow-big-to-break-bricks = Crece para romper ladrillos
sign-with-acorns-action-throws = Con bellotas, { $action } lanza
sign-frogs-leap-in-time = Las ranas saltan a compás
sign-run-under-or-stomp = Pasa por debajo o písalas
sign-jump-on-a-friend-who-holds-down = Salta sobre un amigo que mantenga { $down }
sign-stomp-a-shell-then-kick-it = Pisa un caracol y luego patéalo
sign-left-this-way = { $left } Por aquí
sign-boars-charge-jump = El jabalí embiste. ¡Salta!
sign-a-wall-dazes-them-then-stomp = Un muro lo aturde. Luego písalo
sign-lure-a-boar-into-the-bricks = Atrae al jabalí a los ladrillos
sign-hide-in-a-dip = Ocúltate en un hoyo
sign-this-one-takes-a-friend = Aquí hace falta un amigo
sign-jump-the-charge-stomp-him-while-he-is-dazed = Salta su embestida. Písalo aturdido
sign-moles-come-up-under-you-keep-moving = Los topos salen bajo tus pies. No pares
sign-stand-until-it-gives-way = Quédate hasta que ceda
sign-when-the-ground-shakes-move = Si tiembla el suelo, ¡muévete!
sign-bats-dive-at-where-you-were = El murciélago ataca donde estabas
sign-torches-mark-the-way = Las antorchas marcan el camino
sign-keep-running = ¡Sigue corriendo!
sign-up-and-down-climb = { $up } y { $down } para trepar
sign-down-to-enter-a-pipe = { $down } para entrar al tubo
sign-jump-and-hold-up = Salta y mantén { $up }
sign-up-climbs = { $up } para trepar
sign-these-do-not-last = Estos no duran
sign-press-against-the-wall-and-jump = Empuja contra el muro y { $jump }
sign-jump-to-swim-down-to-dive = { $jump } para nadar, { $down } para bucear
sign-bounce-on-puffers-but-not-on-their-spikes = Rebota en los globitos, no en sus púas
sign-slip-through-while-it-is-calm = Pasa mientras esté en calma
sign-belts-carry-whatever-stands-on-them = Las cintas llevan lo que tengan encima
sign-stand-on-a-geyser-and-ride-it-up = Ponte en un géiser y sube con él
sign-steer-from-jet-to-jet = Ve de chorro en chorro
sign-leave-the-mark-before-she-dives = Sal de la marca antes de que caiga
sign-a-plate-opens-its-door = Una placa abre su puerta
sign-a-switch-stays-on = Un interruptor queda activado
sign-step-on-a-raft-and-it-leaves = Pisa una balsa y zarpará
sign-jump-over-and-catch-it-again = Salta y vuelve a la balsa
sign-change-rafts = Cambia de balsa
sign-presses-shake-and-then-slam = Las prensas tiemblan y luego caen
sign-ride-on-top = Súbete encima
sign-cross-on-their-tops = Cruza por encima
sign-pass-it-then-run = Pásalo y corre
sign-it-rolls-over-a-dip = Rueda sobre los hoyos
sign-a-friend-can-hold-this = Un amigo puede sujetar esto
sign-these-come-at-you = Estos vienen hacia ti
sign-watch-where-the-thorns-land = Mira dónde caen las espinas
sign-down-slides-through-them = Con { $down } te deslizas a través
sign-a-friend-who-ducks-is-a-springboard = Un amigo agachado es un trampolín
sign-ride-the-tortoise = Monta en la tortuga
sign-draw-it-out-then-pass = Hazlo salir y luego pasa
sign-the-sand-gives-way = La arena cede
sign-stand-still-to-go-down = No te muevas para bajar
sign-make-the-tail-miss-then-stomp = Esquiva la cola y luego písalo
sign-pound-beside-a-hedgehog = Da un pisotón junto al erizo
sign-hop-over-and-land-on-it-again = Salta y vuelve a caer en ella
sign-jump-from-wall-to-wall = Salta de muro en muro
sign-jump-the-waves-strike-when-he-is-out-of-breath = Salta las ondas. Ataca cuando se canse
sign-slide-to-outrun-it = Deslízate para escapar
sign-jump-it-or-drop-in-the-dip = Sáltalo o baja al hoyo
sign-hold-down-to-slide = Mantén { $down } y resbala
sign-jump-at-the-lip = Salta en el borde
sign-a-slide-clears-the-way = Resbalar abre el camino
sign-let-go-and-stop-in-time = Suelta y frena a tiempo
sign-run-through-or-let-it-fall = Corre o déjalo caer
sign-do-not-stop = No pares
sign-follow-the-torches = Sigue las antorchas
sign-move-when-it-flares = Avanza cuando brille
sign-a-friend-who-holds-down-is-a-springboard = Un amigo que mantiene { $down } es un trampolín
sign-jump-swims = { $jump } para nadar

generated-title = { $place } { $idea }
generated-ideas =
    del tumbo, del trineo, en zigzag, de rampas, del tobogán
    del rebote, en espiral, del salto, del resorte, del brinco
    del mordisco, del caño, del desagüe, del embudo, del pellizco
    del disparo, de pólvora, de salvas, del cañón, del asedio
    del ferri, de la grúa, de poleas, del vaivén, del torno
    del patín, de granizo, del desliz, de escarcha, del derrape
    del pedal, de ruedas, del rodillo, de cintas, de carga
    de cascotes, de pizarra, en ruinas, del temblor, de grava
    del pez, de ondas, del remo, de lagunas, del lucio
    del caracol, de bolos, del choque, del remolino, de conchas
    del aleteo, del enjambre, del vuelo, de plumas, de alas
    del pestillo, de palancas, de escalas, del cerrojo, del guardián
    de ranas, del croar, del renacuajo, del sapo, de lirios
    de espinas, de pinchos, del cactus, de agujas, de cerdas
    del géiser, de vapor, del caldero, del chorro, de humo
    del globito, del carrete, del globo, a la deriva, de burbujas
    del yunque, del pistón, del martillo, del sello, de la forja
    del vampiro, del picado, de arañas, del nido, del acecho
    de hielo, de esquirlas, de astillas, del goteo, de cristal
generated-places =
    Lomas, Campos, Camino, Pastos, Valle, Prado, Ejido, Huerta, Brezal, Vega
    Bosque, Claro, Maleza, Arboleda, Soto, Hoya, Senda, Cañada, Matorral, Selva
    Barranco, Meseta, Cerro, Garganta, Llano, Risco, Quebrada, Rambla, Borde, Cuenca
    Paso, Cornisa, Témpano, Cresta, Fiordo, Tundra, Pico, Collado, Cima, Páramo
    Islas, Alturas, Ruta, Confín, Atalaya, Peldaños, Mirador, Cruce, Puente, Cumbres
    Cueva, Gruta, Caverna, Mina, Túnel, Abismo, Cubil, Guarida, Veta, Galería
    Torreón, Fuerte, Salón, Bastión, Patio, Taller, Muralla, Puerta, Alcázar, Castillo
generated-arena = { $fight } { $centre }
generated-centres = en la cinta, en el cruce, en el hielo, en el fuerte, en el dédalo, del pilar, en la plaza, del portal, en la pista
generated-fights = Pelea, Riña, Duelo, Lucha, Desafío, Refriega, Gresca, Choque

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Don Colmillos
        [digger] El Excavador
        [roc] Roc del Trueno
        [scorpion] Escorpión de Jade
        [mammoth] El Mamut Helado
       *[boss] Rey Escarabajo
    }

## The title screen

title-begin = Iniciar la aventura
title-begin-line = Seis mundos por cruzar, a solas o con amigos
title-continue = Continuar
title-continue-line =
    Sigue: { $level }. { $count ->
        [one] 1 nivel superado
       *[other] { $count } niveles superados
    }, { $gems ->
        [one] 1 gema
       *[other] { $gems } gemas
    }
title-finished-line =
    Todo superado, { $gems ->
        [one] 1 gema
       *[other] { $gems } gemas
    }
title-trial = Contrarreloj
title-trial-line = Bate tu marca y gana medallas
title-daily = Nivel del día
title-daily-line = Un nivel nuevo cada día, igual para todos
title-games = Juego rápido
title-games-line = Carreras, arenas y fiestas con bots
title-editor = Editor
title-records-and-replays = Récords y repeticiones
title-progress = Tu progreso
title-records = Récords
title-start-again = Reiniciar la aventura
title-start-again-question = ¿Volver al primer nivel?
title-start-again-consequence = Se reinician niveles y gemas. Conservas tiempos, medallas, gorros y una copia del archivo anterior

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Exportar progreso
backup-export-line = Guarda tu progreso y Mis niveles en un archivo en tus descargas
backup-export-line-in-page = Tu progreso y Mis niveles solo están en este navegador. Descárgalos en un archivo
backup-import = Importar progreso
backup-import-line = Suma a lo que tienes el último archivo exportado de tus descargas
backup-import-line-in-page = Suma a lo que tienes un archivo exportado de un navegador o un PC
backup-imported =
    { $count ->
        [0] Progreso importado
        [one] Progreso importado, con { $count } nivel
       *[other] Progreso importado, con { $count } niveles
    }
backup-levels-failed = Niveles no añadidos: { $count }. { $cause }
backup-left-out = Se omite el nivel { $title }: está dañado. Expórtalo desde Mis niveles
backup-none = No hay progreso exportado en { $folder }. Pon ahí el archivo o suéltalo en esta ventana
backup-unreadable = No se importó nada, pues no se puede leer ese archivo: { $cause }

## The progress file

progress-set-aside = Tu archivo de progreso estaba dañado ({ $cause }). Queda como { $path } y se crea uno nuevo.
progress-not-saved = Tu progreso no se guarda en { $path }: { $cause }.
progress-old-file = Tu progreso anterior queda en { $path }.

## The campaign

mode-campaign = Campaña
mode-campaign-line = Cruza seis mundos en equipo
lobby-campaign = Seis mundos, desde donde llegó el admin
hint-map = { $left } { $right } { $up } { $down }: mover
hint-ending = { $left } { $right }: mover   { $jump }: saltar   { $action }: volver al mapa
pause-map = Volver al mapa
pause-map-question = ¿Volver al mapa?
pause-map-consequence = El nivel termina para todos. Las gemas halladas se conservan
pause-vote-for-map = Votar ir al mapa: { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Prados del Trébol
        [cave] Grutas Brillantes
        [sky] Islas de Nubes
        [castle] Fuerte Brasa
        [canyon] Cañón del Cactus
        [glacier] Glaciar Aurora
    }
campaign-share = { $found }/{ $count }
campaign-no-time = Sin marca
campaign-next-medal =
    { $medal ->
        [gold] Oro
        [silver] Plata
       *[bronze] Bronce
    }: { $time }
campaign-new-medal =
    ¡Ganaste { $medal ->
        [gold] el oro
        [silver] la plata
       *[bronze] el bronce
    }!
campaign-new-hat = ¡Gorro nuevo: { $hat }! Póntelo en Ajustes
campaign-play = { $jump }: jugar
campaign-vote = { $jump }: votar
campaign-take-back = { $jump }: quitar voto
campaign-votes =
    { $votes ->
        [one] 1 voto
       *[other] { $votes } votos
    } por { $level }. Vamos en { $seconds }
campaign-entering = ¡Rumbo a { $level }!
campaign-going-on = La aventura sigue en { $seconds }
campaign-ending = ¡Cruzaste los seis mundos!
campaign-ending-guest = ¡Ayudaste a superar el último mundo!

notice-no-campaign = la campaña necesita los niveles del juego, y este servidor tiene otros
notice-owner-started-campaign = { $owner } inició la campaña
notice-host-started-campaign = El anfitrión inició la campaña
notice-owner-left-level = { $owner } volvió al mapa

## The credits. The first line of each is its heading.

credits-group =
    Jugado por
    { $names }{ $more ->
        [0] { "" }
       *[other] { " " }y { $more } más
    }
credits-makers =
    Código, arte, sonido y niveles
    Los colaboradores de Stompede
    Software libre, con licencia MIT
credits-format =
    El formato de niveles
    De los tutoriales de meth-meth-method
credits-font =
    Letras fuera de ASCII
    GNU Unifont
credits-window =
    La ventana y el navegador
    macroquad y miniquad
credits-network =
    Invitaciones y datagramas
    iroh, portmapper e igd-next
credits-libraries =
    Mapas, mensajes y códigos QR
    tiled, fluent-rs y qrcodegen, de Project Nayuki
credits-thanks =
    ¡Gracias por jugar!
    Las gemas desbloquean gorros, y cada nivel tiene medalla de oro

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } gemas)
settings-hat-needs-gems = Este gorro está bloqueado. Tienes { $gems } de las { $price } gemas necesarias
hat-13 = Bellota
hat-14 = Rana
hat-15 = De minero
hat-16 = Alas
hat-17 = Vela
hat-18 = Cactus
hat-19 = Astas
hat-20 = Corona real

## Time trial

mode-trial = Contrarreloj
mode-trial-line = Vence al reloj, a tu fantasma y al récord
trial-controls = { $left } { $right }: mover   { $jump }: saltar   { $run }: correr   { $respawn }: reiniciar
trial-restart = Reiniciar
trial-restart-key = { $respawn }: reiniciar
trial-restart-asked = { $name } quiere reiniciar
trial-restart-waits = El reinicio espera a { $names }
trial-best = Marca { $time }
trial-record = Récord { $time }
trial-ghost-record = Récord: { $name }
trial-ghost-own = Tu marca
trial-ghost-own-short = Marca
trial-ghost-own-record = Tu récord

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Medalla de oro
        [silver] Medalla de plata
       *[bronze] Medalla de bronce
    }
trial-next-medal =
    { $medal ->
        [gold] Oro en { $time }
        [silver] Plata en { $time }
       *[bronze] Bronce en { $time }
    }
trial-new-record = ¡Nuevo récord!
trial-leaderboard-place = Puesto { $place } en la tabla
trial-first-time = Tu primera marca aquí
trial-new-best = ¡Nueva marca!  { $difference } vs. { $time }
trial-against-best = { $difference } vs. tu marca de { $time }
trial-not-counted = Este intento no cuenta como marca
trial-split = Control { $number }   { $time }
trial-split-compared = Control { $number }   { $time }   { $difference }
trial-retry = Repetir
trial-retry-key = Repetir ({ $respawn })
trial-next = Siguiente
trial-next-random = Otro nivel al azar
trial-next-vote = Votar siguiente nivel ({ $votes } de { $needed })
trial-choose = Elegir nivel

## The choice of a time trial's level

trial-generated = Del día y al azar
trial-world = { $number }. { $world }
trial-daily = Nivel del día, { $date }
trial-daily-line = Hoy, el mismo para todos
trial-random = Nivel al azar
trial-random-line = Un nivel por cada semilla
trial-seed = Semilla
trial-seed-invalid = Una semilla es un entero de 0 a { $max }
trial-another-seed = Otra semilla
trial-difficulty = Dificultad
trial-difficulty-name =
    { $difficulty ->
        [1] 1: suave
        [2] 2: fácil
        [3] 3: media
        [4] 4: difícil
       *[5] 5: muy difícil
    }
trial-edit = Abrir en el editor

## The records screen

records-heading = Récords
records-none = Aún no hay. Termina una contrarreloj, una carrera sin combate o un nivel coop como anfitrión
records-left-alone = El archivo queda como está. Muévelo para empezar récords nuevos
records-coop-only = { $level } (coop)
records-seed = Semilla { $seed }, dificultad { $difficulty }
records-other-level = { $level } (cambió o no está)
records-race-board = Carrera y contrarreloj
records-run = { $place }. { $name }
records-you = Tú
records-race = Retar
records-try = Contrarreloj en este nivel
records-no-replay = No tiene repetición
records-no-level = Su nivel cambió o ya no está
records-none-on-server = Aún no hay
records-replay-private = Repetición no pública
records-copy-link = Copiar enlace
records-downloading = Bajando repetición
records-replay-gone = El servidor no muestra esta repetición. Quizá superaron su récord

## The list of replays

replays-show = Ver
replays-played = Rondas jugadas
replays-all = Todas, con abandonadas
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Tiempo ganador: { $time }
replays-length = Duración: { $time }
replays-has-record = Muestra un récord
replays-delete-question = ¿Borrar la repetición?
replays-delete-consequence = Su archivo se borra para siempre
replays-delete-record = Muestra un récord. El tiempo y su fantasma se quedan, pero ya no podrás verla
replays-not-deleted = No se borró: { $cause }
replays-not-renamed = No se renombró: { $cause }
replays-name-needed = Ponle un nombre
replays-name-taken = Ya hay una llamada { $label }. Elige otro nombre

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = esto no es una dirección; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-bad-scheme = el esquema no es ws, wss, http ni https; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-no-host = falta el host; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-bad-port = el puerto no está entre 1 y 65535; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-has-user = una dirección no lleva nombre de usuario; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-bad-path = la ruta no es /rooms/CODE; ejemplos: example.org, 192.168.1.5:7660 o host/rooms/CODE
notice-client-address-bad-room = { $code } no es un código de sala, que tiene de 1 a 32 letras, dígitos o `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = ninguna máquina se llama { $host }; revisa la dirección
notice-client-connection-refused = nada escucha en { $address }; ¿está en marcha el servidor?
notice-client-connect-timed-out = { $address } no responde; revisa la dirección y el firewall del anfitrión
notice-client-unreachable = no se puede llegar a { $address } ({ $cause })
notice-client-connect-crashed = el intento falló
notice-client-down-or-full = el servidor de { $address } está caído o lleno
notice-client-needs-wss = una página https solo puede unirse a direcciones wss://, y { $address } es ws://; pide una a su anfitrión o abre http://{ $address } en otra pestaña
notice-client-down-or-closed-to-pages = { $address } no funciona o no responde a esta página
notice-client-bad-gateway = el proxy de { $address } no llega a su servidor; ¿está en marcha?
notice-client-tls-unsupported = esta versión no tiene TLS, necesario para wss:// y https://
notice-client-tls-bad-host = { $host }: { $cause }
notice-client-tls-untrusted = el certificado de { $address } no es de confianza ({ $cause }); su anfitrión debe obtener uno que lo sea o darte un archivo para SSL_CERT_FILE
notice-client-tls-failed = { $address } no habla TLS ({ $cause }); prueba ws:// en vez de wss://
notice-client-handshake-failed = { $address } no es un servidor de Stompede ({ $cause }); revisa la dirección y el puerto
notice-client-handshake-timed-out = { $address } no es un servidor de Stompede (no responde); revisa la dirección y el puerto
notice-client-not-http = { $address } no es un servidor de Stompede (no habla HTTP); revisa la dirección y el puerto
notice-client-bad-http-status = { $address } no es un servidor de Stompede (estado HTTP { $status }); revisa la dirección y el puerto
notice-client-no-room-list = { $address } no es un servidor de Stompede (no tiene lista de salas); revisa la dirección y el puerto

## Invite codes.

notice-client-invite-cut = el código de invitación está incompleto; cópialo entero
notice-client-invite-mistyped = el código de invitación tiene un error; cópialo y pégalo de nuevo
notice-client-invite-too-new = el código de invitación es de un Stompede más nuevo; actualiza el tuyo
notice-client-invite-unsupported = esta versión no admite códigos de invitación; requieren el juego de escritorio con la función quic
notice-client-invite-host-gone = el anfitrión de este código no responde; quizá terminó su partida, así que pide otro código
notice-client-invite-host-not-direct = el anfitrión de este código no responde; quizá terminó su partida, o es inaccesible sin un relé

## Hosting.

notice-client-file-unwritable = no se puede escribir { $path }: { $cause }
notice-client-storage-full = el almacenamiento del navegador está lleno; exporta algunos de Mis niveles y bórralos
notice-client-invite-failed = no se puede crear un código de invitación: { $cause }
notice-client-no-levels = no hay niveles
notice-client-port-in-use = no se puede escuchar en el puerto { $port }: está en uso, quizá por otro Stompede
notice-client-port-unusable = no se puede escuchar en el puerto { $port }: { $cause }
notice-client-listen-address-in-use = no se puede escuchar en { $address }: está en uso, quizá por otro Stompede
notice-client-listen-address-unknown = no se puede escuchar en { $address }: esta máquina no tiene esa dirección
notice-client-listen-address-unusable = no se puede escuchar en { $address }: { $cause }

## Finding servers.

notice-client-room-list-unsupported = un navegador no puede listar salas
notice-client-search-unsupported = un navegador no lo permite

## Losing a connection.

notice-client-connection-lost = se cortó la conexión con el servidor
notice-client-server-silent = el servidor dejó de responder
notice-client-server-timed-out = el servidor lleva 10 s sin responder
notice-client-message-too-large = el servidor envió un mensaje demasiado grande
notice-client-protocol-error = el servidor envió algo no válido: { $error }

## Lines in the chat.

notice-client-chat-not-sent = Sin enviar: { $text }
notice-client-chat-unconfirmed = Sin enviar o sin confirmar: { $text }
notice-client-edits-lost = Tus últimos cambios no llegaron al servidor y ya no encajan en su nivel
notice-client-seat-lost = El servidor ya no tenía tu lugar. Tienes uno nuevo, sin tus puntos
notice-client-room-unlocked = Esta sala perdió su clave, así que cualquiera puede entrar
notice-client-own-password-lost = La clave que pusiste a esta sala ya no está
