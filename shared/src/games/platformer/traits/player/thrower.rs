//! Throws a projectile on the action key, if the player has that power-up.

use crate::core::{Keys, Power};
use crate::games::{EntityContext, Trait};
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thrower {
    pub(crate) projectile: &'static str,
}

impl Trait for Thrower {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        if ctx.power == Power::Thrower && ctx.input.pressed.contains(Keys::ACTION) {
            ctx.launch(self.projectile, body);
        }
    }
}
