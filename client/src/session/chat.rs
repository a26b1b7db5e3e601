//! A session's chat: the lines to show, the muted guests, and the session's own unconfirmed lines.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use stompede_shared::SeatId;
use stompede_shared::protocol::{Chat, Couch, Decoder, GuestId, Phrase, RoomState};

use super::outbox::Outbox;
use super::pending_chat::PendingChat;
use crate::notices::{Text, WithNotice};

/// If nobody polls the lines, the oldest are dropped.
const MAX_QUEUED: usize = 256;
/// How long a quick phrase or an emote shows over its player.
const PHRASE_TIME: Duration = Duration::from_secs(3);

pub(crate) struct SaidPhrase {
    pub(super) seat: SeatId,
    pub(super) phrase: Phrase,
    until: Duration,
}

#[derive(Default)]
pub(super) struct ChatState {
    pub(super) pending: PendingChat,
    /// At most one for each seat.
    pub(super) phrases: Vec<SaidPhrase>,
    inbox: VecDeque<WithNotice<Chat>>,
    muted: BTreeSet<GuestId>,
}

impl ChatState {
    pub(super) fn handle_line(&mut self, line: WithNotice<Chat>, couch: Couch, now: Duration) {
        // A spectator is not told its own id, so any spectator's line may be its own.
        let is_own = |who: GuestId| match who.seat() {
            Some(seat) => couch.seats().any(|own| own == seat),
            None => couch.first().is_none(),
        };
        let from = line.value.from.as_ref().map(|&(who, _)| who);
        if let Some(phrase) = line.notice.as_ref().and_then(Phrase::of) {
            if let Some(seat) = from.filter(|&who| !self.is_muted(who)).and_then(GuestId::seat) {
                self.phrases.retain(|said| said.seat != seat);
                self.phrases.push(SaidPhrase { seat, phrase, until: now + PHRASE_TIME });
            }
        } else if from.is_some_and(is_own) {
            self.pending.confirm(&line.value);
        }
        self.push(line);
    }

    pub(super) fn expire_phrases(&mut self, now: Duration) {
        self.phrases.retain(|said| now < said.until);
    }

    /// Adds a line from the client itself.
    pub(super) fn notify(&mut self, text: Text) {
        self.push(to_line(text));
    }

    /// Sends the waiting lines if the connection is alive, and reports those that the server has
    /// dropped. `snapshots` is the number received so far.
    pub(super) fn flush(&mut self, is_alive: bool, snapshots: u64, outbox: &mut Outbox) {
        if is_alive {
            self.pending.send(snapshots, outbox);
        }
        while let Some(text) = self.pending.poll_rejected(snapshots) {
            self.notify(text);
        }
    }

    /// Gives up on the lines that were queued for the closed connection, written or not.
    pub(super) fn handle_close(&mut self, outbox: &mut Outbox) {
        outbox.discard_chat();
        while let Some(text) = self.pending.poll_in_flight() {
            self.notify(text);
        }
    }

    /// Once the session has ended, this also reports each line that is still pending.
    pub(super) fn poll(&mut self, has_ended: bool) -> Option<WithNotice<Chat>> {
        if has_ended && self.inbox.is_empty() {
            return self.pending.poll_abandoned().map(to_line);
        }
        self.inbox.pop_front()
    }

    pub(super) fn set_muted(&mut self, who: GuestId, is_muted: bool) {
        if is_muted {
            self.muted.insert(who);
        } else {
            self.muted.remove(&who);
        }
    }

    pub(super) fn is_muted(&self, who: GuestId) -> bool {
        self.muted.contains(&who)
    }

    /// Unmutes the guests who have left, since the server reuses their ids.
    pub(super) fn unmute_departed(&mut self, decoder: &Decoder, room: &RoomState) {
        self.muted.retain(|&who| match who.seat() {
            Some(seat) => decoder.world().is_none_or(|world| world.seat(seat).is_some()),
            None => room.spectators.iter().any(|(spectator, _)| *spectator == who),
        });
    }

    fn push(&mut self, line: WithNotice<Chat>) {
        if line.value.from.as_ref().is_some_and(|(who, _)| self.is_muted(*who)) {
            return;
        }
        if self.inbox.len() == MAX_QUEUED {
            self.inbox.pop_front();
        }
        self.inbox.push_back(line);
    }
}

fn to_line(text: Text) -> WithNotice<Chat> {
    text.map(|english| Chat::notice(&english))
}
