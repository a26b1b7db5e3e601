//! Chooses what a bot goes for: a crown or a flag, a rival, a prize block or a refuge.

use super::graph::{Approach, Graph, NodeId};
use crate::core::{Cell, Kind};
use crate::games::Entity;
use crate::level::Level;
use crate::world::World;

/// One in this many of a team defends its flag, beginning with its second player.
const PLAYERS_PER_DEFENDER: usize = 3;
/// Only this many players go for the crown's holder, the nearest. The others spread out.
const MAX_ATTACKERS: usize = 3;
/// A defender goes for a rival who is this many ticks from the flag.
const GUARDED_TICKS: i32 = 70;
/// A bot with no item goes to a prize block that is this many ticks away, or further if it is idle.
const PRIZE_TICKS: i32 = 45;
const IDLE_PRIZE_TICKS: i32 = 120;
/// A bot this many ticks from its goal is not distracted by a prize block.
const BUSY_TICKS: i32 = 60;
/// The places that a fleeing bot compares with its refuge at each check.
const REFUGE_SAMPLES: usize = 10;
/// It changes its refuge only for one that is this many ticks safer.
const REFUGE_HYSTERESIS: i32 = 15;
/// A place is no safer for being further than this from a rival.
const SAFE_TICKS: i32 = 300;
/// It flees from at most this many rivals, the nearest.
const MAX_PURSUERS: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    /// Touch this crown or flag.
    Touch(&'a Entity),
    /// Stomp or stun this rival.
    Attack(&'a Entity),
    /// Hit a prize block, or a crown or a flag that hangs in the air.
    Approach(Approach),
    GoTo(NodeId),
}

/// The world as one bot sees it.
pub(super) struct Situation<'a> {
    pub(super) world: &'a World,
    pub(super) level: &'a Level,
    pub(super) graph: &'a Graph,
    /// The bot's player, at the tick from which its plan can change.
    pub(super) me: &'a Entity,
    pub(super) here: NodeId,
    /// The living rivals, the nearest first.
    pub(super) rivals: Vec<&'a Entity>,
}

