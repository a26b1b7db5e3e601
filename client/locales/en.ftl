### Everything that a player reads in the window, in English. The syntax is Fluent's:
### https://projectfluent.org. In a hint, three spaces mark where the line may be split.

# The name of this language in itself, as plain text.
language-name = English

## Modes. The id is `mode-` and the name of the mode.

mode-coop = Co-op
mode-race = Race
mode-bomber = Bomb arena
mode-party = Party
mode-crown = Crown
mode-flags = Flags
mode-stampede = Stampede
mode-build = Build

## What each mode is, in one line

mode-coop-line = Reach the goal together
mode-race-line = Be first to the goal
mode-bomber-line = Be the last one standing
mode-party-line = Several games, one score
mode-crown-line = Grab the crown and keep it
mode-flags-line = Bring their flag to your base
mode-stampede-line = Stay ahead of the herd
mode-build-line = Set traps, then race through them

## Lists and numbers

list-items = { $first }, { $second }
list-clauses = { $first }; { $second }
number-decimal = { $whole }.{ $fraction }
list-sentences = { $first }.  { $second }

## The window

window-title = Stompede - { $name }
window-no-sound = Playing without sound: { $cause }.
window-no-pads = Gamepads do not work: { $cause }.

## Why there is no sound

sound-no-library = the ALSA library, libasound.so.2, is not installed
sound-no-device = no sound device could be opened
sound-device-lost = the sound device stopped working
sound-no-web-audio = this browser has no Web Audio

## The web page. `cargo web` copies these into web/index.html, so each is one
## line of plain text, with at most one argument.

page-loading = Loading Stompede...
page-needs-script = It needs JavaScript.
page-reload = Reload
page-retrying = Stompede could not be loaded: { $cause }. Trying again...
page-missing-file = { $file } did not arrive
page-failed = Stompede cannot go on: { $cause }.
page-no-wasm = this browser has no WebAssembly, or has it switched off
page-no-webgl = this browser has no WebGL, or has it switched off
page-too-old = this browser is too old to unpack the game
page-needs-host = it was opened as a file, and needs a web server
page-graphics-reset = The browser has reset its graphics. Restarting...

## Rows that several menus have

menu-back = Back
menu-cancel = Cancel
menu-start = Start
menu-leave = Leave
menu-watch = Watch
menu-on = On
menu-off = Off
menu-name = Name
menu-mode = Mode
menu-first-level = First level
menu-local-players = Players here
menu-password = Password
menu-no-password = None
menu-pick-row = Pick a row with Up or Down
menu-keyboard-help = A: type   X: delete   B: done
# The letters beyond a to z that the on-screen keyboard offers, in lower case and in the order of the
# alphabet, such as äöüß, and any punctuation that is not in ASCII. The game adds the capitals. More than
# 16 get a page of their own, and a space begins another page. English has none.
menu-keyboard-letters = { "" }
menu-with-key = { $label } ({ $key })
menu-your-best = Your best: { $time }
menu-no-best = No best time yet
settings-hat = Hat
people-idle = idle
hint-idle = You are idle. Press any key to come back
hint-idle-touch = You are idle. Touch the screen to come back
hint-idle-player = { $name } is idle. Any of their keys brings them back

## The title screen

title-play = Play co-op
title-quit = Quit

## Arriving

arrival-heading = Welcome! Who are you?
arrival-suggest = Suggest another name
arrival-accept = That's me
# The name that is offered. Each list is of single words, and any two must go together.
arrival-name = { $adjective } { $animal }
arrival-adjectives =
    Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosy Dapper Daring Eager Fancy Fluffy Gentle Grand
    Happy Jazzy Jolly Kind Lively Lucky Merry Mighty Nimble Noble Plucky Proud Snappy Sunny Swift Zippy
arrival-animals =
    Alpaca Badger Bison Falcon Ferret Finch Gecko Heron Ibex Koala Lemur Llama Lynx Marmot Moose Newt
    Otter Owl Panda Pony Puffin Quokka Robin Seal Stoat Tapir Tiger Toucan Walrus Wombat Yak Zebra

## House rules

rules-combat = Combat
rules-teams = Teams
rules-heading = House rules
rules-owner-decides = { $name } can change them
rules-restart = A change can restart the round
rules-short = Short
rules-medium = Medium
rules-long = Long
rules-preset = about { $minutes } min
rules-preset-chosen = [ about { $minutes } min ]
rules-activities = Party games
rules-levels = Levels
rules-rounds = Rounds
rules-wins = Wins for a match
rules-time = Time limit
rules-items = Items
# $item is the item's name in the `items` rule.
rules-item =
    { $item ->
        [acorn] Acorn
        [trap] Trap
        [shield] Shield
        [boost] Boost
        [hornet] Hornet
        [storm] Storm
        [comet] Comet
        [range] Longer flames
        [bomb] Extra bomb
        [speed] Speed
        [kick] Kick
        [glove] Glove
        [remote] Remote
        [pierce] Piercing flames
        [line] Line of bombs
        [curse] Curse
       *[other] { $item }
    }
rules-idle = Idle after
rules-handicap = Handicaps
rules-handicap-help = They get power-ups at each start, and after each death
rules-levels-help = If all of a mode's levels are off, it plays any
rules-usual = Default
rules-never = Never
rules-seconds = { $seconds } s
rules-all = All
rules-none = None
rules-some = { $count } of { $all }
# These two describe a change in the chat.
rules-change = { $rule }: { $value }
rules-chosen = { $count } chosen
rules-fresh = Generated levels
rules-fresh-some = Some
rules-difficulty = Their difficulty
rules-turn-all-on = Turn all on
rules-turn-all-off = Turn all off
rules-needs-one = Turn on at least one

## A game against computer players

bots-count = Computer players
bots-skill = Their skill
bots-easy = Easy
bots-normal = Normal
bots-hard = Hard
bots-mixed = Mixed
bots-more-can-join = More can join during the game, with a pad's A or with F2

## Hosting

host-heading = Host a game
host-open-to = Open to
host-network = The network
host-this-machine = This machine only
host-port = Port
host-bad-port = A port is a number up to 65535
host-game-name = { $name }'s game
host-friends-can-join = Friends can join { $address }

## The lobby

lobby-join-at = Join at { $link }
lobby-change-game = Mode
lobby-mode-and-level = { $mode }: { $level }
lobby-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
lobby-wins =
    { $count ->
        [one] First to { $count } win
       *[other] First to { $count } wins
    }
lobby-length = about { $minutes } min
lobby-teams = { $count } teams
lobby-ready = ready
lobby-more = and { $count } more
lobby-ready-count = { $ready } of { $count } ready
lobby-press-ready = Ready? Press { $action }
lobby-waiting-for = Waiting for { $name }
lobby-vote = Vote to start: { $votes }/{ $needed }
lobby-starting = Starting in { $seconds }

## The Invite screen

invite-heading = Invite friends
invite-copy-link = Copy the link
invite-link-copied = The link is on the clipboard
invite-needs-password = Friends also need the password.
invite-no-browser-client = This build has no browser client, so friends need Stompede. To add it, run "cargo web" and build again.
invite-network-title = On this network
invite-network-audience = Anyone on the same Wi-Fi or wired network can open this link, or paste it into "Join a game".
invite-several-addresses = This machine has several addresses. If one fails, try the next.
invite-address-of = { $number } of { $count }
invite-local-title = On this machine
invite-local-only = This game is not open to the network, so only this machine can use the link. "Host a game" starts one that is.
invite-no-network = This machine was on no network when the game began, so only it can use the link.
invite-internet = Invite over the internet
invite-internet-on = Invite over the internet: on
invite-start = Start inviting
invite-stop = Stop inviting
invite-stop-question = Stop inviting?
invite-stop-consequence = The code and the link stop working, and friends who came by the code are disconnected
invite-no-quic-title = Not in this build
invite-no-quic = Invite codes and asking the router need the "quic" feature, which "cargo build --release" includes.
invite-code-title = A code, for friends who have Stompede
invite-code-offer = It needs no account, and no change to any router.
invite-relay-public = This contacts the relays of iroh's makers, which are free, rate-limited and promise nothing: { $hosts }. They see your IP address, but cannot read the game.
invite-relay-own = This contacts your relay, { $host }.
invite-relay-none = This contacts no relay, so friends must be able to reach this machine directly.
invite-code-starting = Making a code...
invite-code-ready = They paste it into "Join a game". Anyone who has it can join.
invite-code-direct = They paste it into "Join a game". With no relay, they must be able to reach this machine directly.
invite-code-no-relay = No relay has answered, so it may only work on this network.
invite-copy-code = Copy the code
invite-code-copied = The code is on the clipboard
invite-new-code = New code
invite-new-code-question = Make a new code?
invite-new-code-consequence = The old one lets nobody new in. Friends who have joined stay
invite-new-code-made = The code is new. Copy it again
invite-link-title = A link, for browsers and phones
invite-link-offer = This asks your router to open port { $port } until you stop. Anyone on the internet can then reach the game.
invite-link-asking = Asking your router...
invite-link-audience = Anyone on the internet can open it.
invite-link-local-only = This game is not open to the network, so the router is not asked. "Host a game" starts one that is.
invite-link-unmappable = This game listens on an IPv6 address, and a router opens ports only for IPv4.
invite-ask-router = Ask the router for a link
invite-ask-router-again = Ask the router again
invite-router-no-answer = No router answered. UPnP may be off in its settings.
invite-router-refused = Your router refuses to open a port.
invite-router-shared = Your provider shares one address among its customers, or there is a second router, so no port can be opened.
invite-code-still-works = The code works without it.
invite-forward-port = For a link, forward TCP port { $port } on the router, or run an HTTP tunnel to it.
invite-use-tunnel = For a link, run an HTTP tunnel to port { $port }.

## Joining

join-heading = Join a game
join-address = Address
join-hint = 192.168.1.20, or a code
# The hint in a browser, which cannot use invite codes.
join-hint-in-page = wss://example.org
join-paste = Paste an address or a code
join-rooms = Rooms at that address
join-network = Games on this network
join-button = Join
join-recent = Recent
join-needs-password = That room needs a password
join-empty-clipboard = There is no text on the clipboard
join-cannot-search = Cannot search the network: { $cause }

rooms-heading = Rooms
rooms-searching = Looking. A friend can start one with "Host a game"
rooms-asking = Asking the server
rooms-only-watch = Only watch
rooms-another-server = Another server
rooms-on-server = { $server }: { $code }
rooms-open = { $players }/{ $max }, { $mode }, { $level }
rooms-locked = Password, { $players }/{ $max }, { $mode }, { $level }
rooms-unnamed-server = A game
rooms-empty = Nobody is there yet
rooms-unreachable = Could not connect: { $reason }
rooms-refused = Refused: { $reason }
rooms-lost = Disconnected: { $reason }

rejoin-heading = You have left
rejoin-button = Join again

## The connection

connection-joining = Joining
connection-by-invite = A game that you were invited to
connection-unreachable = Could not connect
connection-refused = The server said no
connection-lost = Disconnected
connection-retry = Try again
connection-unsent = Not sent: { $text }
connection-reconnecting = Reconnecting, since { $reason }...
connection-stalled = Waiting for the server...
connection-unsteady = Unsteady link
connection-slow = Slow link: { $milliseconds } ms
connection-other-version = Not the server's version: an update would feel better

## Settings

