//! The search settings for a bot's next segment, which escalate after each search that fails.

use super::search::Resolution;

/// The effort that a job is assumed to get through in one tick: about a quarter of a core.
const EFFORT_PER_TICK: u64 = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Attempt {
    #[default]
    Quick,
    /// From this attempt on, the bot runs whatever its skill.
    Running,
    Long,
    Wide,
    Fine,
    /// No route was found, so the bot searches for a way to die and respawn at a checkpoint.
    Respawn,
}

impl Attempt {
    pub(super) fn next(self) -> Attempt {
        match self {
            Attempt::Quick => Attempt::Running,
            Attempt::Running => Attempt::Long,
            Attempt::Long => Attempt::Wide,
            Attempt::Wide => Attempt::Fine,
            Attempt::Fine => Attempt::Respawn,
            Attempt::Respawn => Attempt::Quick,
        }
    }

    /// The search's budget, in entity-ticks.
    pub(super) fn max_effort(self) -> u64 {
        match self {
            Attempt::Quick => 500_000,
            Attempt::Running => 2_000_000,
            Attempt::Long | Attempt::Respawn => 8_000_000,
            Attempt::Wide | Attempt::Fine => 32_000_000,
        }
    }

    /// The search's expected duration. The bot waits this long, so that the result is not late.
    pub(super) fn search_ticks(self) -> u32 {
        if self == Attempt::Quick { 0 } else { (self.max_effort() / EFFORT_PER_TICK) as u32 }
    }

    /// How many cells beyond the segment's length the search can explore.
    pub(super) fn extra_cells(self) -> u32 {
        match self {
            Attempt::Quick | Attempt::Running => 20,
            Attempt::Long | Attempt::Respawn => 48,
            Attempt::Wide | Attempt::Fine => 256,
        }
    }

    pub(super) fn resolution(self, default: Resolution) -> Resolution {
        if self == Attempt::Fine { Resolution::FINE } else { default }
    }
}
