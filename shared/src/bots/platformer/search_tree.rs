//! The search tree: every sequence of actions tried so far, with a cache of the resulting worlds.

use std::collections::VecDeque;

use super::action::Action;
use super::local_world::LocalWorld;
use crate::core::Keys;
use crate::level::Level;
use crate::world::World;

/// The cache's size, summed over its worlds. A world that is not cached is simulated again.
const MAX_CACHED_ENTITIES: usize = 100_000;
/// The fixed cost of a tick, as a number of entities.
const TICK_OVERHEAD: u64 = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeId(u32);

struct Node {
    parent: NodeId,
    action: Action,
    world: Option<Box<LocalWorld>>,
}

pub(super) struct SearchTree {
    nodes: Vec<Node>,
    /// The nodes whose worlds are cached, oldest first, except the root, which always is.
    cached: VecDeque<NodeId>,
    max_cached: usize,
    /// The work done so far, in entity-ticks: the ticks simulated times the entities in each.
    pub(super) effort: u64,
}

impl SearchTree {
    pub(super) const ROOT: NodeId = NodeId(0);

    pub(super) fn new(world: LocalWorld) -> SearchTree {
        let max_cached = MAX_CACHED_ENTITIES / (world.peak_entities() + TICK_OVERHEAD as usize);
        let root = Node {
            parent: SearchTree::ROOT,
            action: Action::default(),
            world: Some(Box::new(world)),
        };
        SearchTree { nodes: vec![root], cached: VecDeque::new(), max_cached, effort: 0 }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub(super) fn add_child(&mut self, parent: NodeId, action: Action) -> NodeId {
        self.nodes.push(Node { parent, action, world: None });
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub(super) fn add_effort(&mut self, ticks: u8, world: &World) {
        self.effort += u64::from(ticks) * (world.entities().len() as u64 + TICK_OVERHEAD);
    }

    /// Returns a node, and then its ancestors up to the root.
    fn ancestors(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(id), |&id| {
            (id != SearchTree::ROOT).then(|| self.node(id).parent)
        })
        .map(|id| self.node(id))
    }

    /// Returns a node's world, simulating it from the nearest cached ancestor if necessary.
    pub(super) fn world(&mut self, id: NodeId, level: &Level) -> LocalWorld {
        let actions: Vec<Action> = self
            .ancestors(id)
            .take_while(|node| node.world.is_none())
            .map(|node| node.action)
            .collect();
        let nearest = self.ancestors(id).find_map(|node| node.world.as_deref());
        let mut world = nearest.expect("the root keeps its world").clone();
        for &action in actions.iter().rev() {
            action.apply(&mut world, level, &mut Vec::new());
            self.add_effort(action.ticks, &world);
        }
        if !actions.is_empty() {
            self.nodes[id.0 as usize].world = Some(Box::new(world.clone()));
            self.cached.push_back(id);
        }
        while self.cached.len() > self.max_cached {
            let oldest = self.cached.pop_front().unwrap_or(id);
            self.nodes[oldest.0 as usize].world = None;
        }
        world
    }

    /// Returns the keys for each tick from the root to a node.
    pub(super) fn keys_to(&self, id: NodeId) -> Vec<Keys> {
        let actions = self.ancestors(id).map(|node| node.action);
        let mut keys: Vec<Keys> = actions
            .flat_map(|action| std::iter::repeat_n(action.keys, action.ticks.into()))
            .collect();
        keys.reverse();
        keys
    }
}
