//! Builds a map's graph, by trying every maneuver from every place that a carrier can get to.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, Weak};

use super::graph::{Approach, Edge, Graph, Node, NodeId};
use super::maneuver::{FAR, Maneuver, has_footing};
use super::repertoire::{lift_cells, lift_edge, maneuvers};
use crate::bots::platformer::step;
use crate::bots::sub_world;
use crate::core::{EntityId, EventKind, Keys, Kind, Rect, SeatId, Speed, Subpixels};
use crate::games::Entity;
use crate::level::Level;
use crate::modes::Mode;
use crate::world::{World, WorldCommand};

/// Bounds the table of times at 8 MB. The built-in maps have under a tenth of this.
const MAX_NODES: usize = 2_048;
const TIMES_PER_SLICE: usize = 4;
/// Where in a column to stand, in pixels from its middle. The last two are for the end of a ledge.
const OFFSETS: [i32; 3] = [0, -5, 5];
/// Moving to the middle of a column takes a player at most this far up or down a slope.
const MAX_STEP: Subpixels = Subpixels::from_pixels(9);
const MAX_SETTLING_TICKS: usize = 10;
/// No maneuver gets further than this.
const REACH: Subpixels = Subpixels::from_pixels(FAR * 16);

/// The graph that all bots on a map use, once one of them has had it built.
#[derive(Default)]
pub(in crate::bots) struct SharedGraph {
    pub(super) graph: OnceLock<Graph>,
    has_survey: AtomicBool,
}

/// The work of building a graph.
pub(in crate::bots) struct Survey {
    level: Arc<Level>,
    result: Weak<SharedGraph>,
    /// The map at its start, with one player and the creatures that are part of the terrain.
    world: Option<World>,
    graph: Graph,
    /// A player at rest in each node.
    players: Vec<Entity>,
    /// The nodes on the paths of lifts.
    lift_nodes: BTreeSet<NodeId>,
    explored: usize,
}

impl Survey {
    /// Returns `None` if another survey is under way.
    pub(super) fn begin(shared: &Arc<SharedGraph>, level: &Arc<Level>) -> Option<Survey> {
        (!shared.has_survey.swap(true, Ordering::Relaxed)).then(|| Survey {
            level: level.clone(),
            result: Arc::downgrade(shared),
            world: None,
            graph: Graph::default(),
            players: Vec::new(),
            lift_nodes: BTreeSet::new(),
            explored: 0,
        })
    }

    /// Works for about a millisecond. Returns false once it is finished, or no longer wanted.
    pub(in crate::bots) fn advance(&mut self) -> bool {
        let Some(result) = self.result.upgrade() else { return false };
        let (count, timed) = (self.graph.nodes.len(), self.graph.times.len());
        if self.world.is_none() {
            self.add_starts();
        } else if self.explored < count {
            self.explore(self.explored);
            self.explored += 1;
        } else if timed < count {
            for node in (timed..count).take(TIMES_PER_SLICE) {
                self.graph.times.push(self.graph.times_from(node));
            }
        } else {
            result.graph.get_or_init(|| std::mem::take(&mut self.graph));
            return false;
        }
        true
    }

    fn add_starts(&mut self) {
        let (level, seat) = (self.level.clone(), SeatId::new(1).expect("seats count from 1"));
        let mut world = World::in_mode(&level, Mode::Crown);
        world.step(&level, &[WorldCommand::Join(seat, String::new())]);
        world.game.entities.retain(|it| it.id == seat.entity() || it.traits.spring.is_some());
        let mut player = *world.first_player();
        self.world = Some(world);
        for start in level.checkpoints() {
            player.body.warp_to(start.position);
            let mut world = self.with_carrier(player);
            let has_landed = Maneuver::run_to(player.bounds().middle().x).simulate(
                &mut world,
                &level,
                |_, _, _| {},
            );
            self.node_of(if has_landed { *world.first_player() } else { player });
        }
        let lifts = level.spawns.iter().filter(|it| it.kind.is_carrier());
        for cell in lifts.flat_map(lift_cells).filter(|&it| !level.is_solid(it)).take(MAX_NODES) {
            player.body.warp_to(cell.corner());
            player.body.grounded = true;
            let node = self.node_of(player);
            self.lift_nodes.extend(node);
        }
    }

    /// A world with this player, who holds a crown so as to run at a carrier's speed.
    fn with_carrier(&self, player: Entity) -> World {
        let world = self.world.as_ref().expect("the first slice has built it");
        let mut world = sub_world::around(world, &player, REACH, &self.level);
        let id = EntityId::of_spawn(self.level.spawns.len());
        let mut crown = Entity::new(id, Kind::CROWN, player.position());
        if let Some(objective) = &mut crown.traits.objective {
            objective.give_to(player.id);
        }
        world.game.entities.insert(crown);
        world
    }

