//! One cell of an explosion. It disappears when its timer runs out.

use crate::core::{Countdown, EntityId, Fields, Guess};
use crate::games::arena::Flame;
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FlameCell {
    pub(crate) left: Countdown,
    pub(crate) owner: EntityId,
    /// One bit for each direction in which the flame continues.
    pub(crate) links: u8,
    pub(crate) is_crate: bool,
}

impl FlameCell {
    pub(crate) const TIME: Countdown = Countdown(30);
    pub(crate) const NEW: FlameCell =
        FlameCell { left: FlameCell::TIME, owner: EntityId(0), links: 0, is_crate: false };

    pub(crate) fn flame(self) -> Flame {
        let spent =
            1.0 - f64::from(self.left.0.clamp(1, FlameCell::TIME.0)) / f64::from(FlameCell::TIME.0);
        Flame { owner: self.owner, spent, is_crate: self.is_crate, links: self.links }
    }
}

impl Trait for FlameCell {
    fn after_moving(&mut self, body: &mut Body, _ctx: &mut EntityContext) {
        if self.left.tick() {
            body.life = Life::Gone;
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("left", Guess::CountsDown, &mut self.left);
        fields.field("owner", Guess::Unchanged, &mut self.owner);
        fields.field("links", Guess::Unchanged, &mut self.links);
        fields.field("crate", Guess::Unchanged, &mut self.is_crate);
    }
}
