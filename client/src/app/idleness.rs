//! Tells the server of presses that are not for the game, and an idle player how to come back.

use crate::input::UiEvent::{Click, Pad, Press, Swipe, TouchStart, Type, Wheel};
use crate::messages::tr;
use crate::session::Session;
use crate::ui::Ui;

pub(super) fn update(ui: &mut Ui, session: &mut Session, is_in_menu: bool) {
    let (messages, is_shared) = (ui.messages, session.couch().seats().count() > 1);
    let is_press = |event| {
        matches!(
            event,
            Press(_) | Type(_) | Pad(_) | Click(_) | TouchStart(..) | Swipe(_) | Wheel(_)
        )
    };
    let has_pressed =
        ui.events.iter().copied().any(is_press) || !ui.input.text_edits.edits.is_empty();
    // A report is for the whole couch, where one player's game keys must not bring another back.
    if has_pressed && (is_in_menu || !is_shared) {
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
