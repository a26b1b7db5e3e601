//! One decision in an arena: whether to lay a bomb in this cell, and which direction to take.

use super::cell_set::CellSet;
use super::forecast::Forecast;
use super::objective;
use super::paths::shortest_paths;
use super::risk::{RIVAL_RANGE, Risk, RiskTable, SAFETY_TICKS};
use super::view::{ArenaView, step_time_of};
use crate::bots::skill::ArenaParams;
use crate::core::{Cell, Facing};

/// A bot bombs a monster that is within this many cells in a straight line.
const MONSTER_BOMB_RANGE: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Move {
    pub(super) lays_bomb: bool,
    pub(super) direction: Option<Facing>,
    /// Whether the bot could safely stay where it is.
    pub(super) is_safe: bool,
}

/// With `predicts_rivals`, the bot also avoids the bombs that rivals could lay.
pub(super) fn choose(view: &ArenaView, params: &ArenaParams, predicts_rivals: bool) -> Move {
    let (here, forecast) = (view.me.cell(), Forecast::new(view, None));
    let threatened = forecast.threatened();
    let is_safe = !threatened.contains(here);
    let objective = objective::choose(view, forecast.walkable & !threatened, threatened);
    let risks = RiskTable::of(view, &forecast, None, predicts_rivals);
    let (risk, direction) = safest(view, &forecast, &risks, objective.direction);

    if let Some(bomb) = view.next_bomb_of(view.me) {
        let with_bomb = Forecast::new(view, [bomb]);
        let blast = CellSet::from_iter(view.blast(here, MONSTER_BOMB_RANGE));
        let is_useful = (objective.needs_bomb && objective.direction.is_none())
            || view.monsters().any(|monster| blast.contains(monster.cell()));
        let max_risk = match risk {
            Risk::MonsterAdjacent | Risk::MonsterChase => Some(Risk::RivalBomb),
            _ if params.sets_traps && traps_rival(view, &forecast, &with_bomb) => {
                Some(Risk::RivalBomb)
            }
            _ => (is_safe && is_useful).then_some(Risk::None),
        };
        if let Some(max_risk) = max_risk {
            let risks = RiskTable::of(view, &with_bomb, Some(bomb), predicts_rivals);
            let (risk, direction) = safest(view, &with_bomb, &risks, None);
            if risk <= max_risk {
                return Move { lays_bomb: true, direction, is_safe: false };
            }
        }
    }
    Move { lays_bomb: false, direction, is_safe: is_safe && risks.risk(here, None) == Risk::None }
}

fn traps_rival(view: &ArenaView, before: &Forecast, after: &Forecast) -> bool {
    let mut near = view.rivals().filter(|it| it.cell().steps_to(view.me.cell()) <= RIVAL_RANGE);
    near.any(|rival| {
        let can_survive = |forecast: &Forecast| {
            forecast.safe_moves(step_time_of(rival), SAFETY_TICKS, &[]).has_any(rival.cell())
        };
        !can_survive(after) && can_survive(before)
    })
}

/// Returns the move with the least risk. Ties go to the move that leaves danger soonest, and then
/// to the preferred one.
fn safest(
    view: &ArenaView,
    forecast: &Forecast,
    risks: &RiskTable,
    preferred: Option<Facing>,
) -> (Risk, Option<Facing>) {
    let (here, threatened) = (view.me.cell(), forecast.threatened());
    let steps_to_safety = |from: Cell| {
        let safe =
            shortest_paths(from, forecast.walkable).find(|path| !threatened.contains(path.to));
        safe.map_or(i32::MAX, |path| path.steps)
    };
    let steps = Facing::ALL.into_iter().filter(|&it| forecast.walkable.contains(here.towards(it)));
    let rated = [None].into_iter().chain(steps.map(Some)).map(|direction| {
        let cell = direction.map_or(here, |it| here.towards(it));
        (risks.risk(here, direction), steps_to_safety(cell), direction)
    });
    let best = rated.min_by_key(|&(risk, steps, direction)| (risk, steps, direction != preferred));
    best.map_or((Risk::Fatal, None), |(risk, _, direction)| (risk, direction))
}
