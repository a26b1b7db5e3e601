//! Finds the coins, gems, crowns and flags that players cannot get to.
//!
//! It goes by an upper bound on the players' reach, so it can miss one, but reports no false one.

use std::sync::atomic::AtomicBool;

use super::NEVER;
use super::grid::all_cells;
use super::reach::Reach;
use crate::core::{Cell, Kind};
use crate::level::Level;
use crate::modes::Mode;

const MAX_COINS_LISTED: usize = 12;

/// What is out of reach in a level.
#[derive(Default)]
pub(in crate::bots) struct OutOfReach {
    /// From left to right. There are none if the goal is out of reach too, since all the coins
    /// beyond the obstacle would then be here.
    pub(in crate::bots) coins: Vec<Cell>,
    pub(in crate::bots) gems: Vec<Cell>,
    pub(in crate::bots) objectives: Vec<MissedObjective>,
}

/// A crown or a flag that is out of reach.
pub(in crate::bots) struct MissedObjective {
    kind: Kind,
    pub(in crate::bots) cell: Cell,
    /// The first start that it cannot be reached from.
    start: Cell,
}

/// Coins and gems may need a friend's help. The result is incomplete if `is_cancelled` is set.
pub(in crate::bots) fn out_of_reach(level: &Level, is_cancelled: &AtomicBool) -> OutOfReach {
    let mut found = OutOfReach::default();
    if level.kind.is_grid() {
        return found;
    }
    let gems = Vec::from_iter(level.spawns.iter().filter(|it| it.kind.is_gem()));
    let coins = Vec::from_iter(all_cells(&level.map).filter(|&it| level.behavior(it).is_coin()));
    if !(gems.is_empty() && coins.is_empty())
        && let Some(reach) = Reach::of_team(level, is_cancelled)
    {
        let gems = gems.into_iter().filter(|gem| !reach.touches(gem.bounds()));
        found.gems = gems.map(|gem| gem.position.cell()).collect();
        if !level.kind.has_goal() || reach.has_exit(Mode::default_for(level.kind)) {
            found.coins = coins.into_iter().filter(|coin| !reach.touches(coin.bounds())).collect();
            found.coins.sort_unstable();
        }
    }
    let mut objectives = Vec::from_iter(level.spawns.iter().filter(|it| it.kind.is_objective()));
    for start in level.checkpoints.iter().map(|it| it.position) {
        if !objectives.is_empty()
            && let Some(reach) = Reach::from_start(level, start, is_cancelled)
        {
            let start = Kind::PLAYER.middle_cell(start);
            let missed = objectives.extract_if(.., |it| !reach.touches(it.bounds()));
            found.objectives.extend(missed.map(|it| MissedObjective {
                kind: it.kind,
                cell: it.position.cell(),
                start,
            }));
        }
    }
    found
}

/// Returns a warning for the coins and for each gem that are out of reach even with a friend's
/// help, and for each crown or flag that is out of reach from any of the starts.
pub fn reach_warnings(level: &Level) -> Vec<String> {
    let OutOfReach { coins, gems, objectives } = out_of_reach(level, &NEVER);
    let at = |cell: &Cell| format!("({}, {})", cell.x, cell.y);
    let even_with_help = |what: &str, cell| {
        format!(
            "the {what} at cell {} cannot be reached, even with a second player's help; add a way \
             to it",
            at(cell)
        )
    };
    let coins = coins.split_first().map(|(first, others)| {
        let listed = Vec::from_iter(others.iter().take(MAX_COINS_LISTED).map(at)).join(", ");
        let count = format!(" ({} coins in all, also {listed})", coins.len());
        even_with_help("coin", first) + if others.is_empty() { "" } else { &count }
    });
    let gems = gems.iter().map(|cell| even_with_help("gem", cell));
    let objectives = objectives.iter().map(|MissedObjective { kind, cell, start }| {
        let (name, cell, start) = (kind.name(), at(cell), at(start));
        format!(
            "the {name} at cell {cell} cannot be reached from the start at {start}; add a way to it"
        )
    });
    coins.into_iter().chain(gems).chain(objectives).collect()
}
