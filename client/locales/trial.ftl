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
records-other-level = { $level } (changed or gone)
records-race-board = Race and time trial
records-run = { $place }. { $name }
records-you = You
records-race = Race it
records-try = Time trial on this level
records-no-replay = Its replay was not kept
records-no-level = Its level has changed or is gone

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
