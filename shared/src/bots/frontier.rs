//! The states that a search has yet to try, and which of them comes next.
//!
//! States are grouped by their situation, and it is the situations that compete. Each try makes one
//! dearer, so a dead end fills up and the search spills out of it.
//!
//! Two groupings take turns. By place alone, a search soon spills back for a run-up or round by
//! another way. By place and time, it goes on trying until a lift has come or a fish has gone.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::chart::{ACROSS, Distance};
use super::situation::Situation;
use super::tree::NodeId;

/// Added to a situation's cost each time that it is tried.
const RETRY: Distance = 20 * ACROSS;

/// A state, and what the way to it has shown.
#[derive(Clone, Copy)]
pub(super) struct Lead {
    pub(super) node: NodeId,
    pub(super) cost: Distance,
    /// How far from the goal the last foothold was.
    pub(super) secured: Distance,
    /// Blocks opened and bricks broken.
    pub(super) changes: u8,
}

pub(super) struct Frontier {
    groupings: [Grouping; 2],
    tried: HashSet<NodeId>,
    chance: fastrand::Rng,
}

#[derive(Default)]
struct Grouping {
    groups: HashMap<u64, Group>,
    /// Those with leads to try.
    queue: BinaryHeap<Reverse<(Distance, u64)>>,
}

struct Group {
    leads: Vec<Lead>,
    /// That of its first lead, and more for each try.
    cost: Distance,
    is_tried: bool,
}

impl Frontier {
    pub(super) fn new() -> Frontier {
        let (groupings, tried) = Default::default();
        Frontier { groupings, tried, chance: fastrand::Rng::with_seed(0) }
    }

    pub(super) fn add(&mut self, lead: Lead, situation: Situation) {
        for (grouping, key) in self.groupings.iter_mut().zip([situation.place, situation.occasion])
        {
            let fresh = Group { leads: Vec::new(), cost: lead.cost, is_tried: false };
            let group = grouping.groups.entry(key).or_insert(fresh);
            if group.leads.is_empty() {
                grouping.queue.push(Reverse((group.cost, key)));
            }
            group.leads.push(lead);
        }
    }

    /// Both groupings hold every lead, so once one is empty all have been tried.
    pub(super) fn next(&mut self) -> Option<Lead> {
        let grouping = &mut self.groupings[self.tried.len() % 2];
        std::iter::from_fn(|| grouping.next(&mut self.chance)).find(|it| self.tried.insert(it.node))
    }
}

impl Grouping {
    /// A group's best lead comes first. After that it is any, since the next best is much like the
    /// one that has failed.
    fn next(&mut self, chance: &mut fastrand::Rng) -> Option<Lead> {
        let Reverse((_, key)) = self.queue.pop()?;
        let Group { leads, cost, is_tried } = self.groups.get_mut(&key)?;
        let index = match std::mem::replace(is_tried, true) {
            false => (0..leads.len()).min_by_key(|&index| leads[index].cost)?,
            true => chance.usize(..leads.len()),
        };
        *cost = cost.saturating_add(RETRY);
        if leads.len() > 1 {
            self.queue.push(Reverse((*cost, key)));
        }
        Some(leads.swap_remove(index))
    }
}
