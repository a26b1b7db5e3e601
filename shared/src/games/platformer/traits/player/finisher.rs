//! Finishes the level at its goal, or at a door to another level.

use crate::core::{EventKind, Rect, Speed};
use crate::games::{EntityContext, Trait};
use crate::physics::{Body, Life};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finisher;

impl Finisher {
    pub(super) fn finish(body: &mut Body, kind: EventKind, ctx: &mut EntityContext) {
        body.life = Life::Finished;
        body.velocity.x = Speed::ZERO;
        ctx.emit(kind);
    }
}

impl Trait for Finisher {
    fn after_moving(&mut self, body: &mut Body, ctx: &mut EntityContext) {
        let touches = |area: Option<Rect>| {
            area.is_some_and(|area| body.is_alive() && area.overlaps(body.bounds()))
        };
        let door = ctx.level.passages.doors.iter().position(|door| touches(door.trigger));
        if let Some(door) = door.filter(|_| ctx.round.has_doors) {
            Finisher::finish(body, EventKind::TookDoor(door as u16), ctx);
        } else if touches(ctx.level.goal()) && !ctx.round.is_goal_guarded {
            Finisher::finish(body, EventKind::Finished, ctx);
        }
    }
}
