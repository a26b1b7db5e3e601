//! A best-first search through `World::step`, for one player who is alone in the world.
//!
//! It tries first what the chart calls near the goal. Each visit to a situation makes the next one
//! dearer, so a dead end fills up and the search spills out of it: back for a run-up, round by
//! another way, or on in time until a lift has come. Ground that is gained in the air counts for
//! little until the player lands, since most leaps into the blue end in a pit.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use super::chart::{ACROSS, Chart, Distance, footing, is_exit};
use super::stride::{SAFE_REST, can_rest, choices, has_foothold};
use super::tree::{NodeId, Tree};
use crate::{Cell, Deed, Entity, Event, Keys, Level, State, Subpixels, World};

/// Added for each earlier visit to the same situation.
const REVISIT: Distance = 20 * ACROSS;
/// Of the ground gained since the last foothold, one part in this many counts.
const AIRBORNE_SHARE: Distance = 4;
/// Added for each blow that a boss who guards the goal can still take.
const BLOW: Distance = 60 * ACROSS;
/// Within this distance of a creature, the same place at another time is another state.
const SIGHT: Subpixels = Subpixels::from_pixels(12 * 16);
const TICKS_OF_A_MOMENT: u32 = 24;
/// Opened blocks and broken bricks are told apart up to this many.
const MOST_CHANGES: u8 = 6;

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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    cost: Distance,
    node: NodeId,
    changes: u8,
    /// How far from the goal the last foothold was.
    secured: Distance,
}

pub(super) struct Search {
    tree: Tree,
    open: BinaryHeap<Reverse<Lead>>,
    seen: HashSet<u64>,
    visits: HashMap<u64, u32>,
    manner: Manner,
    aim: Aim,
    began: u32,
    /// Of the places where the player has stood or swum, the one nearest to the goal.
    pub(super) furthest: (Distance, Cell),
}

impl Search {
    pub(super) fn new(world: World, chart: &Chart, manner: Manner, aim: Aim) -> Search {
        let (start, began) = (footing(&world.entities[0]), world.tick.0);
        let secured = remaining(&world, chart);
        Search {
            tree: Tree::new(world),
            open: [Reverse(Lead { cost: 0, node: Tree::ROOT, changes: 0, secured })].into(),
            seen: HashSet::new(),
            visits: HashMap::new(),
            manner,
            aim,
            began,
            furthest: (chart.at(start), start),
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
        let Some(Reverse(lead)) = self.open.pop() else { return Some(Finding::Exhausted) };
        let from = self.tree.world(lead.node, level);
        for stride in choices(&from, level, self.manner.pace, self.manner.grain.ticks) {
            let (mut world, mut events) = (from.clone(), Vec::new());
            let stride = stride.take(&mut world, level, &mut events);
            self.tree.charge(stride.ticks, &world);
            let (player, ends_at) = (&world.entities[0], remaining(&world, chart));
            if has_won(level, &events) || self.is_aimed_at(&world, level, ends_at) {
                let node = self.tree.grow(lead.node, stride);
                return Some(Finding::Way { keys: self.tree.keys_to(node), ends_at });
            }
            let is_change =
                |event: &&Event| matches!(event.deed, Deed::Revealed(_) | Deed::Broke(_));
            let changes =
                (lead.changes + events.iter().find(is_change).map_or(0, |_| 1)).min(MOST_CHANGES);
            let situation = situation(&world);
            let has_left = events.iter().any(|event| matches!(event.deed, Deed::TookDoor(_)));
            if has_left
                || matches!(player.state(), State::Dead | State::Finished)
                || !self.seen.insert(hashed((situation, changes, self.particulars(&world))))
            {
                continue;
            }
            if has_foothold(player) {
                self.furthest = self.furthest.min((chart.at(footing(player)), footing(player)));
            }
            let visits = self.visits.entry(situation).or_default();
            let secured = if has_foothold(player) { ends_at } else { lead.secured };
            let cost = (secured.max(ends_at) - secured.saturating_sub(ends_at) / AIRBORNE_SHARE)
                .saturating_add(*visits * REVISIT)
                .saturating_add(world.tick.0.wrapping_sub(self.began) / 2);
            *visits += 1;
            self.open.push(Reverse(Lead {
                cost,
                node: self.tree.grow(lead.node, stride),
                changes,
                secured,
            }));
        }
        None
    }

    fn is_aimed_at(&mut self, world: &World, level: &Level, distance: Distance) -> bool {
        let player = &world.entities[0];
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

    /// What tells two states of one situation apart.
    fn particulars(&self, world: &World) -> impl Hash {
        let (player, pixels) = (&world.entities[0], self.manner.grain.pixels);
        let (position, velocity) = (player.position(), player.velocity());
        let is_watched =
            world.entities[1..].iter().any(|creature| player.gap_to(creature) <= SIGHT);
        (
            [position.x, position.y].map(|at| at.whole_pixels().div_euclid(pixels)),
            [velocity.x, velocity.y].map(|speed| (speed.per_tick() * 12).whole_pixels() / pixels),
            player.keys().contains(Keys::JUMP),
            is_watched.then_some(world.tick.0 / TICKS_OF_A_MOMENT),
        )
    }
}

pub(super) fn has_won(level: &Level, events: &[Event]) -> bool {
    events.iter().any(|event| match event.deed {
        Deed::TookDoor(door) => is_exit(level, door),
        deed => deed == Deed::Finished,
    })
}

/// The player's cell and rough speed, and whatever nearby opens or shuts a way.
fn situation(world: &World) -> u64 {
    let (player, creatures) = (&world.entities[0], &world.entities[1..]);
    let speed = [player.velocity().x, player.velocity().y]
        .map(|speed| (speed.per_tick().whole_pixels() + 1).div_euclid(3).clamp(-1, 1));
    let lifts = creatures
        .iter()
        .filter(|lift| lift.traits.carrier.is_some() && player.gap_to(lift) <= SIGHT);
    let lifts = lifts.filter(|_| player.is_grounded()).map(|lift| lift.position().cell());
    let lifts =
        lifts.fold(0i32, |sum, cell| sum.wrapping_mul(31).wrapping_add(cell.x / 2 + cell.y / 2));
    let boss = guard(world).map(|boss| (boss.wounds(), boss.state() == State::Hurt));
    hashed((footing(player), speed, player.is_grounded(), player.power() as u8, lifts, boss))
}

/// While a boss guards the goal, the way there leads over its head.
pub(super) fn remaining(world: &World, chart: &Chart) -> Distance {
    let own = chart.of(&world.entities[0]);
    let Some(boss) = guard(world) else { return own };
    let bosses = world.entities.iter().filter(|entity| entity.body.is_alive());
    let blows: u32 = bosses.filter_map(Entity::wounds).map(|(taken, most)| most - taken).sum();
    let lair = chart.at(footing(boss));
    own.max(lair.saturating_add(lair.saturating_sub(own)))
        .saturating_add(blows.saturating_mul(BLOW))
}

fn guard(world: &World) -> Option<&Entity> {
    let is_boss = |entity: &&Entity| entity.wounds().is_some() && entity.body.is_alive();
    world.is_goal_guarded().then(|| world.entities.iter().find(is_boss))?
}

fn hashed(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
