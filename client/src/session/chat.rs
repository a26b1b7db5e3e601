//! A session's chat, and those whom its player does not want to hear.

use std::collections::{BTreeSet, VecDeque};

use stompede_shared::protocol::{Chat, GuestId, ToServer};

use super::link::Link;
use super::{STALL, Session};

/// If nobody takes the lines, the oldest are dropped.
const MAX_WAITING: usize = 256;

#[derive(Default)]
pub(super) struct Inbox {
    waiting: VecDeque<Chat>,
    muted: BTreeSet<GuestId>,
}

impl Inbox {
    pub(super) fn take_in(&mut self, line: Chat) {
        if line.from.as_ref().is_none_or(|(who, _)| !self.muted.contains(who)) {
            self.waiting.drain(..usize::from(self.waiting.len() == MAX_WAITING));
            self.waiting.push_back(line);
        }
    }
}

impl Session {
    /// Says a line to the room. It comes back through [`Session::poll_chat`] like anyone's, or
    /// else a notice that it was not sent does. While the link is down or stalled, the line waits.
    pub fn say(&mut self, text: &str) {
        self.chat_outbox.push(text);
        self.send_chat();
    }

    /// The lines that have been said and have not come back yet.
    #[cfg(feature = "window")]
    pub(crate) fn pending_chat(&self) -> impl Iterator<Item = &str> {
        self.chat_outbox.pending()
    }

    pub(super) fn send_chat(&mut self) {
        if self.link == Link::Open && self.now.saturating_sub(self.heard_at) < STALL {
            self.outbox.extend(self.chat_outbox.send(self.stats.snapshots));
        }
        while let Some(notice) = self.chat_outbox.poll_refused(self.stats.snapshots) {
            self.inbox.take_in(notice);
        }
    }

    pub(super) fn handle_chat(&mut self, line: Chat) {
        // A spectator is not told its own number, so any spectator's line may be its own.
        let is_own = |who: GuestId| match who.seat() {
            Some(seat) => self.couch.seats().any(|own| own == seat),
            None => self.couch.first().is_none(),
        };
        if line.from.as_ref().is_some_and(|(who, _)| is_own(*who)) {
            self.chat_outbox.confirm(&line);
        }
        self.inbox.take_in(line);
    }

    /// Gives up on the lines that a closed connection had taken, whether or not it wrote them.
    pub(super) fn abandon_chat_in_flight(&mut self) {
        self.outbox.retain(|frame| !matches!(ToServer::decode(frame), Ok(Some(ToServer::Chat(_)))));
        while let Some(notice) = self.chat_outbox.poll_in_flight() {
            self.inbox.take_in(notice);
        }
    }

    /// The next line of chat from the server, or from someone who is not muted.
    pub fn poll_chat(&mut self) -> Option<Chat> {
        let has_ended = self.status.has_ended();
        self.inbox
            .waiting
            .pop_front()
            .or_else(|| has_ended.then(|| self.chat_outbox.poll_abandoned())?)
    }

    /// Drops what someone says from now on, or no longer. Nobody else learns of it.
    pub fn mute(&mut self, who: GuestId, is_muted: bool) {
        match is_muted {
            true => self.inbox.muted.insert(who),
            false => self.inbox.muted.remove(&who),
        };
    }

    /// Whether someone is [muted](Session::mute).
    pub fn has_muted(&self, who: GuestId) -> bool {
        self.inbox.muted.contains(&who)
    }

    /// A number comes round again, and then stands for someone else.
    pub(super) fn unmute_those_who_left(&mut self) {
        self.inbox.muted.retain(|&who| match who.seat() {
            Some(seat) => self.decoder.world().is_none_or(|world| world.seat(seat).is_some()),
            None => self.room.spectators.iter().any(|(spectator, _)| *spectator == who),
        });
    }
}
