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
