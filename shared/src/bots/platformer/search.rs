//! A best-first search through `World::step`, for a player who is alone in the world.
//!
//! It expands first the nodes that the heuristic puts nearest to the goal. Progress in the air is
//! discounted until the player lands, because most blind jumps end in a pit.

use std::collections::HashSet;

use super::action::{candidate_actions, has_stun};
use super::boss_fight::{self, guarding_boss, is_in_fight};
use super::distance_field::{ACROSS, Distance};
use super::frontier::{Candidate, Frontier};
use super::heuristic::{Heuristic, feet_cell, is_exit};
use super::local_world::LocalWorld;
use super::safe_stop::{STOP_TICKS, after_safe_stop, comes_to_rest_in, is_supported};
use super::search_tree::SearchTree;
use super::state_key::StateKey;
use crate::core::{Cell, EntityId, Event, EventKind, Keys, Rect, State};
use crate::level::Level;
use crate::world::World;

/// This many ticks cost as much as a pixel of distance.
const TICKS_PER_PIXEL: u32 = 2;
/// Progress since the player last stood or swam is divided by this.
const AIRBORNE_DIVISOR: Distance = 4;
/// Stopping loses this much without any setback, since the estimate counts momentum.
const MAX_SETBACK: Distance = 3 * ACROSS / 2;
/// With a greater estimate, a player is too far from a [`Target::Area`] to slide into it.
pub(super) const AREA_RANGE: Distance = 8 * ACROSS;
/// The cap on the count of opened blocks and broken bricks that is part of a [`StateKey`].
const MAX_TILE_CHANGES: u8 = 6;

/// The duration of an action, and the distance within which two positions count as the same.
#[derive(Clone, Copy)]
pub(super) struct Resolution {
    ticks: u8,
    pixels: i32,
}

impl Resolution {
    pub(super) const COARSE: Resolution = Resolution { ticks: 6, pixels: 6 };
    pub(super) const FINE: Resolution = Resolution { ticks: 3, pixels: 2 };

