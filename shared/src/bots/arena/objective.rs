//! Chooses a bot's next objective: a power-up, a rival, or a crate on the way to a rival.

use super::cell_set::CellSet;
use super::paths::{Path, UNREACHED, digging_distances, shortest_paths};
use super::view::ArenaView;
use crate::core::{Cell, EntityId, Facing, Item, Tick};
use crate::games::Entity;

// Costs are in steps, and the cheapest objective wins. A power-up costs the steps to reach it.
const ATTACK_COST: i32 = 10;
/// The cost of bombing a crate on the shortest path to the target. Any detour is added to it.
const DIG_COST: i32 = 12;
/// The base cost of only moving nearer to the target.
const APPROACH_COST: i32 = 30;
/// The longest detour to another crate while some open cells are unsafe.
const MAX_DETOUR_WHILE_BLOCKED: i32 = 6;
/// Only this many cells, the nearest, are considered.
const MAX_CANDIDATE_CELLS: usize = 160;
/// This long before the walls start to close, a bot heads for the cell that they reach last.
const WALL_WARNING_TICKS: u32 = 5 * Tick::PER_SECOND;

#[derive(Clone, Copy, Default)]
pub(super) struct Objective {
    /// The first step, or `None` if the bot is already there.
    pub(super) direction: Option<Facing>,
    pub(super) needs_bomb: bool,
}

/// Returns the best objective that can be reached through the `safe` cells.
pub(super) fn choose(view: &ArenaView, safe: CellSet, doomed_crates: CellSet) -> Objective {
    let (here, range) = (view.me.cell(), view.me.next_fuse().map_or(0, |it| it.range));
    let is_closing = view.world.ticks_until_walls().is_some_and(|ticks| ticks < WALL_WARNING_TICKS);
    let targets: Vec<Cell> = match view.rivals().next() {
        _ if is_closing => view.level.spiral.cells.last().copied().into_iter().collect(),
        Some(_) => view.rivals().map(|rival| rival.cell()).collect(),
        None => view.monsters().map(|monster| monster.cell()).collect(),
    };
    let to_target = digging_distances(view, &targets);
    let to_target = |cell| view.level.map.index(cell).map_or(UNREACHED, |index| to_target[index]);
    let in_range = targets.iter().filter(|_| !is_closing).flat_map(|&it| view.blast(it, range));
    let in_range = CellSet::from_iter(in_range);

    let max_detour = if is_closing {
        0
    } else if safe != view.open {
        MAX_DETOUR_WHILE_BLOCKED
    } else {
        i32::MAX
    };

    // A curse that lies in the way is burnt, as a crate is.
    let curses = view.world.entities().iter().filter(|it| it.pickup() == Some(Item::Curse));
    let obstacles = (view.crates | curses.map(Entity::cell).collect()) & !doomed_crates;

    let mut objectives = Vec::new();
    for Path { to: cell, steps, first: direction } in
        shortest_paths(view.level, here, safe & !view.cursed).take(MAX_CANDIDATE_CELLS)
    {
        let mut offer =
            |cost, needs_bomb| objectives.push((cost, cell, Objective { direction, needs_bomb }));
        if view.world.entity(EntityId::of_pickup(cell)).is_some() {
            offer(steps, false);
        }
        if in_range.contains(cell) {
            offer(ATTACK_COST, true);
        }
        let crates = view.blast(cell, range).filter(|&it| obstacles.contains(it));
        let detours =
            crates.map(|it| steps + it.steps_to(cell) as i32 + to_target(it) - to_target(here));
        if let Some(detour) = detours.min().filter(|&detour| detour <= max_detour) {
            offer(DIG_COST + detour.max(0), true);
        }
        offer(APPROACH_COST + to_target(cell), false);
    }
    objectives.sort_by_key(|&(cost, ..)| cost);
    let suits_a_bomb = |cell: Cell| {
        let is_carried_off =
            view.level.behavior(cell).push().is_some_and(|it| view.open.contains(cell.towards(it)));
        let flames = CellSet::from_iter(view.blast(cell, range));
        let within_reach =
            (0..4).fold(CellSet::from_iter([cell]), |cells, _| cells.dilated() & safe);
        !is_carried_off && !(within_reach & !flames).is_empty() && !view.endangers_a_person(flames)
    };
    let mut viable =
        objectives.into_iter().filter(|&(_, cell, it)| !it.needs_bomb || suits_a_bomb(cell));
    viable.next().map(|(.., objective)| objective).unwrap_or_default()
}
