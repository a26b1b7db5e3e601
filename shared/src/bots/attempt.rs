//! How hard a computer player tries for its next leg, which rises each time that it finds none.

use super::search::Grain;

/// What is planned on being thought in a tick, in ticks of one entity: about a quarter of a core.
const EFFORT_PER_TICK: u64 = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Attempt {
    #[default]
    Casual,
    /// From here on it runs, whatever its skill.
    Earnest,
    Patient,
    Stubborn,
    Exacting,
    /// There is no way on from here, so it looks for a death, and the checkpoint after that.
    Desperate,
}

impl Attempt {
    pub(super) fn harder(self) -> Attempt {
        match self {
            Attempt::Casual => Attempt::Earnest,
            Attempt::Earnest => Attempt::Patient,
            Attempt::Patient => Attempt::Stubborn,
            Attempt::Stubborn => Attempt::Exacting,
            Attempt::Exacting => Attempt::Desperate,
            Attempt::Desperate => Attempt::Casual,
        }
    }

    /// In ticks of one entity.
    pub(super) fn effort(self) -> u64 {
        match self {
            Attempt::Casual => 500_000,
            Attempt::Earnest => 2_000_000,
            Attempt::Patient | Attempt::Desperate => 8_000_000,
            Attempt::Stubborn | Attempt::Exacting => 32_000_000,
        }
    }

    /// The ticks that the player stands for, so that the leg is found before it is to begin.
    pub(super) fn thinking_time(self) -> u32 {
        if self == Attempt::Casual { 0 } else { (self.effort() / EFFORT_PER_TICK) as u32 }
    }

    /// How many cells beyond its leg a search may stray.
    pub(super) fn range(self) -> u32 {
        match self {
            Attempt::Casual | Attempt::Earnest => 20,
            Attempt::Patient | Attempt::Desperate => 48,
            Attempt::Stubborn | Attempt::Exacting => 256,
        }
    }

    pub(super) fn grain(self, usual: Grain) -> Grain {
        if self == Attempt::Exacting { Grain::FINE } else { usual }
    }
}