settings-heading = Settings
# Add "(Language)" to it, for someone who cannot read the language that is shown.
settings-language = Language
settings-system-language = Auto: { $name }
settings-default-name = Player
settings-colour = Colour
settings-any-colour = Any free one
settings-music = Music
settings-effects = Effects
settings-hide-ghost = Hide the ghost
settings-full-screen = Full screen
settings-reduced-motion = Reduced motion
settings-not-saved = Changes are not saved, since the settings file cannot be read: { $cause }
settings-replace = Set that file aside and start a new one
settings-replaced = The old file is now { $path }.
settings-cannot-replace = Cannot replace the settings file: { $cause }.
settings-cannot-save = Cannot save the settings to { $path }: { $cause }.
settings-using-defaults = Using default settings, since { $path } cannot be read: { $cause }.
settings-error-encoding = it is not UTF-8
settings-error-later = it is version { $version }, from a later Stompede
settings-error-version = its version is not { $version }
settings-error-line = line { $line }: { $cause }
settings-error-volume = a volume is 0 to { $max }, not { $value }
# $value comes in quotes. The names are those of the settings file, and are not translated.
settings-error-key = there is no key { $value }; names look like "A", "Space" or "LeftControl"
settings-error-button = there is no button { $value } to bind; those are A, B, X, Y, LB, RB, LT, RT, L3 and R3
settings-error-touch-size = the size of the touch controls is { $min } to { $max }, not { $value }

# The page of Settings for what makes the game easier to see.
display-heading = Display
display-text-size = Text size
display-text-normal = Normal
display-text-large = Large
display-text-largest = Largest
display-text-help = For menus, scores, chat, signs and names
# One line, if it can be: the text cannot be as large as the player has chosen.
display-text-limited = Limited by the size of this window
display-high-contrast = High contrast
display-high-contrast-help = A plain backdrop, and outlines on what matters

# The page of Settings for help that a player gives themselves in the campaign.
assists-heading = Assists
# Followed by the number of a player on this couch, from 1 to 4.
assists-player = For player
assists-help = For the campaign. You keep levels and gems, but set no times.
assists-second-jump = Second jump
assists-second-jump-help = Jump once more in mid-air.
assists-no-damage = No damage
assists-no-damage-help = Creatures and spikes cannot hurt you. Pits and lava still can.
assists-speed = Game speed
assists-speed-help = The game is slower only while you play alone.
assists-percent = { $percent }%

keys-heading = Keys
keys-right-half-heading = Keys of the right half
keys-show-right-half = The right half, for two on one keyboard
keys-show-own = Your own keys
keys-press = Press a key
keys-none = No key
keys-reset = Reset all keys
keys-reset-question = Reset all keys?
keys-reset-consequence = The keys that you have chosen are lost, for both halves
keys-refused = That key cannot be used here; try another
keys-help = Choose a row, then press its new key

control-left = Left
control-right = Right
control-up = Up
control-down = Down
control-jump = Jump
control-run = Run
control-action = Throw, bomb
control-respawn = To checkpoint

## The page Controls. A, B, X, Y, Start and Select are a pad's buttons, and are not translated.

controls-heading = Controls
controls-player-help = Each player here has their own
controls-always-run = Always run
controls-always-run-help = The run key then walks
# The stick is the one on a touch screen.
controls-always-run-touch = A light push then walks
# A pad's vibration.
controls-rumble = Rumble
controls-rumble-help = For pads that can rumble
controls-rumble-gentle = Gentle
controls-rumble-strong = Strong
controls-pad-buttons = Pad buttons
controls-pad-heading = Player { $number }'s pad buttons
controls-pad-help = Menus keep their A and B
controls-press = Press a button
controls-press-help = Start cancels
controls-pad-reset = Reset the buttons
controls-pad-reset-question = Reset the buttons?
controls-pad-reset-consequence = The buttons that this player has chosen are lost

controls-touch = Touch controls
controls-touch-help = Their size, side and places
controls-touch-size = Size
controls-left-handed = Left-handed
controls-touch-move = Move them
controls-touch-drag = Drag the controls. Each way up keeps its own places
controls-touch-reset = Reset them
controls-touch-reset-question = Reset the touch controls?
controls-touch-reset-consequence = Their size, side and places are lost, both ways up

# To map a pad is to teach the game which of its buttons is which.
controls-map = Map a pad
controls-map-help = If a pad's buttons are mixed up
controls-map-which = Press any button on the pad
controls-forget = Forget mapped pads
controls-forget-question = Forget mapped pads?
controls-forget-consequence = Every pad that you have mapped will need mapping again
controls-offer-heading = An unknown pad
controls-offer = Its buttons may be mixed up. Press one to map it
controls-offer-map = Map it
controls-offer-keep = It works as it is
controls-closes-in = This closes in { $seconds } s
controls-step = Step { $step } of { $count }
controls-step-skip = It has none
controls-step-taken = That one is taken. Press another
# Up to three of these four share a line.
controls-step-needed = This is needed
controls-step-a = A: skip
controls-step-b = B: back
controls-step-start = Start: done
controls-ask-button =
    { $button ->
        [A] Press A, the bottom button
        [B] Press B, the right button
        [X] Press X, the left button
        [Y] Press Y, the top button
        [Start] Press Start, or a spare button
        [LB] Press the left shoulder button
        [RB] Press the right shoulder button
        [LT] Pull the left trigger, and let go
        [RT] Pull the right trigger, and let go
        [L3] Press the left stick in
        [R3] Press the right stick in
       *[Select] Press Select
    }
controls-ask-dpad =
    { $button ->
        [Up] Tap up on the D-pad
        [Down] Tap down on the D-pad
        [Left] Tap left on the D-pad
       *[Right] Tap right on the D-pad
    }
controls-ask-stick =
    { $button ->
        [Up] Push the stick up, and let go
        [Down] Push the stick down, and let go
        [Left] Push the stick left, and let go
       *[Right] Push the stick right, and let go
    }

# Warnings about pad mappings in SDL's format. $origin is the name of a variable, a file or a setting,
# and $cause is one of the next three. GUID is not translated.
controls-line-ignored = The pad mapping on line { $line } of { $origin } is ignored: { $cause }.
controls-line-guid = "{ $text }" is not a GUID of 32 hexadecimal digits
controls-line-field = "{ $text }" is not like a:b0, dpup:h0.1 or leftx:a0
controls-line-empty = it maps no button
controls-more-lines =
    { $count ->
        [one] { $count } more pad mapping is ignored.
       *[other] { $count } more pad mappings are ignored.
    }
controls-mappings-unreadable = Cannot read the pad mappings in { $path }: { $cause }.

## Hats

hat-0 = No hat
hat-1 = Top hat
hat-2 = Party hat
hat-3 = Cowboy hat
hat-4 = Horned helmet
hat-5 = Chef's hat
hat-6 = Wizard's hat
hat-7 = Propeller
hat-8 = Rabbit ears
hat-9 = Daisy
hat-10 = Pirate hat
hat-11 = Bow
hat-12 = Duck

## The name of each control on a device. A pad's buttons have the letters of an Xbox pad.

# $key is the key's name in the settings file, such as Space or LeftControl.
prompt-key =
    { $key ->
        [LeftShift] Left Shift
        [RightShift] Right Shift
        [LeftControl] Left Ctrl
        [RightControl] Right Ctrl
        [LeftAlt] Left Alt
        [RightAlt] Right Alt
        [CapsLock] Caps Lock
        [Escape] Esc
       *[other] { $key }
    }
prompt-with-control = Ctrl+{ $key }
prompt-no-key = (no key)
prompt-keyboard-scores = Tab
# On a sign such as "Hold {run} to run", it takes the place of the run key for a player who always runs.
prompt-always-run = { $left } or { $right }
prompt-pad =
    { $control ->
        [left] Left
        [right] Right
        [up] Up
        [down] Down
       *[scores] Select
    }
# `jump` and `action` are also the letters on the two touch buttons.
prompt-touch =
    { $control ->
        [left] Left
        [right] Right
        [up] Up
        [down] Down
        [jump] A
        [run] the stick far out
        [action] B
        [respawn] Menu
       *[scores] Menu
    }

## Hints. Arguments such as $jump are the names of controls.

hint-platformer = { $left } { $right }: move   { $jump }: jump   { $run }: run   { $scores }: scores
hint-course = { $left } { $right }: move   { $jump }: jump   { $run }: run   { $respawn }: to checkpoint   { $scores }: scores
hint-arena = { $left } { $right } { $up } { $down }: move   { $jump }: bomb   { $scores }: scores
hint-combat = { $left } { $right }: move   { $jump }: jump   { $run }: run   { $down } + { $jump } in the air: pound   { $action }: item   { $scores }: scores
# In a hint, it takes the place of the piece about running, for a player who always runs.
hint-walk = { $run }: walk
hint-out = You are out. Fly ahead, and drop traps with { $action }
hint-duck = Stop and hold { $down }!
hint-float = { $action }: float to a friend
hint-springboard = Hold { $down } to be a springboard
hint-spring-off = Jump on your friend to spring high
hint-vote = { $left } { $right }: move   { $jump }: jump   { $action }: ready
hint-arena-glove = { $left } { $right } { $up } { $down }: move   { $jump }: bomb   { $action }: throw it
hint-ghost = Move along the edge, and toss bombs in with { $jump }
hint-alone = { $controls }   T: chat   Q: phrases   F2 or a pad's A: another player
hint-watching = Watching { $name }.  Left, Right: someone else
hint-nobody-playing = Watching.  Nobody is playing yet
hint-with-menu =
    { $device ->
       *[keyboard] { $sentence }   Esc: menu
        [pad] { $sentence }   Start: menu
        [touch] { $sentence }
    }

## The menu over a game

pause-paused = Paused
pause-menu = Menu
pause-local-only = For this machine only, on port { $port }
# Under the heading of the menu, in a game that runs in a browser with no server.
pause-in-page = In this browser only
pause-friends-can-join = Friends can join
pause-invited-only = Friends can join by your invite
pause-invited-or-join = Friends can join by your invite, or at
pause-game-goes-on = The game goes on
pause-resume = Resume
pause-scores = Scores
pause-respawn = Back to the checkpoint
pause-respawn-player = Player { $number }: back to the checkpoint
pause-end = End the game
pause-end-question = End the game?
pause-end-consequence = It ends for everyone in it
pause-leave-question = Leave the game?
pause-leave-as-player = You give up your seat and your score
pause-leave-with-unsent-edits = Your last edits have not reached the server yet, and would be lost
pause-leave-as-spectator = You stop watching it

people-heading = People and chat
people-chat = Read and write chat
people-mute-all = Mute everyone
people-entry = { $number }. { $name }
people-you = you
people-owner = owner
people-watching = watching
people-computer = computer
people-away = away
people-muted = muted
people-mute = Mute
people-kick = Kick
people-kick-question = Kick { $name }?
people-kick-consequence = They lose their place and score, and can join again
people-ban = Ban from this room for a day
people-ban-question = Ban { $name }?
people-ban-consequence = Nobody at their address can join this room for a day

room-heading = Room
room-own-heading = Your room
room-locked = It has a password
room-unlocked = It has no password
room-no-owner = Nobody owns this room
room-owner = { $name } owns this room, and can change it
room-now-yours = This room is now yours.
room-new-password = A new one
room-unlock = Take my password off
room-begin = Begin that game for everyone
room-begin-question = Begin a new game?
room-begin-consequence = The one that is running ends for everyone

