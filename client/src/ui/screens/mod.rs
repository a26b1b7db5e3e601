//! The screens, one to a file. Each `update` returns `None` for as long as its screen stays open.

mod bot_setup;
mod chat;
mod connection;
mod couch;
mod form_rows;
mod host;
mod invite;
mod join;
mod pause;
mod people;
mod rebinding;
mod rejoin;
mod replays;
mod room;
mod rule_rows;
mod server_browser;
mod settings;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use bot_setup::BotSetupScreen;
pub(crate) use chat::{ChatBox, ChatLog};
pub(crate) use connection::{ConnectingScreen, ErrorOutcome, ErrorScreen};
pub(crate) use couch::CouchScreen;
pub(crate) use host::{HostOutcome, HostScreen};
pub(crate) use invite::{HostedGame, InviteScreen};
pub(crate) use join::{JoinOutcome, JoinScreen};
pub(crate) use pause::{PauseMenu, PauseOutcome};
pub(crate) use people::{PeopleOutcome, PeopleScreen};
pub(crate) use rejoin::{RejoinOutcome, RejoinScreen};
pub(crate) use replays::{ReplaysOutcome, ReplaysScreen};
pub(crate) use room::{RoomOutcome, RoomScreen};
pub(crate) use settings::SettingsScreen;
pub(crate) use title::{TitleOutcome, TitleScreen};

use crate::messages::Messages;
use crate::transport::Address;

/// The outcome of a screen that has only one way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Closed;

/// What a screen calls the game at this address. An invite code is secret, and means nothing to read.
fn describe(address: &Address, messages: &Messages) -> String {
    if address.is_invite() { messages.get("connection-by-invite") } else { address.short() }
}

/// Capitalises an error message, so that it can stand as a sentence.
fn capitalise(error: &str) -> String {
    let mut letters = error.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
