//! Reaching the goal, or a door to another level.

use super::{Trait, Turn};
use crate::entities::{Body, Life};
use crate::{Deed, Rect, Speed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finisher;

impl Finisher {
    pub(super) fn finish(body: &mut Body, deed: Deed, turn: &mut Turn) {
        body.life = Life::Finished;
        body.velocity.x = Speed::ZERO;
        turn.report(deed);
    }
}

impl Trait for Finisher {
    fn after_moving(&mut self, body: &mut Body, turn: &mut Turn) {
        let touches = |area: Option<Rect>| {
            area.is_some_and(|area| body.is_alive() && area.overlaps(body.bounds()))
        };
        let door = turn.level.passages.doors.iter().position(|door| touches(door.trigger));
        if let Some(door) = door.filter(|_| turn.round.rules().has_doors) {
            Finisher::finish(body, Deed::TookDoor(door as u16), turn);
        } else if touches(turn.level.goal()) && !turn.round.is_guarded {
            Finisher::finish(body, Deed::Finished, turn);
        }
    }
}
