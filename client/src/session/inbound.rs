//! What a session does with each frame from the server.

use std::time::Duration;

use stompede_shared::protocol::{Couch, Goodbye, Received};
use stompede_shared::{Event, Tick};

use super::link::Link;
use super::options::Sight;
use super::{Session, Status, has_our_rules};
use crate::netcode::{InputSender, Presentation};

/// Inputs that are this many ticks late make the link unsteady for a while.
const NOTICEABLY_LATE: i64 = 6;
const UNSTEADY_FOR: Duration = Duration::from_secs(2);

impl Session {
    /// Takes in a binary frame from the server.
    pub fn handle_frame(&mut self, frame: &[u8], now: Duration) {
        if self.status.has_ended() || self.link == Link::Closed {
            return;
        }
        self.stats.bytes_down += frame.len() as u64;
        let waited = now.saturating_sub(std::mem::replace(&mut self.heard_at, now));
        match self.decoder.read(frame) {
            Ok(Some(Received::Welcome(welcome))) => {
                self.stats.round_trip = waited;
                self.check_the_seats(&welcome);
                self.couch = Couch::of(&welcome.seats);
                // After a restart the server's ticks begin anew.
                (self.newest, self.acknowledged, self.events) = Default::default();
                self.input.change_pilot(self.options.pilot);
                (self.welcome, self.sender, self.presentation) = (Some(welcome), None, None);
            }
            Ok(Some(Received::Couch(couch, refusal))) => self.handle_couch(couch, refusal),
            Ok(Some(Received::Level(level))) => {
                (self.level, self.presentation) = (Some(level.into()), None);
                (self.records, self.ghost) = Default::default();
                self.input.forget_level();
            }
            Ok(Some(Received::Snapshot { tick, newest_input, events, .. }))
                if self.level.is_some() =>
            {
                self.handle_snapshot(tick, newest_input, events, now);
            }
            Ok(Some(Received::Chat(line))) => self.handle_chat(line),
            Ok(Some(Received::Records(table))) => self.records = table,
            Ok(Some(Received::Ghost(ghost))) => self.ghost = Some(ghost),
            Ok(Some(Received::Room(state))) => {
                self.check_the_lock(&state);
                self.room = state;
            }
            Ok(Some(Received::Goodbye(goodbye))) => self.handle_goodbye(goodbye),
            Ok(_) => {}
            Err(error) => {
                self.has_protocol_error = true;
                self.end(&format!("the server sent a {error}"));
            }
        }
    }

    fn handle_goodbye(&mut self, goodbye: Goodbye) {
        self.wants_a_password = goodbye.wants_a_password;
        match (&self.welcome, goodbye.is_for_now) {
            (None, _) => self.status = Status::Refused(goodbye.reason),
            (Some(_), true) => self.handle_close(&goodbye.reason),
            (Some(_), false) => {
                self.has_protocol_error = goodbye.is_protocol_error;
                self.end(&goodbye.reason);
            }
        }
    }

    fn handle_snapshot(
        &mut self,
        tick: Tick,
        newest_input: Tick,
        events: Vec<Event>,
        now: Duration,
    ) {
        let follows_on = std::mem::replace(&mut self.newest, tick).after(1) == tick;
        self.link = Link::Open;
        match std::mem::replace(&mut self.status, Status::Playing) {
            Status::Reconnecting(_) => self.catch_up_on_wishes(),
            Status::Joining => self.adopt_the_seats(),
            _ => {}
        }
        self.unmute_those_who_left();
        self.stats.snapshots += 1;
        let seat = self.seat();
        if seat.is_some() {
            let sender = self
                .sender
                .get_or_insert_with(|| InputSender::new(tick, self.stats.round_trip, now));
            sender.handle_snapshot(tick, newest_input, now);
            if !follows_on {
                sender.resync(tick, now);
            }
            self.stats.margin = newest_input.since(tick);
            if newest_input > Tick(0) && self.stats.margin <= -NOTICEABLY_LATE {
                self.unsteady_until = now + UNSTEADY_FOR;
            }
        }
        if self.options.sight == Sight::Blind {
            return;
        }
        let Some(world) = self.decoder.world() else { return };
        let predicts = seat.is_some()
            && self.options.sight == Sight::Predicted
            && has_our_rules(&self.welcome);
        let couch = predicts.then_some(self.couch);
        match &mut self.presentation {
            Some(presentation) if follows_on && presentation.couch() == couch => {
                self.stats.corrections += u64::from(presentation.handle_snapshot(world, now));
            }
            presentation => *presentation = Some(Presentation::new(couch, world, now)),
        }
        for event in events {
            self.events.confirm(event);
        }
    }
}