couch-heading = Couch
couch-help = Up to four can play in this window. To join on a pad, press its A in the game
couch-add = Add a player on the keyboard (F2)
couch-on-keyboard = Player { $number }, keyboard
couch-on-left-keys = Player { $number }, left keys
couch-on-right-keys = Player { $number }, right keys
couch-on-pad = Player { $number }, pad
couch-without-pad = Player { $number }, no pad
couch-remove = Leave the game
couch-remove-question = Take player { $number } out?
couch-remove-consequence = Their seat and score are lost
couch-joined = Player { $number }.   { $controls }
couch-refused = Player { $number } cannot join: { $reason }.
couch-full = A couch has room for four, and a keyboard for two.
couch-use-pad = Player { $number }: press a button on a pad
couch-use-pad-or-touch = Player { $number }: press a button on a pad, or move the stick on the screen
couch-use-pad-or-keyboard = Player { $number }: press a button on a pad, or an arrow key
couch-use-pad-or-share = Player { $number }: press a button on a pad, or F2 to share the keyboard
pause-start = Start the game
pause-phrases = Say something
pause-for-everyone = Pause for everyone
pause-resume-everyone = Resume for everyone
pause-by = Paused by { $name }
pause-time-left = The game goes on in { $time } at the latest
pause-skip = Skip this round
pause-skip-question = Skip this round?
pause-skip-consequence = It ends for everyone, and no place earns points
pause-skip-ahead = Skip ahead
pause-vote-to-skip = Vote to skip: { $votes }/{ $needed }
pause-sit-out = Sit this round out
pause-sit-out-next = Sit the next round out
pause-sit-out-question = Sit this round out?
pause-sit-out-consequence = You watch the rest of it, and play again in the next
pause-play-again = Stop sitting out
pause-for-player = Player { $number }: { $action }
pause-hand-over = Hand the room over
pause-hand-over-question = Hand the room to { $name }?
pause-hand-over-consequence = Only they can then start, pause and change the game

## Chat. The text of a line follows its prefix after one space.

chat-label = Chat
chat-author-prefix = { $name }:
chat-pending-prefix = Sending...
chat-touch-hint = Tap to write
chat-pad-hint = A: write   Start: send
chat-keyboard-hint = Enter sends it
chat-send = Send
chat-close = Close

## Quick phrases and emotes

phrase-hello = Hello!
phrase-ready = Ready!
phrase-wait = Wait for me!
phrase-help = Help!
phrase-thanks = Thanks!
phrase-sorry = Sorry!
phrase-good-game = Good game!
phrase-again = One more!
phrase-laugh = Ha ha!
phrase-love = Love it!
phrase-wow = Wow!
phrase-sad = Oh no!

## Replays

replays-heading = Replays
replays-records-only = Records only
replays-none = Each round that you host is recorded, and shows here
replays-error-foreign = it is not a Stompede replay
replays-error-later = it is a version { $version } replay, from a later Stompede
replays-error-damaged = it is damaged: { $cause }
replays-damage-heading = its heading cannot be read
replays-damage-too-long = it is too long
replays-damage-compression = corrupt deflate stream
replays-damage-no-snapshot = it ends before its first snapshot
replays-unplayable = That cannot be played: { $cause }
replays-entry = { $level }, { $mode }
replays-just-now = Just now
replays-minutes-ago = { $count } min ago
replays-hours-ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
replays-days-ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }

playback-rewind = -{ $seconds } s
playback-rewind-key = Left
playback-forward = +{ $seconds } s
playback-forward-key = Right
playback-play = Play
playback-pause = Pause
playback-again = Again
playback-pause-key = Space
playback-speed = Speed { $speed }x
playback-speed-keys = - +
playback-following = Following { $name }
playback-follow-keys = Up Down
playback-all-in-view = All in view
playback-leave-key = Esc
playback-cut-short = The recording was cut off here
playback-damaged = The file is damaged: { $cause }

## The HUD

hud-go = GO!
hud-ghost = Record
hud-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
hud-place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st of { $count }
        [two] { $place }nd of { $count }
        [few] { $place }rd of { $count }
       *[other] { $place }th of { $count }
    }
hud-survivors = Round { $round }   { $alive } of { $count } left
hud-walls-close = The walls close in { $seconds }
hud-you-wait = You are waiting for the next round
hud-others-wait = Waiting for the next round: { $names }
hud-practice = Practice, until a rival joins
hud-moving-on = Someone made it! Moving on in { $seconds }
hud-round-ends = The round ends in { $seconds }
hud-goal-guarded = Defeat the boss to open the goal
hud-clock-stopped = -:--
hud-gems = { $found } of { $count }
# Each team is named after its mark.
hud-team =
    { $number ->
        [1] Circles
        [2] Triangles
        [3] Squares
       *[4] Diamonds
    }
hud-you-sit-out = You are sitting this round out

## Crown, flags and stampede. An explanation has exactly two lines.

hud-crown-explained =
    Hold the crown the longest. 45 seconds win at once.
    Stomp or stun its holder to make them drop it.
hud-crown = Crown
# $name is empty for a team, which has its mark.
hud-held = { $name } { $seconds }s
hud-flags-explained =
    Bring the other team's flag to your own, three times.
    Stomp or stun a thief, and touch your flag to save it.
hud-flag = Flag
hud-captures =
    { $place ->
       *[home] { $captures }/{ $target }  Flag home
        [taken] { $captures }/{ $target }  Flag taken!
        [dropped] { $captures }/{ $target }  Flag dropped
    }
hud-bring-it-home = Bring it to your own flag!
hud-own-flag-missing = Your own flag must be home to score
hud-stampede-explained =
    Outrun the herd. The last at each checkpoint are out.
    Once out, fly ahead and drop traps on the others.
hud-still-in = { $left } still in
hud-next-cut = { $left } still in, { $places } pass the next checkpoint
hud-herd-close = The herd is close. Run!
hud-missed-cut = Too late!

## What happens to a player

event-for-player = { $name }: { $text }
event-checkpoint = Checkpoint!
event-grow = Big! You can break bricks
event-throw = Acorns! Throw with { $action }
event-star = Invincible!
event-range = Longer flames
event-bomb = One more bomb
event-speed = Faster
event-kick = Walk into a bomb to kick it
event-glove = Throw a bomb with { $action }
event-remote = Set off your bombs with { $action }
event-pierce = Your flames go through crates
event-spare-shield = A shield for one hit
event-line = Press { $jump } twice for a line of bombs
event-cursed = Cursed! Touch a rival to spread it
event-curse = Cursed: { $curse ->
        [slow] slow feet
        [weak] short flames
        [reversed] reversed keys
       *[unarmed] no bombs
    }! It spreads by touch
event-fell = Fell down a pit
event-spiked = Stepped on spikes
event-burned = Sank in lava
event-gave-up = Back to the checkpoint
event-crushed = Crushed by the walls
event-own-bomb = Blown up by your own bomb
event-blasted = Blown up by { $name }
event-blasted-by-absent = Blown up by someone who has left
event-defeated = You got { $name }!
event-defeated-absent = You got someone who has left!
event-killed = Caught by an enemy

## What players do to and for each other

event-stunned = Stunned by { $name }
event-you-stunned = You stunned { $name }!
event-blocked = No harm done!
event-floating = Floating to a friend
event-rescued = Back with { $name }
event-eliminated = You are out, but you can still drop traps
event-gem = { $name } found a gem!
event-crown-taken = { $name } has the crown!
event-crown-dropped = { $name } dropped the crown
event-crown-returned = The crown is back in its place
event-flag-taken = { $name } has the { $team }' flag!
event-flag-dropped = { $name } dropped the { $team }' flag
event-flag-returned = The { $team }' flag is home
event-flag-captured = { $name } captured the flag!
event-race-item =
    { $item ->
       *[acorn] An acorn! { $action } throws it at a rival
        [trap] A trap! { $action } drops it behind you
        [shield] A shield! { $action } raises it against one stun
        [boost] A boost! { $action } speeds you up
        [hornet] A hornet! { $action } sends it at the leader
        [storm] A storm! { $action } strikes those ahead
        [comet] A comet! { $action } makes you fast and invincible
    }

## Death by a creature. The id is `killed-by-` and its kind. A kind that is not listed here uses the
## English message of its recipe.

killed-by-ball = Hit by a cannon ball
killed-by-bat = Bitten by a bat
killed-by-beetle = Caught by a beetle
killed-by-boar = Run down by a boar
killed-by-boss = Flattened by the boss
killed-by-boulder = Flattened by a boulder
killed-by-cactus = Pricked by a cactus
killed-by-digger = Gouged by the digger
killed-by-ember = Scorched by an ember
killed-by-fish = Bitten by a fish
killed-by-flyer = Caught by a flyer
killed-by-frog = Flattened by a frog
killed-by-hailstone = Hit by a hailstone
killed-by-hedgehog = Pricked by a hedgehog
killed-by-icicle = Hit by an icicle
killed-by-mammoth = Flattened by the mammoth
killed-by-mole = Nipped by a mole
killed-by-plant = Bitten by a plant
killed-by-press = Squashed by a press
killed-by-puffer = Pricked by a puffer
killed-by-roc = Struck by the roc
killed-by-rock = Hit by a falling rock
killed-by-scorpion = Caught by the scorpion
killed-by-shell = Caught by a shell
killed-by-slime = Caught by a slime
killed-by-snowball = Hit by a snowball
killed-by-spider = Bitten by a spider
killed-by-sting = Stung by the scorpion
killed-by-thorn = Hit by a thorn
killed-by-tremor = Knocked over by a shock wave
killed-by-tusker = Trampled by the tusker
killed-by-walker = Caught by a walker
killed-by-wisp = Chilled by a wisp

## The scoreboard

scores-time = Time
scores-wins = Wins
scores-held = Held
scores-captures = Captures
scores-seconds = { $seconds } s
scores-out = out
scores-score = Score
scores-ping = Ping
scores-away = away
scores-bot = bot
scores-scroll = Scroll for all { $count }
scores-best-times = Best times
scores-match-winner = { $name } wins the match!
scores-round-winner = { $name } wins the round!
scores-winner = { $name } wins!
scores-team-match-winner = The { $team } win the match!
scores-team-round-winner = The { $team } win the round!
scores-team-winner = The { $team } win!
scores-enemies =
    { $count ->
        [one] { $count } enemy
       *[other] { $count } enemies
    }
scores-assists =
    { $count ->
        [one] { $count } assist
       *[other] { $count } assists
    }
scores-deaths =
    { $count ->
        [one] { $count } fall
       *[other] { $count } falls
    }
scores-draw = A draw!
scores-cleared = { $level } cleared!
scores-next-level = Next level in { $seconds }

## Results

hud-time-left = { $time } left
scores-this-round = This round
scores-standings = Standings
scores-earned = Points
scores-points = +{ $points }
scores-idle-note = Idle players earn nothing
scores-sitting-out-note = Sitting out
scores-handicap-note = Has a handicap
scores-time-up = Time is up!
scores-starting = The game starts in { $seconds }
scores-next-podium = To the podium in { $seconds }
scores-next-round = Round { $round } of { $rounds } done. Next in { $seconds }

