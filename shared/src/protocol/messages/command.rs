//! The commands of a room's owner.

use super::GuestId;
use crate::modes::Mode;
use crate::protocol::AuthorId;
use crate::protocol::wire::{Malformed, Parts, put_flag, put_part};

/// Each kind of command has its own part, so that a server skips commands from later releases.
mod part {
    pub(super) const PLAY: u8 = 0;
    pub(super) const BOTS: u8 = 1;
    pub(super) const PASSWORD: u8 = 2;
    pub(super) const KICK: u8 = 3;
    pub(super) const BAN: u8 = 4;
    pub(super) const RULES: u8 = 5;
    pub(super) const START: u8 = 6;
    pub(super) const SKIP: u8 = 7;
    pub(super) const PAUSE: u8 = 8;
    pub(super) const HAND_OVER: u8 = 9;
    pub(super) const EDIT: u8 = 10;
    pub(super) const ALLOW_EDITS: u8 = 11;
    pub(super) const REVERT_AUTHOR: u8 = 12;
}

/// A request that the server carries out for the room's owner. In a room that has none, any player
/// may send [`Command::Start`] or [`Command::Skip`], which then count as a vote.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Starts a new game with this mode and level. With no mode, the room keeps its mode if that
    /// suits the level. With no level, the mode's first level is played.
    Play(Option<Mode>, Option<String>),
    /// Sets the number of computer players.
    Bots(u16),
    /// Sets the room's password. `None` restores the server's password, if there is one.
    Password(Option<String>),
    /// Closes someone's connection. They may come back.
    Kick(GuestId),
    /// Kicks someone, and bans their address from the room.
    Ban(GuestId),
    /// Sets [house rules](crate::HouseRules::set), each a key and a value. If one is refused, none is
    /// set. A round that they affect starts again, and the scores are kept.
    Rules(Vec<(String, String)>),
    /// Ends the wait in the lobby, and starts the game.
    Start,
    /// Ends the round with no points for its places, or ends a vote, the results or the podium.
    Skip,
    /// Pauses or resumes the game for everyone.
    Pause(bool),
    /// Makes another player the room's owner.
    HandOver(GuestId),
    /// Goes back to the editor, in a room that has left it to play its level.
    #[doc(hidden)]
    Edit,
    /// Whether one person may edit, or with `None` everyone and all who come later.
    #[doc(hidden)]
    AllowEdits(Option<AuthorId>, bool),
    /// Undoes all of one person's edits, as one step of the owner's.
    #[doc(hidden)]
    RevertAuthor(AuthorId),
}

impl Command {
    pub(super) fn put(&self, frame: &mut Vec<u8>) {
        match self {
            Command::Play(mode, level) => {
                put_part(frame, part::PLAY, &[(mode.map(Mode::name), level)])
            }
            Command::Bots(count) => put_part(frame, part::BOTS, &[count]),
            Command::Password(password) => put_part(frame, part::PASSWORD, &[password]),
            Command::Kick(who) => put_part(frame, part::KICK, &[who.0]),
            Command::Ban(who) => put_part(frame, part::BAN, &[who.0]),
            Command::Rules(pairs) => put_part(frame, part::RULES, pairs),
            Command::Start => put_flag(frame, part::START, true),
            Command::Skip => put_flag(frame, part::SKIP, true),
            Command::Pause(is_paused) => put_part(frame, part::PAUSE, &[is_paused]),
            Command::HandOver(who) => put_part(frame, part::HAND_OVER, &[who.0]),
            Command::Edit => put_flag(frame, part::EDIT, true),
            Command::AllowEdits(who, is_allowed) => {
                put_part(frame, part::ALLOW_EDITS, &[(who.map(|it| it.0), is_allowed)])
            }
            Command::RevertAuthor(who) => put_part(frame, part::REVERT_AUTHOR, &[who.0]),
        }
    }

    pub(super) fn read(parts: &Parts) -> Result<Option<Command>, Malformed> {
        let play = parts.value::<(Option<&str>, Option<&str>)>(part::PLAY)?;
        let play = play.map(|(mode, level)| {
            let mode = mode.map(|name| Mode::named(name).ok_or(Malformed("there is no such mode")));
            Ok(Command::Play(mode.transpose()?, level.map(String::from)))
        });
        let password = parts.value::<Option<&str>>(part::PASSWORD)?;
        let rules = parts.list::<(&str, &str)>(part::RULES)?.into_iter();
        let rules = Vec::from_iter(rules.map(|(key, value)| (key.into(), value.into())));
        let allowed = parts.value::<(Option<u32>, bool)>(part::ALLOW_EDITS)?;
        Ok(play
            .transpose()?
            .or(parts.value(part::BOTS)?.map(Command::Bots))
            .or(password.map(|password| Command::Password(password.map(String::from))))
            .or(parts.value(part::KICK)?.map(|who| Command::Kick(GuestId(who))))
            .or(parts.value(part::BAN)?.map(|who| Command::Ban(GuestId(who))))
            .or((!rules.is_empty()).then_some(Command::Rules(rules)))
            .or(parts.flag(part::START)?.then_some(Command::Start))
            .or(parts.flag(part::SKIP)?.then_some(Command::Skip))
            .or(parts.value(part::PAUSE)?.map(Command::Pause))
            .or(parts.value(part::HAND_OVER)?.map(|who| Command::HandOver(GuestId(who))))
            .or(parts.flag(part::EDIT)?.then_some(Command::Edit))
            .or(allowed.map(|(who, is_allowed)| Command::AllowEdits(who.map(AuthorId), is_allowed)))
            .or(parts.value(part::REVERT_AUTHOR)?.map(|it| Command::RevertAuthor(AuthorId(it)))))
    }
}
