//! One decision in an arena: whether to lay a bomb or use a power-up in this cell, and which
//! direction to take.

use super::cell_set::CellSet;
use super::floors::arrival;
use super::forecast::Forecast;
use super::paths::shortest_paths;
use super::risk::{RIVAL_RANGE, Risk, RiskTable, SAFETY_TICKS};
use super::safe_moves::SafeMoves;
use super::view::{ArenaView, step_time_of};
use super::{objective, tricks};
use crate::bots::skill::ArenaParams;
use crate::core::{Cell, Facing, Keys};
use crate::games::Entity;

/// A bot bombs a monster that is within this many cells in a straight line.
const MONSTER_BOMB_RANGE: u8 = 3;

#[derive(Clone, Default)]
pub(super) struct Move {
    /// The key that lays a bomb or sets one off, which is pressed as the step begins.
    pub(super) button: Keys,
    pub(super) direction: Option<Facing>,
    /// Whether the floor makes the step, with no key.
    pub(super) is_carried: bool,
    /// Keys to press on the spot in place of a step, one for each tick.
    pub(super) trick: Vec<Keys>,
    /// Whether the bot could safely stay where it is.
    pub(super) is_safe: bool,
}

/// With `predicts_rivals`, the bot also avoids the bombs that rivals could lay.
pub(super) fn choose(view: &ArenaView, params: &ArenaParams, predicts_rivals: bool) -> Move {
    let (here, forecast) = (view.me.cell(), Forecast::new(view, None));
    let (threatened, drift) = (forecast.threatened(), view.drift(&forecast.walkable));
    let is_safe = !threatened.contains(here);
    let objective = objective::choose(view, forecast.walkable & !threatened, threatened);
    let risks = RiskTable::of(view, &forecast, None, predicts_rivals);
    let (risk, direction) = safest(view, &forecast, &risks, objective.direction);
    let step = |button, direction: Option<Facing>| Move {
        button,
        direction,
        is_carried: drift.is_some() && direction == drift,
        ..Move::default()
    };
    let outlook = |after: &ArenaView| {
        let with_change = Forecast::new(after, None);
        let risks = RiskTable::of(after, &with_change, None, predicts_rivals);
        let (risk, direction) = safest(after, &with_change, &risks, objective.direction);
        (risk, direction, traps(view, view.teammates(), &forecast, &with_change))
    };

    if let Some((Risk::None | Risk::RivalBomb, direction, false)) =
        tricks::set_off(view).as_ref().map(outlook)
    {
        return step(Keys::ACTION, direction);
    }
    // A trick takes a few ticks on the spot. It is made to escape, or to threaten a rival.
    let is_cornered = risk >= Risk::LateInput;
    for trick in if drift.is_none() { tricks::available(view, &forecast) } else { Vec::new() } {
        let threatens =
            |it: &Entity| trick.flames.contains(it.cell()) && !threatened.contains(it.cell());
        if (is_cornered || view.rivals().any(threatens))
            && !view.endangers_a_person(trick.flames)
            && let (after, _, false) = outlook(&trick.after)
            && after <= if is_cornered { Risk::MonsterAdjacent } else { Risk::None }
        {
            return Move { trick: trick.keys, is_safe: is_safe && !is_cornered, ..Move::default() };
        }
    }

    if let Some(bomb) = view.next_bomb_of(view.me) {
        let with_bomb = Forecast::new(view, [bomb]);
        let blast = CellSet::from_iter(view.blast(here, MONSTER_BOMB_RANGE));
        let is_useful = (objective.needs_bomb && objective.direction.is_none())
            || view.monsters().any(|monster| blast.contains(monster.cell()));
        let max_risk = match risk {
            Risk::MonsterAdjacent | Risk::MonsterChase => Some(Risk::RivalBomb),
            _ if params.sets_traps && traps(view, view.rivals(), &forecast, &with_bomb) => {
                Some(Risk::RivalBomb)
            }
            _ => (is_safe && is_useful).then_some(Risk::None),
        };
        if let Some(max_risk) = max_risk
            && !view.endangers_a_person(view.flames_of(bomb))
            && !traps(view, view.teammates(), &forecast, &with_bomb)
        {
            let risks = RiskTable::of(view, &with_bomb, Some(bomb), predicts_rivals);
            let (risk, direction) = safest(view, &with_bomb, &risks, None);
            if risk <= max_risk {
                return step(Keys::JUMP, direction);
            }
        }
    }
    let is_safe = is_safe && drift.is_none() && risks.risk(here, None) == Risk::None;
    Move { is_safe, ..step(Keys::NONE, direction) }
}

/// Whether the change from one forecast to the other leaves one of these players with no way out.
fn traps<'a>(
    view: &ArenaView,
    players: impl Iterator<Item = &'a Entity>,
    before: &Forecast,
    after: &Forecast,
) -> bool {
    let mut near = players.filter(|it| it.cell().steps_to(view.me.cell()) <= RIVAL_RANGE);
    near.any(|player| {
        let can_survive = |forecast| {
            SafeMoves::of(view, forecast, step_time_of(player), SAFETY_TICKS, &[])
                .has_any(player.cell())
        };
        !can_survive(after) && can_survive(before)
    })
}

/// Returns the move with the least risk. Ties go to the move that keeps clear of a curse, then to the
/// one that leaves danger soonest, and then to the preferred one.
fn safest(
    view: &ArenaView,
    forecast: &Forecast,
    risks: &RiskTable,
    preferred: Option<Facing>,
) -> (Risk, Option<Facing>) {
    let (here, threatened, walkable) = (view.me.cell(), forecast.threatened(), &forecast.walkable);
    let steps_to_safety = |from: Cell| {
        let safe =
            shortest_paths(view.level, from, *walkable).find(|it| !threatened.contains(it.to));
        safe.map_or(i32::MAX, |path| path.steps)
    };
    let steps = Facing::ALL.into_iter().filter(|&it| walkable.contains(here.towards(it)));
    let stay = view.drift(walkable).is_none().then_some(None);
    let rated = stay.into_iter().chain(steps.map(Some)).map(|direction| {
        let cell = direction.map_or(here, |it| arrival(view.level, walkable, here.towards(it)));
        let rank = (view.cursed.contains(cell), steps_to_safety(cell), direction != preferred);
        (risks.risk(here, direction), rank, direction)
    });
    let best = rated.min_by_key(|&(risk, rank, _)| (risk, rank));
    best.map_or((Risk::Fatal, None), |(risk, _, direction)| (risk, direction))
}