hint-lobby = { $left } { $right }: move   { $jump }: jump   { $run }: run
party-best = Best { $time }
party-well-played = Well played, everyone!
party-game-tie = The game ends in a tie!
party-next-lobby = Back to the lobby in { $seconds }
party-next-game = A new game begins in { $seconds }

## Awards. $rank is "best" for a player who did it more than anyone. Each has room for 25 letters.

award-wins =
    { $rank ->
        [best] Most rounds won: { $count }
       *[other] Won { $count ->
            [one] a round
           *[other] { $count } rounds
        }
    }
award-finishes =
    { $rank ->
        [best] Most goals reached: { $count }
       *[other] Reached { $count ->
            [one] the goal once
           *[other] { $count } goals
        }
    }
award-rivals =
    { $rank ->
        [best] Most rivals toppled: { $count }
       *[other] Toppled { $count ->
            [one] a rival
           *[other] { $count } rivals
        }
    }
award-enemies =
    { $rank ->
        [best] Most enemies beaten: { $count }
       *[other] Beat { $count ->
            [one] an enemy
           *[other] { $count } enemies
        }
    }
award-coins =
    { $rank ->
        [best] Most coins: { $count }
       *[other] Collected { $count ->
            [one] a coin
           *[other] { $count } coins
        }
    }
award-bombs =
    { $rank ->
        [best] Most bombs laid: { $count }
       *[other] Laid { $count ->
            [one] a bomb
           *[other] { $count } bombs
        }
    }
award-jumps =
    { $rank ->
        [best] Most jumps: { $count }
       *[other] Jumped { $count ->
            [one] once
           *[other] { $count } times
        }
    }
award-falls =
    { $rank ->
        [best] Most comebacks: { $count }
       *[other] Got back up { $count ->
            [one] once
           *[other] { $count } times
        }
    }
award-rounds =
    { $rank ->
        [best] Most rounds played: { $count }
       *[other] Played { $count ->
            [one] a round
           *[other] { $count } rounds
        }
    }
award-arrived = Came to cheer

## Text of one mode

race-ends = The race ends in { $seconds }
race-tie = A dead heat!

bomber-next-round = First to { $wins }. Next round in { $seconds }
bomber-next-match = A new match in { $seconds }

party-heading = The party
party-next-round = The party goes on in { $seconds }
party-round = Round { $round } of { $rounds }: { $mode }
# In these two, $round is the message above.
party-round-begins = { $round } begins in { $seconds }
party-round-chosen = { $round }, { $level }
party-votes =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
party-ready-count = { $ready } of { $count } ready
party-press-ready = Press { $action } when ready
party-player-press-ready = { $name }: press { $action } when ready
party-vote-first = Jump onto a level to vote. { $next }
party-winner = { $name } wins the party!
party-tie = The party ends in a tie!
party-next-party = A new party begins in { $seconds }

## The building round

build-explained =
    Everyone adds a piece, and then all race with one life.
    Score by finishing, and when your traps catch rivals.
    If all or none finish, nobody scores. { $points } points win.
build-turn = Turn { $turn }/{ $turns }
build-target = { $points } points win
build-chip = { $name }: { $points }
build-points-title = This round
build-practice-over = That was practice. Invite a rival!
build-pick = Pick a piece with { $jump }
build-taken = Taken. Choose another
build-others-pick = The others are picking
build-others-place = The others are placing
build-not-your-turn = Others build this turn. You race with them
build-place = { $piece }: move it, and place it with { $jump }
build-place-or-turn = { $piece }: turn it with { $action }, place it with { $jump }
build-obstacle =
    { $obstacle ->
        [reserved] Keep clear of the start and the goal
       *[occupied] Something is in the way
        [no-floor] It needs a floor under it
        [no-ground] It needs ground to sink into
        [no-piece] Point at a piece from an earlier turn
    }
build-checking = Checking that the goal can be reached
build-ready = Reach the goal. You have one life
build-taken-back = Taken back for blocking the way: { $names }
build-next-turn = You join in at the next turn
build-out = You are out until the next turn
build-outcome =
    { $outcome ->
       *[scored] Points for this turn
        [too-easy] Too easy! Everyone finished, so no points
        [too-hard] Too hard! Nobody finished, so no points
        [practice] Practice. Points begin when a rival comes
    }
build-reason =
    { $reason ->
       *[goal] Goal
        [first] First
        [traps] Traps
        [coins] Coins
    } +{ $points }
build-finished = Finished
build-caught-by = Caught by { $name }
build-own-trap = Caught by their own trap
build-fell = Out
build-too-slow = Out of time
build-piece =
    { $piece ->
       *[platform] Platform
        [spring] Spring
        [lift] Lift
        [ladder] Ladder
        [coin] Coin
        [wall] Wall
        [spikes] Spikes
        [lava] Lava
        [cannon] Cannon
        [walker] Walker
        [flyer] Flyer
        [ice] Ice
        [conveyor] Conveyor
        [crumble] Crumbler
        [remover] Remover
    }
build-piece-line =
    { $piece ->
       *[platform] Stand on it, or jump up through it
        [spring] Throws whoever steps on it high up
        [lift] Carries players there and back
        [ladder] Climb it, and stand on its top
        [coin] A point for all who bring it to the goal
        [wall] Solid. It spoils a jump, or shelters one
        [spikes] Catches whoever steps on them
        [lava] Turns the ground into a deadly pool
        [cannon] Fires straight ahead, again and again
        [walker] Walks ahead, and catches whoever it meets
        [flyer] Flies to and fro, and catches jumpers
        [ice] Slippery. You score if a rival falls from it
        [conveyor] Drags players. You score if a rival falls from it
        [crumble] Gives way. You score if a rival falls from it
        [remover] Takes away a piece from an earlier turn
    }
hint-build-pick = { $left } { $right } { $up } { $down }: choose   { $jump }: pick
hint-build-place = { $left } { $right } { $up } { $down }: move   { $jump }: place   { $action }: turn
event-trapped = Caught by { $name }'s trap!
event-own-trap = Caught by your own trap!
event-you-trapped = Your trap caught { $name }!

## The editor's buttons

editor-brush = Brush
editor-line = Line
editor-rectangle = Rectangle
editor-fill = Fill
editor-eraser = Eraser
editor-picker = Pick up what is there
editor-select = Select and move
editor-join = Join pipes, or switches to doors
editor-pan = Look around
editor-mirror = Mirror what you paint
editor-undo = Undo
editor-redo = Redo
editor-zoom-out = Zoom out
editor-zoom-in = Zoom in
editor-level = Title, look and tune
editor-people = Who is building
editor-chat = Chat
editor-drop-in = Test from a spot
editor-test = Test from the start
editor-play = Play this level
editor-menu = Menu
editor-copy = Copy
editor-cut = Cut
editor-paste = Paste
editor-delete = Delete
editor-flip = Flip left and right
editor-flip-vertical = Flip top and bottom
editor-group-ground = Ground
editor-group-blocks = Blocks
editor-group-creatures = Creatures
editor-group-devices = Devices
editor-group-scenery = Scenery

# $piece is a tile's style or an entity's name. One from a level's own sheet is shown as it is.
editor-piece = { $piece ->
    [ground] Ground
    [slope-up] Slope up
    [slope-down] Slope down
    [gentle-up] Gentle slope up
    [gentle-down] Gentle slope down
    [platform] Platform
    [ladder] Ladder
    [cover] Secret room
    [ice] Ice
    [conveyor-left] Conveyor, left
    [conveyor-right] Conveyor, right
    [conveyor-up] Conveyor, up
    [conveyor-down] Conveyor, down
    [teleporter] Teleporter
    [grip] Wall to jump from
    [crumble] Crumbling block
    [spikes] Spikes
    [lava] Lava
    [lava-deep] Lava
    [water] Water
    [waves] Water
    [coin] Coin
    [gem] Gem
    [bricks] Bricks
    [arena-wall] Wall
    [crate] Crate
    [prize] Block with a coin
    [prize-power] Block with a power-up
    [prize-star] Block with a star
    [chocolate] Stone
    [plank] Planks
    [metal] Metal
    [coral] Coral
    [bridge] Bridge
    [cloud-tile] Solid cloud
    [cannon-base] Cannon's base
    [walker] Walker
    [shell] Snail
    [flyer] Flyer
    [plant] Plant
    [fish] Fish
    [cannon] Cannon
    [boss] Boss
    [tusker] Tusker, a boss
    [digger] Digger, a boss
    [roc] Roc, a boss
    [scorpion] Scorpion, a boss
    [mammoth] Mammoth, a boss
    [frog] Frog
    [hedgehog] Hedgehog
    [boar] Boar
    [bat] Bat
    [mole] Mole
    [cactus] Cactus
    [spider] Spider
    [wisp] Wisp
    [puffer] Puffer
    [tortoise] Tortoise
    [raft] Raft
    [geyser] Geyser
    [press] Press
    [boulder] Boulder
    [icicle] Icicle
    [slime] Slime
    [beetle] Beetle
    [start] Start
    [checkpoint] Checkpoint
    [goal] Goal
    [crown] Crown
    [flag] Team's flag
    [lift] Lift
    [spring] Spring
    [plate] Plate
    [switch] Switch
    [door] Door
    [pipe-down] Pipe, down
    [pipe-up] Pipe, up
    [pipe-left] Pipe, left
    [pipe-right] Pipe, right
    [sign] Sign
    [bush] Bush
    [cloud] Cloud
    [tree] Tree
    [hill] Hill
    [gatehouse] Gatehouse
    [pillar] Pillar
    [tuft] Grass
    [flower] Flower
    [rock] Rock
    [tree-small] Small tree
    [vine] Vine
    [weed] Water weed
    [torch] Torch
    [fence] Fence
    [chain] Chain
    [wall] Back wall
    [castle-wall] Castle wall
    [castle-window] Castle window
   *[other] { $piece }
}

## The editor's hints

# $title is the piece's name from above.
editor-hint-piece = { $piece ->
    [cover] { $title }: paint it into the ground. It looks solid until a player walks in
    [lift] { $title }: drag from where it starts to where it turns back
    [flyer] { $title }: drag from where it starts to where it turns back
    [frog] { $title }: leaps on a rhythm. Pick one that is placed to turn or delay it
    [hedgehog] { $title }: only a ground pound beside it turns it over
    [boar] { $title }: charges through bricks, and is dazed by a wall
    [bat] { $title }: goes under a ceiling, and swoops
    [mole] { $title }: goes on a floor, and follows players under it
    [cactus] { $title }: lobs thorns. Pick one that is placed to delay it
    [spider] { $title }: goes under a ceiling, and drops
    [wisp] { $title }: glides through walls. Pick one that is placed to delay it
    [puffer] { $title }: drag to give it a path. Pick one that is placed to delay it
    [tortoise] { $title }: carries players over spikes
    [raft] { $title }: drag from where it waits to where it takes a rider
    [geyser] { $title }: drag up to the top of its jet. Pick one that is placed to delay it
    [press] { $title }: slams up to 6 cells down. Pick one that is placed to delay it
    [boulder] { $title }: rolls after players. Pick one that is placed to turn it round
    [icicle] { $title }: goes under a ceiling, and falls
    [plate] { $title }: holds a door open while someone stands on it
    [switch] { $title }: opens a door, and shuts it again
    [door] { $title }: opened by a plate or a switch
    [plant] { $title }: goes above the left half of a pipe
    [sign] { $title }: place one to write on it, or pick one to change it
    [teleporter] { $title }: place two, and they lead to each other
    [walker] { $title }: pick one that is placed to turn it round
    [shell] { $title }: pick one that is placed to turn it round
    [fish] { $title }: pick one that is placed to turn it round
    [cannon] { $title }: pick one that is placed to turn it round
   *[other] { $title }
}
editor-hint-pipe = { $title }: place two, then point at one and at the other to join them
editor-hint-joining = Now point at the other end
editor-hint-join = Point at two pipes, or at a switch and a door. Drag one away to part them
editor-hint-paste = Choose where the copy goes
editor-hint-eraser = Erases what is in front first
editor-hint-picker = Point at something to paint with it
editor-hint-select = Drag a box, a creature, the end of a path, or an arrow at the level's edge
editor-hint-pan = Drag to look around
editor-hint-drop-in = Point at where you want to drop in
editor-hint-testing = { $device ->
    [pad] Select
    [touch] The red button
   *[keyboard] Tab
} goes back to building
editor-hint-watching = You can look, but only the room's owner can let you build
editor-mouse-controls = Right button: erase   Wheel: zoom   Arrows: look around   Tab: test
editor-touch-controls = Two fingers look around and zoom
editor-key-controls = { $jump }: paint   { $action }: erase   { $run }: buttons
editor-pad-controls = { $jump }: paint   { $action }: erase   { $run }: buttons   Select: test
editor-too-many-cells = That is more than { $max } cells. Paint it in parts

