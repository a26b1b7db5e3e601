//! Medals, for finishing a campaign level as fast as a computer player.

/// A line for each level: its name, and the ticks for gold, silver and bronze.
const TIMES: &str = include_str!("medal_times.txt");

/// In rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// As fast as an `easy` computer player.
    Bronze,
    /// As fast as a `normal` one.
    Silver,
    /// As fast as a `hard` one.
    Gold,
}

impl Medal {
    /// From the best.
    pub const ALL: [Medal; 3] = [Medal::Gold, Medal::Silver, Medal::Bronze];

    /// Its name in the message catalogue and in the sprite sheets.
    pub fn name(self) -> &'static str {
        match self {
            Medal::Bronze => "bronze",
            Medal::Silver => "silver",
            Medal::Gold => "gold",
        }
    }
}

/// The times to beat on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTimes([u32; 3]);

impl MedalTimes {
    /// Only the campaign's levels have medals.
    pub fn of(level_name: &str) -> Option<MedalTimes> {
        let times = TIMES.lines().find_map(|it| it.strip_prefix(level_name)?.strip_prefix(' '))?;
        let ticks = Vec::from_iter(times.split(' ').map_while(|it| it.parse().ok()));
        ticks.try_into().ok().map(MedalTimes)
    }

    /// The slowest time that earns a medal.
    pub fn ticks_for(self, medal: Medal) -> u32 {
        self.0[Medal::Gold as usize - medal as usize]
    }

    /// The best medal that a time earns.
    pub fn medal_for(self, ticks: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| ticks <= self.ticks_for(medal))
    }
}