    /// The node that the player is in, which is added if it is new and there is room.
    fn node_of(&mut self, mut player: Entity) -> Option<NodeId> {
        let reached = player.body.cell();
        if let Some(&id) = self.graph.ids.get(&reached) {
            return Some(id);
        }
        player.body.velocity.x = Speed::ZERO;
        player.traits.inventory.iter_mut().for_each(|it| it.item = None);
        let player = OFFSETS.into_iter().find_map(|it| self.settled(player, it)).unwrap_or(player);
        let (cell, count) = (player.body.cell(), self.graph.nodes.len());
        let id = self.graph.ids.get(&cell).copied().or((count < MAX_NODES).then_some(count))?;
        if id == count {
            self.players.push(player);
            self.graph.nodes.push(Node { cell, edges: Vec::new() });
        }
        self.graph.ids.extend([(reached, id), (cell, id)]);
        Some(id)
    }

    /// The player at rest this far from the middle of their column, if they can stand there. That
    /// makes a node the same from whichever side it is found, and so a symmetric map fair.
    fn settled(&self, mut player: Entity, offset: i32) -> Option<Entity> {
        let (from, is_on_floor) = (player.bounds().middle(), player.is_grounded());
        let x = player.body.cell().bounds().middle().x + Subpixels::from_pixels(offset);
        player.body.position.x += x - from.x;
        if !self.level.map.is_free(player.bounds()) {
            player.body.position.y -= MAX_STEP;
        }
        let is_free = self.level.map.is_free(player.bounds());
        let mut world = (is_on_floor && is_free).then(|| self.with_carrier(player))?;
        let later = std::iter::repeat_with(|| {
            step(&mut world, &self.level, Keys::NONE);
            *world.first_player()
        });
        let landed = later.take(MAX_SETTLING_TICKS).find(has_footing);
        landed.filter(|it| (it.bounds().middle().y - from.y).abs() <= MAX_STEP)
    }

    fn explore(&mut self, from: NodeId) {
        let (level, player) = (self.level.clone(), self.players[from]);
        let (start, middle) = (self.with_carrier(player), player.bounds().middle());
        let objectives = level.spawns.iter().filter(|it| it.kind.is_objective());
        let objectives = objectives.map(|it| it.bounds());
        let is_hanging = |it: &Rect| !level.map.is_standable(it.middle().cell());
        let hanging = Vec::from_iter(objectives.filter(is_hanging));
        let (cell, is_riding) = (player.body.cell(), self.lift_nodes.contains(&from));
        let to_lift = |&to: &NodeId| lift_edge(cell, is_riding, self.graph.nodes[to].cell, to);
        let mut edges = Vec::from_iter(self.lift_nodes.iter().filter_map(to_lift));
        for (maneuver, speed) in maneuvers(middle, &level) {
            let (mut world, mut ticks, mut touched) = (start.clone(), 0, None);
            world.game.entities.iter_mut().take(1).for_each(|it| it.body.velocity.x = speed);
            let survives = maneuver.simulate(&mut world, &level, |world, _, events| {
                let prize = events.iter().find_map(|event| match event.deed {
                    EventKind::Bumped(cell) if level.behavior(cell).is_prize() => {
                        Some(cell.bounds())
                    }
                    _ => None,
                });
                let objective =
                    hanging.iter().find(|it| it.overlaps(world.first_player().bounds()));
                touched = touched.or(prize).or(objective.copied());
                ticks += 1;
            });
            let Some(to) = survives.then(|| self.node_of(*world.first_player())).flatten() else {
                continue;
            };
            if let Some(area) = touched {
                let new = Approach { area, from, ticks, maneuver };
                let best = self.graph.approaches.entry(area.middle().cell()).or_insert(new);
                let off_centre = |it: &Approach| {
                    (self.graph.nodes[it.from].cell.x - area.middle().cell().x).abs()
                };
                *best = std::cmp::min_by_key(*best, new, |it| (off_centre(it), it.ticks));
            }
            edges.extend((to != from).then_some(Edge { to, ticks, maneuver }));
        }
        edges.sort_by_key(|edge| (edge.to, edge.ticks));
        edges.dedup_by_key(|edge| edge.to);
        self.graph.nodes[from].edges = edges;
    }
}

/// Lets another bot begin again, if this survey was dropped unfinished.
impl Drop for Survey {
    fn drop(&mut self) {
        if let Some(result) = self.result.upgrade() {
            result.has_survey.store(result.graph.get().is_some(), Ordering::Relaxed);
        }
    }
}