## The editor's badge

editor-checking = Checking...
editor-route = Can be finished in { $seconds } s
editor-ready = Ready to play
editor-with-warnings = { $count ->
    [0] { $verdict }
    [one] { $verdict }, 1 warning
   *[other] { $verdict }, { $count } warnings
}
editor-no-route = No route to the goal
editor-no-route-yet = No route so far...
editor-unfair = Not fair to every player
editor-unplayable = Cannot be played yet
editor-show-stop = Show where players are stopped
editor-show-marks = { $mark ->
    [trap] Show a place with no way out
    [unreachable-coin] Show a coin out of reach
    [unreachable-gem] Show a gem out of reach
    [bad-start] Show an unfair start
   *[other] Show a crown or flag out of reach
} ({ $count })
editor-show-route = Show the route
editor-more-warnings = And { $count } more
editor-saving = Saving...
editor-saved = Saved
editor-saved-as = Saved as { $file }
editor-not-saved = Not saved: { $cause }

## The editor's forms

editor-title = Title
editor-look = Look
editor-tune = Tune
editor-size = { $width } cells wide and { $height } high
editor-style = { $name ->
    [meadow] Meadow
    [cave] Cave
    [sky] Sky
    [castle] Castle
    [forest] Forest
    [canyon] Canyon
    [glacier] Glacier
    [garden] Garden
    [dunes] Dunes
    [frost] Frost
    [foundry] Foundry
    [arena] Arena
    [title] Overture
    [crown] Crown
    [flags] Flags
    [stampede] Stampede
    [map] Journey
    [boss] Boss
    [ending] Homecoming
   *[other] To suit the look
}
editor-start-with = Start with { $pickup }
editor-sign-text = What the sign says
editor-space = Space
editor-all-may-edit = All may build
editor-may-edit = { $name } may build
editor-find = Go to { $name }
editor-revert = Undo all that { $name } did
editor-revert-question = Undo all that { $name } did?
editor-revert-consequence = Whatever others have changed since stays as it is.
editor-alone = Nobody else is here. The menu has Invite.
editor-play-note = Everyone here plays it. The menu leads back to the editor.
editor-play-owner-only = Only the room's owner can start a game.
editor-return = Back to the editor
editor-close = Close the editor
editor-close-question = Close the editor?
editor-close-consequence = It closes for everyone. The level is saved as it closes.

## Making a level

make-heading = Make a level
make-kind = Kind
make-title = Title
make-default-title = My Level
make-kind-name =
    { $kind ->
        [arena] Arena
        [versus] Versus map
       *[platform] Platform level
    }
make-kind-line =
    { $kind ->
        [arena] Seen from above, for bombs
        [versus] For a crown or for flags, with no goal
       *[platform] From a start to a goal, for co-op and races
    }

## What is wrong with a level. The English of each is one line, and is the level reader's own, since it
## is matched against that, in this order. $problem is another of these. Words in quotes are those of
## the level's file, and are not translated.

problem-at = { $problem } (at { $path })
problem-count = { $problem } ({ $count } in all)
problem-also = { $problem }; also, the key { $key } is unknown; did you mean { $word }?
problem-suggestion = { $problem }; did you mean { $word }?
problem-no-start = no start is marked, so it is guessed to be at cell { $cell }; add an entity named "start", or in Tiled an object of that class
problem-guessed-goal = no goal is marked, so it is guessed to be at cell { $cell }; add an entity named "goal", or in Tiled an object of that class
problem-no-goal = no goal is marked, so the level has none; add an entity named "goal", or in Tiled an object of that class
problem-several-starts = there is more than one start; the first counts, unless "kind" is "arena" or "versus"
problem-two-starts = cell { $cell } has two starts; one is left out
problem-all-solid = every cell is solid, so there is no room for a player
problem-in-wall = [{ $position }] is outside the level or deep in a wall; it is left out
problem-goal-outside = this goal lies outside the level; it is left out
problem-coin-outside = this coin is outside the level or in another tile; it is left out
problem-door-outside = the door at cell { $cell } is outside the level; it is left out
problem-door-overlaps = the door at cell { $cell } overlaps another door; it is left out
problem-door-in-wall = the door at cell { $cell } is in a wall or another tile, and replaces it; clear its cell and the one above
problem-lone-door = the channel of the devices that name none has a door, and no plate or switch to open it
problem-lone-switch = the channel of the devices that name none has a plate or a switch, and no door
problem-channel-door = the channel { $name } has a door, and no plate or switch to open it
problem-channel-switch = the channel { $name } has a plate or a switch, and no door
problem-no-pipe = no pipe has the id { $name }, so nothing leads there
problem-no-level = there is no level { $name } beside this one, so nothing leads there
problem-empty-sign = a sign needs the prop "text"; it is left out
problem-placeholder = unknown placeholder { $name } is shown as it is
problem-misplaced = { $name } has no place in { $problem }; it is left out
problem-misplaced-exit = an exit has no place in { $problem }; this pipe leads nowhere
problem-kind-platform = a platform level
problem-kind-arena = an arena
problem-kind-versus = a versus map
problem-arena-starts = an arena needs at least two starts; mark each with S
problem-no-escape = the start at { $cell } cannot escape its own first bomb; give it a corner to hide behind
problem-cramped = a bomb laid right on the start at { $cell } cannot be escaped, though one laid nearby can
problem-cut-off = the start at { $cell } cannot reach the one at { $other }; make a wall between them a crate
problem-teleporter = the teleporter at { $cell } has no partner and does nothing; add one, or remove one
problem-arena-cell = cell { $cell } is outside the arena or solid; what is placed there is left out
problem-arena-wall = in an arena, { $name } is a wall
problem-arena-scenery = in an arena, { $name } is only scenery
problem-arena-only = outside an arena, { $name } is only scenery
problem-arena-size = this arena is { $width } by { $height } cells, and the limit is { $max } each way
problem-versus-size = this versus map is { $width } by { $height } cells, and the limit is { $wide } wide and { $high } high
problem-versus-starts = a versus map needs at least two starts, and this one has { $count }; add an entity named "start", or an `S` in the rows, for each
problem-crowns = a versus map has one crown, or none to have it in the middle, and this one has { $count }
problem-flags = a versus map has two flags, or none to have them at the outermost starts, and this one has { $count }
problem-crown-outside = this crown is outside the map or deep in a wall
problem-flag-outside = this flag is outside the map or deep in a wall
problem-start-over = the start at cell { $cell } is over { $problem }; put ground under it
problem-crown-over = the crown at cell { $cell } is over { $problem }; put ground under it
problem-flag-over = the flag at cell { $cell } is over { $problem }; put ground under it
problem-pit = a pit
problem-lava = lava
problem-spikes = spikes
problem-entities = the level has more than the limit of { $max } entities
problem-unknown-key = unknown key { $name } is ignored
problem-unknown-entity = unknown entity { $name } is left out
problem-empty = the file is empty
problem-large = the file is larger than the limit of { $max } MiB
problem-later = this level is version { $version }, and this Stompede reads up to version { $max }; update Stompede
problem-open-list = the file ends inside this list; a `]` is missing
problem-open-object = the file ends inside this object; a `{ "}" }` is missing
problem-json = this is not valid JSON: { $detail }
problem-no-tiles = found no tiles; looked for "layers", "tiles" and "backgrounds" whose entries have "ranges", and for "rows"
problem-legend = { $name }, at x = { $x } in this row, is not in the legend
problem-pattern = pattern { $name } is not defined
problem-ldtk = this is an LDtk file; turn on the export to Tiled in LDtk's project settings, save, and use a .tmx file that it writes
problem-xml = this is XML; a Tiled map is read only from a file whose name ends in .tmx
problem-tiled-json = this is Tiled's own JSON; save the map as a .tmx file
problem-tiled-browser = a browser cannot read a Tiled map; use its level code
problem-unreadable = cannot read { $path }: { $cause }
problem-in-file = { $file }: { $problem }

## My levels

levels-heading = My levels
levels-none = None yet. Make one, paste a friend's code, or drop a file on this window. They are kept in { $folder }
levels-none-in-page = None yet. Make one, open a file, or paste a friend's code. They are kept in this browser
# Opens the browser's file dialog.
levels-open = Open a file
levels-damaged = Cannot be read
levels-unfinished = Not playable yet
levels-details = { $kind }, { $width } by { $height }
levels-added = This level is now in My levels
levels-unreadable = That file is not a level: { $cause }
levels-play = Play
levels-edit = Edit
levels-edit-together = Edit with friends on this network
levels-host = Host a game on it
levels-export = Export a file
levels-exported = Written to { $file }
levels-rename = Rename
levels-copy = Make a copy
levels-title-of-copy = { $title } copy
levels-copied = This is the copy
levels-delete = Delete
levels-delete-question = Delete { $title }?
levels-delete-consequence = It leaves My levels. A last copy stays in the folder earlier-versions
levels-delete-consequence-in-page = It is deleted for good, with its earlier versions
versions-heading = Earlier versions
versions-none = A version is kept whenever the level is edited
versions-help = What you replace is kept as a version too
versions-restore = Restore
versions-restore-original = Restore the original file
versions-restored = That version is back

## Level codes

code-copy = Copy its code
code-paste = Paste a level code
code-copied = Copied { $count } characters. Friends paste them in My levels or in Join
code-copied-without-art = Copied { $count } characters. A code leaves out the level's own pictures
code-missing = There is no level code in that. Copy one first: it begins with level:
code-cut = This level code is incomplete; copy all of it
code-mistyped = This level code has a mistake in it; copy and paste it again
code-too-new = This level code is from a later Stompede; update yours
code-too-large = This level is too large for a code, which has at most { $max } characters; use its file
code-invalid = This level code holds no valid level: { $cause }

## Levels during a game

