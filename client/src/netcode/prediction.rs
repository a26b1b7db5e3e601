//! Client-side prediction: steps the whole world ahead of the server, with the local players'
//! inputs. Every other player is assumed to keep holding the same keys.

use std::collections::VecDeque;

use stompede_shared::protocol::Couch;
use stompede_shared::{Entity, EntityId, Event, Level, Point, Tick, World, WorldCommand};

use super::input_source::CouchInput;
use super::interpolation::Blend;
use super::predicted_events::plays_when_predicted;

/// The limit on [effort](World::effort) for one run of steps. A world that needs more is
/// predicted less far ahead, so that a server cannot freeze a client.
pub(super) const MAX_EFFORT: u64 = 50_000_000;
/// Predicted events past this number wait until the server confirms them.
const MAX_EVENTS: usize = 512;

pub(super) struct Prediction {
    couch: Couch,
    /// The last two predicted ticks. The game is drawn between them.
    before: World,
    after: World,
    /// The predicted position of each local player in each tick whose snapshot has not arrived.
    history: VecDeque<(Tick, EntityId, Point)>,
    /// The events of those ticks that are played without waiting for the server.
    events: Vec<(Tick, Event)>,
}

impl Prediction {
    pub(super) fn new(couch: Couch, world: &World) -> Prediction {
        Prediction {
            couch,
            before: world.clone(),
            after: world.clone(),
            history: VecDeque::new(),
            events: Vec::new(),
        }
    }

    pub(super) fn couch(&self) -> Couch {
        self.couch
    }

    /// The newest predicted tick.
    pub(super) fn tick(&self) -> Tick {
        self.after.tick()
    }

    /// Returns whether a local player is somewhere else in `snapshot` than was predicted, and drops
    /// the history up to its tick.
    pub(super) fn is_mispredicted(&mut self, snapshot: &World) -> bool {
        let due = self.history.partition_point(|&(tick, ..)| tick <= snapshot.tick());
        self.history.drain(..due).any(|(tick, player, predicted)| {
            tick == snapshot.tick()
                && snapshot.entity(player).map(Entity::position) != Some(predicted)
        })
    }

    /// Rolls back to `snapshot`, and re-simulates the inputs that it does not include.
    pub(super) fn rollback(
        &mut self,
        snapshot: &World,
        level: &Level,
        inputs: impl Iterator<Item = Option<CouchInput>>,
    ) {
        self.after.clone_from(snapshot);
        self.history.clear();
        self.events.clear();
        if !self.simulate(level, inputs) {
            self.before.clone_from(snapshot);
        }
    }

    /// Steps one tick for each input, where `None` repeats the held keys. Returns false if there
    /// were no inputs.
    pub(super) fn simulate(
        &mut self,
        level: &Level,
        inputs: impl Iterator<Item = Option<CouchInput>>,
    ) -> bool {
        let (couch, mut inputs, mut commands) = (self.couch, inputs.peekable(), Vec::new());
        let has_inputs = inputs.peek().is_some();
        let mut effort = 0;
        while let Some(input) = inputs.next() {
            effort += self.after.effort(level);
            if effort > MAX_EFFORT {
                self.before.clone_from(&self.after);
                break;
            }
            if inputs.peek().is_none() {
                self.before.clone_from(&self.after);
            }
            let keys = input.iter().flat_map(|by_chair| couch.paired_with(by_chair));
            commands.splice(.., keys.map(|(seat, input)| WorldCommand::Input(seat, input)));
            let (events, tick) = (self.after.step(level, &commands), self.after.tick());
            let early = events.into_iter().filter(|&event| plays_when_predicted(event, couch));
            let space = MAX_EVENTS - self.events.len();
            self.events.extend(early.take(space).map(|event| (tick, event)));
            let players = couch.seats().filter_map(|seat| self.after.entity(seat.entity()));
            self.history.extend(players.map(|player| (tick, player.id(), player.position())));
        }
        has_inputs
    }

    pub(super) fn events(&self) -> &[(Tick, Event)] {
        &self.events
    }

    pub(super) fn blend(&self, alpha: f64) -> Blend<'_> {
        Blend { before: &self.before, after: &self.after, alpha }
    }
}
