//! The public requests and queries of a session about its room: commands, chat and previews.

use stompede_shared::Activity;
use stompede_shared::editing::{Edit, EditError};
use stompede_shared::protocol::{
    Chair, Chat, Command, Cursor, GuestId, Phrase, RoomState, ToServer,
};

use super::{EditorReplica, LevelPreview, Session, previews};
use crate::notices::{self, Text, WithNotice};

/// The room and its chat.
impl Session {
    /// The room's state, as the server last sent it.
    pub fn room(&self) -> &RoomState {
        &self.room.state
    }

    /// The level of this round, or between rounds that of the last.
    #[doc(hidden)]
    pub fn last_played_level(&self) -> Option<&std::sync::Arc<stompede_shared::Level>> {
        self.room.last_played.as_ref()
    }

    /// Whether the server accepts this session's [commands](Session::command).
    pub fn owns_the_room(&self) -> bool {
        self.couch().seats().any(|seat| Some(seat) == self.room.state.owner)
    }

    /// Sends a command as the room's owner. If the server refuses, a chat line says why.
    pub fn command(&mut self, command: Command) {
        if let Command::Password(password) = &command {
            let is_owner = self.owns_the_room();
            self.rejoin.handle_password_request(password.as_deref(), is_owner, &self.room.state);
        }
        self.outbox.push(ToServer::Command(command));
    }

    /// Whether the server has another rules version than this client, which turns prediction off.
    pub fn rules_differ(&self) -> bool {
        self.room.welcome.is_some() && !self.room.has_same_rules()
    }

    /// Whether the server has everything that came with this rules version.
    #[cfg(feature = "window")]
    pub(crate) fn server_has_rules(&self, version: u32) -> bool {
        self.room.has_rules(version)
    }

    /// Sends a chat line. [`Session::poll_chat`] later returns either the line or a notice that it
    /// was not sent. While the connection is down or stalled, the line waits.
    pub fn say(&mut self, text: &str) {
        self.chat.pending.push(text);
        self.flush_chat();
    }

    /// Sends a quick phrase or an emote as the player on a chair. Unlike a typed line, it does not
    /// wait for a connection that is down.
    #[doc(hidden)]
    pub fn say_phrase(&mut self, chair: Chair, phrase: Phrase) {
        if !self.connection.is_alive() {
            self.chat.notify(notices::chat_not_sent(phrase.english()));
        } else if self.room.has_phrases_and_previews() {
            self.outbox.push(ToServer::Phrase(chair, phrase));
        } else {
            self.say(phrase.english());
        }
    }

    /// Asks for the preview of one of the room's [levels](RoomState::levels), unless it has come or
    /// is on its way. Call it in every frame that shows the level.
    #[doc(hidden)]
    pub fn request_preview(&mut self, name: &str) {
        if self.connection.is_alive() && self.room.has_phrases_and_previews() {
            self.room.previews.request(name, self.connection.now(), &mut self.outbox);
        }
    }

    /// The preview of a level, once [its request](Session::request_preview) is answered.
    #[doc(hidden)]
    pub fn preview(&self, name: &str) -> Option<&LevelPreview> {
        previews::find(&self.room.previews.0, name)
    }

    /// The session's own lines that the server has not relayed yet.
    #[cfg(feature = "window")]
    pub(crate) fn pending_chat(&self) -> impl Iterator<Item = &str> {
        self.chat.pending.lines()
    }

    /// Returns the next chat line from the server, or from someone who is not muted.
    pub fn poll_chat(&mut self) -> Option<Chat> {
        self.poll_chat_with_notice().map(|line| line.value)
    }

    /// Like [`Session::poll_chat`], for a caller that translates notices.
    #[doc(hidden)]
    pub fn poll_chat_with_notice(&mut self) -> Option<WithNotice<Chat>> {
        self.chat.poll(self.status().has_ended())
    }

    /// Mutes or unmutes someone. Their lines are dropped locally, so nobody else learns of it.
    pub fn mute(&mut self, who: GuestId, is_muted: bool) {
        self.chat.set_muted(who, is_muted);
    }

    /// Whether someone is [muted](Session::mute).
    pub fn has_muted(&self, who: GuestId) -> bool {
        self.chat.is_muted(who)
    }
}

/// The editor, for a session [that has one](super::Options::with_editor).
#[doc(hidden)]
impl Session {
    /// The level that the room edits. It stays while the room plays that level.
    pub fn editor(&self) -> Option<&EditorReplica> {
        self.editor.as_ref()
    }

    /// Whether the room is in its editor.
    pub fn is_editing(&self) -> bool {
        self.editor.is_some() && self.world().is_some_and(|it| it.activity() == Activity::Edit)
    }

    /// Makes an edit at once and sends it, as the person on a chair. While the connection is down, it
    /// waits. If the server refuses it, it is taken back and a chat line says why.
    pub fn edit(&mut self, chair: Chair, edit: Edit) -> Result<(), Text> {
        let seat = self.couch().seat(chair);
        let outcome = match (&mut self.editor, seat) {
            (Some(editor), Some(seat))
                if editor.state().author_on(seat).is_none_or(|it| it.may_edit) =>
            {
                editor.edit(chair, edit)
            }
            _ => Err(EditError::NotAllowed),
        };
        outcome.map_err(|error| Text { value: error.to_string(), notice: Some((&error).into()) })
    }

    /// Shows the others where the person on a chair is. It can be called in every frame.
    pub fn move_cursor(&mut self, chair: Chair, cursor: Cursor) {
        if let Some(editor) = &mut self.editor {
            editor.move_cursor(chair, cursor);
        }
    }
}