keep-in-folder = Keep a copy
keep-as-download = Download
keep-done = { $title } is now in My levels
keep-downloaded = { $title } is in your downloads
bring-heading = Keep or bring a level
bring-help = Bring a level of your own, or drop its file here
bring-not-allowed = This room takes no levels from players
bring-not-in-editor = This room is for one level. Others are opened from My levels
bring-owner-only = Only the room's owner can bring a level
bring-own = Bring a level of your own
bring-row = Bring
bring-and-choose = Choose it for the next game
bring-and-play = Play it now
bring-and-add = Add it to the room's levels
bring-without-art = Its own pictures are not sent, so it is drawn with the built-in ones
bring-sending = Sending { $title }...

## The debug overlay (F3)

debug-rates = { $fps } frames/s, round trip { $milliseconds } ms
debug-prediction = lead { $lead }, margin { $margin }, corrections { $corrections }
debug-predicted = predicted
debug-server = server
debug-position = { $world } { $x }, { $y } at tick { $tick }
debug-tick = { $world } tick { $tick }
debug-tiles = tiles tested
debug-tiles-and-drag = tiles tested; drag to place the player

## Text from the server or the connection. The id is `notice-` and the code of the notice. A code
## that is not listed here shows the English text that came with it.

## The server's notices, from server/src/notices/list.rs.

## Joining a room.

notice-password-needed = this room needs a password
notice-password-wrong = the password is wrong
notice-too-many-passwords = too many wrong passwords from your address; wait a minute
notice-room-full =
    { $max ->
        [one] the room is full ({ $max } player)
       *[other] the room is full ({ $max } players)
    }
notice-too-many-spectators = the room has all the spectators that it takes ({ $max })
notice-too-many-seats = one connection holds at most { $max } seats
notice-name-too-long = a name has at most { $max } characters
notice-banned = you are banned from this server
notice-banned-with-reason = you are banned from this server: { $reason }
notice-invite-replaced = the host has replaced this invite code; ask for the new one
notice-banned-from-room = the owner has banned you from this room for a day
notice-banned-for-now = you are banned from this server for { $minutes } min more
notice-banned-for-now-with-reason = you are banned from this server for { $minutes } min more: { $reason }

## The server's limits.

notice-server-full = the server is full ({ $max } connections); try again later
notice-address-full = too many connections from your address (at most { $max })
notice-connects-too-often = your address connects too often; wait a moment
notice-out-of-files = the server is out of file descriptors; try again later
notice-too-many-rooms = the server has all the rooms that it takes ({ $max }); join one that is open
notice-invite-too-busy = too many guests are connecting with this invite code; wait a moment
notice-foreign-origin = this game is not open to other web pages

## Losing a connection or a seat.

notice-kicked-by-owner = the room's owner has kicked you
notice-kicked-by-host = the host has kicked you
notice-kicked-by-host-with-reason = the host has kicked you: { $reason }
notice-invite-withdrawn = the host has stopped inviting over the internet
notice-seat-taken-over = this seat was taken over by another connection with its token
notice-bot-replaced = this computer player has given its seat to a person
notice-hello-timeout = no hello came within { $seconds } s
notice-ack-timeout = this client read nothing for { $seconds } s
notice-reconnect-timeout = this client did not come back
notice-room-evicted = the room was closed to make way for another
notice-room-crashed = the room crashed; join again for a fresh one

## Protocol errors.

notice-malformed-message = malformed message: { $detail }
notice-websocket-error = { $detail }
notice-hello-expected = the first message must be a hello
notice-hello-repeated = a connection says hello only once
notice-request-repeated = a connection makes one request
notice-mixed-frames = text and binary frames cannot be mixed on one connection
notice-message-too-large = a message has at most { $max } bytes
notice-too-many-messages = a client sends at most { $max } messages a second
notice-too-many-bytes = a client sends at most { $kib } KiB a second
notice-unknown-key = there is no key "{ $name }"; the keys are left, right, up, down, jump, run and action
notice-unknown-mode = there is no mode "{ $name }"; the modes are { $others } and { $last }
notice-several-commands = a message holds one command; only mode and level go together
notice-unknown-phrase = there is no phrase "{ $name }"; the phrases are { $phrases }

## A line of chat or a command that is refused.

notice-chat-too-long = a line of chat has at most { $max } characters
notice-too-much-chat = too many lines of chat; wait a moment
notice-too-many-requests = too many requests; wait a moment
notice-not-owner = only the room's owner can do that
notice-target-is-self = that is you
notice-target-is-senior = you only stand in for { $name }
notice-unknown-guest = nobody has the number { $number }
notice-unknown-level = there is no level "{ $name }" here
notice-wrong-level-kind = { $mode } needs another kind of level
notice-unknown-rule = there is no rule "{ $name }"; the rules are { $rules }
notice-bad-rule-value = the rule { $name } cannot be "{ $value }"; it takes { $allowed }
notice-no-level-for-activity = activities cannot have { $activity }, since there is no level for it here
notice-no-spare-bots = the server has no more computer players to spare
notice-password-too-long = a password has at most { $max } characters
notice-muted = the host has muted you, so nobody sees your chat
notice-unmuted = the host has let you chat again
notice-unknown-hat = a hat is a number from 0 to { $max }
notice-cannot-own = { $name } cannot own the room, which takes a person who is playing and is not idle
notice-already-started = the game has already started
notice-not-a-voter = only a person who has a seat can vote
notice-already-paused = the game is already paused
notice-not-paused = the game is not paused
notice-paused-by-host = only the host can end the host's pause
notice-pause-used-up = this room has been paused too much; try again after { $seconds } s of play

## Announcements.

notice-owner-started-level = { $owner } has begun { $level } ({ $mode })
notice-owner-started-party = { $owner } has begun a party
notice-owner-set-rules = { $owner } has set { $rules }
notice-owner-set-password = { $owner } has set a password
notice-owner-removed-password = { $owner } has taken the password off
notice-owner-restored-password = { $owner } has gone back to the server's password
notice-owner-kicked = { $owner } has kicked { $name }
notice-owner-banned = { $owner } has banned { $name }
notice-owner-could-not-ban = { $owner } has kicked { $name }, who has no address of their own to ban
notice-host-started-level = The host has begun { $level } ({ $mode })
notice-host-started-party = The host has begun a party
notice-host-set-rules = The host has set { $rules }
notice-host-removed-password = The host has taken the password off
notice-host-restored-password = The host has gone back to the server's password
notice-new-record = { $name } has set a record: { $seconds } s
notice-time-not-saved = The server could not save that time
notice-update-needed = This round has things that your Stompede cannot show. Update it to play properly
notice-owner-chose-level = { $owner } has chosen { $level } ({ $mode })
notice-owner-chose-mode = { $owner } has chosen { $mode }
notice-owner-started-game = { $owner } has started the game
notice-owner-skipped-round = { $owner } has skipped the round
notice-owner-skipped-wait = { $owner } has skipped the wait
notice-owner-paused = { $owner } has paused the game
notice-owner-resumed = { $owner } has resumed the game
notice-owner-handed-over = { $owner } has handed the room over to { $name }
notice-host-chose-level = The host has chosen { $level } ({ $mode })
notice-host-chose-mode = The host has chosen { $mode }
notice-host-started-game = The host has started the game
notice-host-skipped-round = The host has skipped the round
notice-host-skipped-wait = The host has skipped the wait
notice-host-paused = The host has paused the game
notice-host-resumed = The host has resumed the game
notice-voted-to-start = { $name } has voted to start ({ $votes } of { $needed })
notice-voted-to-skip = { $name } has voted to skip ({ $votes } of { $needed })
notice-players-started-game = The players have started the game
notice-players-skipped-round = The players have skipped the round
notice-players-skipped-wait = The players have skipped the wait
notice-pause-over = The pause is over
notice-game-paused = The game is paused
notice-in-lobby = This is the lobby, before a game of { $mode }. Run about until it starts, and press the action key when you are ready
notice-marked-idle = { $name } is idle, and takes no points or starts. Press a key to play again

## Editing, building and bringing levels.

notice-in-editor = A level is being built here. You can run about in it; update your Stompede to build too
notice-no-editor = this room does not edit a level; start one with `stompede edit FILE`
notice-no-seat-to-edit = a spectator cannot edit
notice-unknown-symbol = "{ $name }" is not one character of the built-in legend, such as # or .
notice-negative-cell = cells are counted from 0
notice-not-playable = the level cannot be played yet: { $cause }
notice-level-not-saved = The level could not be saved: { $cause }
notice-level-saved-as = Another program has changed the level's file, so your work is saved as { $file }
notice-owner-opened-editor = { $owner } has gone back to the editor
notice-owner-allowed-edits = { $owner } has allowed everyone to edit
notice-owner-stopped-edits = { $owner } has stopped everyone else from editing
notice-owner-allowed-edits-by = { $owner } has allowed { $name } to edit
notice-owner-stopped-edits-by = { $owner } has stopped { $name } from editing
notice-owner-reverted-edits = { $owner } has undone all edits by { $name }
notice-edit-too-large = this kind of level can be at most { $width } cells wide and { $height } high
notice-edit-file-too-large = the level would not fit in a file of 4 MiB
# $what is entities, checkpoints, starts, pipes, signs, triggers, tiles or layers.
notice-edit-too-many = a level can have at most { $max } { $what }
notice-edit-cell-full = a cell can hold at most { $max } entities
notice-edit-bad-text = a text can have at most { $max } characters, and no control characters
notice-edit-path-too-long = a path can be at most { $max } cells long
notice-edit-bad-prop = an entity cannot have that prop
notice-edit-too-many-changes = that is too much to change at once; do it in parts
notice-owner-reverted-latest-edits = { $owner } has undone the latest edits by { $name }; the earliest were too long ago
notice-edit-not-allowed = the room's owner does not allow you to edit
notice-piece-taken-back = { $name }'s piece was taken back: it left no way to the goal
notice-pieces-not-checked = The new pieces were taken back: the server could not check them in time
notice-uploads-off = this server takes no levels from players; its host can allow them with --allow-uploads
notice-upload-too-long = a level that is brought has a code of at most { $max } characters
notice-upload-too-large = that level has { $cells } cells in all its layers, and one that is brought has at most { $max }
notice-upload-busy = the last level is still being read; wait a moment
notice-upload-invalid = that level cannot be played: { $cause }
notice-too-many-uploads = this room has all the brought levels that it takes ({ $max }); one with the title of an earlier one replaces it
notice-owner-uploaded = { $owner } has brought { $level }

## Starting a server. `path` comes in quotes.

notice-bans-unreadable = cannot read the bans in { $path }: { $cause }
notice-bans-too-new = cannot read the bans in { $path }: they are from a later Stompede

## Shutting down.

notice-shutting-down = the server is shutting down
notice-host-left = the host has left the game
notice-host-crashed = the host's game has crashed

## The built-in levels' titles. The id is the English title. Each has room for about 16 letters.

