//! A map's navigation graph: where a player can stand, and how long it takes to get between places.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::maneuver::Maneuver;
use crate::core::{Cell, Rect};
use crate::level::Level;

/// The index of a node.
pub(super) type NodeId = usize;

/// The ticks to a node that no path leads to. It is more than any path takes.
const NO_PATH: u16 = 20_000;
/// The ticks that a carrier takes to run through a cell.
pub(super) const TICKS_PER_CELL: i32 = 6;
/// A body is taken to fall at most this many cells to the node below it.
const MAX_FALL: i32 = 24;

/// A cell in which a player can stand, climb, cling or swim.
pub(super) struct Node {
    pub(super) cell: Cell,
    /// The quickest maneuver to each node that a single maneuver reaches.
    pub(super) edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: NodeId,
    pub(super) ticks: u16,
    pub(super) maneuver: Maneuver,
}

/// How to hit a prize block, or to touch a crown or a flag that hangs in the air.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    /// The block's cell, or the box of the crown or the flag.
    pub(super) area: Rect,
    pub(super) from: NodeId,
    pub(super) ticks: u16,
    pub(super) maneuver: Maneuver,
}

/// It has at least one node.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    /// On a slope, two cells may be one node.
    pub(super) ids: BTreeMap<Cell, NodeId>,
    pub(super) approaches: BTreeMap<Cell, Approach>,
    /// The ticks from each node to every node.
    pub(super) times: Vec<Vec<u16>>,
}

impl Graph {
    /// The node in this cell, or else the one that a body would fall to, or else the nearest.
    pub(super) fn locate(&self, cell: Cell, level: &Level) -> NodeId {
        let below = self.ids.range(cell..=cell.offset(0, MAX_FALL)).next();
        let is_open = |to: &Cell| (cell.y..to.y).all(|y| !level.is_solid(Cell { y, ..cell }));
        match below.filter(|(to, _)| to.y <= cell.y + 1 || is_open(to)) {
            Some((_, &id)) => id,
            None => (0..self.nodes.len())
                .min_by_key(|&id| self.nodes[id].cell.steps_to(cell))
                .unwrap_or_default(),
        }
    }

    /// The ticks that a carrier takes. Without a path it is a large number that still grows with the
    /// distance, so that a bot gets as near as it can.
    pub(super) fn ticks(&self, from: NodeId, to: NodeId) -> i32 {
        match self.times[from][to] {
            NO_PATH => {
                let steps = self.nodes[from].cell.steps_to(self.nodes[to].cell);
                i32::from(NO_PATH) + 2 * TICKS_PER_CELL * steps as i32
            }
            ticks => ticks.into(),
        }
    }

    /// The ticks to `to`, by way of this edge.
    pub(super) fn ticks_by(&self, edge: &Edge, to: NodeId) -> i32 {
        i32::from(edge.ticks) + self.ticks(edge.to, to)
    }

    /// Dijkstra's algorithm.
    pub(super) fn times_from(&self, start: NodeId) -> Vec<u16> {
        let mut times = vec![NO_PATH; self.nodes.len()];
        let mut frontier = BinaryHeap::from([Reverse((0, start))]);
        times[start] = 0;
        while let Some(Reverse((time, node))) = frontier.pop() {
            if time > times[node] {
                continue;
            }
            for edge in &self.nodes[node].edges {
                if time + edge.ticks < times[edge.to] {
                    times[edge.to] = time + edge.ticks;
                    frontier.push(Reverse((times[edge.to], edge.to)));
                }
            }
        }
        times
    }
}