    pub(super) const fn with_ticks(self, ticks: u8) -> Resolution {
        Resolution { ticks, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct SearchOptions {
    pub(super) resolution: Resolution,
    /// [`Keys::RUN`] or [`Keys::NONE`].
    pub(super) run_key: Keys,
}

/// The search's goal test. Finishing the level passes every one but a gem's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Target {
    Goal,
    /// A place where the player can stop safely, at most this far from the goal.
    SafeSpot(Distance),
    /// A place from which the player comes to rest in this area.
    Area(Rect),
    /// Taking this gem.
    Gem(EntityId),
    Death,
}

pub(super) enum SearchResult {
    Found {
        keys: Vec<Keys>,
        distance: Distance,
    },
    /// Every state that differs at this resolution has been expanded.
    Exhausted,
}

pub(super) struct Search {
    tree: SearchTree,
    frontier: Frontier,
    /// The closed set: the exact key of every state that has been pushed.
    seen: HashSet<u64>,
    options: SearchOptions,
    target: Target,
    start_tick: u32,
    /// Of the places where the player has stood or swum, the one nearest to the goal.
    pub(super) furthest: (Distance, Cell),
    /// Every cell where the player has stood or swum. It is kept only for [`Target::Goal`].
    pub(super) visited: HashSet<Cell>,
}

impl Search {
    pub(super) fn new(
        world: LocalWorld,
        heuristic: &Heuristic,
        options: SearchOptions,
        target: Target,
    ) -> Search {
        let (start, start_tick) = (feet_cell(world.first_player()), world.tick.0);
        let (mut frontier, grounded_distance) = (Frontier::new(), estimate(&world, heuristic));
        frontier.push(
            Candidate { node: SearchTree::ROOT, cost: 0, grounded_distance, changes: 0 },
            StateKey::default(),
        );
        Search {
            furthest: (heuristic.at(&world, start), start),
            tree: SearchTree::new(world),
            frontier,
            seen: HashSet::new(),
            options,
            target,
            start_tick,
            visited: HashSet::from_iter((target == Target::Goal).then_some(start)),
        }
    }

    pub(super) fn effort(&self) -> u64 {
        self.tree.effort
    }

    /// Searches until there is a result, or until about `effort` more has been spent.
    pub(super) fn advance(
        &mut self,
        level: &Level,
        heuristic: &Heuristic,
        effort: u64,
    ) -> Option<SearchResult> {
        let (until, mut result) = (self.effort() + effort, None);
        while result.is_none() && self.effort() < until {
            result = self.expand(level, heuristic);
        }
        result
    }

    /// Pops the most promising node, and pushes a child for each action.
    fn expand(&mut self, level: &Level, heuristic: &Heuristic) -> Option<SearchResult> {
        let Some(candidate) = self.frontier.pop() else { return Some(SearchResult::Exhausted) };
        let from = self.tree.world(candidate.node, level);
        for action in candidate_actions(
            &from,
            level,
            heuristic,
            self.options.run_key,
            self.options.resolution.ticks,
        ) {
            let (mut world, mut events) = (from.clone(), Vec::new());
            let action = action.apply(&mut world, level, &mut events);
            self.tree.add_effort(action.ticks, &world);
            if has_stun(&events) {
                continue;
            }
            let (player, distance) = (world.first_player(), estimate(&world, heuristic));
            let is_found = match self.target {
                Target::Gem(gem) => has_taken(gem, &events),
                _ => has_won(level, &events) || self.is_target(&world, level, heuristic, distance),
            };
            if is_found {
                let node = self.tree.add_child(candidate.node, action);
                return Some(SearchResult::Found { keys: self.tree.keys_to(node), distance });
            }
            let is_change =
                |event: &Event| matches!(event.deed, EventKind::Revealed(_) | EventKind::Broke(_));
            let changes =
                (candidate.changes + u8::from(events.iter().any(is_change))).min(MAX_TILE_CHANGES);
            let state_key =
                StateKey::of(&world, level, action, changes, self.options.resolution.pixels);
            let has_left = events.iter().any(|event| matches!(event.deed, EventKind::TookDoor(_)));
            if has_left
                || matches!(player.state(), State::Dead | State::Finished)
                || !self.seen.insert(state_key.exact)
            {
                continue;
            }
            if is_supported(player) {
                self.furthest =
                    self.furthest.min((heuristic.at(&world, feet_cell(player)), feet_cell(player)));
                if self.target == Target::Goal {
                    self.visited.insert(feet_cell(player));
                }
            }
            let grounded_distance =
                if is_supported(player) { distance } else { candidate.grounded_distance };
            let cost = (grounded_distance.max(distance)
                - grounded_distance.saturating_sub(distance) / AIRBORNE_DIVISOR)
                .saturating_add(world.tick.0.wrapping_sub(self.start_tick) / TICKS_PER_PIXEL);
            let node = self.tree.add_child(candidate.node, action);
            self.frontier.push(Candidate { node, cost, grounded_distance, changes }, state_key);
        }
        None
    }

    fn is_target(
        &mut self,
        world: &World,
        level: &Level,
        heuristic: &Heuristic,
        distance: Distance,
    ) -> bool {
        let player = world.first_player();
        match self.target {
            Target::SafeSpot(max_distance)
                if distance <= max_distance && player.body.is_alive() && is_supported(player) =>
            {
                self.tree.add_effort(STOP_TICKS, world);
                after_safe_stop(world, level)
                    .is_some_and(|it| !has_lost_ground(&it, level, heuristic, max_distance))
            }
            Target::Area(area) if distance <= AREA_RANGE && player.is_grounded() => {
                self.tree.add_effort(STOP_TICKS, world);
                comes_to_rest_in(area, world, level)
            }
            Target::Death => player.state() == State::Dead,
            _ => false,
        }
    }
}

pub(super) fn has_taken(gem: EntityId, events: &[Event]) -> bool {
    events.iter().any(|event| event.deed == EventKind::TookGem(gem))
}

pub(super) fn has_won(level: &Level, events: &[Event]) -> bool {
    events.iter().any(|event| match event.deed {
        EventKind::TookDoor(door) => is_exit(level, door),
        deed => deed == EventKind::Finished,
    })
}

/// Returns the estimated distance to the goal. While a boss guards the goal, the estimate leads to
/// the boss.
pub(super) fn estimate(world: &World, heuristic: &Heuristic) -> Distance {
    let player_distance = heuristic.of(world, world.first_player());
    match guarding_boss(world).filter(|_| heuristic.leads_to_exit) {
        Some(boss) => boss_fight::estimate(world, heuristic, boss, player_distance),
        None => player_distance,
    }
}

/// Whether a door, a conveyor, a crumbling block or a missed opening has set back a player who
/// stopped at `distance`.
pub(super) fn has_lost_ground(
    world: &World,
    level: &Level,
    heuristic: &Heuristic,
    distance: Distance,
) -> bool {
    (level.map.has_special_tiles || is_in_fight(world))
        && estimate(world, heuristic) > distance.saturating_add(MAX_SETBACK)
}
