//! Tells the server of presses that are not for the game, and an idle player how to come back.

use std::time::Duration;

use crate::input::UiEvent::{Click, Pad, Press, Swipe, TouchStart, Type, Wheel};
use crate::messages::tr;
use crate::session::Session;
use crate::ui::Ui;
use crate::ui::screens::is_in_lobby;

/// A host who shows the lobby's link touches no key. Becoming idle would give the room to the first
/// guest, so the hosting window counts as in use for this long.
const HOST_WAITING_TIME: Duration = Duration::from_secs(5 * 60);

#[derive(Default)]
pub(super) struct Idleness {
    since_press: Duration,
}

impl Idleness {
    pub(super) fn update(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        is_in_menu: bool,
        is_host: bool,
    ) {
        let (messages, is_shared) = (ui.messages, session.couch().seats().count() > 1);
        let is_press = |event| {
            matches!(
                event,
                Press(_) | Type(_) | Pad(_) | Click(_) | TouchStart(..) | Swipe(_) | Wheel(_)
            )
        };
        let has_pressed =
            ui.events.iter().copied().any(is_press) || !ui.input.text_edits.edits.is_empty();
        self.since_press =
            if has_pressed { Duration::ZERO } else { self.since_press + ui.input.elapsed };
        let awaits_guests = is_host && is_in_lobby(session) && self.since_press < HOST_WAITING_TIME;
        // A report is for the whole couch, where one player's game keys must not bring another back.
        if awaits_guests || (has_pressed && (is_in_menu || !is_shared)) {
            session.report_activity();
        }
        let mut seats = session.couch().seats().filter_map(|seat| session.world()?.seat(seat));
        if let Some(seat) = seats.find(|seat| seat.is_idle()) {
            ui.toasts.show_this_frame(match (is_shared, ui.is_touch()) {
                (true, _) => tr!(messages, "hint-idle-player", name = seat.name()),
                (false, true) => messages.get("hint-idle-touch"),
                (false, false) => messages.get("hint-idle"),
            });
        }
    }
}
