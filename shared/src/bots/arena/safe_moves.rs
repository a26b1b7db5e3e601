//! Finds the first moves after which a player can survive a forecast.

use std::ops::Range;

use super::cell_set::CellSet;
use super::floors::entrances;
use super::forecast::{Forecast, HORIZON, Hazard};
use super::view::ArenaView;
use crate::core::{Cell, Facing};
use crate::games::arena::traits::StepTime;

pub(super) struct SafeMoves {
    /// The cells that are safe for the first half of the step.
    from: CellSet,
    /// The cells in which a player can end the step and go on to survive.
    stay: CellSet,
    /// The cells that a player can step into and go on to survive.
    into: CellSet,
    /// In an arena with special floors, for each of [`Facing::ALL`], the cells that a player can
    /// leave in that direction and go on to survive.
    leave: Option<Box<[CellSet; 4]>>,
}

impl SafeMoves {
    /// Works backward from the horizon, one step at a time. A player counts as being in the old
    /// cell for the first half of a step. `margin` is the ticks to keep clear of each hazard.
    pub(super) fn of(
        view: &ArenaView,
        forecast: &Forecast,
        step_time: StepTime,
        margin: u32,
        extra: &[Hazard],
    ) -> SafeMoves {
        let clear = |ticks: Range<u32>| {
            let overlaps = |hazard: &&Hazard| {
                hazard.during.start < ticks.end + margin
                    && ticks.start < hazard.during.end.saturating_add(margin)
            };
            let hazards = forecast.hazards.iter().chain(extra).filter(overlaps);
            !hazards.fold(CellSet::EMPTY, |all, it| all | it.cells)
        };
        let (step_time, half) = (u32::from(step_time.0), u32::from(step_time.0.div_ceil(2)));
        let all = !CellSet::EMPTY;
        let mut moves = SafeMoves { from: all, stay: all, into: all, leave: None };
        for start in (0..HORIZON.div_ceil(step_time)).rev().map(|step| step * step_time) {
            let (from, walkable) = (clear(start + 1..start + half), forecast.walkable_at(start));
            let second_half = clear(start + half..start + step_time + 1);
            let stay = moves.survivable(view) & second_half;
            let into = entrances(view.level, &walkable, stay) & second_half & walkable;
            // A step against a conveyor is the time of one step in the old cell, and then of one in
            // the new.
            let leave = view.floors.as_ref().map(|floors| {
                let late = moves.into & moves.from & walkable;
                Box::new(Facing::ALL.map(|direction| {
                    let slow = floors.against(direction);
                    into.behind(direction) & !slow | late.behind(direction) & slow & second_half
                }))
            });
            moves = SafeMoves { from, stay, into, leave };
        }
        moves
    }

    /// The cells in which a player can arrive as these moves begin, and survive.
    fn survivable(&self, view: &ArenaView) -> CellSet {
        self.from
            & match (&self.leave, &view.floors) {
                (Some(leave), Some(floors)) => {
                    leave.iter().fold(self.stay & !floors.unsteady, |all, &cells| all | cells)
                }
                _ => self.stay | self.into.dilated(),
            }
    }

    pub(super) fn allows(&self, cell: Cell, direction: Option<Facing>) -> bool {
        self.from.contains(cell)
            && match (direction, &self.leave) {
                (None, _) => self.stay.contains(cell),
                (Some(direction), None) => self.into.contains(cell.towards(direction)),
                (Some(direction), Some(leave)) => leave[direction as usize].contains(cell),
            }
    }

    pub(super) fn has_any(&self, cell: Cell) -> bool {
        self.allows(cell, None)
            || Facing::ALL.iter().any(|&direction| self.allows(cell, Some(direction)))
    }
}
