## Rows that several menus have

menu-with-key = { $label } ({ $key })
menu-your-best = Your best: { $time }
menu-no-best = No best time yet
settings-hat = Hat
people-idle = idle
hint-idle = You are idle. Press any key to come back
hint-idle-touch = You are idle. Touch the screen to come back
hint-idle-player = { $name } is idle. Any of their keys brings them back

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
lobby-waiting-for = Waiting for { $name } to start
lobby-vote = Vote to start: { $votes }/{ $needed }
lobby-starting = Starting in { $seconds }

## House rules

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
rules-turn-all-on = Turn all on
rules-turn-all-off = Turn all off
rules-needs-one = Turn on at least one

## The menu over a game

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
