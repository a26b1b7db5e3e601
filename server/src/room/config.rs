//! The settings that a room needs.

use stompede_shared::bots::Skill;

use super::SharedDocument;
use super::members::BotQuota;
use crate::limits::Limits;
use crate::playlist::Playlist;

#[derive(Clone)]
pub(crate) struct RoomConfig {
    pub(crate) playlist: Playlist,
    pub(crate) max_players: usize,
    pub(crate) password: Option<String>,
    pub(crate) bots: usize,
    /// The skill of all computer players. With `None`, they cycle through the skills.
    pub(crate) skill: Option<Skill>,
    pub(crate) has_owners: bool,
    pub(crate) limits: Limits,
    pub(crate) bot_quota: BotQuota,
    pub(crate) is_recording: bool,
    pub(crate) allows_uploads: bool,
    /// The message of the day.
    pub(crate) motd: Option<String>,
    /// The level that the room edits.
    pub(crate) document: Option<SharedDocument>,
}
