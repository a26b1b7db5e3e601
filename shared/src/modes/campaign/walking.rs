//! Walking on the map: one key takes a player from a stop to the next, around any corners.

use super::Route;
use crate::core::{Facing, Input, Kind, SeatId, Subpixels};
use crate::games::Entity;
use crate::games::arena::traits::StepTime;

/// Ten cells a second.
const STEP_TIME: StepTime = StepTime(6);

/// What moves a player on from a stop.
#[derive(Clone, Copy)]
pub(super) enum Intent {
    Keys(Input),
    /// To be at this level.
    Level(usize),
}

/// An arena's player, who stands at a level.
pub(super) fn walker(seat: SeatId, kind: Kind, level: usize) -> Entity {
    let mut player = Entity::new(seat.entity(), kind, Route::get().cell_of(level).corner());
    player.body.facing = Facing::Down;
    if let Some(walk) = &mut player.traits.grid_walk {
        walk.step_time = STEP_TIME;
    }
    player
}

/// The level whose stop a player is exactly on.
pub(super) fn level_under(player: &Entity) -> Option<usize> {
    Route::get().level_in(player.cell()).filter(|_| player.body.past_cell() == Subpixels::ZERO)
}

/// The direction of the step that a player begins in this tick.
pub(super) fn next_step(player: &Entity, intent: Intent, last_open: usize) -> Option<Facing> {
    let route = Route::get();
    let step =
        route.step_in(player.cell()).filter(|_| player.body.past_cell() == Subpixels::ZERO)?;
    let [back, onward] = route.exits(step);
    let goes_onward = match (level_under(player), intent) {
        (None, _) => back == Some(player.facing().opposite()),
        (Some(level), Intent::Level(goal)) => (goal != level).then_some(goal > level)?,
        (Some(level), Intent::Keys(input)) => is_onward(input, level)?,
    };
    if goes_onward { onward.filter(|_| step < route.step_of(last_open)) } else { back }
}

/// A key chooses the path that leaves in its direction, or else one whose far end lies that way.
fn is_onward(input: Input, level: usize) -> Option<bool> {
    let (route, from) = (Route::get(), Route::get().cell_of(level));
    let [back, onward] = route.exits(route.step_of(level));
    let fit = |exit: Option<Facing>, other: usize| {
        let (exit, to) = (exit?, route.cell_of(other));
        let lies_that_way = |&key: &Facing| {
            let (right, down) = key.step();
            key == exit || (to.x - from.x) * right + (to.y - from.y) * down > 0
        };
        let keys = Facing::ALL.into_iter().filter(|it| input.is_down(it.key()));
        keys.filter(lies_that_way).map(|key| key == exit).max()
    };
    let (back, onward) = (fit(back, level.saturating_sub(1)), fit(onward, level + 1));
    back.or(onward).map(|_| onward >= back)
}
