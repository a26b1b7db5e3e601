//! Cracks the crumbling blocks that players stand on, and drops them when their time is up.

use crate::core::{Countdown, EntityId, Event, EventKind, Subpixels};
use crate::games::GameState;
use crate::level::Level;

/// Longer than a round trip, so a block that another player cracked falls on the predicted tick.
pub(super) const CRUMBLING_TIME: Countdown = Countdown(30);
/// A block comes back in every mode, so that no route is lost for good.
const ABSENT_TIME: Countdown = Countdown(150);

pub(super) fn resolve(state: &mut GameState, level: &Level, events: &mut Vec<Event>) {
    state.cracked.tick(|cell| {
        state.broken.add(cell, ABSENT_TIME);
        events.push(Event::new(EntityId::NOBODY, EventKind::Crumbled(cell)));
        true
    });
    for player in
        state.entities.players().iter().filter(|it| it.is_grounded() && it.body.is_alive())
    {
        for cell in player.bounds().below(Subpixels::ONE).cells() {
            if level.behavior(cell).crumbles()
                && !state.broken.contains(cell)
                && state.cracked.add(cell, CRUMBLING_TIME)
            {
                events.push(Event::new(player.id, EventKind::Cracked(cell)));
            }
        }
    }
}
