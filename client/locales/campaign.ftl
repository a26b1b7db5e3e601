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
title-records = Records
title-start-again = Start the adventure again
title-start-again-question = Start again from the first level?
title-start-again-consequence = Cleared levels and gems are reset. Times, medals and hats stay, and a copy of the old file is kept

## The progress file

progress-set-aside = Your progress file was damaged ({ $cause }). It is kept as { $path }, and a new one is begun.
progress-not-saved = Your progress is not saved to { $path }: { $cause }.
progress-old-file = Your earlier progress is kept in { $path }.
