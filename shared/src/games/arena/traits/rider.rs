//! What an arena's floors do to a player or a bomb: ice and conveyors carry it, and a teleporter
//! moves it. [`GridWalk`](super::GridWalk) asks at each cell.

use super::StepTime;
use crate::core::{Cell, EventKind, Facing, Phase, Velocity};
use crate::games::EntityContext;
use crate::level::Behavior;
use crate::physics::Body;

/// The kinds of body that floors act on. Monsters are not among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rider {
    Player,
    Bomb,
}

impl Rider {
    /// Slower than any player, so that one can get ahead of a bomb on the same conveyor.
    pub(crate) const CONVEYED_BOMB: StepTime = StepTime(30);

    /// The direction in which the floor carries a body that is on a cell and takes no step.
    pub(crate) fn drift(floor: Behavior, body: &Body) -> Option<Facing> {
        let is_skidding = floor.is_slippery() && body.velocity != Velocity::default();
        floor.push().or(is_skidding.then_some(body.facing))
    }

    /// The time of a player's step off this floor, if it takes `usual` on a plain one.
    pub(crate) fn walking_time(floor: Behavior, direction: Facing, usual: StepTime) -> StepTime {
        match floor.push() {
            Some(push) if push == direction => StepTime(usual.0 - usual.0 / 3),
            Some(push) if push == direction.opposite() => StepTime(usual.0.saturating_mul(2)),
            _ => usual,
        }
    }

    /// Whether the floors act on the body now.
    pub(super) fn is_riding(self, body: &Body, ctx: &EntityContext) -> bool {
        ctx.level.map.has_special_tiles
            && body.is_alive()
            && ctx.round.phase != Phase::Countdown
            && !(self == Rider::Bomb && ctx.is_airborne)
    }

    pub(super) fn can_enter(self, cell: Cell, ctx: &EntityContext) -> bool {
        match self {
            Rider::Player => ctx.is_walkable(cell),
            Rider::Bomb => ctx.is_empty(cell),
        }
    }

    /// Called as a step ends, so that a body which arrives by a teleporter does not go back.
    pub(super) fn teleport(self, body: &mut Body, ctx: &mut EntityContext) {
        let entrance = body.cell();
        let exit = ctx.level.teleporter_exit(entrance);
        if let Some(exit) = exit.filter(|&exit| self.can_enter(exit, ctx)) {
            body.warp_to(exit.corner());
            ctx.emit(EventKind::Teleported(entrance));
        }
    }
}
