//! Being one cell of an explosion, until that has burnt down.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{EntityId, Flame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blaze {
    pub(crate) left: Countdown,
    pub(crate) owner: EntityId,
    /// A bit for each way in which it goes on.
    pub(crate) links: u8,
    pub(crate) is_crate: bool,
}

impl Blaze {
    pub(crate) const TIME: Countdown = Countdown(30);
    pub(crate) const NEW: Blaze =
        Blaze { left: Blaze::TIME, owner: EntityId(0), links: 0, is_crate: false };

    pub(crate) fn flame(self) -> Flame {
        let spent = 1.0 - f64::from(self.left.0.clamp(1, Blaze::TIME.0)) / f64::from(Blaze::TIME.0);
        Flame { owner: self.owner, spent, is_crate: self.is_crate, links: self.links }
    }
}

impl Trait for Blaze {
    fn after_moving(&mut self, body: &mut Body, _turn: &mut Turn) {
        if self.left.run() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("left", Guess::CountsDown, &mut self.left);
        fields.field("owner", Guess::Holds, &mut self.owner);
        fields.field("links", Guess::Holds, &mut self.links);
        fields.field("crate", Guess::Holds, &mut self.is_crate);
    }
}
