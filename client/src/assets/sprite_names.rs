//! The sprite names that both the game and a level's preview work out from an entity or a channel.

use stompede_shared::{Entity, Level};

/// Further channels use the marks again.
const CHANNEL_MARKS: usize = 6;

/// The mark that the devices of a channel share, or the two ends of a pair of teleporters.
pub(crate) fn channel_mark(channel: usize) -> String {
    format!("channel-{}", channel % CHANNEL_MARKS + 1)
}

/// What the names of an entity's clips begin with. Each team's flag has its own.
pub(crate) fn entity_sprite_name(entity: &Entity, level: &Level) -> String {
    match entity.flag_team(level) {
        Some(team) => format!("team-flag-{}", team.number()),
        None => entity.kind().name().into(),
    }
}
