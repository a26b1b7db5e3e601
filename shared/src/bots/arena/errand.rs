//! Where a computer player wants to go next: to a power-up, to a rival, or to the crate in between.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::cells::Cells;
use super::sight::Sight;
use crate::core::{Cell, EntityId, Facing, Tick};
use crate::games::arena::Square;

// What errands cost, in steps. A power-up costs the steps to it, and the cheapest errand is run.
const ATTACK: i32 = 10;
/// For a crate on the shortest way to the prey. One off that way costs the detour more.
const DIG: i32 = 12;
/// With nothing to take or to blow up, it only gets nearer.
const APPROACH: i32 = 30;
/// Getting through a crate takes as long as this many steps.
const CRATE: i32 = 8;
/// While flames bar the way, it does not go further than this for another crate.
const DETOUR_WHILE_WAITING: i32 = 6;
/// The cells that it weighs, the nearest first.
const MAX_WEIGHED: usize = 160;
const FAR: i32 = 100_000;
/// This long before the walls close, it makes for the cell that they reach last.
const WALL_WARNING: u32 = 5 * Tick::PER_SECOND;

#[derive(Clone, Copy, Default)]
pub(super) struct Errand {
    /// The first step. With none, it is there.
    pub(super) way: Option<Facing>,
    pub(super) needs_a_bomb: bool,
}

/// The best errand that can be run without leaving the `calm` cells.
pub(super) fn choose(sight: &Sight, calm: Cells, doomed_crates: Cells) -> Errand {
    let (here, range) = (sight.me.cell(), sight.me.traits.bomb_layer.map_or(0, |it| it.range));
    let is_closing = sight.world.ticks_until_walls().is_some_and(|ticks| ticks < WALL_WARNING);
    let prey: Vec<Cell> = match sight.rivals().next() {
        _ if is_closing => sight.level.spiral.cells.last().copied().into_iter().collect(),
        Some(_) => sight.rivals().map(|rival| rival.cell()).collect(),
        None => sight.monsters().map(|monster| monster.cell()).collect(),
    };
    let to_prey = digging_distances(sight, &prey);
    let to_prey = |cell| sight.level.map.index(cell).map_or(FAR, |index| to_prey[index]);
    let in_range = prey.iter().filter(|_| !is_closing).flat_map(|&it| sight.blast(it, range));
    let in_range = Cells::from_iter(in_range);

    let longest_detour = match () {
        _ if is_closing => 0,
        _ if calm != sight.open => DETOUR_WHILE_WAITING,
        _ => i32::MAX,
    };

    let mut errands = Vec::new();
    for Walk { to: cell, steps, first: way } in walks(here, calm).take(MAX_WEIGHED) {
        let mut offer =
            |cost, needs_a_bomb| errands.push((cost, cell, Errand { way, needs_a_bomb }));
        if sight.world.entity(EntityId::of_pickup(cell)).is_some() {
            offer(steps, false);
        }
        if in_range.has(cell) {
            offer(ATTACK, true);
        }
        let is_standing = |&it: &Cell| sight.crates.has(it) && !doomed_crates.has(it);
        let crates = sight.blast(cell, range).filter(is_standing);
        let detours =
            crates.map(|it| steps + it.steps_to(cell) as i32 + to_prey(it) - to_prey(here));
        if let Some(detour) = detours.min().filter(|&detour| detour <= longest_detour) {
            offer(DIG + detour.max(0), true);
        }
        offer(APPROACH + to_prey(cell), false);
    }
    errands.sort_by_key(|&(cost, ..)| cost);
    let has_cover = |bomb: Cell| {
        let within_reach = (0..4).fold(Cells::from_iter([bomb]), |cells, _| cells.grown() & calm);
        within_reach & !Cells::from_iter(sight.blast(bomb, range)) != Cells::NONE
    };
    let mut sound =
        errands.into_iter().filter(|&(_, cell, it)| !it.needs_a_bomb || has_cover(cell));
    sound.next().map(|(.., errand)| errand).unwrap_or_default()
}

#[derive(Clone, Copy)]
pub(super) struct Walk {
    pub(super) to: Cell,
    pub(super) steps: i32,
    pub(super) first: Option<Facing>,
}

/// The shortest walk to every cell that there is one to, the nearest first.
pub(super) fn walks(origin: Cell, through: Cells) -> impl Iterator<Item = Walk> {
    let mut frontier = VecDeque::from([Walk { to: origin, steps: 0, first: None }]);
    let mut seen = Cells::from_iter([origin]);
    std::iter::from_fn(move || {
        let walk = frontier.pop_front()?;
        for (way, to) in Facing::ALL.map(|way| (way, walk.to.towards(way))) {
            if through.has(to) && !seen.has(to) {
                seen.add(to);
                frontier.push_back(Walk {
                    to,
                    steps: walk.steps + 1,
                    first: walk.first.or(Some(way)),
                });
            }
        }
        Some(walk)
    })
}

/// For each cell of the map, the steps to the nearest of `targets` for one who digs through crates.
/// Cells that are much further from them than the player is stay [`FAR`].
fn digging_distances(sight: &Sight, targets: &[Cell]) -> Vec<i32> {
    let (map, mut limit) = (&sight.level.map, FAR);
    let mut distances = vec![FAR; map.cells.len()];
    let mut frontier: BinaryHeap<_> = targets.iter().map(|&cell| Reverse((0, cell))).collect();
    targets.iter().filter_map(|&cell| map.index(cell)).for_each(|index| distances[index] = 0);
    while let Some(Reverse((distance, cell))) = frontier.pop().filter(|it| it.0.0 <= limit) {
        if cell == sight.me.cell() {
            limit = distance + 2 * CRATE;
        }
        // A cell costs the same from every side, so the first way to reach it is the best.
        for next in Facing::ALL.map(|way| cell.towards(way)) {
            let Some(index) = map.index(next).filter(|&it| distances[it] == FAR) else { continue };
            distances[index] = match sight.square(next) {
                Square::Open => distance + 1,
                Square::Crate => distance + 1 + CRATE,
                Square::Wall | Square::Closed => continue,
            };
            frontier.push(Reverse((distances[index], next)));
        }
    }
    distances
}
