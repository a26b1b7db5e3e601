//! A best-first search through `World::step`, for one player who is alone in the world.
//!
//! It tries first what the chart calls near the goal. Ground that is gained in the air counts for
//! little until the player lands, since most leaps into the blue end in a pit.

use std::collections::HashSet;

use super::chart::{ACROSS, Chart, Distance, footing, is_exit};
use super::frontier::{Frontier, Lead};
use super::situation::Situation;
use super::stride::{SAFE_REST, can_rest, choices, has_foothold};
use super::tree::Tree;
use crate::core::{Cell, Event, EventKind, Keys, State};
use crate::games::Entity;
use crate::level::Level;
use crate::world::World;

/// This many ticks cost as much as a pixel of distance.
const TICKS_PER_PIXEL: u32 = 2;
/// Of the ground gained since the last foothold, one part in this many counts.
const AIRBORNE_SHARE: Distance = 4;
/// Added for each blow that a boss who guards the goal can still take.
const BLOW: Distance = 60 * ACROSS;
/// Opened blocks and broken bricks are told apart up to this many.
const MAX_CHANGES: u8 = 6;

/// How finely a search cuts time and space.
#[derive(Clone, Copy)]
pub(super) struct Grain {
    ticks: u8,
    pixels: i32,
}

impl Grain {
    pub(super) const COARSE: Grain = Grain { ticks: 6, pixels: 6 };
    pub(super) const FINE: Grain = Grain { ticks: 3, pixels: 2 };

    pub(super) const fn lasting(self, ticks: u8) -> Grain {
        Grain { ticks, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub(super) grain: Grain,
    /// The run key, or none.
    pub(super) pace: Keys,
}

/// What ends a search, besides finishing the level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Goal,
    /// A place to rest that is at most this far from the goal.
    Haven(Distance),
    Death,
}

pub(super) enum Finding {
    Way {
        keys: Vec<Keys>,
        ends_at: Distance,
    },
    /// Every state that the grain tells apart has been tried.
    Exhausted,
}

pub(super) struct Search {
    tree: Tree,
    frontier: Frontier,
    seen: HashSet<u64>,
    manner: Manner,
    aim: Aim,
    began: u32,
    /// Of the places where the player has stood or swum, the one nearest to the goal.
    pub(super) furthest: (Distance, Cell),
    /// Every cell where the player has stood or swum, if the aim is the goal.
    pub(super) visited: HashSet<Cell>,
}

impl Search {
    pub(super) fn new(world: World, chart: &Chart, manner: Manner, aim: Aim) -> Search {
        let (start, began) = (footing(&world.entities()[0]), world.tick.0);
        let (mut frontier, secured) = (Frontier::new(), remaining(&world, chart));
        frontier.add(Lead { node: Tree::ROOT, cost: 0, secured, changes: 0 }, Situation::default());
        Search {
            tree: Tree::new(world),
            frontier,
            seen: HashSet::new(),
            manner,
            aim,
            began,
            furthest: (chart.at(start), start),
            visited: HashSet::from_iter((aim == Aim::Goal).then_some(start)),
        }
    }

    pub(super) fn effort(&self) -> u64 {
        self.tree.effort
    }

    /// Searches until it has a finding, or has spent about this much more effort.
    pub(super) fn advance(&mut self, level: &Level, chart: &Chart, effort: u64) -> Option<Finding> {
        let (until, mut finding) = (self.effort() + effort, None);
        while finding.is_none() && self.effort() < until {
            finding = self.expand(level, chart);
        }
        finding
    }

    /// Tries every stride from the most promising state.
    fn expand(&mut self, level: &Level, chart: &Chart) -> Option<Finding> {
        let Some(lead) = self.frontier.next() else { return Some(Finding::Exhausted) };
        let from = self.tree.world(lead.node, level);
        for stride in choices(&from, level, self.manner.pace, self.manner.grain.ticks) {
            let (mut world, mut events) = (from.clone(), Vec::new());
            let stride = stride.take(&mut world, level, &mut events);
            self.tree.charge(stride.ticks, &world);
            let (player, ends_at) = (&world.entities()[0], remaining(&world, chart));
            if has_won(level, &events) || self.is_aimed_at(&world, level, ends_at) {
                let node = self.tree.grow(lead.node, stride);
                return Some(Finding::Way { keys: self.tree.keys_to(node), ends_at });
            }
            let is_change =
                |event: &&Event| matches!(event.deed, EventKind::Revealed(_) | EventKind::Broke(_));
            let changes =
                (lead.changes + events.iter().find(is_change).map_or(0, |_| 1)).min(MAX_CHANGES);
            let situation = Situation::of(&world, stride, changes, self.manner.grain.pixels);
            let has_left = events.iter().any(|event| matches!(event.deed, EventKind::TookDoor(_)));
            if has_left
                || matches!(player.state(), State::Dead | State::Finished)
                || !self.seen.insert(situation.particulars)
            {
                continue;
            }
            if has_foothold(player) {
                self.furthest = self.furthest.min((chart.at(footing(player)), footing(player)));
                self.visited.extend((self.aim == Aim::Goal).then(|| footing(player)));
            }
            let secured = if has_foothold(player) { ends_at } else { lead.secured };
            let cost = (secured.max(ends_at) - secured.saturating_sub(ends_at) / AIRBORNE_SHARE)
                .saturating_add(world.tick.0.wrapping_sub(self.began) / TICKS_PER_PIXEL);
            let node = self.tree.grow(lead.node, stride);
            self.frontier.add(Lead { node, cost, secured, changes }, situation);
        }
        None
    }

    fn is_aimed_at(&mut self, world: &World, level: &Level, distance: Distance) -> bool {
        let player = &world.entities()[0];
        match self.aim {
            Aim::Haven(near)
                if distance <= near && player.body.is_alive() && has_foothold(player) =>
            {
                self.tree.charge(SAFE_REST, world);
                can_rest(world, level)
            }
            Aim::Death => player.state() == State::Dead,
            _ => false,
        }
    }
}

pub(super) fn has_won(level: &Level, events: &[Event]) -> bool {
    events.iter().any(|event| match event.deed {
        EventKind::TookDoor(door) => is_exit(level, door),
        deed => deed == EventKind::Finished,
    })
}

/// While a boss guards the goal, the way there leads over its head.
pub(super) fn remaining(world: &World, chart: &Chart) -> Distance {
    let own = chart.of(&world.entities()[0]);
    let Some(boss) = guard(world) else { return own };
    let bosses = world.entities().iter().filter(|entity| entity.body.is_alive());
    let blows: u32 = bosses.filter_map(Entity::wounds).map(|(taken, most)| most - taken).sum();
    let lair = chart.at(footing(boss));
    own.max(lair.saturating_add(lair.saturating_sub(own)))
        .saturating_add(blows.saturating_mul(BLOW))
}

/// The boss who keeps the goal shut.
pub(super) fn guard(world: &World) -> Option<&Entity> {
    let is_boss = |entity: &&Entity| entity.wounds().is_some() && entity.body.is_alive();
    world.is_goal_guarded().then(|| world.entities().iter().find(is_boss))?
}