impl<'a> Situation<'a> {
    pub(super) fn new(
        world: &'a World,
        level: &'a Level,
        graph: &'a Graph,
        me: &'a Entity,
    ) -> Situation<'a> {
        let is_rival = |it: &&Entity| it.body.is_alive() && !world.seats.are_allies(me.id, it.id);
        let mut rivals = Vec::from_iter(world.players().iter().filter(is_rival));
        rivals.sort_by_cached_key(|it| it.distance_to(me));
        Situation { world, level, graph, me, here: graph.locate(me.body.cell(), level), rivals }
    }

    /// `refuge` is where the bot last fled to.
    pub(super) fn goal(&self, refuge: &mut NodeId, rng: &mut fastrand::Rng) -> Goal<'a> {
        let flee = || {
            *refuge = self.refuge(*refuge, rng);
            Goal::GoTo(*refuge)
        };
        let crown = self.objectives().find(|it| it.kind == Kind::CROWN);
        let goal = match crown {
            Some(crown) => self.crown_goal(crown),
            None => self.flag_goal(),
        };
        let goal = goal.unwrap_or_else(flee);
        let is_free = !self.me.is_carrying() && self.ticks_to(goal) > BUSY_TICKS;
        self.prize(PRIZE_TICKS).filter(|_| is_free).unwrap_or(goal)
    }

    pub(super) fn objectives(&self) -> impl Iterator<Item = &'a Entity> + use<'a> {
        self.world.game.entities.creatures().iter().filter(|it| it.kind.is_objective())
    }

    pub(super) fn node_of(&self, entity: &Entity) -> NodeId {
        self.graph.locate(entity.body.cell(), self.level)
    }

    fn ticks_to(&self, goal: Goal) -> i32 {
        let node = match goal {
            Goal::Touch(entity) | Goal::Attack(entity) => self.node_of(entity),
            Goal::Approach(Approach { from: node, .. }) | Goal::GoTo(node) => node,
        };
        self.graph.ticks(self.here, node)
    }

    /// Takes a crown or a flag from the ground or from a rival, or escorts the teammate who has it.
    fn contest(&self, objective: &'a Entity) -> Goal<'a> {
        match objective.holder().and_then(|id| self.world.entity(id)) {
            Some(holder) if !self.world.seats.are_allies(self.me.id, holder.id) => {
                Goal::Attack(holder)
            }
            Some(holder) => {
                self.rival_near(holder).map_or(Goal::GoTo(self.node_of(holder)), Goal::Attack)
            }
            None => {
                let cell = objective.bounds().middle().cell();
                let approach = self.graph.approaches.get(&cell).filter(|_| objective.is_at_home());
                approach.map_or(Goal::Touch(objective), |it| Goal::Approach(*it))
            }
        }
    }

    /// Returns `None` if the bot should keep away from its rivals.
    fn crown_goal(&self, crown: &'a Entity) -> Option<Goal<'a>> {
        let Some(holder) = crown.holder().and_then(|id| self.world.entity(id)) else {
            return Some(self.contest(crown));
        };
        let is_nearer = |it: &&Entity| {
            it.id != self.me.id
                && it.distance_to(holder) < self.me.distance_to(holder)
                && !self.world.seats.are_allies(it.id, holder.id)
        };
        match self.world.players().iter().filter(is_nearer).count() {
            _ if holder.id == self.me.id => None,
            0..MAX_ATTACKERS => Some(self.contest(crown)),
            _ => self.prize(IDLE_PRIZE_TICKS),
        }
    }

    /// Returns `None` if the bot should keep away from its rivals.
    fn flag_goal(&self) -> Option<Goal<'a>> {
        let team = self.world.seats.team_of(self.me.id);
        let own = self.objectives().find(|it| it.flag_team(self.level) == team)?;
        let theirs = self.objectives().find(|it| it.flag_team(self.level) != team)?;
        let teammates = || self.world.seats().iter().filter(|it| it.team == team);
        let (recover, attack) = (self.contest(own), self.contest(theirs));
        if theirs.holder() == Some(self.me.id) {
            return (own.holder().is_none() || teammates().count() == 1).then_some(recover);
        }
        let rank = teammates().take_while(|it| it.id.entity() != self.me.id).count();
        let is_defender = rank % PLAYERS_PER_DEFENDER == 1;
        Some(match own.is_at_home() {
            true if is_defender && theirs.is_at_home() => self.guard(own),
            true => attack,
            false if is_defender || theirs.holder().is_some() => recover,
            false => std::cmp::min_by_key(recover, attack, |&it| self.ticks_to(it)),
        })
    }

    fn guard(&self, flag: &Entity) -> Goal<'a> {
        let post = self.node_of(flag);
        let is_close = |it: &&Entity| self.graph.ticks(self.node_of(it), post) < GUARDED_TICKS;
        let intruder = self.rival_near(flag).filter(is_close).map(Goal::Attack);
        intruder.or_else(|| self.prize(IDLE_PRIZE_TICKS)).unwrap_or(Goal::GoTo(post))
    }

    fn rival_near(&self, entity: &Entity) -> Option<&'a Entity> {
        self.rivals.iter().copied().min_by_key(|it| (it.is_immune(), it.distance_to(entity)))
    }

    /// The nearest full prize block within this many ticks, if the bot has room for an item.
    fn prize(&self, max_ticks: i32) -> Option<Goal<'a>> {
        let seat = self.me.id.seat().filter(|_| self.me.race_item().is_none())?;
        let is_full =
            |cell: Cell| self.level.behavior(cell).is_prize() && !self.world.has_taken(seat, cell);
        let full = self.graph.approaches.iter().filter(|(cell, _)| is_full(**cell));
        let nearest = full.map(|(_, it)| Goal::Approach(*it)).min_by_key(|&it| self.ticks_to(it));
        nearest.filter(|&it| self.ticks_to(it) <= max_ticks)
    }

    /// A place that the rivals need long to reach, and the bot does not. As they close in, a place
    /// beyond them becomes the best, so the bot breaks out of a corner. With a flag it prefers its own
    /// side, to capture as soon as its own flag is back.
    fn refuge(&self, current: NodeId, rng: &mut fastrand::Rng) -> NodeId {
        let (graph, count) = (self.graph, self.graph.nodes.len());
        let pursuers = self.rivals.iter().take(MAX_PURSUERS).map(|it| self.node_of(it));
        let pursuers = Vec::from_iter(pursuers);
        let team = self.world.seats.team_of(self.me.id);
        let own_flag =
            self.objectives().find(|it| team.is_some() && it.flag_team(self.level) == team);
        let home = own_flag.and_then(|it| self.level.spawn_of(it.id));
        let home = home.map(|it| graph.locate(it.position.cell(), self.level));
        let safety = |&node: &NodeId| {
            let theirs = pursuers.iter().map(|&it| graph.ticks(it, node)).min().unwrap_or(0);
            let hysteresis = if node == current { REFUGE_HYSTERESIS } else { 0 };
            let way_home = home.map_or(0, |home| graph.ticks(node, home));
            theirs.min(SAFE_TICKS) - graph.ticks(self.here, node) * 2 / 3 - way_home / 2
                + hysteresis
        };
        let samples = std::iter::repeat_with(|| rng.usize(..count)).take(REFUGE_SAMPLES);
        samples.chain([current]).max_by_key(safety).unwrap_or(current)
    }
}
