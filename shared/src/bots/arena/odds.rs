//! How risky each first move is, given what bombs, monsters and rivals may do.

use super::cells::Cells;
use super::errand::walks;
use super::forecast::{Charge, Forecast, HORIZON, Hazard, Refuge};
use super::sight::{Sight, pace_of};
use crate::core::{Cell, Facing, Subpixels};
use crate::games::Entity;

/// The ticks that it likes to keep between itself and a flame.
pub(super) const MARGIN: u32 = 3;
/// A rival this near may lay a bomb that matters, within this many steps of theirs.
pub(super) const THREATENING: u32 = 5;
const AMBUSH_STEPS: usize = 2;
/// Monsters further away than this are not reckoned with.
const MONSTER_SIGHT: u32 = 8;
/// A monster that is this many ticks from somewhere is about to be there.
const SOON: u32 = 50;

/// The likeliest thing that a move would not outlive.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    None,
    /// A bomb that a rival may lay.
    Ambush,
    /// A monster that comes after it.
    Cornering,
    /// A monster that is next to it.
    Bite,
    /// Being a tick or two late.
    Slip,
    /// The bombs that there are.
    Fatal,
}

/// For each risk, the moves that outlive it.
pub(super) struct Odds(Vec<(Risk, Refuge)>);

impl Odds {
    /// `own` is the bomb of its own that `forecast` imagines. Only the wary imagine rivals' too.
    pub(super) fn of(
        sight: &Sight,
        forecast: &Forecast,
        own: Option<Charge>,
        is_wary: bool,
    ) -> Odds {
        let pace = pace_of(sight.me);
        let mut odds = vec![
            (Risk::Fatal, forecast.refuge(pace, 0, &[])),
            (Risk::Slip, forecast.refuge(pace, MARGIN, &[])),
        ];
        for (risk, until) in [(Risk::Bite, SOON), (Risk::Cornering, HORIZON)] {
            let prowl = prowl(sight, forecast, until);
            odds.extend((!prowl.is_empty()).then(|| (risk, forecast.refuge(pace, MARGIN, &prowl))));
        }
        let near = sight
            .rivals()
            .filter(|it| is_wary && it.cell().steps_to(sight.me.cell()) <= THREATENING);
        for bomb in near.flat_map(|rival| ambushes(sight, forecast, rival)) {
            let forecast = Forecast::new(sight, own.into_iter().chain([bomb]));
            odds.push((Risk::Ambush, forecast.refuge(pace, MARGIN, &[])));
        }
        Odds(odds)
    }

    pub(super) fn risk(&self, cell: Cell, way: Option<Facing>) -> Risk {
        let run = self.0.iter().filter(|(_, refuge)| !refuge.allows(cell, way));
        run.map(|&(risk, _)| risk).max().unwrap_or(Risk::None)
    }
}

/// The bombs that a rival could lay, where they are or on their way here.
fn ambushes(sight: &Sight, forecast: &Forecast, rival: &Entity) -> Vec<Charge> {
    let (mut bombs, pace) =
        (Vec::from_iter(sight.next_bomb_of(rival)), u32::from(pace_of(rival).0));
    while let Some(&last) = bombs.last().filter(|_| bombs.len() <= AMBUSH_STEPS) {
        let walk = walks(last.cell, forecast.clear).find(|walk| walk.to == sight.me.cell());
        let Some(way) = walk.and_then(|walk| walk.first) else { break };
        let (laid, fuse) = (pace * bombs.len() as u32 - pace / 2, last.fuse + pace);
        bombs.push(Charge { cell: last.cell.towards(way), laid, fuse, ..last });
    }
    bombs
}

/// Everywhere that the monsters nearby could be before a time, and from when.
fn prowl(sight: &Sight, forecast: &Forecast, until: u32) -> Vec<Hazard> {
    let mut hazards = Vec::new();
    for monster in
        sight.monsters().filter(|it| it.cell().steps_to(sight.me.cell()) <= MONSTER_SIGHT)
    {
        let pace = u32::from(pace_of(monster).0);
        let gone = pace * monster.body.past_cell().0 as u32 / Subpixels::TILE.0 as u32;
        let mut cells = Cells::from_iter(monster.bounds().cells());
        hazards.push(Hazard { during: 0..until, cells });
        for sets_off in ((pace - gone) % pace..until).step_by(pace as usize) {
            cells = cells | cells.grown() & forecast.clear_at(sets_off);
            hazards.push(Hazard { during: sets_off.saturating_sub(pace / 4)..until, cells });
        }
    }
    hazards
}
