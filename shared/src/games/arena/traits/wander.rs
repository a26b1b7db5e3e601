//! Makes a monster wander, by setting its input as a player would.

use crate::core::{Facing, Input, Keys, Subpixels};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wander {
    /// How many times in eight it turns at a junction where it could go straight.
    pub(crate) turns_in_eight: u8,
}

impl Trait for Wander {
    /// The random choices are seeded from the round's clock, so every client predicts them.
    fn before_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        ctx.input = Input::default();
        if body.past_cell() > Subpixels::ZERO {
            return;
        }
        let seed = u64::from(ctx.round.clock) << 32 | u64::from(ctx.round.number) << 16;
        let mut rng = fastrand::Rng::with_seed(seed | u64::from(ctx.who.0));
        let (ahead, back) = (body.facing, body.facing.opposite());
        let is_open = |direction: &Facing| ctx.is_walkable(body.cell().towards(*direction));
        let sides = Facing::ALL.into_iter().filter(|direction| ![ahead, back].contains(direction));
        let mut sides = sides.filter(is_open);
        let side = if rng.bool() { sides.next() } else { sides.next_back() };
        let turns = rng.u8(..8) < self.turns_in_eight;
        let direction = side.filter(|_| turns).or(Some(ahead).filter(is_open)).or(side);
        let direction = direction.or(Some(back).filter(is_open));
        ctx.input = Input::holding(direction.map_or(Keys::NONE, Facing::key));
    }
}
