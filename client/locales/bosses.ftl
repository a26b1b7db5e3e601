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
killed-by-digger = Gouged by the digger
killed-by-hailstone = Hit by a hailstone
killed-by-mammoth = Flattened by the mammoth
killed-by-roc = Struck by the roc
killed-by-rock = Hit by a falling rock
killed-by-scorpion = Caught by the scorpion
killed-by-snowball = Hit by a snowball
killed-by-sting = Stung by the scorpion
killed-by-tremor = Knocked over by a shock wave
killed-by-tusker = Trampled by the tusker
