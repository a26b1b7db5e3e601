//! Roaming an arena, by holding keys as a player would.

use super::{Trait, Turn};
use crate::entities::Body;
use crate::{Facing, Input, Keys, Subpixels};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wander {
    /// How often it takes a side way that it could have passed.
    pub(crate) turns_in_eight: u8,
}

impl Trait for Wander {
    /// Its whims follow from the round's clock, so every client foresees them.
    fn before_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        turn.input = Input::default();
        if body.past_cell() > Subpixels::ZERO {
            return;
        }
        let seed = u64::from(turn.round.clock) << 32 | u64::from(turn.round.number) << 16;
        let mut whim = fastrand::Rng::with_seed(seed | u64::from(turn.who.0));
        let (ahead, back) = (body.facing, body.facing.turned());
        let is_open = |way: &Facing| turn.is_clear(body.cell().towards(*way));
        let sides = Facing::ALL.into_iter().filter(|way| ![ahead, back].contains(way));
        let mut sides = sides.filter(is_open);
        let side = if whim.bool() { sides.next() } else { sides.next_back() };
        let turns = whim.u8(..8) < self.turns_in_eight;
        let way = side.filter(|_| turns).or(Some(ahead).filter(is_open)).or(side);
        let way = way.or(Some(back).filter(is_open));
        turn.input = Input::holding(way.map_or(Keys::NONE, Facing::key));
    }
}
