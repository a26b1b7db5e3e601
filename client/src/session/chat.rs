//! A session's chat, and those whom its player does not want to hear.

use std::collections::{BTreeSet, VecDeque};

use stompede_shared::protocol::{Chat, GuestId, ToServer};

use super::Session;

/// If nobody takes the lines, the oldest are dropped.
const MOST_WAITING: usize = 256;

#[derive(Default)]
pub(super) struct Inbox {
    waiting: VecDeque<Chat>,
    muted: BTreeSet<GuestId>,
}

impl Inbox {
    pub(super) fn take_in(&mut self, line: Chat) {
        if line.from.as_ref().is_none_or(|(who, _)| !self.muted.contains(who)) {
            self.waiting.drain(..usize::from(self.waiting.len() == MOST_WAITING));
            self.waiting.push_back(line);
        }
    }
}

impl Session {
    /// Says a line to the room. It comes back through [`Session::poll_chat`] like anyone's.
    pub fn say(&mut self, text: &str) {
        self.outbox.push_back(ToServer::Chat(text.into()).encode());
    }

    /// The next line of chat from the server, or from someone who is not muted.
    pub fn poll_chat(&mut self) -> Option<Chat> {
        self.inbox.waiting.pop_front()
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
