//! Scores what a bot could do next. A score is in ticks, and the lowest wins.

use super::forecast::Forecast;
use super::goal::{Goal, Situation};
use super::graph::{NodeId, TICKS_PER_CELL};
use crate::core::{Event, EventKind, Keys, Speed, Subpixels};
use crate::games::Entity;
use crate::games::platformer::shocks;
use crate::games::platformer::traits::Stomper;
use crate::world::World;

const DEATH: i32 = 100_000;
const STUN: i32 = 90;
/// The cost of each tick in which a carrier is where a rival could land on them.
const EXPOSURE: i32 = 4;
/// A player in the air cannot dodge, so running is better than a jump that is as quick.
const JUMP: i32 = 4;
const ITEM: i32 = -45;
const STOMPED_PURSUER: i32 = -20;
const SUCCESS: i32 = -60;
/// The speed that is worth a tick, since it would take time to gain.
const SPEED_PER_TICK: Speed = Speed(64);
/// A rival this near to a carrier's side or head is a danger.
const DANGER_WIDTH: Subpixels = Subpixels::from_pixels(30);
const DANGER_HEIGHT: Subpixels = Subpixels::from_pixels(56);
/// A bot heads for where its target will be in at most this many ticks.
const MAX_LEAD_TICKS: i32 = 25;

/// What all candidates of one decision are scored by.
pub(super) struct Scorer<'a> {
    pub(super) situation: &'a Situation<'a>,
    pub(super) goal: Goal<'a>,
    pub(super) forecast: Forecast,
    /// Where the goal is, or is about to be.
    pub(super) destination: NodeId,
    destination_x: Subpixels,
}

/// What has happened in one candidate so far.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) keys: Vec<Keys>,
    cost: i32,
    /// The tick in which the goal was achieved.
    success: Option<i32>,
    has_stomped: bool,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(situation: &'a Situation, goal: Goal<'a>, forecast: Forecast) -> Scorer<'a> {
        let Situation { graph, here, .. } = *situation;
        let of_node = |node: NodeId| (node, graph.nodes[node].cell.bounds().middle().x);
        let (destination, destination_x) = match (goal, &forecast.target) {
            (Goal::Approach(approach), _) => of_node(approach.from),
            (Goal::GoTo(node), _) => of_node(node),
            (_, Some(track)) => {
                let lead = graph.ticks(here, situation.node_of(track.at(0)));
                let ahead = track.at((2 * TICKS_PER_CELL + lead).min(MAX_LEAD_TICKS) as usize);
                (situation.node_of(ahead), ahead.bounds().middle().x)
            }
            (_, None) => of_node(here),
        };
        Scorer { situation, goal, forecast, destination, destination_x }
    }

    /// Adds one simulated tick to an outcome.
    pub(super) fn watch(&self, outcome: &mut Outcome, world: &World, keys: Keys, events: &[Event]) {
        outcome.keys.push(keys);
        let (me, tick) = (world.first_player(), outcome.keys.len());
        for event in events.iter().filter(|it| it.who == me.id) {
            outcome.cost += match event.deed {
                EventKind::Stunned(_) => STUN,
                EventKind::GotRaceItem(_) => ITEM,
                EventKind::Jumped => JUMP,
                _ => 0,
            };
        }
        let mut due = self.forecast.shocks.iter().filter(|(at, _)| *at == world.tick);
        if due.any(|&(_, shock)| shock.hits(me)) {
            outcome.cost += STUN;
        }
        for rival in self.forecast.threats.iter().map(|track| track.at(tick)) {
            if !outcome.has_stomped && stomps(me, rival) {
                (outcome.cost, outcome.has_stomped) = (outcome.cost + STOMPED_PURSUER, true);
            } else if !outcome.has_stomped && is_exposed(me, rival) {
                outcome.cost += EXPOSURE;
            }
        }
        if outcome.success.is_none() && self.is_achieved(world, tick, events) {
            outcome.success = Some(tick as i32);
        }
    }

    fn is_achieved(&self, world: &World, tick: usize, events: &[Event]) -> bool {
        let me = world.first_player();
        match (self.goal, self.forecast.target.as_ref().map(|track| track.at(tick))) {
            (Goal::Touch(_), Some(target)) => me.bounds().overlaps(target.bounds()),
            (Goal::Attack(rival), Some(target)) => {
                let is_shocked =
                    || shocks(world.players(), events).iter().any(|it| it.hits(target));
                stomps(me, target) || (!events.is_empty() && !rival.is_immune() && is_shocked())
            }
            (Goal::Approach(approach), _) => {
                me.bounds().expanded(Subpixels::ONE).overlaps(approach.area)
            }
            _ => false,
        }
    }

    /// `end` is the player after the candidate, if they survive it.
    pub(super) fn score(&self, outcome: &Outcome, end: Option<&Entity>) -> i32 {
        let ticks = outcome.keys.len() as i32;
        let Some(end) = end else { return DEATH - ticks };
        let time = match outcome.success {
            Some(tick) => SUCCESS + tick + ticks / 4,
            None => ticks + self.ticks_left(end),
        };
        time + outcome.cost
    }

    /// The graph's time to the destination, corrected for the player's speed and place in their cell.
    fn ticks_left(&self, player: &Entity) -> i32 {
        let (graph, node) = (self.situation.graph, self.situation.node_of(player));
        let (x, speed) = (player.bounds().middle().x, player.velocity().x.0 / SPEED_PER_TICK.0);
        let ticks_across = |distance: Subpixels| distance.0 * TICKS_PER_CELL / Subpixels::TILE.0;
        let edges = graph.nodes[node].edges.iter().filter(|_| node != self.destination);
        let Some(next) = edges.min_by_key(|edge| graph.ticks_by(edge, self.destination)) else {
            return graph.ticks(node, self.destination)
                + ticks_across((x - self.destination_x).abs());
        };
        let middle = graph.nodes[node].cell.bounds().middle().x;
        let (heading, offset) = (next.maneuver.aim - middle, ticks_across(x - middle));
        let correction = match heading.abs() > Subpixels::TILE * 2 {
            true => -heading.0.signum() * (offset + speed),
            false => offset.abs(),
        };
        graph.ticks(node, self.destination) + correction
    }
}

fn stomps(upper: &Entity, lower: &Entity) -> bool {
    upper.velocity().y > Speed::ZERO && Stomper::lands_on_player(&upper.body, &lower.body)
}

fn is_exposed(carrier: &Entity, rival: &Entity) -> bool {
    let (own, other) = (carrier.position(), rival.position());
    (own.x - other.x).abs() < DANGER_WIDTH
        && (-Subpixels::TILE.half()..DANGER_HEIGHT).contains(&(own.y - other.y))
}
