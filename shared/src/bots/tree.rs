//! Every sequence of strides that a search has tried, and the worlds that they lead to.

use std::collections::VecDeque;

use super::stride::Stride;
use crate::core::Keys;
use crate::level::Level;
use crate::world::World;

/// Entities in all the worlds that are kept. Any other world is stepped to again when needed.
const MAX_KEPT: usize = 100_000;
/// What a tick costs besides its entities, counted in entities.
const TICK_OVERHEAD: u64 = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct NodeId(u32);

struct Node {
    parent: NodeId,
    stride: Stride,
    world: Option<Box<World>>,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    /// Those with a world, oldest first, leaving out the root.
    kept: VecDeque<NodeId>,
    most_kept: usize,
    /// The work done so far, in ticks of one entity.
    pub(super) effort: u64,
}

impl Tree {
    pub(super) const ROOT: NodeId = NodeId(0);

    pub(super) fn new(world: World) -> Tree {
        let most_kept = MAX_KEPT / (world.entities().len() + TICK_OVERHEAD as usize);
        let root =
            Node { parent: Tree::ROOT, stride: Stride::default(), world: Some(world.into()) };
        Tree { nodes: vec![root], kept: VecDeque::new(), most_kept, effort: 0 }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    pub(super) fn grow(&mut self, parent: NodeId, stride: Stride) -> NodeId {
        self.nodes.push(Node { parent, stride, world: None });
        NodeId(self.nodes.len() as u32 - 1)
    }

    pub(super) fn charge(&mut self, ticks: u8, world: &World) {
        self.effort += u64::from(ticks) * (world.entities().len() as u64 + TICK_OVERHEAD);
    }

    /// A node and then its ancestors.
    fn lineage(&self, id: NodeId) -> impl Iterator<Item = &Node> {
        std::iter::successors(Some(id), |&id| (id != Tree::ROOT).then(|| self.node(id).parent))
            .map(|id| self.node(id))
    }

    pub(super) fn world(&mut self, id: NodeId, level: &Level) -> World {
        let strides: Vec<Stride> = self
            .lineage(id)
            .take_while(|node| node.world.is_none())
            .map(|node| node.stride)
            .collect();
        let known = self.lineage(id).find_map(|node| node.world.as_deref());
        let mut world = known.expect("the root keeps its world").clone();
        for &stride in strides.iter().rev() {
            stride.take(&mut world, level, &mut Vec::new());
            self.charge(stride.ticks, &world);
        }
        if !strides.is_empty() {
            self.nodes[id.0 as usize].world = Some(world.clone().into());
            self.kept.push_back(id);
        }
        while self.kept.len() > self.most_kept {
            let oldest = self.kept.pop_front().unwrap_or(id);
            self.nodes[oldest.0 as usize].world = None;
        }
        world
    }

    /// The keys for each tick from the root to a node.
    pub(super) fn keys_to(&self, id: NodeId) -> Vec<Keys> {
        let strides = self.lineage(id).map(|node| node.stride);
        let mut keys: Vec<Keys> = strides
            .flat_map(|stride| std::iter::repeat_n(stride.keys, stride.ticks.into()))
            .collect();
        keys.reverse();
        keys
    }
}