level-bramble-hills = Bramble Hills
level-clover-run = Clover Run
level-leapfrog-wood = Leapfrog Wood
level-shell-alley = Shell Alley
level-tusker-glade = Tusker Glade
level-burrow-deep = Burrow Deep
level-echo-maze = Echo Maze
level-glimmer-cave = Glimmer Cave
level-rubble-shaft = Rubble Shaft
level-sunken-grotto = Sunken Grotto
level-cloud-ferry = Cloud Ferry
level-puffer-tower = Puffer Tower
level-sleet-mill = Sleet Mill
level-spring-heights = Spring Heights
level-storm-roost = Storm Roost
level-cannon-keep = Cannon Keep
level-ember-throne = Ember Throne
level-latch-keep = Latch Keep
level-lava-barge = Lava Barge
level-press-works = Press Works
level-boulder-run = Boulder Run
level-cactus-gulch = Cactus Gulch
level-mesa-climb = Mesa Climb
level-scorpion-den = Scorpion Den
level-tortoise-trail = Tortoise Trail
level-aurora-summit = Aurora Summit
level-avalanche-slope = Avalanche Slope
level-crevasse-drop = Crevasse Drop
level-icicle-pass = Icicle Pass
level-wisp-halls = Wisp Halls
level-ambush-alleys = Ambush Alleys
level-beetle-pens = Beetle Pens
level-curling-rink = Curling Rink
level-dune-ruins = Dune Ruins
level-frozen-pond = Frozen Pond
level-fuse-field = Fuse Field
level-hedge-garden = Hedge Garden
level-iron-foundry = Iron Foundry
level-lobbers-orchard = Lobbers' Orchard
level-mirage-court = Mirage Court
level-parcel-depot = Parcel Depot
level-timber-yard = Timber Yard
level-belt-works = Belt Works
level-chimney-rocks = Chimney Rocks
level-frost-hollow = Frost Hollow
level-icicle-bridges = Icicle Bridges
level-ladder-loft = Ladder Loft
level-root-pools = Root Pools
level-spring-grove = Spring Grove
level-tumble-downs = Tumble Downs
level-hot-moat = Hot Moat
level-switchback = Switchback
level-thin-air = Thin Air
level-three-banks = Three Banks
level-lobby = Lobby
level-vote = Vote
level-podium = Podium
level-ending = Ending
level-world-map = World map

## Their signs. The id is the English text. Arguments such as $jump are the names of controls.

sign-hold-down-on-a-slope-to-slide = Hold { $down } on a slope to slide
sign-in-the-air-down-and-jump-pounds = In the air, { $down } and { $jump } pounds
sign-left-right-to-move = { $left } { $right } to move
sign-jump-to-jump = { $jump } to jump
sign-knock-blocks-from-below = Knock blocks from below
sign-land-on-top-of-enemies = Land on top of enemies
sign-hold-jump-to-jump-higher = Hold { $jump } to jump higher
sign-hold-run-to-run = Hold { $run } to run
sign-grow-big-to-break-bricks = Grow big to break bricks
sign-with-acorns-action-throws = With acorns, { $action } throws
sign-frogs-leap-in-time = Frogs leap in time
sign-run-under-or-stomp = Run under, or stomp
sign-jump-on-a-friend-who-holds-down = Jump on a friend who holds { $down }
sign-stomp-a-shell-then-kick-it = Stomp a shell, then kick it
sign-left-this-way = { $left } This way
sign-boars-charge-jump = Boars charge. Jump!
sign-a-wall-dazes-them-then-stomp = A wall dazes them. Then stomp
sign-lure-a-boar-into-the-bricks = Lure a boar into the bricks
sign-hide-in-a-dip = Hide in a dip
sign-this-one-takes-a-friend = This one takes a friend
sign-jump-the-charge-stomp-him-while-he-is-dazed = Jump the charge. Stomp him while he is dazed
sign-moles-come-up-under-you-keep-moving = Moles come up under you. Keep moving
sign-stand-until-it-gives-way = Stand until it gives way
sign-when-the-ground-shakes-move = When the ground shakes, move!
sign-bats-dive-at-where-you-were = Bats dive at where you were
sign-torches-mark-the-way = Torches mark the way
sign-keep-running = Keep running!
sign-up-and-down-climb = { $up } and { $down } climb
sign-down-to-enter-a-pipe = { $down } to enter a pipe
sign-jump-and-hold-up = Jump and hold { $up }
sign-up-climbs = { $up } climbs
sign-these-do-not-last = These do not last
sign-press-against-the-wall-and-jump = Press against the wall, and { $jump }
sign-jump-to-swim-down-to-dive = { $jump } to swim, { $down } to dive
sign-bounce-on-puffers-but-not-on-their-spikes = Bounce on puffers, but not on their spikes
sign-slip-through-while-it-is-calm = Slip through while it is calm
sign-belts-carry-whatever-stands-on-them = Belts carry whatever stands on them
sign-stand-on-a-geyser-and-ride-it-up = Stand on a geyser, and ride it up
sign-steer-from-jet-to-jet = Steer from jet to jet
sign-leave-the-mark-before-she-dives = Leave the mark before she dives
sign-a-plate-opens-its-door = A plate opens its door
sign-a-switch-stays-on = A switch stays on
sign-step-on-a-raft-and-it-leaves = Step on a raft, and it leaves
sign-jump-over-and-catch-it-again = Jump over, and catch it again
sign-change-rafts = Change rafts
sign-presses-shake-and-then-slam = Presses shake, and then slam
sign-ride-on-top = Ride on top
sign-cross-on-their-tops = Cross on their tops
sign-pass-it-then-run = Pass it, then run
sign-it-rolls-over-a-dip = It rolls over a dip
sign-a-friend-can-hold-this = A friend can hold this
sign-these-come-at-you = These come at you
sign-watch-where-the-thorns-land = Watch where the thorns land
sign-down-slides-through-them = { $down } slides through them
sign-a-friend-who-ducks-is-a-springboard = A friend who ducks is a springboard
sign-ride-the-tortoise = Ride the tortoise
sign-draw-it-out-then-pass = Draw it out, then pass
sign-the-sand-gives-way = The sand gives way
sign-stand-still-to-go-down = Stand still to go down
sign-make-the-tail-miss-then-stomp = Make the tail miss, then stomp
sign-pound-beside-a-hedgehog = Pound beside a hedgehog
sign-hop-over-and-land-on-it-again = Hop over, and land on it again
sign-jump-from-wall-to-wall = Jump from wall to wall
sign-jump-the-waves-strike-when-he-is-out-of-breath = Jump the waves. Strike when he is out of breath
sign-slide-to-outrun-it = Slide to outrun it
sign-jump-it-or-drop-in-the-dip = Jump it, or drop in the dip
sign-hold-down-to-slide = Hold { $down } to slide
sign-jump-at-the-lip = Jump at the lip
sign-a-slide-clears-the-way = A slide clears the way
sign-let-go-and-stop-in-time = Let go, and stop in time
sign-run-through-or-let-it-fall = Run through, or let it fall
sign-do-not-stop = Do not stop
sign-follow-the-torches = Follow the torches
sign-move-when-it-flares = Move when it flares
sign-a-friend-who-holds-down-is-a-springboard = A friend who holds { $down } is a springboard
sign-jump-swims = { $jump } swims

## Generated levels' titles. Each is made of a word from each of two lists, which keep the English
## order. Give a word in the form that the title needs, such as "of the frogs". The adjective that
## an English title may begin with is left out, since it would have to agree with its noun.

generated-title = { $idea } { $place }
# Each line is about one kind of obstacle.
generated-ideas =
    Tumble, Sled, Switchback, Ramp, Chute
    Bounce, Coil, Vault, Spring, Skip
    Snapper, Spout, Drain, Funnel, Nipper
    Volley, Powder, Salvo, Cannon, Siege
    Ferry, Hoist, Pulley, Shuttle, Winch
    Skate, Sleet, Slither, Glaze, Skid
    Treadle, Cog, Roller, Belt, Freight
    Rubble, Shale, Crumble, Tremor, Gravel
    Minnow, Ripple, Paddle, Lagoon, Pike
    Snail, Skittle, Ricochet, Whorl, Shell
    Flutter, Swarm, Hover, Feather, Wing
    Latch, Lever, Ladder, Bolt, Warden
    Frog, Croak, Tadpole, Hopper, Lily
    Thorn, Prickle, Cactus, Needle, Bristle
    Geyser, Steam, Kettle, Plume, Vent
    Puffer, Bobbin, Balloon, Drift, Bubble
    Anvil, Piston, Hammer, Stamp, Forge
    Bat, Swoop, Cobweb, Roost, Lurker
    Icicle, Shard, Splinter, Drip, Crystal
# Meadow, forest, canyon, glacier, sky, cave and castle.
generated-places =
    Downs, Fields, Lane, Pasture, Vale, Green, Common, Acres, Heath, Dale
    Wood, Glade, Thicket, Grove, Copse, Hollow, Trail, Dell, Brake, Wilds
    Gulch, Mesa, Butte, Gorge, Flats, Bluff, Ravine, Wash, Rim, Basin
    Pass, Shelf, Floe, Ridge, Fjord, Tundra, Peak, Col, Cap, Wastes
    Isles, Heights, Skyway, Reach, Perch, Steps, Aerie, Crossing, Span, Tops
    Cave, Grotto, Cavern, Mine, Tunnel, Depths, Den, Warren, Seam, Gallery
    Keep, Fort, Hall, Bastion, Ward, Works, Rampart, Gate, Citadel, Hold
generated-arena = { $centre } { $fight }
# What is in the middle of the arena.
generated-centres = Belt, Cross, Floe, Keep, Maze, Pillar, Plaza, Portal, Rink
generated-fights = Brawl, Scuffle, Standoff, Tussle, Showdown, Melee, Fracas, Clash

## Bosses

hud-boss-name =
    { $kind ->
        [tusker] Old Tusker
        [digger] The Digger
        [roc] The Storm Roc
        [scorpion] The Jade Scorpion
        [mammoth] The Frost Mammoth
       *[boss] The Beetle King
    }

## The title screen

title-begin = Start the adventure
title-begin-line = Six worlds to cross, alone or with friends
title-continue = Continue
title-continue-line =
    Next: { $level }. { $count ->
        [one] 1 level
       *[other] { $count } levels
    } cleared, { $gems ->
        [one] 1 gem
       *[other] { $gems } gems
    }
title-finished-line =
    Every level cleared, { $gems ->
        [one] 1 gem
       *[other] { $gems } gems
    }
title-trial = Time trial
title-trial-line = Beat your best time, and win medals
title-daily = Daily level
title-daily-line = A new level every day, the same for everyone
title-games = Quick games
title-games-line = Races, arenas and parties with computer players
title-editor = Level editor
title-records-and-replays = Records and replays
# In a browser, it takes the place of "Records and replays".
title-progress = Your progress
title-records = Records
title-start-again = Start the adventure again
title-start-again-question = Start again from the first level?
title-start-again-consequence = Cleared levels and gems are reset. Times, medals and hats stay, and a copy of the old file is kept

## Exporting and importing progress. The two rows are on the title screen, and each line explains one.

backup-export = Export progress
backup-export-line = Writes your progress and My levels to one file in your downloads
backup-export-line-in-page = Your progress and My levels are kept only in this browser. Download them as one file
backup-import = Import progress
backup-import-line = Adds the latest exported file in your downloads to what you have
backup-import-line-in-page = Adds a file that was exported from a browser or a desktop to what you have
# $count is the number of levels that were added to My levels.
backup-imported =
    { $count ->
        [0] The progress is imported
        [one] The progress is imported, with { $count } level
       *[other] The progress is imported, with { $count } levels
    }
# $cause is a sentence.
backup-levels-failed = Levels that were not added: { $count }. { $cause }
backup-left-out = { $title } is left out, since it is damaged. Export it from My levels
backup-none = There is no exported progress in { $folder }. Put the file there, or drop it on this window
backup-unreadable = Nothing is imported, since that file cannot be read: { $cause }

