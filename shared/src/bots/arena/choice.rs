//! One decision in an arena: whether to lay a bomb in this cell, and which way to go from it.

use super::cells::Cells;
use super::errand::{self, walks};
use super::forecast::Forecast;
use super::odds::{MARGIN, Odds, Risk, THREATENING};
use super::sight::{Sight, pace_of};
use crate::bots::skill::Tactics;
use crate::core::{Cell, Facing};

/// A monster this near is worth a bomb.
const PESTERING: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub(super) lays_a_bomb: bool,
    pub(super) way: Option<Facing>,
    /// It is in no danger where it is.
    pub(super) is_at_ease: bool,
}

/// One who is wary reckons with the bombs that rivals could lay.
pub(super) fn choose(sight: &Sight, tactics: &Tactics, is_wary: bool) -> Move {
    let (here, forecast) = (sight.me.cell(), Forecast::new(sight, None));
    let threatened = forecast.threatened();
    let is_at_ease = !threatened.has(here);
    let errand = errand::choose(sight, forecast.clear & !threatened, threatened);
    let odds = Odds::of(sight, &forecast, None, is_wary);
    let (risk, way) = safest(sight, &forecast, &odds, errand.way);

    if let Some(bomb) = sight.next_bomb_of(sight.me) {
        let with_it = Forecast::new(sight, [bomb]);
        let blast = Cells::from_iter(sight.blast(here, PESTERING));
        let is_useful = (errand.needs_a_bomb && errand.way.is_none())
            || sight.monsters().any(|monster| blast.has(monster.cell()));
        let bearable = match risk {
            Risk::Bite | Risk::Cornering => Some(Risk::Ambush),
            _ if tactics.sets_traps && traps_a_rival(sight, &forecast, &with_it) => {
                Some(Risk::Ambush)
            }
            _ => (is_at_ease && is_useful).then_some(Risk::None),
        };
        if let Some(bearable) = bearable {
            let odds = Odds::of(sight, &with_it, Some(bomb), is_wary);
            let (risk, way) = safest(sight, &with_it, &odds, None);
            if risk <= bearable {
                return Move { lays_a_bomb: true, way, is_at_ease: false };
            }
        }
    }
    Move { lays_a_bomb: false, way, is_at_ease: is_at_ease && odds.risk(here, None) == Risk::None }
}

fn traps_a_rival(sight: &Sight, before: &Forecast, after: &Forecast) -> bool {
    let mut near = sight.rivals().filter(|it| it.cell().steps_to(sight.me.cell()) <= THREATENING);
    near.any(|rival| {
        let is_saved =
            |forecast: &Forecast| forecast.refuge(pace_of(rival), MARGIN, &[]).saves(rival.cell());
        !is_saved(after) && is_saved(before)
    })
}

/// Of the moves with the least risk, the one that is soonest out of danger, and then the one
/// wished.
fn safest(
    sight: &Sight,
    forecast: &Forecast,
    odds: &Odds,
    wish: Option<Facing>,
) -> (Risk, Option<Facing>) {
    let (here, threatened) = (sight.me.cell(), forecast.threatened());
    let to_calm = |from: Cell| {
        let calm = walks(from, forecast.clear).find(|walk| !threatened.has(walk.to));
        calm.map_or(i32::MAX, |walk| walk.steps)
    };
    let ways = Facing::ALL.into_iter().filter(|&way| forecast.clear.has(here.towards(way)));
    let rated = [None].into_iter().chain(ways.map(Some)).map(|way| {
        (odds.risk(here, way), to_calm(way.map_or(here, |way| here.towards(way))), way != wish, way)
    });
    let best = rated.min_by_key(|&(risk, to_calm, is_unwished, _)| (risk, to_calm, is_unwished));
    best.map_or((Risk::Fatal, None), |(risk, .., way)| (risk, way))
}
