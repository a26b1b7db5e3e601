//! Runs the stages of `netcode` in order, once for each snapshot and once for each display frame,
//! and acknowledges the snapshots.

use std::time::Duration;

use stompede_shared::protocol::{Chair, Couch, Decoder, Inputs, ToServer};
use stompede_shared::{Event, Level, Tick, World};

use super::connection::Connection;
use super::options::{Options, ViewMode};
use super::outbox::Outbox;
use super::status::Stats;
use crate::netcode::{
    CouchInput, EventQueue, Frame, GameClock, InputSender, InputSource, Presentation,
};

/// With no inputs to send, snapshots are acknowledged in batches of this many.
const ACK_INTERVAL: i64 = 6;

/// A decoded snapshot.
pub(super) struct Snapshot<'a> {
    pub(super) tick: Tick,
    /// The newest input that the server had received from this client.
    pub(super) newest_input: Tick,
    /// The decoder builds the `World` only when asked, so a headless client can skip that cost.
    pub(super) decoder: &'a Decoder,
    pub(super) events: Vec<Event>,
}

pub(super) struct NetcodePipeline {
    pub(super) input: InputSource,
    pub(super) events: EventQueue,
    view_mode: ViewMode,
    /// Every stage gets its time from this.
    clock: GameClock,
    /// `None` for a spectator, and before the first snapshot.
    sender: Option<InputSender>,
    presentation: Option<Presentation>,
    newest_snapshot: Tick,
    acknowledged: Tick,
}

impl NetcodePipeline {
    pub(super) fn new(options: &Options) -> NetcodePipeline {
        NetcodePipeline {
            input: InputSource::new(options.pilot),
            events: EventQueue::default(),
            view_mode: options.view_mode,
            clock: GameClock::default(),
            sender: None,
            presentation: None,
            newest_snapshot: Tick(0),
            acknowledged: Tick(0),
        }
    }

    /// Resets everything but the held keys, since a restarted server counts its ticks from zero.
    pub(super) fn handle_welcome(&mut self, options: &Options) {
        self.input.change_pilot(options.pilot);
        self.events = EventQueue::default();
        (self.sender, self.presentation) = (None, None);
        (self.newest_snapshot, self.acknowledged) = (Tick(0), Tick(0));
    }

    pub(super) fn handle_new_level(&mut self) {
        self.presentation = None;
        self.input.forget_level();
    }

    pub(super) fn handle_couch(&mut self, couch: Couch) {
        if couch.first().is_none() {
            self.sender = None;
        }
    }

    /// Feeds a snapshot to clock synchronisation, and then to reconciliation or interpolation.
    pub(super) fn handle_snapshot(
        &mut self,
        snapshot: Snapshot,
        couch: Couch,
        can_predict: bool,
        stats: &mut Stats,
        now: Duration,
    ) {
        let Snapshot { tick, newest_input, decoder, events } = snapshot;
        let (local_time, now) = (now, self.clock.at(now));
        let is_consecutive = std::mem::replace(&mut self.newest_snapshot, tick).after(1) == tick;
        let has_seat = couch.first().is_some();
        if has_seat {
            let sender =
                self.sender.get_or_insert_with(|| InputSender::new(tick, stats.round_trip, now));
            sender.handle_snapshot(tick, newest_input, now);
            if !is_consecutive {
                sender.resync(tick, now);
            }
            stats.margin = newest_input.since(tick);
            stats.margin_sum = stats.margin_sum.saturating_add(stats.margin);
        }
        if self.view_mode == ViewMode::Headless {
            return;
        }
        let Some(world) = decoder.world() else { return };
        self.clock.set_speed(world.speed(), local_time);
        let predicts = has_seat && self.view_mode == ViewMode::Predicted && can_predict;
        let couch = predicts.then_some(couch);
        match &mut self.presentation {
            Some(presentation) if is_consecutive && presentation.couch() == couch => {
                stats.corrections += u64::from(presentation.handle_snapshot(world, now));
            }
            presentation => *presentation = Some(Presentation::new(couch, world, now)),
        }
        for event in events {
            self.events.confirm(event);
        }
    }

    /// Sends and returns the inputs that are due. If there are none, it may send a bare
    /// acknowledgement instead.
    pub(super) fn send_inputs(
        &mut self,
        couch: Couch,
        connection: &Connection,
        outbox: &mut Outbox,
        now: Duration,
    ) -> Vec<(Tick, CouchInput)> {
        let newest = self.newest_snapshot;
        let inputs = match &mut self.sender {
            Some(sender) if !connection.is_stalled() => {
                sender.advance(|tick| self.input.input_for(tick), newest, self.clock.at(now))
            }
            _ => Vec::new(),
        };
        let last_chair = Chair::ALL.iter().rposition(|&chair| couch.seat(chair).is_some());
        for (tick, by_chair) in &inputs {
            let by_chair = by_chair[..=last_chair.unwrap_or(0)].into();
            outbox.push(ToServer::Inputs(Inputs::new(*tick, newest, by_chair)));
            self.acknowledged = newest;
        }
        let unacknowledged = newest.since(self.acknowledged);
        // The server resumes a paused client only once it has acknowledged the very last snapshot.
        let is_idle = connection.idle_time() > 2 * Tick::PERIOD;
        if unacknowledged >= ACK_INTERVAL || (unacknowledged > 0 && is_idle) {
            outbox.push(ToServer::Ack(newest));
            self.acknowledged = newest;
        }
        inputs
    }

    /// Whether a frame has any use for the world. A headless client with no pilot has none.
    pub(super) fn needs_world(&self) -> bool {
        self.presentation.is_some() || self.input.is_piloted()
    }

    /// Predicts or interpolates up to `now`, and returns whether the prediction was rolled back.
    pub(super) fn present(
        &mut self,
        level: &Level,
        confirmed: &World,
        inputs: &[(Tick, CouchInput)],
        now: Duration,
        elapsed: Duration,
    ) -> bool {
        let Some(presentation) = &mut self.presentation else { return false };
        let (now, elapsed) = (self.clock.at(now), self.clock.scale(elapsed));
        let frame = Frame { now, elapsed, level, confirmed, sender: self.sender.as_ref(), inputs };
        presentation.update(&frame, &mut self.events)
    }

    pub(super) fn sender(&self) -> Option<&InputSender> {
        self.sender.as_ref()
    }

    /// When the link last showed packet loss, in local time.
    pub(super) fn last_loss(&self) -> Option<Duration> {
        Some(self.clock.to_local(self.sender.as_ref()?.last_loss()?))
    }

    pub(super) fn set_has_datagrams(&mut self, has_datagrams: bool, now: Duration) {
        if let Some(sender) = &mut self.sender {
            sender.set_has_datagrams(has_datagrams, self.clock.at(now));
        }
    }

    pub(super) fn presentation(&self) -> Option<&Presentation> {
        self.presentation.as_ref()
    }

    /// Returns `stats` with the current round trip and clock lead.
    pub(super) fn stats_with_timing(&self, stats: Stats) -> Stats {
        let Some(sender) = &self.sender else { return stats };
        let lead = sender.last_sent().since(self.newest_snapshot);
        Stats { round_trip: sender.round_trip(), lead, ..stats }
    }
}