## The progress file

progress-set-aside = Your progress file was damaged ({ $cause }). It is kept as { $path }, and a new one is begun.
progress-not-saved = Your progress is not saved to { $path }: { $cause }.
progress-old-file = Your earlier progress is kept in { $path }.

## The campaign

mode-campaign = Campaign
mode-campaign-line = Cross six worlds together
lobby-campaign = Six worlds, from where the owner has got to
hint-map = { $left } { $right } { $up } { $down }: walk
hint-ending = { $left } { $right }: move   { $jump }: jump   { $action }: back to the map
pause-map = Back to the map
pause-map-question = Go back to the map?
pause-map-consequence = The level ends for everyone. Gems that were found are kept
pause-vote-for-map = Vote for the map: { $votes }/{ $needed }
campaign-level = { $world }-{ $number }  { $title }
campaign-world =
    { $world ->
       *[meadow] Clover Meadows
        [cave] Glimmer Hollows
        [sky] The Cloud Isles
        [castle] Ember Keep
        [canyon] Cactus Canyon
        [glacier] Aurora Glacier
    }
campaign-share = { $found }/{ $count }
campaign-no-time = No time yet
campaign-next-medal =
    { $medal ->
        [gold] Gold
        [silver] Silver
       *[bronze] Bronze
    }: { $time }
campaign-new-medal =
    You have won { $medal ->
        [gold] gold
        [silver] silver
       *[bronze] bronze
    }!
campaign-new-hat = New hat: { $hat }! Wear it from Settings
campaign-play = { $jump }: play
campaign-vote = { $jump }: vote for it
campaign-take-back = { $jump }: take it back
campaign-votes =
    { $votes ->
        [one] 1 vote
       *[other] { $votes } votes
    } for { $level }. Going in { $seconds }
campaign-entering = Off to { $level }!
campaign-going-on = The adventure goes on in { $seconds }
campaign-ending = You have crossed all six worlds!
campaign-ending-guest = You have helped to win the last world!

notice-no-campaign = the campaign needs the built-in levels, and this server has others
notice-owner-started-campaign = { $owner } has begun the campaign
notice-host-started-campaign = The host has begun the campaign
notice-owner-left-level = { $owner } has gone back to the map

## The credits. The first line of each is its heading.

credits-group =
    Played by
    { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
credits-makers =
    Code, art, sound and levels
    The Stompede contributors
    Free software, under the MIT licence
credits-format =
    The level format
    From the tutorial series by meth-meth-method
credits-font =
    Letters beyond ASCII
    GNU Unifont
credits-window =
    The window and the browser
    macroquad and miniquad
credits-network =
    Invites and datagrams
    iroh, portmapper and igd-next
credits-libraries =
    Maps, messages and QR codes
    tiled, fluent-rs, and qrcodegen by Project Nayuki
credits-thanks =
    Thank you for playing!
    Gems unlock hats, and there is a gold medal on every level

## Hats that gems unlock

settings-hat-locked = { $hat } ({ $price } gems)
settings-hat-needs-gems = This hat is locked. You have found { $gems } of the { $price } gems that it takes
hat-13 = Acorn
hat-14 = Frog
hat-15 = Miner's lamp
hat-16 = Wings
hat-17 = Candle
hat-18 = Cactus
hat-19 = Antlers
hat-20 = Gem crown

## Time trial

mode-trial = Time trial
mode-trial-line = Beat the clock, your ghost and the record
trial-controls = { $left } { $right }: move   { $jump }: jump   { $run }: run   { $respawn }: restart
trial-restart = Restart
trial-restart-key = { $respawn }: restart
trial-restart-asked = { $name } is waiting to restart
trial-restart-waits = The restart waits for { $names }
trial-best = Best { $time }
trial-record = Record { $time }
trial-ghost-record = Record: { $name }
trial-ghost-own = Your best
trial-ghost-own-short = Best
trial-ghost-own-record = Your record

## The result of a time trial. `$difference` has its sign.

trial-medal =
    { $medal ->
        [gold] Gold medal
        [silver] Silver medal
       *[bronze] Bronze medal
    }
trial-next-medal =
    { $medal ->
        [gold] Gold is { $time }
        [silver] Silver is { $time }
       *[bronze] Bronze is { $time }
    }
trial-new-record = New record!
trial-leaderboard-place = Number { $place } on the leaderboard
trial-first-time = Your first finish here
trial-new-best = New best!  { $difference } on { $time }
trial-against-best = { $difference } on your best of { $time }
trial-not-counted = This run does not count as a best
trial-split = Checkpoint { $number }   { $time }
trial-split-compared = Checkpoint { $number }   { $time }   { $difference }
trial-retry = Retry
trial-retry-key = Retry ({ $respawn })
trial-next = Next level
trial-next-random = Another random level
trial-next-vote = Vote for the next level ({ $votes } of { $needed })
trial-choose = Choose a level

## The choice of a time trial's level

trial-generated = Daily and random
trial-world = { $number }. { $world }
trial-daily = Daily level, { $date }
trial-daily-line = The same for everyone today
trial-random = Random level
trial-random-line = A new level from any seed
trial-seed = Seed
trial-seed-invalid = A seed is a whole number from 0 to { $max }
trial-another-seed = Another seed
trial-difficulty = Difficulty
trial-difficulty-name =
    { $difficulty ->
        [1] 1: gentle
        [2] 2: easy
        [3] 3: medium
        [4] 4: hard
       *[5] 5: very hard
    }
trial-edit = Open in the editor

## The records screen

records-heading = Records
records-none = None yet. Finish a time trial, a race without combat or a co-op level that you host
records-left-alone = The file is left as it is. Move it away to begin new records
records-coop-only = { $level } (co-op)
records-seed = Seed { $seed }, difficulty { $difficulty }
records-other-level = { $level } (changed or not found)
records-race-board = Race and time trial
records-run = { $place }. { $name }
records-you = You
records-race = Race it
records-try = Time trial on this level
records-no-replay = Its replay was not kept
records-no-level = Its level has changed or is gone
# These are about the records of a server that someone else runs.
records-none-on-server = None yet
records-replay-private = Its replay is not public
records-copy-link = Copy a link to it
records-downloading = Fetching the replay
records-replay-gone = The server does not show this replay. Its record may have been beaten

## The list of replays

replays-show = Show
replays-played = Played rounds
replays-all = All, with abandoned ones
replays-labelled = { $label } ({ $round })
replays-when = { $date }.  { $age }
replays-winning-time = Winning time: { $time }
replays-length = Length: { $time }
replays-has-record = It shows a record
replays-delete-question = Delete this replay?
replays-delete-consequence = Its file is deleted for good
replays-delete-record = It shows a record. The time and its ghost stay, but it cannot be watched again
replays-not-deleted = It was not deleted: { $cause }
replays-not-renamed = It was not renamed: { $cause }
replays-name-needed = This replay needs a name
replays-name-taken = Another replay is called { $label }. Choose another name

## Notices that the client makes itself (client/src/notices.rs). Every argument is text.

## Parsing an address. `code` and `host` come in quotes, here and below.

notice-client-address-malformed = this is not an address; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-bad-scheme = the scheme is not ws, wss, http or https; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-no-host = the host is missing; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-bad-port = the port is not 1 to 65535; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-has-user = an address holds no user name; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-bad-path = the path is not /rooms/CODE; an address looks like example.org, 192.168.1.5:7660 or host/rooms/CODE
notice-client-address-bad-room = { $code } is not a room code, which is 1 to 32 letters, digits or `-`

## Connecting. `cause` is the operating system's or a library's own text.

notice-client-system-error = { $cause }
notice-client-unknown-host = no machine is called { $host }; check the address
notice-client-connection-refused = nothing is listening at { $address }; is the server running?
notice-client-connect-timed-out = { $address } does not answer; check the address, and the host's firewall
notice-client-unreachable = { $address } cannot be reached ({ $cause })
notice-client-connect-crashed = the attempt crashed
notice-client-down-or-full = the server at { $address } is down or full
notice-client-needs-wss = a page on https may join only wss:// addresses, and { $address } is ws://; ask its host for one, or open http://{ $address } in a new tab
notice-client-down-or-closed-to-pages = { $address } is down, or does not answer this page
notice-client-bad-gateway = the proxy at { $address } cannot reach its server; is that running?
notice-client-tls-unsupported = this build has no TLS, which wss:// and https:// need
notice-client-tls-bad-host = { $host }: { $cause }
notice-client-tls-untrusted = the certificate of { $address } is not trusted ({ $cause }); its host must get one that is, or give you a file for SSL_CERT_FILE
notice-client-tls-failed = { $address } does not speak TLS ({ $cause }); try ws:// in place of wss://
notice-client-handshake-failed = { $address } is not a Stompede server ({ $cause }); check the address and the port
notice-client-handshake-timed-out = { $address } is not a Stompede server (it does not answer); check the address and the port
notice-client-not-http = { $address } is not a Stompede server (it does not speak HTTP); check the address and the port
notice-client-bad-http-status = { $address } is not a Stompede server (HTTP status { $status }); check the address and the port
notice-client-no-room-list = { $address } is not a Stompede server (it has no list of rooms); check the address and the port

## Invite codes.

notice-client-invite-cut = this invite code is incomplete; copy all of it
notice-client-invite-mistyped = this invite code has a mistake in it; copy and paste it again
notice-client-invite-too-new = this invite code is from a later Stompede; update yours
notice-client-invite-unsupported = this build cannot use invite codes; they need the desktop game with its quic feature
notice-client-invite-host-gone = the host of this invite code does not answer; their game may have ended, so ask for a new code
notice-client-invite-host-not-direct = the host of this invite code does not answer; their game may have ended, or be out of reach without a relay

## Hosting.

notice-client-file-unwritable = cannot write { $path }: { $cause }
notice-client-storage-full = the browser's storage is full; export some of My levels, and delete them
notice-client-invite-failed = cannot make an invite code: { $cause }
notice-client-no-levels = there are no levels
notice-client-port-in-use = cannot listen on port { $port }: it is in use, perhaps by another Stompede
notice-client-port-unusable = cannot listen on port { $port }: { $cause }
notice-client-listen-address-in-use = cannot listen on { $address }: it is in use, perhaps by another Stompede
notice-client-listen-address-unknown = cannot listen on { $address }: this machine has no such address
notice-client-listen-address-unusable = cannot listen on { $address }: { $cause }

## Finding servers.

notice-client-room-list-unsupported = a browser cannot list rooms
notice-client-search-unsupported = a browser does not allow it

## Losing a connection.

notice-client-connection-lost = the connection to the server broke off
notice-client-server-silent = the server has gone silent
notice-client-server-timed-out = the server has not answered for 10 s
notice-client-message-too-large = the server sent a message that is too large
notice-client-protocol-error = the server sent a { $error }

## Lines in the chat.

notice-client-chat-not-sent = Not sent: { $text }
notice-client-chat-unconfirmed = Not sent, or not confirmed: { $text }
notice-client-edits-lost = Your last edits did not reach the server, and no longer fit its level
notice-client-seat-lost = The server no longer had your seat. You have a new one, without your score
notice-client-room-unlocked = This room has lost its password, so anyone can join
notice-client-own-password-lost = The password that you set for this room is gone
