## Build

mode-build = Build
mode-build-line = Set traps, then race through them

## The building round

build-explained =
    Everyone adds a piece, and then all race with one life.
    Score by finishing, and when your traps catch rivals.
    If all or none finish, nobody scores. { $points } points win.
build-turn = Turn { $turn }/{ $turns }
build-target = { $points } points win
build-chip = { $name }: { $points }
build-points-title = Points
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
notice-piece-taken-back = { $name }'s piece was taken back: it left no way to the goal
notice-pieces-not-checked = The new pieces were taken back: the server could not check them in time
