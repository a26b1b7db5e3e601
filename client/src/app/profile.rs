//! Keeps the server up to date with the name, the colour, the hat and the assists in the settings.

use stompede_shared::protocol::Chair;

use crate::session::Session;
use crate::settings::{Preferences, Settings};

/// What the server was last sent.
#[derive(Default)]
pub(super) struct SentProfile {
    colour: Option<u8>,
    hat: Option<u8>,
    name: Option<String>,
}

impl SentProfile {
    /// Sends a changed colour or hat at once, and a changed name when it can no longer be being typed.
    pub(super) fn update(&mut self, session: &mut Session, settings: &Settings, is_typing: bool) {
        let Preferences { colour, hat_number, name, assists, .. } = &settings.preferences;
        for chair in Chair::ALL {
            session.set_assists(chair, assists.get(chair));
        }
        if let Some(colour) = colour.filter(|&it| self.colour.replace(it) != Some(it)) {
            session.wear(colour);
        }
        if let Some(hat) = hat_number.filter(|&it| self.hat.replace(it) != Some(it)) {
            session.wear_hat(hat);
        }
        let sent_name = self.name.get_or_insert_with(|| name.clone());
        if sent_name != name && !is_typing {
            session.rename(settings.player_name());
            sent_name.clone_from(name);
        }
    }
}
