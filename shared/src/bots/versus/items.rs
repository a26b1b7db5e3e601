//! Decides when a bot uses its item, or throws an acorn.

use super::goal::{Goal, Situation};
use crate::core::{Power, RaceItem, Subpixels};
use crate::games::Entity;

const ACORN_RANGE: Subpixels = Subpixels::from_pixels(7 * 16);
/// A trap is laid, or a shield raised, with a rival this near.
const CLOSE: Subpixels = Subpixels::from_pixels(4 * 16);

/// Whether to press the action key now.
pub(super) fn is_due(situation: &Situation, goal: Goal) -> bool {
    let (me, rivals) = (situation.me, &situation.rivals);
    let is_in_line = |rival: &&Entity| {
        let ahead = (rival.position().x - me.position().x) * me.facing().sign();
        (Subpixels::ZERO..ACORN_RANGE).contains(&ahead)
            && (rival.bounds().bottom - me.bounds().bottom).abs() <= Subpixels::TILE
            && rival.can_be_stunned()
    };
    let is_rival_close = rivals.first().is_some_and(|it| it.distance_to(me) < CLOSE);
    let is_after_carrier = matches!(goal, Goal::Attack(rival) if rival.is_carrying());
    match me.race_item().filter(|_| me.roulette_ticks() == 0) {
        None => me.power() == Power::Thrower && rivals.iter().any(is_in_line),
        Some(RaceItem::Acorn) => rivals.iter().any(is_in_line),
        Some(RaceItem::Trap) => is_rival_close && me.is_grounded(),
        Some(RaceItem::Shield) => is_rival_close || me.threat().is_some(),
        Some(RaceItem::Boost | RaceItem::Comet) => me.is_carrying() || is_after_carrier,
        Some(RaceItem::Hornet | RaceItem::Storm) => {
            rivals.iter().any(|it| it.is_carrying() && it.threat().is_none())
        }
    }
}
