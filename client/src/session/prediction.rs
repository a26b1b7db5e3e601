//! Runs the whole world ahead of the server, with the own keys and everyone else's held ones.

use std::collections::VecDeque;

use stompede_shared::protocol::Couch;
use stompede_shared::{Entity, EntityId, Event, Level, Order, Point, Tick, World};

use super::effects::is_immediate;
use super::hands::Handful;
use super::stage::Blend;

/// The [effort](World::effort) of the steps that are taken in one go. A world that needs more is
/// shown less far ahead, or just as the server sent it.
pub(super) const MOST_EFFORT: u64 = 50_000_000;
/// Any more are played when the server confirms them.
const MOST_EVENTS: usize = 512;

pub(super) struct Prediction {
    couch: Couch,
    /// The last two predicted ticks, between which the game is drawn.
    before: World,
    after: World,
    /// Where the own players are expected in each snapshot still to come.
    trail: VecDeque<(Tick, EntityId, Point)>,
    /// What is expected to happen in them that is to be played at once.
    events: Vec<(Tick, Event)>,
}

impl Prediction {
    pub(super) fn new(couch: Couch, world: &World) -> Prediction {
        Prediction {
            couch,
            before: world.clone(),
            after: world.clone(),
            trail: VecDeque::new(),
            events: Vec::new(),
        }
    }

    /// Whether a snapshot has an own player somewhere other than predicted.
    pub(super) fn is_corrected_by(&mut self, snapshot: &World) -> bool {
        let due = self.trail.partition_point(|&(tick, ..)| tick <= snapshot.tick());
        self.trail.drain(..due).any(|(tick, player, place)| {
            tick == snapshot.tick() && snapshot.entity(player).map(Entity::position) != Some(place)
        })
    }

    /// Starts again from a snapshot, and goes through the inputs that it does not include.
    pub(super) fn replay(
        &mut self,
        snapshot: &World,
        level: &Level,
        inputs: impl Iterator<Item = Option<Handful>>,
    ) {
        self.after.clone_from(snapshot);
        self.trail.clear();
        self.events.clear();
        if !self.extend(level, inputs) {
            self.before.clone_from(snapshot);
        }
    }

    /// Goes on by a tick for each input. False if there were none.
    pub(super) fn extend(
        &mut self,
        level: &Level,
        inputs: impl Iterator<Item = Option<Handful>>,
    ) -> bool {
        let (couch, mut inputs, mut orders) = (self.couch, inputs.peekable(), Vec::new());
        let any = inputs.peek().is_some();
        let mut effort = 0;
        while let Some(input) = inputs.next() {
            effort += self.after.effort(level);
            if effort > MOST_EFFORT {
                self.before.clone_from(&self.after);
                break;
            }
            if inputs.peek().is_none() {
                self.before.clone_from(&self.after);
            }
            let keys = input.iter().flat_map(|handful| couch.paired_with(handful));
            orders.splice(.., keys.map(|(seat, input)| Order::Input(seat, input)));
            let (events, tick) = (self.after.step(level, &orders), self.after.tick());
            let immediate = events.into_iter().filter(|&event| is_immediate(event, couch));
            let room = MOST_EVENTS - self.events.len();
            self.events.extend(immediate.take(room).map(|event| (tick, event)));
            let players = couch.seats().filter_map(|seat| self.after.entity(seat.entity()));
            self.trail.extend(players.map(|player| (tick, player.id(), player.position())));
        }
        any
    }

    pub(super) fn events(&self) -> &[(Tick, Event)] {
        &self.events
    }

    pub(super) fn blend(&self, share: f64) -> Blend<'_> {
        Blend { before: &self.before, after: &self.after, share }
    }
}
