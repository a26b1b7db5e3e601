//! Sends one tick's snapshot to every connection. The delta, the full snapshot and the JSON are
//! each encoded at most once a tick and shared by all clients, the last two only if some client
//! needs them.

use std::cell::LazyCell;
use std::sync::Arc;

use stompede_shared::protocol::{Record, RoomState};
use stompede_shared::{Activity, SeatId, Tick};

use super::SnapshotStream;
use crate::notices::ServerText;
use crate::observers::TickOutput;
use crate::room::frames::{ConnectionId, Outbox, Outgoing, Protocol};
use crate::room::json;

/// The ticks between checks for a change in the room's state. It is sent no more often, however fast
/// spectators come and go.
const STATE_INTERVAL: u32 = 10;

/// A connected client.
pub(in crate::room) struct Recipient<'a> {
    pub(in crate::room) id: ConnectionId,
    pub(in crate::room) protocol: Protocol,
    pub(in crate::room) has_editor: bool,
    pub(in crate::room) stream: &'a mut SnapshotStream,
}

/// Holds what has been sent to everyone, so that it can be repeated for a client that joins later.
#[derive(Default)]
pub(in crate::room) struct Broadcaster {
    state: RoomState,
    is_state_forced: bool,
    /// The current round's best times and ghost, which a client is sent along with the level.
    pub(in crate::room) records: Option<Vec<Record>>,
    pub(in crate::room) ghost: Option<Arc<[u8]>>,
}

impl Broadcaster {
    /// The room's owner, as clients were last told.
    pub(in crate::room) fn owner(&self) -> Option<SeatId> {
        self.state.owner
    }

    /// Makes the state due in this tick, so that it agrees with the snapshot that follows it.
    pub(in crate::room) fn force_state_update(&mut self) {
        self.is_state_forced = true;
    }

    pub(in crate::room) fn is_state_due(&self, tick: Tick) -> bool {
        let is_first = self.state.levels.is_empty();
        is_first || self.is_state_forced || tick.0.is_multiple_of(STATE_INTERVAL)
    }

    /// Sends the room's state to new connections, and to all of them if `latest` differs from it.
    pub(in crate::room) fn send_state<'a>(
        &mut self,
        latest: Option<RoomState>,
        recipients: impl Iterator<Item = Recipient<'a>>,
        outbox: &mut Outbox,
    ) {
        self.is_state_forced = false;
        let changed = latest.filter(|latest| *latest != self.state);
        let has_changed = changed.is_some();
        if let Some(state) = changed {
            self.state = state;
        }
        let frame = LazyCell::new(|| self.state.encode());
        for Recipient { id, protocol, stream, .. } in recipients {
            if protocol == Protocol::Binary && (has_changed || stream.is_new()) {
                outbox.push_back((id, Outgoing::Binary(frame.clone())));
            }
        }
    }

    pub(in crate::room) fn send_snapshot<'a>(
        &mut self,
        output: &TickOutput,
        recipients: impl Iterator<Item = Recipient<'a>>,
        outbox: &mut Outbox,
    ) {
        if output.round.is_new {
            (self.records, self.ghost) = (None, None);
        }
        let (tick, cached) = (output.world.tick(), output.level);
        let full = LazyCell::new(|| output.encoder.full());
        let as_json = |missed: &[_]| {
            json::snapshot_in_room(output.world, &cached.level, &self.state, missed, output.events)
        };
        let text = LazyCell::new(|| as_json(&[]));

        for Recipient { id, protocol, has_editor, stream } in recipients {
            if has_editor && output.world.activity() == Activity::Edit {
                stream.skip_level(output.round.level_changes);
            }
            if output.round.is_new {
                stream.forget_missed_events();
            }
            let is_new = stream.is_new();
            let Some(update) = stream.next_update(output.round.level_changes) else {
                // A program may count on every event. A window only makes sounds and particles of them.
                if protocol.is_json() {
                    stream.miss(tick, output.events);
                }
                continue;
            };
            let mut bytes = 0;
            let mut send = |outgoing: Outgoing| {
                bytes += outgoing.size();
                outbox.push_back((id, outgoing));
            };
            if protocol.is_json() {
                if update.needs_level {
                    send(Outgoing::Text(json::level(cached).into()));
                }
                let missed = stream.take_missed_events();
                send(Outgoing::Text(if missed.is_empty() {
                    text.clone()
                } else {
                    as_json(&missed)
                }));
            } else {
                if update.needs_level {
                    send(Outgoing::Binary(cached.binary().into()));
                }
                let snapshot = if update.needs_full_snapshot { &*full } else { output.delta };
                send(Outgoing::Binary(snapshot.frame(stream.newest_input())));
            }
            if update.needs_level {
                let records = self.records.as_ref().map(|table| protocol.records(table));
                let ghost = self.ghost.as_ref().and_then(|ghost| protocol.ghost(ghost));
                let notes = stream.is_outdated().then(|| notes_for_outdated(output, is_new));
                let notes = notes.into_iter().flatten().map(|it| protocol.server_chat(&it));
                records.into_iter().chain(ghost).chain(notes).for_each(send);
            }
            if stream.record_sent(tick, bytes) && protocol.is_json() {
                outbox.push_back((id, Outgoing::Ping(tick.0.to_be_bytes().into())));
            }
        }
    }
}

/// What a client with an older rules version is told with each level, since it cannot show it.
fn notes_for_outdated(output: &TickOutput, is_new: bool) -> impl Iterator<Item = ServerText> {
    let world = output.world;
    let about_round = match world.activity() {
        Activity::Lobby => Some(ServerText::InLobby { mode: world.mode().name().into() }),
        // The level comes again after each edit, and the note must not.
        Activity::Edit => is_new.then_some(ServerText::InEditor),
        _ => needs_current_client(output).then_some(ServerText::UpdateNeeded),
    };
    about_round.into_iter().chain(world.is_paused().then_some(ServerText::GamePaused))
}

/// Whether the round has anything that a client with an older rules version cannot draw. That only
/// changes along with the level, since new house rules start the round again.
fn needs_current_client(output: &TickOutput) -> bool {
    let world = output.world;
    let has_teams = world.activity().has_optional_teams() && world.house_rules().teams() >= 2;
    world.has_combat()
        || world.build().is_some()
        || matches!(world.activity(), Activity::Map | Activity::Ending)
        || has_teams
        || output.level.level.format_version() > 1
}
