//! The search's frontier (its open list): the nodes that are yet to be expanded, and their order.
//!
//! Nodes are grouped by state key, and the priority queue holds the groups. Each expansion raises
//! its group's cost, so the search does not stay in a dead end for long.
//!
//! Two queues take turns. The one keyed by place soon backtracks for a run-up or another route. The
//! one keyed by place and time keeps trying until a lift arrives or a fish leaves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::distance_field::{ACROSS, Distance};
use super::search_tree::NodeId;
use super::state_key::StateKey;

/// Added to a group's cost each time that one of its nodes is expanded.
const RETRY_COST: Distance = 20 * ACROSS;

/// A node in the frontier.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) node: NodeId,
    pub(super) cost: Distance,
    /// The distance estimate when the player last stood or swam.
    pub(super) grounded_distance: Distance,
    /// How many actions on the path to it opened a block or broke a brick.
    pub(super) changes: u8,
}

pub(super) struct Frontier {
    queues: [GroupQueue; 2],
    expanded: HashSet<NodeId>,
    rng: fastrand::Rng,
}

#[derive(Default)]
struct GroupQueue {
    groups: HashMap<u64, Group>,
    /// The cost and the key of each group that has candidates left.
    heap: BinaryHeap<Reverse<(Distance, u64)>>,
}

struct Group {
    candidates: Vec<Candidate>,
    /// The cost of its first candidate, plus [`RETRY_COST`] for each expansion.
    cost: Distance,
    is_expanded: bool,
}

impl Frontier {
    pub(super) fn new() -> Frontier {
        Frontier {
            queues: Default::default(),
            expanded: HashSet::new(),
            rng: fastrand::Rng::with_seed(0),
        }
    }

    pub(super) fn push(&mut self, candidate: Candidate, state_key: StateKey) {
        for (queue, key) in self.queues.iter_mut().zip([state_key.place, state_key.place_and_time])
        {
            let new_group =
                Group { candidates: Vec::new(), cost: candidate.cost, is_expanded: false };
            let group = queue.groups.entry(key).or_insert(new_group);
            if group.candidates.is_empty() {
                queue.heap.push(Reverse((group.cost, key)));
            }
            group.candidates.push(candidate);
        }
    }

    /// Both queues hold every candidate, so the frontier is empty as soon as either one is.
    pub(super) fn pop(&mut self) -> Option<Candidate> {
        let queue = &mut self.queues[self.expanded.len() % 2];
        std::iter::from_fn(|| queue.pop(&mut self.rng)).find(|it| self.expanded.insert(it.node))
    }
}

impl GroupQueue {
    /// Takes the cheapest group's best candidate the first time, and a random one after that. The
    /// second best is usually much like the best, which has already failed.
    fn pop(&mut self, rng: &mut fastrand::Rng) -> Option<Candidate> {
        let Reverse((_, key)) = self.heap.pop()?;
        let Group { candidates, cost, is_expanded } = self.groups.get_mut(&key)?;
        let index = if *is_expanded {
            rng.usize(..candidates.len())
        } else {
            (0..candidates.len()).min_by_key(|&index| candidates[index].cost)?
        };
        *is_expanded = true;
        *cost = cost.saturating_add(RETRY_COST);
        if candidates.len() > 1 {
            self.heap.push(Reverse((*cost, key)));
        }
        Some(candidates.swap_remove(index))
    }
}
