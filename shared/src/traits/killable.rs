//! Dying, by a blow, in a pit or in lava, and lingering a moment before being gone.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::level::Behavior;
use crate::protocol::{Fields, Guess};
use crate::units::Countdown;
use crate::{Deed, Point, Speed, Subpixels, Velocity};

const TUMBLE_TIME: Countdown = Countdown(60);
const TUMBLE_HOP: Speed = Speed(1232);
const FLAT_TIME: Countdown = Countdown(30);
/// Feet may dip this far into a cell of lava.
const LAVA_MERCY: Subpixels = Subpixels::from_pixels(6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Killable {
    tumbles: bool,
    /// It is seen from above, so there is no floor to drop through.
    wilts: bool,
    lingering: Countdown,
}

impl Killable {
    /// Drops through the floor.
    pub(crate) const TUMBLES: Killable = Killable { tumbles: true, ..Killable::FLATTENS };
    /// Lies flat where it was, if it is stomped.
    pub(crate) const FLATTENS: Killable =
        Killable { tumbles: false, wilts: false, lingering: Countdown::OVER };
    /// Stays where it was, whatever the blow.
    pub(crate) const WILTS: Killable = Killable { wilts: true, ..Killable::FLATTENS };

    pub(crate) fn squash(&mut self, body: &mut Body) {
        (body.life, body.velocity, body.swimming) = (Life::Dead, Velocity::default(), false);
        self.lingering = self.lingers();
    }

    /// How long it is seen after its death.
    pub(crate) fn lingers(self) -> Countdown {
        if self.tumbles || self.wilts { TUMBLE_TIME } else { FLAT_TIME }
    }

    pub(crate) fn knock_over(&mut self, body: &mut Body) {
        self.tumbles = !self.wilts;
        self.squash(body);
        if self.tumbles {
            body.velocity.y = -TUMBLE_HOP;
        }
    }

    pub(crate) fn is_tumbling(self, body: &Body) -> bool {
        self.tumbles && body.life == Life::Dead
    }
}

impl Trait for Killable {
    fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        let in_pit = body.position.y.tile() > turn.level.map.height;
        let ankles = Point { y: body.bounds().bottom - LAVA_MERCY, ..body.bounds().middle() };
        if self.lingering.run() {
            body.life = Life::Gone;
        } else if body.is_alive()
            && (in_pit || turn.level.behavior(ankles.cell()) == Behavior::Lava)
        {
            self.knock_over(body);
            turn.report(if in_pit { Deed::Fell } else { Deed::Burned });
        }
        if in_pit {
            body.velocity = Velocity::default();
        }
    }

    fn fields(&mut self, fields: &mut impl Fields) {
        fields.field("tumbles", Guess::Holds, &mut self.tumbles);
        fields.field("lingering", Guess::CountsDown, &mut self.lingering);
    }
}
