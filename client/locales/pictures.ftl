## What each mode is, in one line

mode-coop-line = Reach the goal together
mode-race-line = Be first to the goal
mode-bomber-line = Be the last one standing
mode-party-line = Several games, one score
mode-crown-line = Grab the crown and keep it
mode-flags-line = Bring their flag to your base
mode-stampede-line = Stay ahead of the herd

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
