//! Marks a player as the target of a hornet or a storm.
//!
//! The mark is on the victim and counts down to the hit, so their own client predicts it exactly.

use crate::core::{Countdown, EntityId, Fields, Guess, RaceItem};
use crate::games::Trait;

/// Enough to see the mark at any lag, and to brake from a run.
const WARNING_TIME: Countdown = Countdown(60);

/// An item that is about to hit a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threat {
    /// A hornet or a storm.
    pub item: RaceItem,
    /// The player who used it.
    pub by: EntityId,
    /// The ticks until it hits.
    pub ticks_left: u32,
}

impl Threat {
    /// The ticks from its use to its hit.
    pub const TICKS: u32 = WARNING_TIME.0 as u32;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    timer: Countdown,
    item: RaceItem,
    by: EntityId,
}

impl Target {
    pub(crate) const NEW: Target =
        Target { timer: Countdown::STOPPED, item: RaceItem::Hornet, by: EntityId::NOBODY };

    pub(crate) fn of(item: RaceItem, by: EntityId) -> Target {
        Target { timer: WARNING_TIME, item, by }
    }

    pub(crate) fn threat(self) -> Option<Threat> {
        let Target { timer, item, by } = self;
        timer.is_running().then_some(Threat { item, by, ticks_left: timer.0.into() })
    }

    /// Advances by a tick, and returns the threat if it hits now.
    pub(crate) fn tick(&mut self) -> Option<Threat> {
        self.threat().filter(|_| self.timer.tick())
    }
}

impl Trait for Target {
    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("threat_time", Guess::CountsDown, &mut self.timer);
        fields.field("threat", Guess::Unchanged, &mut self.item);
        fields.field("threat_by", Guess::Unchanged, &mut self.by);
    }
}
