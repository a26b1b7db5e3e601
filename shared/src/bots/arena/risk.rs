//! Rates the risk of each first move, given what bombs, monsters and rivals may do.

use super::cell_set::CellSet;
use super::forecast::{Bomb, Forecast, HORIZON, Hazard};
use super::paths::shortest_paths;
use super::safe_moves::SafeMoves;
use super::view::{ArenaView, step_time_of};
use crate::core::{Cell, Facing, Subpixels};
use crate::games::Entity;

/// The margin that a bot tries to keep between itself and a flame.
pub(super) const SAFETY_TICKS: u32 = 3;
/// Only the rivals within this many steps are considered.
pub(super) const RIVAL_RANGE: u32 = 5;
/// How many steps a rival is assumed to take before laying a bomb.
const MAX_RIVAL_STEPS: usize = 2;
/// Only the monsters within this many steps are considered.
const MONSTER_RANGE: u32 = 8;
/// A monster counts as adjacent to the cells that it can reach within this many ticks.
const ADJACENT_TICKS: u32 = 50;

/// What could kill a bot after a move, from the least likely to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    None,
    /// A bomb that a rival may lay.
    RivalBomb,
    /// A monster that keeps moving toward the bot.
    MonsterChase,
    /// A monster that is about to reach the bot.
    MonsterAdjacent,
    /// An input that arrives a tick or two late.
    LateInput,
    /// The bombs in the forecast, even with perfect timing.
    Fatal,
}

/// For each risk, the moves that survive it.
pub(super) struct RiskTable(Vec<(Risk, SafeMoves)>);

impl RiskTable {
    /// `own` is the bot's hypothetical bomb, if `forecast` includes one.
    pub(super) fn of(
        view: &ArenaView,
        forecast: &Forecast,
        own: Option<Bomb>,
        predicts_rivals: bool,
    ) -> RiskTable {
        let step_time = step_time_of(view.me);
        let mut risks = vec![
            (Risk::Fatal, SafeMoves::of(view, forecast, step_time, 0, &[])),
            (Risk::LateInput, SafeMoves::of(view, forecast, step_time, SAFETY_TICKS, &[])),
        ];
        for (risk, until) in
            [(Risk::MonsterAdjacent, ADJACENT_TICKS), (Risk::MonsterChase, HORIZON)]
        {
            let hazards = monster_hazards(view, forecast, until);
            if !hazards.is_empty() {
                risks
                    .push((risk, SafeMoves::of(view, forecast, step_time, SAFETY_TICKS, &hazards)));
            }
        }
        let near = view
            .rivals()
            .filter(|it| predicts_rivals && it.cell().steps_to(view.me.cell()) <= RIVAL_RANGE);
        for bomb in near.flat_map(|rival| possible_bombs(view, forecast, rival)) {
            let forecast = &Forecast::new(view, own.into_iter().chain([bomb]));
            risks.push((
                Risk::RivalBomb,
                SafeMoves::of(view, forecast, step_time, SAFETY_TICKS, &[]),
            ));
        }
        RiskTable(risks)
    }

    pub(super) fn risk(&self, cell: Cell, direction: Option<Facing>) -> Risk {
        let incurred = self.0.iter().filter(|(_, safe_moves)| !safe_moves.allows(cell, direction));
        incurred.map(|&(risk, _)| risk).max().unwrap_or(Risk::None)
    }
}

/// Returns the bombs that a rival could lay where they stand, or on their way to the bot.
fn possible_bombs(view: &ArenaView, forecast: &Forecast, rival: &Entity) -> Vec<Bomb> {
    let (mut bombs, step_time) =
        (Vec::from_iter(view.next_bomb_of(rival)), u32::from(step_time_of(rival).0));
    while let Some(&last) = bombs.last().filter(|_| bombs.len() <= MAX_RIVAL_STEPS) {
        let path = shortest_paths(view.level, last.cell, forecast.walkable)
            .find(|path| path.to == view.me.cell());
        let Some(direction) = path.and_then(|path| path.first) else { break };
        let (laid, fuse) = (step_time * bombs.len() as u32 - step_time / 2, last.fuse + step_time);
        bombs.push(Bomb { cell: last.cell.towards(direction), laid, fuse, ..last });
    }
    bombs
}

/// Returns the cells that nearby monsters could reach before `until`, and from when.
fn monster_hazards(view: &ArenaView, forecast: &Forecast, until: u32) -> Vec<Hazard> {
    let mut hazards = Vec::new();
    for monster in view.monsters().filter(|it| it.cell().steps_to(view.me.cell()) <= MONSTER_RANGE)
    {
        let step_time = u32::from(step_time_of(monster).0);
        let elapsed = step_time * monster.body.past_cell().0 as u32 / Subpixels::TILE.0 as u32;
        let mut cells = CellSet::from_iter(monster.bounds().cells());
        hazards.push(Hazard { during: 0..until, cells });
        for step_start in ((step_time - elapsed) % step_time..until).step_by(step_time as usize) {
            cells = cells | cells.dilated() & forecast.walkable_at(step_start);
            hazards.push(Hazard { during: step_start.saturating_sub(step_time / 4)..until, cells });
        }
    }
    hazards
}
