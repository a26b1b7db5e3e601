//! The screens, one to a file. Each `update` returns `None` for as long as its screen stays open.

mod arrival;
mod bot_setup;
mod chat;
mod connection;
mod couch;
mod form_rows;
mod hand_over;
mod host;
mod invite;
mod join;
mod lobby;
mod my_levels;
mod pause;
mod pause_notice;
mod people;
mod phrases;
mod previews;
mod rebinding;
mod records;
mod rejoin;
mod rename;
mod replays;
mod room;
mod rules;
mod server_browser;
mod settings;
#[cfg(test)]
mod tests;
mod title;
pub(crate) mod trial;

pub(crate) use arrival::{ArrivalScreen, suggest_name};
pub(crate) use bot_setup::BotSetupScreen;
pub(crate) use chat::{ChatBox, ChatLog};
pub(crate) use connection::{ConnectingScreen, ErrorOutcome, ErrorScreen};
pub(crate) use couch::CouchScreen;
pub(crate) use hand_over::HandOverScreen;
pub(crate) use host::{HostOutcome, HostScreen};
pub(crate) use invite::{HostedGame, InviteScreen};
pub(crate) use join::{JoinOutcome, JoinScreen};
pub(crate) use lobby::{Lobby, LobbyContext, LobbyOutcome};
pub(crate) use my_levels::{
    MakeScreen, MyLevelsOutcome, MyLevelsScreen, RoomLevelsOutcome, RoomLevelsScreen, read_code,
    read_dropped,
};
pub(crate) use pause::{PauseMenu, PauseOutcome};
pub(crate) use pause_notice::PauseNotice;
pub(crate) use people::{PeopleOutcome, PeopleScreen};
pub(crate) use phrases::{PhraseOutcome, PhrasePicker};
pub(crate) use records::{RecordsOutcome, RecordsScreen, ReplayDownloadScreen};
pub(crate) use rejoin::{RejoinOutcome, RejoinScreen};
pub(crate) use replays::{ReplaysOutcome, ReplaysScreen, unplayable_text};
pub(crate) use room::{RoomOutcome, RoomScreen};
pub(crate) use rules::RulesScreen;
pub(crate) use settings::{PadSetup, SettingsScreen};
pub(crate) use title::{TitleOutcome, TitleScreen};

use stompede_shared::Activity;

use crate::messages::Messages;
use crate::notices::Text;
use crate::session::Session;
use crate::transport::Address;

/// The first rules version whose servers have house rules, pauses, skips and sitting out.
const HOUSE_RULES_VERSION: u32 = 3;

/// The outcome of a screen that has only one way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Closed;

pub(crate) fn is_in_lobby(session: &Session) -> bool {
    session.world().is_some_and(|world| world.activity() == Activity::Lobby)
}

/// Whether the room has a level of the kind that an activity is played on.
fn has_level_for(activity: Activity, session: &Session) -> bool {
    session.room().levels.iter().any(|level| level.kind == activity.level_kind())
}

fn owner_name(session: &Session) -> Option<&str> {
    Some(session.world()?.seat(session.room().owner?)?.name())
}

/// What a screen calls the game at this address. An invite code is secret, and means nothing to read.
fn describe(address: &Address, messages: &Messages) -> String {
    if address.is_invite() { messages.get("connection-by-invite") } else { address.short() }
}

/// Capitalises an error message, so that it can stand as a sentence.
pub(crate) fn capitalise(error: &str) -> String {
    let mut letters = error.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Translates an error, as a sentence.
fn sentence(error: &Text, messages: &Messages) -> String {
    capitalise(&messages.translate(error))
}
